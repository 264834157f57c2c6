/* Which counters exist on a chip, by the conditions that the definitions state. */

/* Computes a condition, which is a topology formula. It fails if a constant is not known. */
static gpuc_status test_condition(const gpuc_chip *chip, uint32_t formula, bool *holds,
                                  gpuc_error *error)
{
    TRY(require_constants_of(chip, formula, error));
    double number;
    *holds = evaluate_formula(chip, formula, &number) && number != 0.0;
    return GPUC_OK;
}

/* Works out again which conditions are known to be false. Call index_counters afterwards. */
static void judge_conditions(gpuc_chip *chip)
{
    struct range conditions = generation_of(chip)->conditions;
    for (uint32_t index = 0; index < conditions.count; index++) {
        gpuc_error ignored;
        bool holds = true;
        (void)test_condition(chip, condition_formulas[conditions.first + index], &holds, &ignored);
        chip->is_condition_false[index] = !holds;
    }
}

gpuc_status gpuc_check_counter(const gpuc_chip *chip, gpuc_counter counter, gpuc_error *error)
{
    gpuc_error spare;
    error = blank_error(error, &spare);
    error->counter = (uint16_t)counter;
    const struct counter_row *row = offered_counter(chip, counter);
    if (row == NULL)
        return why_not_offered(chip, counter);
    if (row->condition > 0) {
        /* The counter is offered, so its condition either holds or lacks a constant. */
        uint32_t place = generation_of(chip)->conditions.first + row->condition - 1u;
        TRY(require_constants_of(chip, condition_formulas[place], error));
    }
    error->counter = NONE;
    return GPUC_OK;
}
