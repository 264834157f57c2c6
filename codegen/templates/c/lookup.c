/* The way in: from a device's id or a generation's name to a chip. */

static gpuc_status choose_api(gpuc_chip *chip, const char *name, gpuc_error *error)
{
    const struct generation_row *generation = generation_of(chip);
    for (uint16_t api = 0; api < generation->apis.count; api++) {
        if (text_equals(api_rows[generation->apis.first + api].name, name)) {
            chip->api = api;
            return GPUC_OK;
        }
    }
    for (uint32_t api = 0; api != API_COUNT; api++) {
        if (text_equals(api_names[api], name))
            return fail_with_text(GPUC_API_NOT_OFFERED, generation->name, error);
    }
    return GPUC_UNKNOWN_API;
}

/* Starts a chip of which only the generation is known. */
static gpuc_status start_chip(gpuc_chip *chip, uint16_t known_generation, gpuc_error *error)
{
    const struct known_generation_row *known = &known_generation_rows[known_generation];
    if (known->generation == NONE)
        return fail_with_text(GPUC_NOT_COMPILED_IN, known->name, error);
    unsigned char *bytes = (unsigned char *)chip;
    for (size_t index = 0; index < sizeof *chip; index++)
        bytes[index] = 0;
    chip->generation = known->generation;
    chip->asic = chip->variant = NONE;
#if GPUC_HAS_METRIC_SETS
    chip->metric_set = NONE;
#endif
    return GPUC_OK;
}

static const struct asic_row *asic_at(const gpuc_chip *chip, uint32_t asic)
{
    return &asic_rows[generation_of(chip)->asics.first + asic];
}

/* Replaces the chip's constants with those of one ASIC. */
static void load_constants(gpuc_chip *chip, const struct asic_row *asic)
{
    for (size_t constant = 0; constant < GPUC_MAX_CONSTANTS; constant++)
        chip->constants[constant].is_known = chip->constants[constant].is_pinned = false;
    for (uint32_t index = 0; index < asic->constants.count; index++) {
        const struct asic_constant_row *row = &asic_constant_rows[asic->constants.first + index];
        pin_constant(chip, row->constant, row->value);
    }
    derive_constants(chip);
}

/* Adds an ASIC that the chip may be. The chip keeps only the facts on which all of them agree. */
static void add_candidate(gpuc_chip *chip, uint16_t asic, bool is_first)
{
    struct gpuc_constant_state before[GPUC_MAX_CONSTANTS];
    for (size_t constant = 0; constant < GPUC_MAX_CONSTANTS; constant++)
        before[constant] = chip->constants[constant];

    const struct asic_row *row = asic_at(chip, asic);
    load_constants(chip, row);
    chip->asic = is_first || chip->asic == asic ? asic : NONE;
    chip->variant = is_first || chip->variant == row->variant ? row->variant : NONE;
    if (is_first)
        return;
    for (size_t constant = 0; constant < GPUC_MAX_CONSTANTS; constant++) {
        struct gpuc_constant_state *state = &chip->constants[constant];
        state->is_pinned |= before[constant].is_pinned;
        state->is_known &= before[constant].is_known && before[constant].value == state->value;
    }
}

static gpuc_status finish_chip(gpuc_chip *chip, const char *api, gpuc_error *error)
{
    TRY(choose_api(chip, api, error));
    derive_constants(chip);
    count_instances(chip);
#if GPUC_HAS_CONDITIONS
    judge_conditions(chip);
#endif
    index_counters(chip);
    return GPUC_OK;
}

/* Finds the row of a device's id. Where several match, the one with the greatest mask wins. */
static gpuc_status find_id(uint32_t vendor, uint64_t device, uint32_t *found, gpuc_error *error)
{
    const struct id_family_row *best = NULL;
    for (uint32_t index = 0; index != ID_COUNT; index++) {
        const struct id_family_row *family = &id_family_rows[id_rows[index].family];
        uint64_t id = (uint64_t)family->high_half << 32 | id_rows[index].low_half;
        bool matches = family->vendor == vendor && (device & family->mask) == id;
        if (matches && (best == NULL || family->mask >= best->mask)) {
            best = family;
            *found = index;
        }
    }
    if (best != NULL)
        return GPUC_OK;
    for (uint32_t index = 0; index != VENDOR_COUNT; index++) {
        if (vendor_rows[index].id == vendor && !vendor_rows[index].is_supported)
            return fail_with_text(GPUC_UNSUPPORTED_HARDWARE, vendor_rows[index].title, error);
    }
    return GPUC_UNKNOWN_DEVICE;
}

static bool lists_revision(struct range devices, uint32_t id_row, uint32_t revision)
{
    for (uint32_t index = 0; index < devices.count; index++) {
        const struct device_row *row = &device_rows[devices.first + index];
        if (row->id_row == id_row && row->revision == revision)
            return true;
    }
    return false;
}

SETUP_CODE
gpuc_status gpuc_open_device(gpuc_chip *chip, uint32_t vendor, uint64_t device, uint32_t revision,
                             const char *api, gpuc_error *error)
{
    gpuc_error spare;
    error = blank_error(error, &spare);
    uint32_t id_row = 0;
    TRY(find_id(vendor, device, &id_row, error));
    TRY(start_chip(chip, id_rows[id_row].known_generation, error));

    /*
     * A revision takes its own row, or else the row for all others. Without either, any may be it.
     */
    struct range devices = generation_of(chip)->devices;
    uint32_t listed = lists_revision(devices, id_row, revision) ? revision : NONE;
    bool takes_any = revision == NONE || !lists_revision(devices, id_row, listed);
    bool is_first = true;
    for (uint32_t index = 0; index < devices.count; index++) {
        const struct device_row *row = &device_rows[devices.first + index];
        if (row->id_row != id_row || !(takes_any || row->revision == listed))
            continue;
        const struct asic_row *asic = asic_at(chip, row->asic);
        if (asic->is_refused)
            return fail_with_text(GPUC_UNSUPPORTED_DEVICE, asic->refusal, error);
        add_candidate(chip, row->asic, is_first);
        is_first = false;
    }
    return finish_chip(chip, api, error);
}

static gpuc_status find_generation(const char *name, uint16_t *found, gpuc_error *error)
{
    for (*found = 0; *found != GENERATION_COUNT; ++*found) {
        if (text_equals(known_generation_rows[*found].name, name))
            return GPUC_OK;
    }
    for (uint32_t index = 0; index != VENDOR_COUNT; index++) {
        if (text_equals(vendor_rows[index].name, name) && !vendor_rows[index].is_supported)
            return fail_with_text(GPUC_UNSUPPORTED_HARDWARE, vendor_rows[index].title, error);
    }
    return GPUC_UNKNOWN_GENERATION;
}

SETUP_CODE
gpuc_status gpuc_open_generation(gpuc_chip *chip, const char *generation, const char *api,
                                 gpuc_error *error)
{
    gpuc_error spare;
    error = blank_error(error, &spare);
    uint16_t found;
    TRY(find_generation(generation, &found, error));
    TRY(start_chip(chip, found, error));

    bool is_first = true;
    for (uint16_t asic = 0; asic < generation_of(chip)->asics.count; asic++) {
        if (!asic_at(chip, asic)->is_refused) {
            add_candidate(chip, asic, is_first);
            is_first = false;
        }
    }
    return finish_chip(chip, api, error);
}

const char *gpuc_generation_name(const gpuc_chip *chip)
{
    return text_at(generation_of(chip)->name);
}
