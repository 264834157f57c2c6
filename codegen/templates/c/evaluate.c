/* Runs the programs of counters and of topology formulas. */

/* No reduction of counts is negative, so this marks one that is still to be computed. */
#define NOT_COMPUTED (-1.0)

/* The results that the counters of one call share. */
struct shared_results {
    double reads[MAX_READS];
    struct value bodies[MAX_BODIES];
    bool has_body[MAX_BODIES];
};

struct machine {
    const gpuc_chip *chip;
    const struct read_row *reads;
    const gpuc_sample *sample;     /* It is NULL for a topology formula, which has no input. */
    struct shared_results *shared; /* It is NULL if results are not kept. */
    gpuc_error *error;
    const uint32_t *program;
    struct value slots[MAX_OPERATIONS];
};

static void start_machine(struct machine *machine, const gpuc_chip *chip, const gpuc_sample *sample,
                          gpuc_error *error)
{
    machine->chip = chip;
    machine->reads = &read_rows[generation_of(chip)->reads.first];
    machine->sample = sample;
    machine->shared = NULL;
    machine->error = error;
}

/* Returns the present instances that a read takes. */
static struct instances instances_read(const gpuc_chip *chip, const struct read_row *read)
{
    struct instances instances = present_instances(chip, read->block);
    instances.end = read->end < instances.end ? read->end : instances.end;
    instances.start = read->start < instances.end ? read->start : instances.end;
    return instances;
}

static uint32_t count_of(struct instances instances)
{
    if (instances.mask == NULL)
        return instances.end - instances.start;
    uint32_t count = 0;
    for (uint32_t instance = instances.start; instance < instances.end; instance++)
        count += !is_hole(instances, instance);
    return count;
}

/* Fails unless the sample has a count for each present instance that a read takes. */
static gpuc_status require_counts(const struct machine *machine, const struct read_row *read)
{
    gpuc_reading reading = machine->sample->readings[read->event];
    struct instances needed = instances_read(machine->chip, read);
    size_t length = reading.counts != NULL ? reading.length : 0;
    if (length >= needed.end)
        return GPUC_OK;

    uint32_t first = 0, last = 0, count = 0;
    for (uint32_t instance = (uint32_t)length; instance < needed.end; instance++) {
        if (contains(needed, instance)) {
            first = count == 0 ? instance : first;
            last = instance;
            count++;
        }
    }
    if (count == 0)
        return GPUC_OK;
    if (count == count_of(needed))
        return fail_on_event(GPUC_MISSING_EVENT, read->event, machine->error);
    machine->error->first_missing = first;
    machine->error->last_missing = last;
    machine->error->missing_count = count;
    return fail_on_event(GPUC_MISSING_INSTANCES, read->event, machine->error);
}

/* Tells whether counts past a block's last instance show that a constant is wrong. */
static bool refuses_surplus(const gpuc_chip *chip, gpuc_block block)
{
    return generation_of(chip)->counts_all_at_once && limits_of(chip, block)->fixed_instances == 0;
}

/* Fails if a reading has a count other than 0 past the last instance of its block. */
static gpuc_status require_no_surplus(const struct machine *machine, const struct read_row *read)
{
    gpuc_reading reading = machine->sample->readings[read->event];
    size_t end = present_instances(machine->chip, read->block).end;
    for (size_t instance = end; instance < reading.length; instance++) {
        if (reading.counts[instance] != 0)
            return fail_on_event(GPUC_SURPLUS_INSTANCES, read->event, machine->error);
    }
    return GPUC_OK;
}

/* Reduces an event's counts over the instances that are present. */
static gpuc_status compute_read(const struct machine *machine, const struct read_row *read,
                                double *number)
{
    gpuc_reading reading = machine->sample->readings[read->event];
    if (reading.counts == NULL)
        return fail_on_event(GPUC_MISSING_EVENT, read->event, machine->error);
    struct instances instances = instances_read(machine->chip, read);
    uint32_t count = count_of(instances);
    if (count == 0) {
        TRY(require_instances(machine->chip, read->block, machine->error));
        return fail_on_event(GPUC_NO_INSTANCE, read->event, machine->error);
    }
    if (refuses_surplus(machine->chip, read->block))
        TRY(require_no_surplus(machine, read));
    if (reading.length < instances.end)
        TRY(require_counts(machine, read));
    *number = reduce_counts((enum reduction)read->reduction, reading.counts, instances, count);
    return GPUC_OK;
}

/* Gives the result of a read, and computes it unless an earlier counter has done so. */
static gpuc_status load_read(const struct machine *machine, uint32_t row, double *number)
{
    struct shared_results *shared = machine->shared;
    if (shared != NULL && shared->reads[row] >= 0.0) {
        *number = shared->reads[row];
        return GPUC_OK;
    }
    TRY(compute_read(machine, &machine->reads[row], number));
    if (shared != NULL)
        shared->reads[row] = *number;
    return GPUC_OK;
}

static gpuc_status load_element(const struct machine *machine, uint32_t row, uint32_t instance,
                                double *number)
{
    const struct read_row *read = &machine->reads[row];
    gpuc_reading reading = machine->sample->readings[read->event];
    if (reading.counts == NULL || instance >= reading.length)
        return require_counts(machine, read);
    *number = (double)reading.counts[instance];
    return GPUC_OK;
}

static gpuc_status load_body(struct machine *machine, uint32_t each_slot);

/*
 * Runs the operations from `slot` up to `end`, and gives the result of the last that is not in a
 * nested body. Only the elements of a body read `instance`.
 */
static gpuc_status run(struct machine *machine, uint32_t slot, uint32_t end, uint32_t instance,
                       struct value *result)
{
    const uint32_t *program = machine->program;
    struct value *slots = machine->slots, *latest = &slots[slot];
    for (; slot < end; slot++) {
        uint32_t operation = program[slot];
        uint32_t opcode = opcode_of(operation), argument = argument_of(operation);
        latest = &slots[slot];
        if (opcode >= FIRST_OPERATOR) {
            *latest = apply((enum operator_code)opcode, &slots[field_of(operation, 0)],
                            &slots[field_of(operation, 1)], &slots[field_of(operation, 2)]);
            continue;
        }
        latest->divided_by_zero = false;
        if (opcode == OPCODE_READ) {
            TRY(load_read(machine, argument, &latest->number));
        } else if (opcode == OPCODE_INTEGER) {
            latest->number = argument;
        } else if (opcode == OPCODE_ELEMENT) {
            TRY(load_element(machine, argument, instance, &latest->number));
        } else if (opcode == OPCODE_NUMBER) {
            latest->number = numbers[argument];
        } else if (opcode == OPCODE_CONSTANT) {
            uint64_t constant;
            TRY(require_constant(machine->chip, argument, &constant, machine->error));
            latest->number = (double)constant;
        } else if (opcode == OPCODE_DURATION) {
            if (!machine->sample->has_duration)
                return GPUC_MISSING_DURATION;
            latest->number = (double)machine->sample->duration_ns;
        } else if (opcode == OPCODE_BIT) {
            /* An earlier operation has loaded the constant, so it is known. */
            uint64_t mask = machine->chip->constants[field_of(operation, 0)].value;
            latest->number = bit_of(mask, slots[field_of(operation, 1)].number);
        } else {
            /* Bodies do not nest, so this recurses only once. */
            TRY(load_body(machine, slot));
            slot += field_of(operation, 0);
        }
    }
    *result = *latest;
    return GPUC_OK;
}

/* Returns the read of an operation that is an element of a body, or else NULL. */
static const struct read_row *element_at(const struct machine *machine, uint32_t slot)
{
    uint32_t operation = machine->program[slot];
    return opcode_of(operation) == OPCODE_ELEMENT ? &machine->reads[argument_of(operation)] : NULL;
}

/* Tells whether an instance is present in all the elements from `slot` up to `end`. */
static gpuc_status is_in_all(const struct machine *machine, uint32_t slot, uint32_t end,
                             uint32_t instance, bool *is_present)
{
    for (*is_present = true; slot < end && *is_present; slot++) {
        const struct read_row *read = element_at(machine, slot);
        if (read != NULL) {
            TRY(require_instances(machine->chip, read->block, machine->error));
            *is_present = contains(instances_read(machine->chip, read), instance);
        }
    }
    return GPUC_OK;
}

/* Tells whether all the elements from `slot` up to `end` take the same instances as `first`. */
static bool are_alike(const struct machine *machine, uint32_t slot, uint32_t end,
                      const struct read_row *first)
{
    for (; slot < end; slot++) {
        const struct read_row *read = element_at(machine, slot);
        if (read == NULL)
            continue;
        if (read->block != first->block || read->start != first->start || read->end != first->end)
            return false;
    }
    return true;
}

/* Runs a body on the instances that are present in all of its elements, and reduces the results. */
static gpuc_status reduce_body(struct machine *machine, uint32_t each_slot)
{
    uint32_t each = machine->program[each_slot];
    enum reduction reduction = (enum reduction)field_of(each, 1);
    uint32_t start = each_slot + 1, end = start + field_of(each, 0);

    /* A body begins with an element, because all that is the same on each instance comes before. */
    const struct read_row *first = &machine->reads[argument_of(machine->program[start])];
    TRY(require_instances(machine->chip, first->block, machine->error));
    struct instances candidates = instances_read(machine->chip, first);
    bool all_alike = are_alike(machine, start, end, first);

    struct value total = exact(0.0);
    uint32_t count = 0;
    for (uint32_t instance = candidates.start; instance < candidates.end; instance++) {
        bool is_present = !is_hole(candidates, instance);
        if (is_present && !all_alike)
            TRY(is_in_all(machine, start, end, instance, &is_present));
        if (!is_present)
            continue;
        struct value value;
        TRY(run(machine, start, end, instance, &value));
        total = count == 0 ? value : join(reduction, total, value);
        count++;
    }
    if (count == 0)
        return fail_on_event(GPUC_NO_INSTANCE, first->event, machine->error);
    if (reduction == REDUCE_AVG)
        total.number /= count;
    machine->slots[each_slot] = reduction == REDUCE_COUNT ? exact(count) : total;
    return GPUC_OK;
}

/* Fills the slot of a reduction that has a body, unless an earlier counter has its result. */
static gpuc_status load_body(struct machine *machine, uint32_t each_slot)
{
    uint32_t body = field_of(machine->program[each_slot], 2);
    struct shared_results *shared = body < MAX_BODIES ? machine->shared : NULL;
    if (shared != NULL && shared->has_body[body]) {
        machine->slots[each_slot] = shared->bodies[body];
        return GPUC_OK;
    }
    TRY(reduce_body(machine, each_slot));
    if (shared != NULL) {
        shared->bodies[body] = machine->slots[each_slot];
        shared->has_body[body] = true;
    }
    return GPUC_OK;
}

static gpuc_status run_program(struct machine *machine, struct range program, struct value *result)
{
    machine->program = &operations[program.first];
    TRY(run(machine, 0, program.count, 0, result));
    return is_finite(result->number) ? GPUC_OK : GPUC_NOT_FINITE;
}

/* Gives the value of a topology formula, if there is a formula and its constants are known. */
static bool evaluate_formula(const gpuc_chip *chip, uint32_t formula, double *number)
{
    if (formula == NONE)
        return false;
    gpuc_error ignored;
    struct machine machine;
    struct value value = exact(0.0);
    start_machine(&machine, chip, NULL, &ignored);
    gpuc_status status = run_program(&machine, formula_at(chip, formula), &value);
    *number = value.number;
    return status == GPUC_OK;
}

/* Gives the value of a topology formula, if it has one that is whole and not negative. */
static bool compute_whole(const gpuc_chip *chip, uint32_t formula, uint64_t *whole)
{
    double number;
    if (!evaluate_formula(chip, formula, &number) || number < 0.0)
        return false;
    *whole = number < 0x1p64 ? (uint64_t)number : UINT64_MAX;
    return (double)*whole == number;
}

/* Gives the program of a counter, unless the chip cannot evaluate it. */
static gpuc_status find_program(const gpuc_chip *chip, gpuc_counter counter, struct range *program)
{
    const struct counter_row *row = offered_counter(chip, counter);
    if (row == NULL)
        return why_not_offered(chip, counter);
#if GPUC_HAS_METRIC_SETS
    if (chip->metric_set == NONE && counts_in_sets(chip))
        return GPUC_NEEDS_METRIC_SET;
#endif
    *program = row->program;
    return GPUC_OK;
}

static gpuc_status compute_counter(struct machine *machine, gpuc_counter counter,
                                   struct value *value)
{
    struct range program = {0, 0};
    TRY(find_program(machine->chip, counter, &program));
    return run_program(machine, program, value);
}

static void run_counter(struct machine *machine, gpuc_counter counter, gpuc_result *result)
{
    struct value value = exact(0.0);
    result->status = compute_counter(machine, counter, &value);
    result->value = result->status == GPUC_OK ? value.number : not_a_number();
    result->divided_by_zero = result->status == GPUC_OK && value.divided_by_zero;
}

gpuc_result gpuc_evaluate(const gpuc_chip *chip, gpuc_counter counter, const gpuc_sample *sample,
                          gpuc_error *error)
{
    gpuc_error spare;
    struct machine machine;
    gpuc_result result;
    start_machine(&machine, chip, sample, blank_error(error, &spare));
    run_counter(&machine, counter, &result);
    if (result.status != GPUC_OK)
        machine.error->counter = (uint16_t)counter;
    return result;
}

gpuc_status gpuc_evaluate_many(const gpuc_chip *chip, const gpuc_counter *counters, size_t count,
                               const gpuc_sample *sample, gpuc_result *results)
{
    struct shared_results shared;
    for (size_t row = 0; row < MAX_READS; row++)
        shared.reads[row] = NOT_COMPUTED;
    for (size_t body = 0; body < MAX_BODIES; body++)
        shared.has_body[body] = false;

    gpuc_error ignored;
    struct machine machine;
    start_machine(&machine, chip, sample, &ignored);
    machine.shared = &shared;

    gpuc_status first_failure = GPUC_OK;
    for (size_t index = 0; index < count; index++) {
        run_counter(&machine, counters[index], &results[index]);
        if (first_failure == GPUC_OK)
            first_failure = results[index].status;
    }
    return first_failure;
}
