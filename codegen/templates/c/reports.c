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
    for (size_t event = 0; event < GPUC_MAX_EVENTS; event++)
        deltas->has_count[event] = layout->has_event[event];
    /* With a length that it cannot bound, GCC calls memset, which beats its own code. */
    uint64_t *count = deltas->counts;
    for (size_t left = generation_of(chip)->events.count; left > 0; left--)
        *count++ = 0;
    return GPUC_OK;
}

/* These work on any host and at any alignment. Where one load does the same, compilers use it. */
static inline uint32_t load_32(const unsigned char *bytes)
{
    return (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
           (uint32_t)bytes[3] << 24;
}

static inline uint64_t load_64(const unsigned char *bytes)
{
    return load_32(bytes) | (uint64_t)load_32(bytes + 4) << 32;
}

/* The fields of one run in one report. `high` is only read if the run has high bytes. */
struct fields {
    const unsigned char *low, *high;
};

#if defined(__has_builtin) && defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#if __has_builtin(__builtin_shufflevector) && defined(__GNUC__)
#define HAS_SHUFFLES
#endif
#endif

#ifdef HAS_SHUFFLES
typedef uint32_t four_words __attribute__((vector_size(16), aligned(1), may_alias));
typedef uint16_t eight_halves __attribute__((vector_size(16)));
typedef uint8_t sixteen_bytes __attribute__((vector_size(16)));

/*
 * Adds the differences of a run's fields, four at a time, and returns how many it has added. The
 * stride must be 4. An overflow sets the top bit of a lane of `carries`.
 */
static inline size_t add_fours(uint64_t *counts, struct field_run_row run, struct fields start,
                               struct fields end, lanes *carries)
{
    uint64_t mask = UINT64_MAX >> (64 - run.bits);
    size_t index = 0;
    for (; index + 4 <= run.count; index += 4) {
        four_words before = *(const four_words *)(start.low + 4 * index);
        four_words after = *(const four_words *)(end.low + 4 * index);
        four_words low = after - before, high = {0};
        if (run.high_byte != NONE) {
            sixteen_bytes bytes = (sixteen_bytes)(four_words){load_32(end.high + index)} -
                                  (sixteen_bytes)(four_words){load_32(start.high + index)};
            eight_halves halves = (eight_halves)__builtin_shufflevector(
                bytes, bytes, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7);
            /* Each byte now fills a word, and the mask will keep at most its first copy. */
            high = (four_words)__builtin_shufflevector(halves, halves, 0, 0, 1, 1, 2, 2, 3, 3);
            /* A true comparison gives -1, which is the borrow of the low word. */
            high += (four_words)(after < before);
        }
        lanes *pairs = (lanes *)&counts[index], first = pairs[0], second = pairs[1];
        pairs[0] = first + ((lanes)__builtin_shufflevector(low, high, 0, 4, 1, 5) & mask);
        pairs[1] = second + ((lanes)__builtin_shufflevector(low, high, 2, 6, 3, 7) & mask);
        /* These differences are small, so only an overflow clears a count's top bit. */
        *carries |= (first & ~pairs[0]) | (second & ~pairs[1]);
    }
    return index;
}
#endif

static inline uint64_t load_field(struct field_run_row run, struct fields fields, size_t index)
{
    if (run.stride == 8)
        return load_64(fields.low + 8 * index);
    uint64_t high = run.high_byte != NONE ? fields.high[index] : 0;
    return load_32(fields.low + 4 * index) | high << 32;
}

static inline struct fields fields_of(struct field_run_row run, const unsigned char *report)
{
    const unsigned char *high = run.high_byte != NONE ? report + run.high_byte : NULL;
    return (struct fields){report + run.offset, high};
}

gpuc_status gpuc_add_reports(gpuc_deltas *deltas, const void *start, const void *end, size_t size)
{
    const struct layout_row *layout = layout_of_deltas(deltas);
    if (size != layout->size)
        return GPUC_WRONG_SIZE;
    union lane_counts carries = {.counts = {0}};
    bool has_overflowed = deltas->has_overflowed;
    const struct field_run_row *runs = &field_run_rows[layout->runs.first];
    for (const struct field_run_row *run = runs; run < runs + layout->runs.count; run++) {
        uint64_t *counts = &deltas->counts[run->first_event];
        struct fields before = fields_of(*run, start), after = fields_of(*run, end);
        size_t index = 0;
#ifdef HAS_SHUFFLES
        if (run->stride == 4)
            index = add_fours(counts, *run, before, after, &carries.all);
#endif
        for (; index < run->count; index++) {
            uint64_t difference = load_field(*run, after, index) - load_field(*run, before, index);
            uint64_t delta = difference & UINT64_MAX >> (64 - run->bits);
            counts[index] += delta;
            has_overflowed |= counts[index] < delta;
        }
    }
    bool has_carry = (carries.counts[0] | carries.counts[LANE_COUNT - 1]) >= SIGN_BIT;
    deltas->has_overflowed = has_overflowed || has_carry;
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
    if (deltas->generation != chip->generation)
        return fail_all(GPUC_FOREIGN_DELTAS, results, count);
    gpuc_chip copy;
    gpuc_sample sample;
    fill_sample(&sample, deltas);
    const gpuc_chip *narrowed = narrowed_chip(chip, deltas->metric_set, &copy);
    return gpuc_evaluate_many(narrowed, counters, count, &sample, results);
}

/* Runs the steps that read deltas, and returns the first of the others. */
static step_pointer load_deltas(gpuc_selection *selection, const gpuc_deltas *deltas)
{
    step_pointer step = &selection->steps[selection->first_step];
    /* After an overflow no event has a count, so the second loop takes all steps. */
    for (bool is_sound = !deltas->has_overflowed; is_sound && step->stage == STEP_COUNT; step++) {
        /* The events that deltas can have are of a block with one instance. */
        unsigned marks = deltas->has_count[step->a] ? 0 : LACKS_INPUT;
        store(selection, step, (double)deltas->counts[step->a], marks);
    }
    for (; step->stage <= STEP_DURATION; step++)
        store_missing(selection, step);
    return step;
}

gpuc_status gpuc_evaluate_selection_deltas(gpuc_selection *selection, const gpuc_deltas *deltas,
                                           gpuc_result *results)
{
    if (deltas->generation != selection->chip.generation)
        return fail_all(GPUC_FOREIGN_DELTAS, results, selection->count);
    if (deltas->metric_set != selection->chip.metric_set)
        return fail_all(GPUC_NEEDS_METRIC_SET, results, selection->count);
    if (finish_selection(selection, load_deltas(selection, deltas), results))
        return GPUC_OK;
    gpuc_sample sample;
    fill_sample(&sample, deltas);
    return evaluate_leftovers(selection, &sample, results);
}
