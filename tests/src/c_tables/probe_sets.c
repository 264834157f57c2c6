/* The commands of `probe.c` for conditions, metric sets and reports. */

#if GPUC_HAS_CONDITIONS
static void print_conditions(void)
{
    gpuc_counter counters[GPUC_MAX_COUNTERS];
    size_t count = gpuc_list_counters(&chip, counters), absent_count = 0;
    for (size_t index = 0; index < count; index++) {
        printf("%s ", counter_info(counters[index]).name);
        print_outcome(gpuc_check_counter(&chip, counters[index], &error));
        putchar(';');
    }
    for (int number = 0; number < GPUC_MAX_COUNTERS; number++) {
        gpuc_counter counter = (gpuc_counter)number;
        if (gpuc_check_counter(&chip, counter, NULL) != GPUC_ABSENT_COUNTER)
            continue;
        absent_count++;
        REQUIRE(gpuc_evaluate(&chip, counter, &sample, NULL).status == GPUC_ABSENT_COUNTER);
        REQUIRE(gpuc_plan_passes(&chip, &counter, 1, false, &plan, NULL) == GPUC_ABSENT_COUNTER);
    }
    printf("%zu absent", absent_count);
}
#endif

#if GPUC_HAS_METRIC_SETS
static gpuc_deltas deltas;

static gpuc_metric_set next_set(void)
{
    struct word name = next_word();
    gpuc_metric_set set = GPUC_NONE;
    if (strcmp(name.text, "-") != 0)
        MUST(gpuc_find_metric_set(&chip, name.text, &set));
    return set;
}

static gpuc_metric_set_info set_info(gpuc_metric_set set)
{
    gpuc_metric_set_info info;
    MUST(gpuc_describe_metric_set(&chip, set, &info));
    return info;
}

static void print_layout(gpuc_metric_set set)
{
    static const char *const kernels[] = {"i915", "xe", "xe_file", "toy"};
    gpuc_metric_set_info info = set_info(set);
    printf(" %s %zu", info.layout, info.report_size);
    if (info.has_context)
        printf(" context=%zu", info.context_offset);
    for (size_t index = 0; index < sizeof kernels / sizeof kernels[0]; index++) {
        uint32_t id;
        if (gpuc_get_layout_id(&chip, set, kernels[index], &id) == GPUC_OK)
            printf(" %s=%u", kernels[index], id);
    }
    gpuc_report_field field;
    for (size_t index = 0; gpuc_get_report_field(&chip, set, index, &field) == GPUC_OK; index++) {
        print_event(field.event);
        printf("@%u/%u", field.offset, field.bits);
        if (field.has_high_byte)
            printf("+%u", field.high_byte);
    }
}

static void print_sets(void)
{
    gpuc_metric_set count = (gpuc_metric_set)gpuc_count_metric_sets(&chip);
    for (gpuc_metric_set set = 0; set < count; set++) {
        printf("%s %s", set_info(set).name, set_info(set).guid);
        print_layout(set);
        putchar(';');
    }
    gpuc_metric_set_info info;
    REQUIRE(gpuc_describe_metric_set(&chip, count, &info) == GPUC_NOT_FOUND);
    REQUIRE(gpuc_narrow_to_metric_set(&chip, count) == GPUC_NOT_FOUND);
    REQUIRE(gpuc_start_deltas(&chip, count, &deltas) == GPUC_NOT_FOUND);
}

static void narrow(void)
{
    gpuc_metric_set set = next_set();
    print_status(gpuc_narrow_to_metric_set(&chip, set));
    REQUIRE(gpuc_current_metric_set(&chip) == set);
}

/* Prints the sets that have a counter. */
static void print_members(void)
{
    gpuc_counter counter = next_counter();
    for (gpuc_metric_set set = 0; set <= gpuc_count_metric_sets(&chip); set++) {
        if (gpuc_is_in_metric_set(&chip, set, counter))
            printf("%s;", set_info(set).name);
    }
}

static void print_register_lists(void)
{
    gpuc_register_list lists[GPUC_MAX_REGISTER_LISTS];
    size_t count;
    print_outcome(gpuc_list_register_lists(&chip, next_set(), lists, &count, &error));
    for (const gpuc_register_list *list = lists; list < lists + count; list++) {
        gpuc_write *writes = malloc(list->write_count * sizeof *writes + 1);
        if (list->write_count > 0)
            REQUIRE(gpuc_copy_writes(list, writes, list->write_count - 1) == GPUC_BUFFER_TOO_SMALL);
        MUST(gpuc_copy_writes(list, writes, list->write_count));
        printf(";%s", list->kind);
        for (size_t index = 0; index < list->write_count; index++)
            print_write(true, writes[index]);
        free(writes);
    }
}

/* Prints the set in which the plan reads a counter, and the pass and event of each input. */
static void print_planned(gpuc_counter counter)
{
    gpuc_metric_set set;
    uint32_t slot;
    MUST(gpuc_get_planned_set(&chip, &plan, counter, &set));
    if (gpuc_current_metric_set(&chip) != set)
        REQUIRE(gpuc_get_source(&chip, &plan, counter, 0, &slot) == GPUC_NEEDS_METRIC_SET);
    gpuc_chip narrowed = chip;
    MUST(gpuc_narrow_to_metric_set(&narrowed, set));
    printf("%s", set_info(set).name);
    size_t input = 0;
    while (gpuc_get_source(&narrowed, &plan, counter, input++, &slot) == GPUC_OK) {
        printf(" %u", plan.slots[slot].pass);
        print_event(plan.slots[slot].event);
    }
    putchar(';');
}

/* Plans some counters, and prints the passes and then where each counter is read. */
static void make_cover(void)
{
    gpuc_counter counters[GPUC_MAX_COUNTERS];
    bool is_streaming = next_number() != 0;
    size_t count = next_number();
    for (size_t index = 0; index < count; index++)
        counters[index] = next_counter();
    if (!print_outcome(gpuc_plan_passes(&chip, counters, count, is_streaming, &plan, &error)))
        return;
    printf(" at least %u;", plan.lower_bound);
    for (uint32_t pass = 0; pass < plan.pass_count; pass++)
        printf("pass %s;", set_info(plan.metric_sets[pass]).name);
    for (const gpuc_slot *slot = plan.slots; slot < plan.slots + plan.slot_count; slot++) {
        printf("slot %u %u %u", slot->pass, slot->number, slot->event_id);
        print_event(slot->event);
        putchar(';');
    }
    for (size_t index = 0; index < count; index++)
        print_planned(counters[index]);
}

static void start_deltas(void)
{
    print_status(gpuc_start_deltas(&chip, next_set(), &deltas));
}

/* Reads a report. It starts at an odd address, and has no spare room after it. */
static unsigned char *next_report(size_t *size)
{
    gpuc_reading bytes = next_numbers();
    unsigned char *report = (unsigned char *)malloc(bytes.length + 1) + 1;
    for (size_t index = 0; index < bytes.length; index++)
        report[index] = (unsigned char)bytes.counts[index];
    *size = bytes.length;
    free((void *)bytes.counts);
    return report;
}

static void add_reports(void)
{
    size_t size;
    unsigned char *start = next_report(&size), *end = next_report(&size);
    print_status(gpuc_add_reports(&deltas, start, end, size));
    free(start - 1);
    free(end - 1);
}

static void set_delta(void)
{
    gpuc_block block = next_block();
    gpuc_event event;
    MUST(gpuc_find_event(&chip, block, next_word().text, &event));
    print_status(gpuc_set_delta(&deltas, event, next_number()));
    REQUIRE(gpuc_set_delta(&deltas, GPUC_MAX_EVENTS, 0) == GPUC_NOT_FOUND);
}

static void print_deltas(void)
{
    for (gpuc_event event = 0; event <= GPUC_MAX_EVENTS; event++) {
        uint64_t count;
        if (gpuc_get_delta(&deltas, event, &count) == GPUC_OK) {
            print_event(event);
            printf(" %" PRIx64 ";", count);
        }
    }
}

/* Evaluates some counters on the deltas in all three ways, which must agree. */
static void evaluate_deltas(void)
{
    gpuc_counter counters[GPUC_MAX_COUNTERS];
    gpuc_result together[GPUC_MAX_COUNTERS];
    size_t count = next_number();
    for (size_t index = 0; index < count; index++)
        counters[index] = next_counter();
    gpuc_status overall = gpuc_evaluate_many_deltas(&chip, counters, count, &deltas, together);
    gpuc_chip narrowed = chip;
    if (gpuc_narrow_to_metric_set(&narrowed, GPUC_NONE) == GPUC_OK && overall == GPUC_OK) {
        prepare(&narrowed, counters, count);
        gpuc_status status = gpuc_evaluate_selection_deltas(&selection, &deltas, prepared);
        REQUIRE(status == GPUC_NEEDS_METRIC_SET);
    }
    (void)gpuc_narrow_to_metric_set(&narrowed, deltas.metric_set);
    prepare(&narrowed, counters, count);
    REQUIRE(gpuc_evaluate_selection_deltas(&selection, &deltas, prepared) == overall);
    for (size_t index = 0; index < count; index++) {
        gpuc_result alone = gpuc_evaluate_deltas(&chip, counters[index], &deltas, &error);
        require_same_result(alone, together[index]);
        require_same_result(alone, prepared[index]);
        printf("%s ", counter_info(counters[index]).name);
        if (print_outcome(alone.status))
            printf(" %" PRIx64 " %d", bits_of(alone.value), alone.divided_by_zero);
        putchar(';');
    }
}
#endif
