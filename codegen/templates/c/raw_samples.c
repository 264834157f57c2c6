/* Evaluates a selection on the rows of counts that hardware writes if it counts all at once. */

/* Sums one group of columns over all rows of 32 bits. Compilers keep the sums in vectors. */
static void sum_narrow_group(gpuc_rows block, size_t first_id, uint64_t *totals)
{
    uint64_t sums[GROUP_SIZE] = {0};
    for (size_t instance = 0; instance < block.count; instance++) {
        const uint32_t *counts = (const uint32_t *)block.rows[instance] + first_id;
        for (size_t column = 0; column < GROUP_SIZE; column++)
            sums[column] += counts[column];
    }
    for (size_t column = 0; column < GROUP_SIZE; column++)
        totals[column] = sums[column];
}

/* Does the same for rows of 64 bits, and adds each bit that a count has to `bits_seen`. */
static void sum_wide_group(gpuc_rows block, size_t first_id, uint64_t *totals, lanes *bits_seen)
{
    for (size_t column = 0; column < GROUP_SIZE; column += 4 * LANE_COUNT) {
        lanes first = {0}, second = {0}, third = {0}, fourth = {0}, bits = *bits_seen;
        for (size_t instance = 0; instance < block.count; instance++) {
            const uint64_t *row = block.rows[instance];
            const lanes *four = (const lanes *)&row[first_id + column];
            first += four[0];
            second += four[1];
            third += four[2];
            fourth += four[3];
            bits |= (four[0] | four[1]) | (four[2] | four[3]);
        }
        lanes *sums = (lanes *)&totals[column];
        sums[0] = first;
        sums[1] = second;
        sums[2] = third;
        sums[3] = fourth;
        *bits_seen = bits;
    }
}

/* Sums the columns of a block that the selection needs. Tells whether the sums are below 2^63. */
static bool sum_rows(gpuc_selection *selection, const gpuc_raw_sample *sample, size_t block)
{
    union lane_counts bits = {.counts = {0}};
    gpuc_rows rows = sample->blocks[block];
    uint32_t groups = selection->summed_groups[block];
    for (size_t id = 0; id < sample->row_length; id += GROUP_SIZE, groups >>= 1) {
        if (groups % 2 == 0)
            continue;
        if (sample->count_bits == 32)
            sum_narrow_group(rows, id, &selection->totals[block][id]);
        else
            sum_wide_group(rows, id, &selection->totals[block][id], &bits.all);
    }
    return (bits.counts[0] | bits.counts[LANE_COUNT - 1]) < SIGN_BIT / GPUC_MAX_ROWS;
}

static inline uint64_t count_at(const gpuc_raw_sample *sample, const void *row, size_t id)
{
    return sample->count_bits == 32 ? ((const uint32_t *)row)[id] : ((const uint64_t *)row)[id];
}

/* Runs any step that reads an event, on a copy of that event's column. */
static void load_column(gpuc_selection *selection, const gpuc_raw_sample *sample, step_pointer step)
{
    struct gpuc_column column = selection->columns[step->a];
    gpuc_rows block = sample->blocks[column.block];
    if (block.rows == NULL || column.id >= sample->row_length) {
        store_missing(selection, step);
        return;
    }
    uint64_t counts[GPUC_MAX_ROWS];
    struct instances present = present_instances(&selection->chip, column.block);
    for (uint32_t instance = 0; instance < present.end; instance++) {
        if (!is_hole(present, instance))
            counts[instance] = count_at(sample, block.rows[instance], column.id);
    }
    store(selection, step, reduce_for(selection, step, counts), 0);
}

/* Runs the steps that read a sample, and returns the first of the others. */
static step_pointer load_raw_sample(gpuc_selection *selection, const gpuc_raw_sample *given)
{
    /* With a copy, the compiler need not fear that storing a value changes the sample. */
    const gpuc_raw_sample sample = *given;
    /* The number of instances that a block's totals are of, or 0 if it has none. */
    size_t summed_count[GPUC_MAX_BLOCKS];
    for (size_t block = 0; block < generation_of(&selection->chip)->blocks.count; block++) {
        bool can_sum = sample.blocks[block].rows != NULL && selection->summed_groups[block] != 0;
        bool is_summed = can_sum && sum_rows(selection, given, block);
        summed_count[block] = is_summed ? sample.blocks[block].count : 0;
    }

    step_pointer step = &selection->steps[selection->first_step];
    for (; step->stage == STEP_COUNT; step++) {
        struct gpuc_column column = selection->columns[step->a];
        const void *const *rows = sample.blocks[column.block].rows;
        if (rows != NULL && column.id < sample.row_length)
            store(selection, step, (double)count_at(&sample, rows[step->b], column.id), 0);
        else
            store_missing(selection, step);
    }
    for (; step->stage == STEP_SUM; step++) {
        struct gpuc_column column = selection->columns[step->a];
        bool takes_all = step->b == 0 && step->c == summed_count[column.block];
        if (takes_all && column.id < sample.row_length)
            store(selection, step, (double)(int64_t)selection->totals[column.block][column.id], 0);
        else
            load_column(selection, given, step);
    }
    for (; step->stage < STEP_DURATION; step++)
        load_column(selection, given, step);
    return load_duration(selection, step, sample.has_duration, sample.duration_ns);
}

/* Fails unless the rows have a shape that the functions above can read. */
static gpuc_status check_raw_sample(const gpuc_chip *chip, const gpuc_raw_sample *sample)
{
    bool has_width = sample->count_bits == 32 || sample->count_bits == 64;
    bool has_length = sample->row_length == 64 || sample->row_length == GPUC_MAX_ROW_LENGTH;
    if (!has_width || !has_length || !generation_of(chip)->counts_all_at_once)
        return GPUC_IMPOSSIBLE_VALUE;
    for (size_t block = 0; block < generation_of(chip)->blocks.count; block++) {
        size_t count = sample->blocks[block].count, expected = chip->blocks[block].end;
        /* No step reads a block whose size is not known. */
        if (sample->blocks[block].rows == NULL || expected == 0)
            continue;
        if (count != expected)
            return count < expected ? GPUC_MISSING_INSTANCES : GPUC_SURPLUS_INSTANCES;
        if (count > GPUC_MAX_ROWS)
            return GPUC_TOO_MANY_INSTANCES;
    }
    return GPUC_OK;
}

/* Returns the status of a counter that the steps have given no value. */
static gpuc_status why_no_value(const gpuc_selection *selection, const gpuc_raw_sample *sample,
                                size_t index)
{
    struct gpuc_selected selected = selection->selected[index];
    if (selected.status != GPUC_OK)
        return (gpuc_status)selected.status;
    if ((selection->marks[selected.value] & LACKS_INPUT) == 0)
        return GPUC_NOT_FINITE;
    bool needs_duration = offered_counter(&selection->chip, selected.counter)->needs_duration;
    return needs_duration && !sample->has_duration ? GPUC_MISSING_DURATION : GPUC_MISSING_EVENT;
}

gpuc_status gpuc_evaluate_selection_raw(gpuc_selection *selection, const gpuc_raw_sample *sample,
                                        gpuc_result *results)
{
    gpuc_status shape = check_raw_sample(&selection->chip, sample);
    if (shape != GPUC_OK)
        return fail_all(shape, results, selection->count);
    if (finish_selection(selection, load_raw_sample(selection, sample), results))
        return GPUC_OK;

    gpuc_status first_failure = GPUC_OK;
    for (size_t index = 0; index < selection->count; index++) {
        if (!has_value(selection, index))
            results[index] = failed_result(why_no_value(selection, sample, index));
        if (first_failure == GPUC_OK)
            first_failure = results[index].status;
    }
    return first_failure;
}
