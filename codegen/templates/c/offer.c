/* Decides which rows of the table of counters a chip offers. */

/* Returns the row of a counter, or NULL if the chip does not offer it. */
static const struct counter_row *offered_counter(const gpuc_chip *chip, gpuc_counter counter)
{
    if ((uint32_t)counter >= GPUC_MAX_COUNTERS || chip->counter_rows[counter] == NONE)
        return NULL;
    return counter_at(chip, chip->counter_rows[counter]);
}

/* Tells whether a row belongs to the chip's API, or to the metric set that it is narrowed to. */
static bool is_in_view(const gpuc_chip *chip, const struct counter_row *row)
{
#if GPUC_HAS_METRIC_SETS
    if (chip->metric_set != NONE)
        return has_set(set_mask_at(chip, row->sets_of_formula), chip->metric_set);
#endif
    return includes_api(chip, row->apis);
}

#if GPUC_HAS_CONDITIONS
static bool is_known_absent(const gpuc_chip *chip, const struct counter_row *row)
{
    return row->condition > 0 && chip->is_condition_false[row->condition - 1];
}

/* Finds the first row that a counter has on the chip's API, whatever its condition and its sets. */
static const struct counter_row *first_row_of(const gpuc_chip *chip, uint32_t counter)
{
    const struct generation_row *generation = generation_of(chip);
    uint32_t renamed_to = counter;
    for (uint32_t index = 0; index < generation->former_names.count; index++) {
        const struct former_name_row *former =
            &former_name_rows[generation->former_names.first + index];
        if (former->counter == counter)
            renamed_to = former->renamed_to;
    }
    const struct counter_row *found = NULL;
    for (uint32_t index = 0; index < generation->counters.count; index++) {
        const struct counter_row *row = counter_at(chip, index);
        if (includes_api(chip, row->apis) && row->counter == counter)
            return row;
        if (includes_api(chip, row->apis) && row->counter == renamed_to)
            found = row;
    }
    return found;
}

#endif
static bool is_offered(const gpuc_chip *chip, const struct counter_row *row)
{
#if GPUC_HAS_CONDITIONS
    if (is_known_absent(chip, row))
        return false;
#endif
    return is_in_view(chip, row);
}

/* Returns the status for a counter that the chip does not offer. */
static gpuc_status why_not_offered(const gpuc_chip *chip, gpuc_counter counter)
{
#if GPUC_HAS_CONDITIONS
    const struct counter_row *row = first_row_of(chip, counter);
    if (row != NULL)
        return is_known_absent(chip, row) ? GPUC_ABSENT_COUNTER : GPUC_NOT_IN_METRIC_SET;
#else
    (void)chip;
    (void)counter;
#endif
    return GPUC_NOT_FOUND;
}

/* Notes the row of each counter that the chip offers, under its former names too. */
static void index_counters(gpuc_chip *chip)
{
    const struct generation_row *generation = generation_of(chip);
    for (size_t counter = 0; counter < GPUC_MAX_COUNTERS; counter++)
        chip->counter_rows[counter] = NONE;
    for (uint16_t row = 0; row < generation->counters.count; row++) {
        if (is_offered(chip, counter_at(chip, row)))
            chip->counter_rows[counter_at(chip, row)->counter] = row;
    }
    for (uint32_t index = 0; index < generation->former_names.count; index++) {
        const struct former_name_row *former =
            &former_name_rows[generation->former_names.first + index];
        if (chip->counter_rows[former->counter] == NONE)
            chip->counter_rows[former->counter] = chip->counter_rows[former->renamed_to];
    }
}
