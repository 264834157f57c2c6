/*
 * Runs the steps of a prepared selection.
 *
 * The steps do not say why a value is missing. A counter that gets none from them is evaluated
 * again by itself, which gives the status of gpuc_evaluate.
 */

typedef const struct gpuc_selection_step *step_pointer;

static inline void store(gpuc_selection *selection, step_pointer step, double number,
                         unsigned marks)
{
    size_t target = step->target;
    selection->numbers[target] = number;
    selection->marks[target] = (uint8_t)marks;
}

static inline void store_missing(gpuc_selection *selection, step_pointer step)
{
    store(selection, step, 0.0, LACKS_INPUT);
}

/* Runs the step that loads the sample's length, if that is the next. Returns the step after it. */
static step_pointer load_duration(gpuc_selection *selection, step_pointer step, bool has_duration,
                                  uint64_t duration_ns)
{
    if (step->stage != STEP_DURATION)
        return step;
    store(selection, step, (double)(has_duration ? duration_ns : 0),
          has_duration ? 0 : LACKS_INPUT);
    return step + 1;
}

/* Returns the counts of a step's event, or NULL if they are too few or may be too many. */
static inline const uint64_t *counts_for(const gpuc_sample *sample, step_pointer step)
{
    const gpuc_reading *reading = &sample->readings[step->a];
    return reading->length >= step->c && reading->length <= step->longest ? reading->counts : NULL;
}

/* Returns the result of a step that reads an event and has no loop of its own. */
static double reduce_for(const gpuc_selection *selection, step_pointer step, const uint64_t *counts)
{
    const gpuc_chip *chip = &selection->chip;
    struct instances instances = {step->b, step->c, NULL};
    enum reduction reduction = step->stage == STEP_GREATEST ? REDUCE_MAX : REDUCE_SUM;
    if (step->stage == STEP_REDUCTION) {
        const struct read_row *read = &read_rows[generation_of(chip)->reads.first + step->b];
        instances = instances_read(chip, read);
        reduction = (enum reduction)read->reduction;
    }
    return reduce_counts(reduction, counts, instances, count_of(instances));
}

/* Runs the steps that read a sample, and returns the first of the others. */
static step_pointer load_sample(gpuc_selection *selection, const gpuc_sample *sample)
{
    step_pointer step = &selection->steps[selection->first_step];
    for (; step->stage == STEP_COUNT; step++) {
        const uint64_t *counts = counts_for(sample, step);
        if (counts != NULL)
            store(selection, step, (double)counts[step->b], 0);
        else
            store_missing(selection, step);
    }
    for (; step->stage == STEP_SUM; step++) {
        const uint64_t *counts = counts_for(sample, step);
        struct instances instances = {step->b, step->c, NULL};
        if (counts != NULL)
            store(selection, step, sum_of_all(counts, instances), 0);
        else
            store_missing(selection, step);
    }
    for (; step->stage < STEP_DURATION; step++) {
        const uint64_t *counts = counts_for(sample, step);
        if (counts != NULL)
            store(selection, step, reduce_for(selection, step, counts), 0);
        else
            store_missing(selection, step);
    }
    return load_duration(selection, step, sample->has_duration, sample->duration_ns);
}

/* This is quicker than a comparison, which must also look for NaN. */
static inline bool is_zero(double number)
{
    return to_bits(number) << 1 == 0;
}

/* Runs the steps of one stage. `result` is an expression of the numbers `a` and `b`. */
#define RUN_STAGE(result, own_marks) \
    do { \
        double a = values[step->a], b = values[step->b]; \
        store(selection, step, result, marks[step->a] | marks[step->b] | (own_marks)); \
    } while ((++step)->stage == stage)

/* Runs the steps from `step` on. The usual operators have loops that do what apply does. */
static void run_operators(gpuc_selection *selection, step_pointer step)
{
    const double *values = selection->numbers;
    const uint8_t *marks = selection->marks;
    for (;;) {
        uint32_t stage = step->stage, opcode = stage % OPCODE_COUNT;
        switch (opcode) {
        case STEP_END: return;
        case OPERATOR_ADD: RUN_STAGE(a + b, 0); break;
        case OPERATOR_SUBTRACT: RUN_STAGE(a - b, 0); break;
        /* A product goes straight to memory, so no compiler can fuse it with a sum. */
        case OPERATOR_MULTIPLY: RUN_STAGE(a * b, 0); break;
        case OPERATOR_DIVIDE:
            RUN_STAGE(is_zero(b) ? 0.0 : a / b, is_zero(b) ? DIVIDED_BY_ZERO : 0);
            break;
        case OPERATOR_MIN: RUN_STAGE(b < a ? b : a, 0); break;
        case OPERATOR_MAX: RUN_STAGE(b > a ? b : a, 0); break;
        case OPERATOR_TRUNC: RUN_STAGE(((void)b, without_fraction(a)), 0); break;
        case OPERATOR_IF:
            do {
                /* Of the branch that is not taken, only a missing input counts. */
                size_t taken = is_zero(values[step->a]) ? step->c : step->b;
                unsigned missing = (marks[step->b] | marks[step->c]) & LACKS_INPUT;
                store(selection, step, values[taken], marks[step->a] | marks[taken] | missing);
            } while ((++step)->stage == stage);
            break;
        case STEP_BIT:
            RUN_STAGE(((void)b, bit_of(selection->chip.constants[step->c].value, a)), 0);
            break;
        default:
            /* No other operator has a mark of its own, or a third operand. */
            RUN_STAGE(apply_to_numbers(opcode, a, b, a).number, 0);
        }
    }
}

/*
 * Runs the steps from `step` on, and gives each counter its result. Tells whether all have a value.
 * If not, the caller must replace the results of those that has_value denies.
 */
static bool finish_selection(gpuc_selection *selection, step_pointer step, gpuc_result *results)
{
    run_operators(selection, step);
    unsigned all_marks = 0;
    uint64_t largest_magnitude = 0;
    for (size_t index = 0, count = selection->count; index < count; index++) {
        size_t value = selection->selected[index].value;
        double number = selection->numbers[value];
        unsigned marks = selection->marks[value];
        results[index].value = number;
        results[index].status = GPUC_OK;
        results[index].divided_by_zero = marks & DIVIDED_BY_ZERO;
        all_marks |= marks;
        largest_magnitude = greater(largest_magnitude, to_bits(number) << 1);
    }
    return (all_marks & LACKS_INPUT) == 0 && is_finite(from_bits(largest_magnitude >> 1));
}

static bool has_value(const gpuc_selection *selection, size_t index)
{
    size_t value = selection->selected[index].value;
    return (selection->marks[value] & LACKS_INPUT) == 0 && is_finite(selection->numbers[value]);
}

/* Evaluates each counter without a value by itself, and returns the first status of a failure. */
static gpuc_status evaluate_leftovers(const gpuc_selection *selection, const gpuc_sample *sample,
                                      gpuc_result *results)
{
    gpuc_status first_failure = GPUC_OK;
    for (size_t index = 0; index < selection->count; index++) {
        gpuc_counter counter = selection->selected[index].counter;
        if (!has_value(selection, index))
            results[index] = gpuc_evaluate(&selection->chip, counter, sample, NULL);
        if (first_failure == GPUC_OK)
            first_failure = results[index].status;
    }
    return first_failure;
}

gpuc_status gpuc_evaluate_selection(gpuc_selection *selection, const gpuc_sample *sample,
                                    gpuc_result *results)
{
    if (finish_selection(selection, load_sample(selection, sample), results))
        return GPUC_OK;
    return evaluate_leftovers(selection, sample, results);
}
