/* The parts of `probe.c` for prepared selections. */

static gpuc_selection selection;
static gpuc_result prepared[GPUC_MAX_COUNTERS];

static void require_same_result(gpuc_result first, gpuc_result second)
{
    REQUIRE(first.status == second.status);
    REQUIRE(bits_of(first.value) == bits_of(second.value));
    REQUIRE(first.divided_by_zero == second.divided_by_zero);
}

/* Prepares in memory that holds garbage, as a caller's may. */
static void prepare(const gpuc_chip *view, const gpuc_counter *counters, size_t count)
{
    memset(&selection, 0xa5, sizeof selection);
    MUST(gpuc_prepare(view, counters, count, &selection));
}

/*
 * Prints how many values of the last evaluation did not come from the selection's steps. They are
 * right all the same, so only its private fields show that the slow way was taken.
 */
static void print_leftovers(void)
{
    size_t count = 0;
    for (size_t index = 0; index < selection.count; index++) {
        bool lacks_input = selection.marks[selection.selected[index].value] > 1;
        count += lacks_input && prepared[index].status == GPUC_OK;
    }
    printf("%zu", count);
}

/* Prepares a counter that does not exist beside one that does, and then too many counters. */
static void prepare_wrongly(void)
{
    gpuc_counter counters[GPUC_MAX_COUNTERS + 1] = {GPUC_NO_COUNTER};
    counters[1] = next_counter();
    prepare(&chip, counters, 2);
    print_status(gpuc_evaluate_selection(&selection, &sample, prepared));
    require_same_result(prepared[1], gpuc_evaluate(&chip, counters[1], &sample, NULL));
    putchar(' ');
    print_status(gpuc_prepare(&chip, counters, GPUC_MAX_COUNTERS + 1, &selection));
    MUST(gpuc_evaluate_selection(&selection, &sample, prepared));
}

#if GPUC_HAS_RAW_SAMPLES
/* Gives a block a row for each count of a reading. An absent instance gets no memory. */
static void make_rows(gpuc_raw_sample *raw, gpuc_block block, size_t count)
{
    const void **rows = calloc(count, sizeof *rows);
    for (uint32_t instance = 0; instance < count; instance++) {
        if (gpuc_has_instance(&chip, block, instance))
            rows[instance] = calloc(raw->row_length, raw->count_bits / 8);
    }
    raw->blocks[block] = (gpuc_rows){rows, count};
}

/* Copies a reading into its column. */
static void fill_column(gpuc_raw_sample *raw, gpuc_slot slot, gpuc_reading reading)
{
    if (raw->blocks[slot.block].rows == NULL)
        make_rows(raw, slot.block, reading.length);
    for (size_t instance = 0; instance < reading.length; instance++) {
        void *row = (void *)raw->blocks[slot.block].rows[instance];
        if (row != NULL && raw->count_bits == 32)
            ((uint32_t *)row)[slot.event_id] = (uint32_t)reading.counts[instance];
        else if (row != NULL)
            ((uint64_t *)row)[slot.event_id] = reading.counts[instance];
    }
}

/*
 * Lays the sample out as rows of some width and length, and evaluates every counter on them. Prints
 * the status, whether the results are those of gpuc_evaluate, and how many have a value.
 */
static void evaluate_raw(void)
{
    gpuc_raw_sample raw = {.has_duration = sample.has_duration, .duration_ns = sample.duration_ns};
    raw.count_bits = (uint32_t)next_number();
    raw.row_length = (uint32_t)next_number();
    gpuc_counter counters[GPUC_MAX_COUNTERS];
    size_t count = gpuc_list_counters(&chip, counters);
    MUST(gpuc_plan_passes(&chip, counters, count, false, &plan, NULL));
    gpuc_sample in_rows = sample;
    for (const gpuc_slot *slot = plan.slots; slot < plan.slots + plan.slot_count; slot++) {
        if (slot->event_id >= raw.row_length)
            in_rows.readings[slot->event].counts = NULL;
        else if (sample.readings[slot->event].counts != NULL)
            fill_column(&raw, *slot, sample.readings[slot->event]);
    }

    prepare(&chip, counters, count);
    print_status(gpuc_evaluate_selection_raw(&selection, &raw, prepared));
    size_t different = 0, values = 0;
    for (size_t index = 0; index < count; index++) {
        gpuc_result alone = gpuc_evaluate(&chip, counters[index], &in_rows, NULL);
        different += alone.status != prepared[index].status;
        values += prepared[index].status == GPUC_OK;
        if (alone.status == prepared[index].status)
            require_same_result(alone, prepared[index]);
    }
    printf(" %s %s", different == 0 ? "same" : "refused",
           values == count ? "all" : values > 0 ? "some" : "none");
}
#endif
