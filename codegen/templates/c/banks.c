/*
 * The registers of a block as they are on one chip, and how to steer to its instances.
 *
 * An instance's number has one digit for its block's scope and one for each scope around that. Each
 * digit fills a field of the steering register.
 */

struct bank {
    const struct register_row *facts;
    const struct bank_row *row;
    gpuc_block block; /* It is never a stage filter. */
    /* The block's scope and those around it, innermost first. */
    struct digit {
        const struct scope_row *scope;
        uint64_t skipped;
        uint32_t count;
    } digits[MAX_SCOPES];
    uint32_t digit_count;
    uint64_t instance_count;
    uint64_t readable_count; /* How many instances may be read, or UINT64_MAX if all may. */
};

/* Gives the steering bits of one member of a scope, unless its field has no code for it. */
static bool member_bits(const struct digit *digit, uint64_t member, uint32_t *bits)
{
    const struct scope_row *scope = digit->scope;
    uint32_t code_count = scope->codes.count > 0 ? scope->codes.count : MAX_INSTANCES;
    uint64_t passed = 0;
    for (uint32_t index = 0; index < code_count; index++) {
        uint32_t code = scope->codes.count > 0 ? scope_codes[scope->codes.first + index] : index;
        if ((uint64_t)code >> scope->width != 0)
            return false;
        bool is_skipped = code < 64 && has_bit(&digit->skipped, code);
        if (!is_skipped && passed++ == member) {
            *bits = code << scope->shift;
            return true;
        }
    }
    return false;
}

/* Returns the value of the steering register that picks an instance for a read. */
static uint32_t steering_of(const struct bank *bank, uint32_t instance)
{
    if (bank->digit_count == 0)
        return bank->facts->broadcast.value;
    uint32_t value = bank->digits[0].scope->with;
    for (uint32_t index = 0; index < bank->digit_count; index++) {
        const struct digit *digit = &bank->digits[index];
        uint32_t bits = 0;
        (void)member_bits(digit, instance % digit->count, &bits);
        value |= bits;
        instance /= digit->count;
    }
    return value;
}

/* Computes a scope's room. If this chip's is not known, gives the largest of the generation. */
static bool compute_room(const gpuc_chip *chip, uint32_t formula, uint64_t *room)
{
    if (compute_whole(chip, formula, room))
        return true;
    gpuc_chip other = *chip;
    bool is_known = false;
    *room = 0;
    for (uint32_t asic = 0; asic < generation_of(chip)->asics.count; asic++) {
        uint64_t of_asic = 0;
        if (asic_at(chip, asic)->is_refused)
            continue;
        load_constants(&other, asic_at(chip, asic));
        if (!compute_whole(&other, formula, &of_asic))
            return false;
        *room = of_asic > *room ? of_asic : *room;
        is_known = true;
    }
    return is_known;
}

/*
 * Tells whether the chip has room for `count` members beside the skipped ones, as far as is known.
 */
static bool has_room(const gpuc_chip *chip, const struct digit *digit, uint64_t count)
{
    uint64_t room = 0, fused = 0;
    if (digit->skipped == 0 || !compute_room(chip, digit->scope->room_formula, &room))
        return true;
    for (uint32_t code = 0; code < 64 && code < room; code++)
        fused += has_bit(&digit->skipped, code);
    return count <= room - fused;
}

/* Works out how many members a scope has on this chip, and which codes it skips. */
static gpuc_status measure_scope(const gpuc_chip *chip, const struct scope_row *scope,
                                 struct digit *digit, gpuc_error *error)
{
    digit->scope = scope;
    digit->skipped = 0;
    TRY(require_constants_of(chip, scope->count_formula, error));
    if (scope->skip != NONE)
        TRY(require_constant(chip, scope->skip, &digit->skipped, error));

    uint64_t count = 0;
    uint32_t last_bits;
    if (!compute_whole(chip, scope->count_formula, &count) || count == 0)
        return fail_with_text(GPUC_IMPOSSIBLE_SCOPE, scope->name, error);
    if (!has_room(chip, digit, count))
        return fail_with_text(GPUC_NO_ROOM, scope->name, error);
    if (!member_bits(digit, count - 1, &last_bits))
        return fail_with_text(GPUC_IMPOSSIBLE_SCOPE, scope->name, error);
    digit->count = (uint32_t)count;
    return GPUC_OK;
}

/* Measures the bank's scopes, and checks that they agree with the chip's topology. */
static gpuc_status measure_bank(const gpuc_chip *chip, struct bank *bank, gpuc_error *error)
{
    bank->digit_count = 0;
    bank->instance_count = 1;
    bank->readable_count = UINT64_MAX;
    for (uint16_t index = bank->row->scope; index != NONE;) {
        const struct scope_row *scope = &scope_rows[bank->facts->scopes.first + index];
        struct digit *digit = &bank->digits[bank->digit_count++];
        TRY(measure_scope(chip, scope, digit, error));
        /* A count that is too large already stays as it is, so that it cannot wrap. */
        bank->instance_count *= bank->instance_count <= MAX_INSTANCES ? digit->count : 1;
        index = scope->within;
    }

    const struct scope_row *own = bank->digit_count > 0 ? bank->digits[0].scope : NULL;
    double working;
    if (own == NULL || !evaluate_formula(chip, own->working_formula, &working))
        return GPUC_OK;
    if (working >= (double)bank->instance_count + 1.0)
        return GPUC_TOO_FEW_INSTANCES;
    if (own->misreads_absent)
        bank->readable_count = working > 0.0 ? (uint64_t)working : 0;
    return GPUC_OK;
}

/* Finds the first bank of a block whose condition holds on this chip. */
SETUP_CODE
static gpuc_status find_bank(const gpuc_chip *chip, gpuc_block block, struct bank *bank,
                             gpuc_error *error)
{
    bank->block = block_at(chip, block)->unfiltered;
    error->block = bank->block;
    if (generation_of(chip)->registers == NONE)
        return GPUC_NO_FACTS;
    bank->facts = &register_rows[generation_of(chip)->registers];
    for (uint32_t index = 0; index < bank->facts->banks.count; index++) {
        bank->row = &bank_rows[bank->facts->banks.first + index];
        if (bank->row->block != bank->block)
            continue;
        uint64_t value = bank->row->when_value;
        if (bank->row->when_constant != NONE)
            TRY(require_constant(chip, bank->row->when_constant, &value, error));
        if (value == bank->row->when_value)
            return measure_bank(chip, bank, error);
    }
    return GPUC_NO_FACTS;
}

/* Fails unless the block's present instances can all be reached, and may all be read. */
static gpuc_status require_fitted(const gpuc_chip *chip, const struct bank *bank, gpuc_error *error)
{
    TRY(require_instances(chip, bank->block, error));
    if (bank->row->is_supplied)
        return GPUC_OK;
    struct instances present = present_instances(chip, bank->block);
    if (bank->instance_count > chip->blocks[bank->block].named)
        return GPUC_TOO_MANY_INSTANCES;
    if (present.end > bank->instance_count)
        return GPUC_NOT_FITTED;
    return count_of(present) > bank->readable_count ? GPUC_MASK_NEEDED : GPUC_OK;
}

/* Marks the instances of a block that its bank cannot reach as absent. */
static gpuc_status fit_to_bank(gpuc_chip *chip, const struct bank *bank, gpuc_error *error)
{
    gpuc_status status = require_fitted(chip, bank, error);
    if (status != GPUC_NOT_FITTED)
        return status;
    struct instances present = present_instances(chip, bank->block);
    uint64_t mask[MAX_INSTANCES / 64] = {0};
    for (uint32_t instance = 0; instance < bank->instance_count; instance++) {
        if (contains(present, instance))
            set_bit(mask, instance);
    }
    TRY(gpuc_set_instance_mask(chip, bank->block, mask, MAX_INSTANCES / 64));
    return require_fitted(chip, bank, error);
}
