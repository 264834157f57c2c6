/* Access to the tables, and the sets of instances that are present. */

/* Returns from the calling function if a call fails. */
#define TRY(call) \
    do { \
        gpuc_status tried = (call); \
        if (tried != GPUC_OK) \
            return tried; \
    } while (0)

/* Marks a function that a driver calls while it sets up, so that it is compiled for size. */
#ifdef __GNUC__
#define SETUP_CODE __attribute__((cold))
#else
#define SETUP_CODE
#endif

static const char *text_at(text_offset offset)
{
    return (const char *)&texts + offset;
}

static bool text_equals(text_offset offset, const char *other)
{
    const char *own = text_at(offset);
    while (*own != '\0' && *own == *other) {
        own++;
        other++;
    }
    return *own == *other;
}

/* Clears the caller's error and returns it. If the caller wants none, `spare` takes its place. */
static gpuc_error *blank_error(gpuc_error *error, gpuc_error *spare)
{
    gpuc_error *chosen = error != NULL ? error : spare;
    chosen->counter = chosen->event = chosen->block = NONE;
    chosen->text = NULL;
    chosen->first_missing = chosen->last_missing = chosen->missing_count = 0;
    return chosen;
}

static gpuc_status fail_with_text(gpuc_status status, text_offset text, gpuc_error *error)
{
    error->text = text_at(text);
    return status;
}

static gpuc_status fail_on_event(gpuc_status status, gpuc_event event, gpuc_error *error)
{
    error->event = event;
    return status;
}

static gpuc_status fail_on_block(gpuc_status status, gpuc_block block, gpuc_error *error)
{
    error->block = block;
    return status;
}

static bool has_bit(const uint64_t *words, uint32_t bit)
{
    return (words[bit / 64] >> bit % 64 & 1) != 0;
}

static void set_bit(uint64_t *words, uint32_t bit)
{
    words[bit / 64] |= (uint64_t)1 << bit % 64;
}

static const struct generation_row *generation_of(const gpuc_chip *chip)
{
    return &generation_rows[chip->generation];
}

static const struct block_row *block_at(const gpuc_chip *chip, uint32_t block)
{
    return &block_rows[generation_of(chip)->blocks.first + block];
}

static const struct event_row *event_at(const gpuc_chip *chip, uint32_t event)
{
    return &event_rows[generation_of(chip)->events.first + event];
}

static const struct limits_row *limits_of(const gpuc_chip *chip, uint32_t block)
{
    const struct generation_row *generation = generation_of(chip);
    return &limits_rows[generation->limits.first + block * generation->apis.count + chip->api];
}

static bool has_block(const gpuc_chip *chip, uint32_t block)
{
    if (block >= generation_of(chip)->blocks.count)
        return false;
    const struct limits_row *limits = limits_of(chip, block);
    return limits->fixed_instances > 0 || limits->instances_formula != NONE;
}

static bool can_stream(const gpuc_chip *chip)
{
    return api_rows[generation_of(chip)->apis.first + chip->api].can_stream;
}

static bool includes_api(const gpuc_chip *chip, uint16_t apis)
{
    return (apis >> chip->api & 1) != 0;
}

static const struct counter_row *counter_at(const gpuc_chip *chip, uint32_t row)
{
    return &counter_rows[generation_of(chip)->counters.first + row];
}

static const struct read_row *input_of(const gpuc_chip *chip, const struct counter_row *counter,
                                       size_t index)
{
    return &read_rows[generation_of(chip)->reads.first + input_rows[counter->inputs.first + index]];
}

static gpuc_status require_constant(const gpuc_chip *chip, uint32_t constant, uint64_t *value,
                                    gpuc_error *error)
{
    *value = chip->constants[constant].value;
    if (!chip->constants[constant].is_known)
        return fail_with_text(GPUC_MISSING_CONSTANT, constant_rows[constant].name, error);
    return GPUC_OK;
}

static uint32_t opcode_of(uint32_t operation)
{
    return operation % (1u << OPCODE_BITS);
}

static uint32_t argument_of(uint32_t operation)
{
    return operation >> OPCODE_BITS;
}

static uint32_t field_of(uint32_t operation, uint32_t position)
{
    return (argument_of(operation) >> position * FIELD_BITS) % (1u << FIELD_BITS);
}

static struct range formula_at(const gpuc_chip *chip, uint32_t formula)
{
    return formula_rows[generation_of(chip)->formulas.first + formula];
}

/* Fails on the first constant of a formula that is not known. */
static gpuc_status require_constants_of(const gpuc_chip *chip, uint32_t formula, gpuc_error *error)
{
    struct range program = formula_at(chip, formula);
    for (uint32_t slot = 0; slot < program.count; slot++) {
        uint32_t operation = operations[program.first + slot];
        uint64_t value;
        if (opcode_of(operation) == OPCODE_CONSTANT)
            TRY(require_constant(chip, argument_of(operation), &value, error));
    }
    return GPUC_OK;
}

/* The instances from `start` up to `end` whose bit is set. `mask` is NULL if there is no hole. */
struct instances {
    uint32_t start, end;
    const uint64_t *mask;
};

/* Tells whether an instance within the range is absent. */
static bool is_hole(struct instances instances, uint32_t instance)
{
    return instances.mask != NULL && !has_bit(instances.mask, instance);
}

static bool contains(struct instances instances, uint32_t instance)
{
    return instance >= instances.start && instance < instances.end && !is_hole(instances, instance);
}

/* Returns the present instances of an unfiltered block. There are none if its size is not known. */
static struct instances present_instances(const gpuc_chip *chip, uint32_t block)
{
    struct instances present = {0, chip->blocks[block].end, NULL};
    if (chip->blocks[block].has_holes)
        present.mask = &chip->masks[block_at(chip, block)->first_mask_word];
    return present;
}

/* Fails if the size of an unfiltered block is not known, and names the constant that is missing. */
static gpuc_status require_instances(const gpuc_chip *chip, gpuc_block block, gpuc_error *error)
{
    if (chip->blocks[block].end > 0)
        return GPUC_OK;
    uint16_t formula = limits_of(chip, block)->instances_formula;
    if (formula != NONE)
        (void)require_constants_of(chip, formula, error);
    return fail_on_block(GPUC_UNKNOWN_INSTANCES, block, error);
}

/* Gives the id that a slot needs to count an event on this chip. */
static gpuc_status event_id(const gpuc_chip *chip, gpuc_event event, uint32_t *id,
                            gpuc_error *error)
{
    struct range exceptions = generation_of(chip)->variant_ids;
    *id = event_at(chip, event)->id;
    for (uint32_t index = 0; index < exceptions.count; index++) {
        const struct variant_id_row *exception = &variant_id_rows[exceptions.first + index];
        if (exception->event == event && chip->variant == NONE)
            return fail_on_event(GPUC_VARIANT_NEEDED, event, error);
        if (exception->event == event && exception->variant == chip->variant)
            *id = exception->id;
    }
    return *id == ABSENT ? fail_on_event(GPUC_ABSENT_EVENT, event, error) : GPUC_OK;
}

/* Returns the place in a plan's `input_passes` of one input of a counter. */
static size_t input_place(const gpuc_chip *chip, const struct counter_row *counter, size_t input)
{
    return (size_t)counter->inputs.first - generation_of(chip)->inputs.first + input;
}

static gpuc_status require_own_plan(const gpuc_chip *chip, const gpuc_plan *plan)
{
    bool is_own = plan->generation == chip->generation && plan->api == chip->api;
    return is_own ? GPUC_OK : GPUC_STALE_PLAN;
}
