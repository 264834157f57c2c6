/* A chip's constants, its variant, and the instances that it has. */

/* Computes each constant that has a formula and is not pinned. An impossible value is unknown. */
static void derive_constants(gpuc_chip *chip)
{
    struct range derived = generation_of(chip)->derived_constants;
    for (uint32_t index = 0; index < derived.count; index++) {
        const struct derived_constant_row *row = &derived_constant_rows[derived.first + index];
        const struct constant_row *limits = &constant_rows[row->constant];
        struct gpuc_constant_state *state = &chip->constants[row->constant];
        if (state->is_pinned)
            continue;
        uint64_t value = 0;
        bool is_whole = compute_whole(chip, row->formula, &value);
        state->is_known = is_whole && value >= limits->min && value <= limits->max;
        state->value = value;
    }
}

static void pin_constant(gpuc_chip *chip, uint32_t constant, uint64_t value)
{
    chip->constants[constant].value = value;
    chip->constants[constant].is_known = true;
    chip->constants[constant].is_pinned = true;
}

/* Computes a number of instances. Returns 0 if it is not known or is above `max`. */
static uint16_t computed_count(const gpuc_chip *chip, uint32_t formula, uint32_t max)
{
    uint64_t count = 0;
    return compute_whole(chip, formula, &count) && count <= max ? (uint16_t)count : 0;
}

/* Returns how many of a block's instances the chip's constants leave room for. */
static uint16_t fitted_count(const gpuc_chip *chip, const struct limits_row *limits, uint16_t named)
{
    uint16_t on_chip = computed_count(chip, limits->present_formula, named);
    uint16_t working = computed_count(chip, limits->working_formula, named);
    /* Constants that leave no room for the working instances are those of another chip. */
    return on_chip > 0 && working <= on_chip ? on_chip : named;
}

/* Works out again how many instances each block has, and where the present ones end. */
static void count_instances(gpuc_chip *chip)
{
    for (uint32_t block = 0; block < generation_of(chip)->blocks.count; block++) {
        const struct limits_row *limits = limits_of(chip, block);
        struct gpuc_block_state *state = &chip->blocks[block];
        state->named = limits->fixed_instances;
        if (limits->instances_formula != NONE) {
            /* The caller may know of more instances than the formula gives. */
            uint16_t computed = computed_count(chip, limits->instances_formula, MAX_INSTANCES);
            state->named = computed > state->stated_end ? computed : state->stated_end;
        }
        if (state->stated_end > 0)
            state->end = state->stated_end;
        else
            state->end = chip->is_fitted ? fitted_count(chip, limits, state->named) : state->named;
    }
}

/* Returns the row of a constant, or NONE. The vendor's own hides a global one of the same name. */
static uint32_t find_constant(const gpuc_chip *chip, const char *name)
{
    uint32_t found = NONE;
    for (uint32_t constant = 0; constant != CONSTANT_COUNT; constant++) {
        const struct constant_row *row = &constant_rows[constant];
        if (!text_equals(row->name, name))
            continue;
        if (!row->has_vendor)
            found = constant;
        else if (row->vendor == generation_of(chip)->vendor)
            return constant;
    }
    return found;
}

gpuc_status gpuc_get_constant(const gpuc_chip *chip, const char *name, uint64_t *value)
{
    uint32_t constant = find_constant(chip, name);
    if (constant == NONE)
        return GPUC_UNKNOWN_CONSTANT;
    if (!chip->constants[constant].is_known)
        return GPUC_MISSING_CONSTANT;
    *value = chip->constants[constant].value;
    return GPUC_OK;
}

SETUP_CODE
gpuc_status gpuc_set_constant(gpuc_chip *chip, const char *name, uint64_t value)
{
    uint32_t constant = find_constant(chip, name);
    if (constant == NONE)
        return GPUC_UNKNOWN_CONSTANT;
    if (value < constant_rows[constant].min || value > constant_rows[constant].max)
        return GPUC_IMPOSSIBLE_VALUE;
    pin_constant(chip, constant, value);
    derive_constants(chip);
    count_instances(chip);
#if GPUC_HAS_CONDITIONS
    if (generation_of(chip)->conditions.count > 0) {
        judge_conditions(chip);
        index_counters(chip);
    }
#endif
    return GPUC_OK;
}

gpuc_status gpuc_set_variant(gpuc_chip *chip, const char *name)
{
    struct range variants = generation_of(chip)->variants;
    for (uint16_t variant = 0; variant < variants.count; variant++) {
        if (text_equals(variant_names[variants.first + variant], name)) {
            chip->variant = variant;
            return GPUC_OK;
        }
    }
    return GPUC_UNKNOWN_VARIANT;
}

void gpuc_fit_to_chip(gpuc_chip *chip)
{
    chip->is_fitted = true;
    count_instances(chip);
}

gpuc_status gpuc_set_instances(gpuc_chip *chip, gpuc_block block, uint32_t count)
{
    if (!has_block(chip, block))
        return GPUC_NOT_FOUND;
    gpuc_block unfiltered = block_at(chip, block)->unfiltered;
    uint32_t fixed = limits_of(chip, unfiltered)->fixed_instances;
    /* On such hardware, formulas divide by the constant that gives the block's size. */
    if (fixed == 0 && generation_of(chip)->counts_all_at_once)
        return GPUC_INSTANCES_FOLLOW_CONSTANT;
    if (count == 0 || count > (fixed > 0 ? fixed : MAX_INSTANCES))
        return GPUC_IMPOSSIBLE_INSTANCES;
    chip->blocks[unfiltered].stated_end = (uint16_t)count;
    chip->blocks[unfiltered].has_holes = false;
    count_instances(chip);
    return GPUC_OK;
}

SETUP_CODE
gpuc_status gpuc_set_instance_mask(gpuc_chip *chip, gpuc_block block, const uint64_t *mask,
                                   size_t word_count)
{
    while (word_count > 0 && mask[word_count - 1] == 0)
        word_count--;
    /* No block takes so many instances, so this gives the fitting refusal. */
    if (word_count > MAX_INSTANCES / 64)
        return gpuc_set_instances(chip, block, UINT32_MAX);
    struct instances stated = {0, (uint32_t)word_count * 64, mask};
    while (stated.end > 0 && !has_bit(mask, stated.end - 1))
        stated.end--;
    TRY(gpuc_set_instances(chip, block, stated.end));

    gpuc_block unfiltered = block_at(chip, block)->unfiltered;
    chip->blocks[unfiltered].has_holes = count_of(stated) < stated.end;
    for (size_t word = 0; word < word_count; word++)
        chip->masks[block_at(chip, unfiltered)->first_mask_word + word] = mask[word];
    return GPUC_OK;
}

bool gpuc_has_instance(const gpuc_chip *chip, gpuc_block block, uint32_t instance)
{
    if (!has_block(chip, block))
        return false;
    return contains(present_instances(chip, block_at(chip, block)->unfiltered), instance);
}
