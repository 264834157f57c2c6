/* The layouts of reports, the differences between reports, and their values. */

/* Returns the layout of a set's reports, or NULL if the generation has no such set. */
static const struct layout_row *layout_of(const gpuc_chip *chip, gpuc_metric_set set)
{
    const struct metric_set_row *row = metric_set_at(chip, set);
    return row != NULL ? &layout_rows[row->layout] : NULL;
}

static const struct layout_row *layout_of_deltas(const gpuc_deltas *deltas)
{
    struct range sets = generation_rows[deltas->generation].metric_sets;
    return &layout_rows[metric_set_rows[sets.first + deltas->metric_set].layout];
}

gpuc_status gpuc_get_report_field(const gpuc_chip *chip, gpuc_metric_set set, size_t index,
                                  gpuc_report_field *field)
{
    const struct layout_row *layout = layout_of(chip, set);
    for (uint32_t number = 0; layout != NULL && number < layout->runs.count; number++) {
        const struct field_run_row *run = &field_run_rows[layout->runs.first + number];
        if (index >= run->count) {
            index -= run->count;
            continue;
        }
        field->event = (gpuc_event)(run->first_event + index);
        field->offset = (uint32_t)(run->offset + index * run->stride);
        field->bits = run->bits;
        field->has_high_byte = run->high_byte != NONE;
        field->high_byte = field->has_high_byte ? (uint32_t)(run->high_byte + index) : 0;
        return GPUC_OK;
    }
    return GPUC_NOT_FOUND;
}

gpuc_status gpuc_get_layout_id(const gpuc_chip *chip, gpuc_metric_set set, const char *kernel,
                               uint32_t *id)
{
    const struct layout_row *layout = layout_of(chip, set);
    for (uint32_t index = 0; layout != NULL && index < layout->ids.count; index++) {
        const struct layout_id_row *row = &layout_id_rows[layout->ids.first + index];
        if (text_equals(row->kernel, kernel)) {
            *id = row->id;
            return GPUC_OK;
        }
    }
    return GPUC_NOT_FOUND;
}

/* Deltas */

gpuc_status gpuc_start_deltas(const gpuc_chip *chip, gpuc_metric_set set, gpuc_deltas *deltas)
{
    const struct layout_row *layout = layout_of(chip, set);
    if (layout == NULL)
        return GPUC_NOT_FOUND;
    deltas->generation = chip->generation;
    deltas->metric_set = set;
    deltas->has_overflowed = false;
    for (size_t event = 0; event < GPUC_MAX_EVENTS; event++) {
        deltas->has_count[event] = false;
        deltas->counts[event] = 0;
    }
    for (uint32_t number = 0; number < layout->runs.count; number++) {
        struct field_run_row run = field_run_rows[layout->runs.first + number];
        for (uint32_t index = 0; index < run.count; index++)
            deltas->has_count[run.first_event + index] = true;
    }
    return GPUC_OK;
}

/* These work on any host and at any alignment. Where one load does the same, compilers use it. */
static inline uint64_t load_32(const unsigned char *bytes)
{
    return (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
           (uint32_t)bytes[3] << 24;
}

static inline uint64_t load_64(const unsigned char *bytes)
{
    return load_32(bytes) | load_32(bytes + 4) << 32;
}

/* Adds to a count, and tells whether it has overflowed. */
static inline bool add_to(uint64_t *count, uint64_t delta)
{
    *count += delta;
    return *count < delta;
}

/* Adds the differences of one run of fields to their counts. Tells whether one has overflowed. */
static bool add_run(uint64_t *counts, struct field_run_row run, const unsigned char *start,
                    const unsigned char *end)
{
    const unsigned char *before = start + run.offset, *after = end + run.offset;
    uint64_t mask = UINT64_MAX >> (64 - run.bits);
    bool has_overflowed = false;
    if (run.high_byte != NONE) {
        for (size_t index = 0; index < run.count; index++) {
            uint64_t low = load_32(after + 4 * index) - load_32(before + 4 * index);
            uint64_t high = (uint64_t)end[run.high_byte + index] - start[run.high_byte + index];
            has_overflowed |= add_to(&counts[index], ((high << 32) + low) & mask);
        }
    } else if (run.stride == 4) {
        for (size_t index = 0; index < run.count; index++) {
            uint64_t difference = load_32(after + 4 * index) - load_32(before + 4 * index);
            has_overflowed |= add_to(&counts[index], difference & mask);
        }
    } else {
        for (size_t index = 0; index < run.count; index++) {
            uint64_t difference = load_64(after + 8 * index) - load_64(before + 8 * index);
            has_overflowed |= add_to(&counts[index], difference & mask);
        }
    }
    return has_overflowed;
}

gpuc_status gpuc_add_reports(gpuc_deltas *deltas, const void *start, const void *end, size_t size)
{
    const struct layout_row *layout = layout_of_deltas(deltas);
    if (size != layout->size)
        return GPUC_WRONG_SIZE;
    for (uint32_t number = 0; number < layout->runs.count; number++) {
        struct field_run_row run = field_run_rows[layout->runs.first + number];
        deltas->has_overflowed |= add_run(&deltas->counts[run.first_event], run, start, end);
    }
    return deltas->has_overflowed ? GPUC_OVERFLOW : GPUC_OK;
}

gpuc_status gpuc_find_event(const gpuc_chip *chip, gpuc_block block, const char *name,
                            gpuc_event *event)
{
    for (gpuc_event index = 0; index < generation_of(chip)->events.count; index++) {
        const struct event_row *row = event_at(chip, index);
        if (row->block == block && has_block(chip, block) && text_equals(row->name, name)) {
            *event = index;
            return GPUC_OK;
        }
    }
    return GPUC_NOT_FOUND;
}

gpuc_status gpuc_set_delta(gpuc_deltas *deltas, gpuc_event event, uint64_t count)
{
    struct range events = generation_rows[deltas->generation].events;
    if (event >= events.count)
        return GPUC_NOT_FOUND;
    if (event_rows[events.first + event].block != layout_of_deltas(deltas)->block)
        return GPUC_NOT_FOUND;
    deltas->has_count[event] = true;
    deltas->counts[event] = count;
    return GPUC_OK;
}

static bool has_delta(const gpuc_deltas *deltas, size_t event)
{
    return event < GPUC_MAX_EVENTS && deltas->has_count[event] && !deltas->has_overflowed;
}

gpuc_status gpuc_get_delta(const gpuc_deltas *deltas, gpuc_event event, uint64_t *count)
{
    if (!has_delta(deltas, event))
        return GPUC_MISSING_EVENT;
    *count = deltas->counts[event];
    return GPUC_OK;
}

/* Values */

static void fill_sample(gpuc_sample *sample, const gpuc_deltas *deltas)
{
    sample->has_duration = false;
    sample->duration_ns = 0;
    for (size_t event = 0; event < GPUC_MAX_EVENTS; event++) {
        const uint64_t *count = has_delta(deltas, event) ? &deltas->counts[event] : NULL;
        sample->readings[event] = (gpuc_reading){count, 1};
    }
}

/* Returns the chip as narrowed to a set. Unless it already is, `copy` takes the result. */
static const gpuc_chip *narrowed_chip(const gpuc_chip *chip, gpuc_metric_set set, gpuc_chip *copy)
{
    if (chip->metric_set == set)
        return chip;
    *copy = *chip;
    (void)gpuc_narrow_to_metric_set(copy, set);
    return copy;
}

static gpuc_result failed_result(gpuc_status status)
{
    return (gpuc_result){not_a_number(), status, false};
}

gpuc_result gpuc_evaluate_deltas(const gpuc_chip *chip, gpuc_counter counter,
                                 const gpuc_deltas *deltas, gpuc_error *error)
{
    if (deltas->generation != chip->generation) {
        gpuc_error spare;
        blank_error(error, &spare)->counter = (uint16_t)counter;
        return failed_result(GPUC_FOREIGN_DELTAS);
    }
    gpuc_chip copy;
    gpuc_sample sample;
    fill_sample(&sample, deltas);
    return gpuc_evaluate(narrowed_chip(chip, deltas->metric_set, &copy), counter, &sample, error);
}

gpuc_status gpuc_evaluate_many_deltas(const gpuc_chip *chip, const gpuc_counter *counters,
                                      size_t count, const gpuc_deltas *deltas, gpuc_result *results)
{
    if (deltas->generation != chip->generation) {
        for (size_t index = 0; index < count; index++)
            results[index] = failed_result(GPUC_FOREIGN_DELTAS);
        return GPUC_FOREIGN_DELTAS;
    }
    gpuc_chip copy;
    gpuc_sample sample;
    fill_sample(&sample, deltas);
    const gpuc_chip *narrowed = narrowed_chip(chip, deltas->metric_set, &copy);
    return gpuc_evaluate_many(narrowed, counters, count, &sample, results);
}
