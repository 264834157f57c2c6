/*
 * Turns the programs of a selection into one list of steps, which `selection.c` runs.
 *
 * A step computes one value. Equal steps are listed once, so counters share all their common parts.
 * A body becomes steps for each instance, and what depends only on the chip becomes a number.
 *
 * A step's stage is a number whose low bits are its opcode, and which is no less than the stages of
 * its operands. Sorting by stage thus keeps operands first, and forms runs of one opcode.
 */

/* The opcodes of the steps that are no operators. Each comment says what the operands are. */
enum {
    STEP_NUMBER,    /* With `longest`, the bits of the number. It is stored once, and never run. */
    STEP_COUNT,     /* An event, one instance, and the next. */
    STEP_SUM,       /* An event, and the start and the end of instances without a hole. */
    STEP_GREATEST,  /* The same. */
    STEP_REDUCTION, /* An event, the row of any other read, and the end of its instances. */
    STEP_DURATION,
    STEP_BIT,       /* The position twice, and the row of a constant. */
    STEP_END        /* It follows the last step. */
};

#define OPCODE_COUNT (1u << OPCODE_BITS)

/* The marks of a value. They pass on to every value that is computed from it. */
#define DIVIDED_BY_ZERO 1
#define LACKS_INPUT 2

/* This value always lacks an input. It is the result of each counter that has no steps. */
#define NO_VALUE 0

#define BUCKET_COUNT 256

struct preparer {
    gpuc_selection *selection;
    struct machine machine;
    /* Until they are sorted, step `i` computes value `i`. */
    uint32_t step_count;
    /* The latest step with each hash. The steps link to earlier ones, and NO_VALUE ends a chain. */
    uint16_t buckets[BUCKET_COUNT];
    /* The value of each operation of the machine's program. */
    uint16_t values[MAX_OPERATIONS];
};

/* Gives the value of a step, and adds the step unless an equal one is there. */
SETUP_CODE
static gpuc_status add_step(struct preparer *preparer, uint32_t stage, uint32_t a, uint32_t b,
                            uint32_t c, uint32_t longest, uint16_t *value)
{
    struct gpuc_selection_step *steps = preparer->selection->steps;
    uint16_t *bucket = &preparer->buckets[(stage + 31 * a + 7 * b + c + longest) % BUCKET_COUNT];
    for (*value = *bucket; *value != NO_VALUE; *value = steps[*value].earlier) {
        const struct gpuc_selection_step *known = &steps[*value];
        bool has_operands = known->a == a && known->b == b && known->c == c;
        if (has_operands && known->stage == stage && known->longest == longest)
            return GPUC_OK;
    }
    /* The last place is kept for STEP_END. */
    if (preparer->step_count + 1 >= GPUC_MAX_STEPS)
        return GPUC_BUFFER_TOO_SMALL;
    *value = (uint16_t)preparer->step_count++;
    steps[*value] = (struct gpuc_selection_step){
        (uint16_t)stage, *value, (uint16_t)a, (uint16_t)b, (uint16_t)c, (uint16_t)longest, *bucket};
    *bucket = *value;
    preparer->selection->marks[*value] = 0;
    return GPUC_OK;
}

SETUP_CODE
static gpuc_status add_number(struct preparer *preparer, double number, uint16_t *value)
{
    uint64_t bits = to_bits(number);
    TRY(add_step(preparer, STEP_NUMBER, (uint16_t)bits, (uint16_t)(bits >> 16),
                 (uint16_t)(bits >> 32), (uint16_t)(bits >> 48), value));
    preparer->selection->numbers[*value] = number;
    return GPUC_OK;
}

/* Applies any operator to numbers that have no marks. */
static struct value apply_to_numbers(uint32_t opcode, double a, double b, double c)
{
    struct value first = exact(a), second = exact(b), third = exact(c);
    return apply((enum operator_code)opcode, &first, &second, &third);
}

/* Returns the first stage of an opcode that does not come before `earliest`. */
static uint32_t stage_from(uint32_t earliest, uint32_t opcode)
{
    return earliest + (opcode - earliest) % OPCODE_COUNT;
}

SETUP_CODE
static gpuc_status add_operator(struct preparer *preparer, uint32_t opcode, uint32_t a, uint32_t b,
                                uint32_t c, uint16_t *value)
{
    const gpuc_selection *selection = preparer->selection;
    uint32_t latest = selection->steps[a].stage;
    latest = selection->steps[b].stage > latest ? selection->steps[b].stage : latest;
    latest = selection->steps[c].stage > latest ? selection->steps[c].stage : latest;
    if (latest == STEP_NUMBER) {
        const double *known = selection->numbers;
        struct value folded = apply_to_numbers(opcode, known[a], known[b], known[c]);
        if (!folded.divided_by_zero)
            return add_number(preparer, folded.number, value);
    }
    return add_step(preparer, stage_from(latest, opcode), a, b, c, 0, value);
}

SETUP_CODE
static gpuc_status add_bit(struct preparer *preparer, uint32_t constant, uint32_t position,
                           uint16_t *value)
{
    const gpuc_selection *selection = preparer->selection;
    uint32_t earliest = selection->steps[position].stage;
    if (earliest == STEP_NUMBER) {
        uint64_t mask = selection->chip.constants[constant].value;
        return add_number(preparer, bit_of(mask, selection->numbers[position]), value);
    }
    uint32_t stage = stage_from(earliest, STEP_BIT);
    return add_step(preparer, stage, position, position, constant, 0, value);
}

SETUP_CODE
static gpuc_status add_read(struct preparer *preparer, uint32_t row, uint16_t *value)
{
    const gpuc_chip *chip = preparer->machine.chip;
    const struct read_row *read = &preparer->machine.reads[row];
    struct instances instances = instances_read(chip, read);
    TRY(require_instances(chip, read->block, preparer->machine.error));
    if (count_of(instances) == 0)
        return GPUC_NO_INSTANCE;

    uint32_t longest = refuses_surplus(chip, read->block) ? chip->blocks[read->block].end : NONE;
    bool is_sum = read->reduction == REDUCE_SUM;
    if (instances.mask != NULL || !(is_sum || read->reduction == REDUCE_MAX))
        return add_step(preparer, STEP_REDUCTION, read->event, row, instances.end, longest, value);
    uint32_t opcode = is_sum ? STEP_SUM : STEP_GREATEST;
    if (instances.end - instances.start == 1)
        opcode = STEP_COUNT;
    return add_step(preparer, opcode, read->event, instances.start, instances.end, longest, value);
}

static gpuc_status add_body(struct preparer *preparer, uint32_t each_slot);

/* Adds the steps of an operation. Only an element of a body reads `instance`. */
SETUP_CODE
static gpuc_status add_operation(struct preparer *preparer, uint32_t slot, uint32_t instance)
{
    const struct machine *machine = &preparer->machine;
    uint32_t operation = machine->program[slot], argument = argument_of(operation);
    uint16_t *values = preparer->values, *value = &values[slot];
    uint64_t constant;
    switch (opcode_of(operation)) {
    case OPCODE_INTEGER: return add_number(preparer, argument, value);
    case OPCODE_NUMBER: return add_number(preparer, numbers[argument], value);
    case OPCODE_CONSTANT:
        TRY(require_constant(machine->chip, argument, &constant, machine->error));
        return add_number(preparer, (double)constant, value);
    case OPCODE_DURATION: return add_step(preparer, STEP_DURATION, 0, 0, 0, 0, value);
    case OPCODE_READ: return add_read(preparer, argument, value);
    case OPCODE_EACH: return add_body(preparer, slot);
    case OPCODE_ELEMENT:
        return add_step(preparer, STEP_COUNT, machine->reads[argument].event, instance,
                        instance + 1, NONE, value);
    case OPCODE_BIT:
        return add_bit(preparer, field_of(operation, 0), values[field_of(operation, 1)], value);
    default:
        return add_operator(preparer, opcode_of(operation), values[field_of(operation, 0)],
                            values[field_of(operation, 1)], values[field_of(operation, 2)], value);
    }
}

/* Adds the steps of a body for each of its instances, and joins them as reduce_body does. */
SETUP_CODE
static gpuc_status add_body(struct preparer *preparer, uint32_t each_slot)
{
    const struct machine *machine = &preparer->machine;
    uint32_t each = machine->program[each_slot], reduction = field_of(each, 1);
    uint32_t start = each_slot + 1, end = start + field_of(each, 0);
    uint32_t joiner = reduction == REDUCE_MAX   ? OPERATOR_MAX
                      : reduction == REDUCE_MIN ? OPERATOR_MIN
                                                : OPERATOR_ADD;
    gpuc_block block = machine->reads[argument_of(machine->program[start])].block;
    TRY(require_instances(machine->chip, block, machine->error));

    uint16_t *total = &preparer->values[each_slot], size;
    uint32_t count = 0;
    for (uint32_t instance = 0; instance < machine->chip->blocks[block].end; instance++) {
        bool is_present;
        TRY(is_in_all(machine, start, end, instance, &is_present));
        if (!is_present)
            continue;
        for (uint32_t slot = start; slot < end; slot++)
            TRY(add_operation(preparer, slot, instance));
        if (count++ == 0)
            *total = preparer->values[end - 1];
        else
            TRY(add_operator(preparer, joiner, *total, preparer->values[end - 1], *total, total));
    }
    if (count == 0)
        return GPUC_NO_INSTANCE;
    if (reduction != REDUCE_AVG && reduction != REDUCE_COUNT)
        return GPUC_OK;
    TRY(add_number(preparer, count, &size));
    if (reduction == REDUCE_AVG)
        return add_operator(preparer, OPERATOR_DIVIDE, *total, size, *total, total);
    /* This is `if(size, size, total)`, so that a count fails where its body lacks an input. */
    return add_operator(preparer, OPERATOR_IF, size, size, *total, total);
}

SETUP_CODE
static gpuc_status add_counter(struct preparer *preparer, gpuc_counter counter, uint16_t *result)
{
    struct range program = {0, 0};
    TRY(find_program(preparer->machine.chip, counter, &program));
    preparer->machine.program = &operations[program.first];
    uint16_t latest = NO_VALUE;
    for (uint32_t slot = 0; slot < program.count; slot++) {
        TRY(add_operation(preparer, slot, 0));
        latest = preparer->values[slot];
        if (opcode_of(preparer->machine.program[slot]) == OPCODE_EACH)
            slot += field_of(preparer->machine.program[slot], 0);
    }
    *result = latest;
    return GPUC_OK;
}

/* Within a stage, steps keep the order in which they were added, since one may read another. */
static uint32_t rank_of(const struct gpuc_selection_step *step)
{
    return (uint32_t)step->stage << 16 | step->target;
}

/* This is Shell's sort, which is short and needs no second array. */
SETUP_CODE
static void sort_steps(struct gpuc_selection_step *steps, uint32_t count)
{
    for (uint32_t gap = count; gap > 1;) {
        gap = gap / 3 + 1;
        for (uint32_t next = gap; next < count; next++) {
            struct gpuc_selection_step moved = steps[next];
            uint32_t place = next;
            for (; place >= gap && rank_of(&steps[place - gap]) > rank_of(&moved); place -= gap)
                steps[place] = steps[place - gap];
            steps[place] = moved;
        }
    }
}

#if GPUC_HAS_RAW_SAMPLES
/* The rows of a raw sample are summed in groups of this many columns. */
#define GROUP_SIZE 8

/* Notes where a raw sample has each event that is read, and which groups of columns are summed. */
SETUP_CODE
static void find_columns(gpuc_selection *selection)
{
    for (size_t block = 0; block < GPUC_MAX_BLOCKS; block++)
        selection->summed_groups[block] = 0;
    const gpuc_chip *chip = &selection->chip;
    const struct gpuc_selection_step *step = &selection->steps[selection->first_step];
    for (; step->stage < STEP_DURATION; step++) {
        gpuc_error ignored;
        uint32_t id;
        bool has_id = event_id(chip, step->a, &id, &ignored) == GPUC_OK;
        bool has_column = has_id && id < GPUC_MAX_ROW_LENGTH;
        gpuc_block block = block_at(chip, event_at(chip, step->a)->block)->unfiltered;
        selection->columns[step->a] = (struct gpuc_column){block, has_column ? (uint16_t)id : NONE};
        if (has_column && step->stage == STEP_SUM)
            selection->summed_groups[block] |= (uint16_t)(1u << id / GROUP_SIZE);
    }
}

#endif
SETUP_CODE
gpuc_status gpuc_prepare(const gpuc_chip *chip, const gpuc_counter *counters, size_t count,
                         gpuc_selection *selection)
{
    bool fits = count <= GPUC_MAX_COUNTERS;
    selection->chip = *chip;
    selection->count = fits ? count : 0;
    selection->steps[NO_VALUE] = (struct gpuc_selection_step){.stage = STEP_NUMBER};
    selection->numbers[NO_VALUE] = 0.0;
    selection->marks[NO_VALUE] = LACKS_INPUT;

    gpuc_error ignored;
    struct preparer preparer = {.selection = selection, .step_count = 1};
    start_machine(&preparer.machine, chip, NULL, &ignored);
    for (size_t index = 0; index < selection->count; index++) {
        struct gpuc_selected *selected = &selection->selected[index];
        selected->counter = counters[index];
        selected->value = NO_VALUE;
        selected->status = (uint8_t)add_counter(&preparer, counters[index], &selected->value);
    }

    sort_steps(selection->steps, preparer.step_count);
    selection->steps[preparer.step_count] = (struct gpuc_selection_step){.stage = STEP_END};
    selection->first_step = 0;
    while (selection->steps[selection->first_step].stage == STEP_NUMBER)
        selection->first_step++;
#if GPUC_HAS_RAW_SAMPLES
    find_columns(selection);
#endif
    return fits ? GPUC_OK : GPUC_BUFFER_TOO_SMALL;
}
