/* Plans for hardware that counts in metric sets, where a pass is a set. */

/* Returns the row with the formula that a counter has in a set, which must have the counter. */
static uint32_t row_in_set(const gpuc_chip *chip, gpuc_counter counter, uint32_t set)
{
    /* The chip offers the counter's first row, or else is narrowed to this very set. */
    uint32_t row = chip->counter_rows[counter];
    while (!has_set(set_mask_at(chip, counter_at(chip, row)->sets_of_formula), set))
        row++;
    return row;
}

/* Reads in one set those counters that it has and no earlier set has. */
static void place_in_set(const gpuc_chip *chip, const gpuc_counter *counters, size_t count,
                         uint32_t set, struct set_mask earlier, gpuc_plan *plan)
{
    bool reads_an_event = false;
    for (size_t index = 0; index < count; index++) {
        uint32_t mask_row = offered_counter(chip, counters[index])->sets_of_counter;
        struct set_mask sets = set_mask_at(chip, mask_row);
        if (!has_set(sets, set) || share_a_set(sets, earlier))
            continue;
        uint32_t row = row_in_set(chip, counters[index], set);
        const struct counter_row *counter = counter_at(chip, row);
        plan->has_row[row] = true;
        plan->set_of_row[row] = (uint8_t)set;
        for (uint32_t input = 0; input < counter->inputs.count; input++)
            plan->input_passes[input_place(chip, counter, input)] = plan->pass_count;
        reads_an_event |= counter->inputs.count > 0;
    }
    if (reads_an_event)
        plan->metric_sets[plan->pass_count++] = (gpuc_metric_set)set;
}

/* Chooses the sets for counters that have been checked, and gives each counter its pass. */
SETUP_CODE
static void place_in_sets(const gpuc_chip *chip, const gpuc_counter *counters, size_t count,
                          gpuc_plan *plan)
{
    struct set_mask chosen = {0, 0}, earlier = {0, 0};
    uint32_t lower_bound = 1;
    if (chip->metric_set == NONE)
        chosen = fewest_sets(chip, counters, count, &lower_bound);
    else
        chosen = with_set(chosen, chip->metric_set);
    for (uint32_t set = 0; set < generation_of(chip)->metric_sets.count; set++) {
        if (has_set(chosen, set)) {
            place_in_set(chip, counters, count, set, earlier, plan);
            earlier = with_set(earlier, set);
        }
    }
    plan->lower_bound = lower_bound < plan->pass_count ? lower_bound : plan->pass_count;
}

gpuc_status gpuc_get_planned_set(const gpuc_chip *chip, const gpuc_plan *plan, gpuc_counter counter,
                                 gpuc_metric_set *set)
{
    TRY(require_own_plan(chip, plan));
    const struct counter_row *first = first_row_of(chip, counter);
    if (first == NULL || !counts_in_sets(chip))
        return GPUC_NOT_FOUND;
    uint32_t row = (uint32_t)(first - counter_at(chip, 0));
    uint32_t end = generation_of(chip)->counters.count;
    for (; row < end && counter_at(chip, row)->counter == first->counter; row++) {
        if (plan->has_row[row]) {
            *set = plan->set_of_row[row];
            return GPUC_OK;
        }
    }
    return GPUC_NOT_FOUND;
}

/* Fails unless the chip has the formula with which a plan reads a counter. */
static gpuc_status require_planned_set(const gpuc_chip *chip, const gpuc_plan *plan,
                                       gpuc_counter counter)
{
    gpuc_metric_set set = NONE;
    TRY(gpuc_get_planned_set(chip, plan, counter, &set));
    return set == chip->metric_set ? GPUC_OK : GPUC_NEEDS_METRIC_SET;
}
