/* Turns the passes of a plan into register writes, waits, signals and readouts. */

/* The slots that one pass has in one block. Each one's number is its index here. */
struct block_slots {
    const gpuc_slot *slots;
    uint32_t count;
    struct bank bank;
    /* Some id is too wide for its slot's registers, so the greatest ids get the widest fields. */
    bool is_reordered;
};

static const struct slot_row *bank_slot(const struct bank *bank, uint32_t index)
{
    return &slot_rows[bank->row->slots.first + index];
}

/* Returns how many slots come before this one if they are sorted by falling id. */
static uint32_t rank_of_id(const struct block_slots *block, uint32_t number)
{
    uint32_t own = block->slots[number].event_id, rank = 0;
    for (uint32_t other = 0; other < block->count; other++) {
        uint32_t id = block->slots[other].event_id;
        rank += id > own || (id == own && other < number);
    }
    return rank;
}

/*
 * Returns a key that orders registers by the width of their field, and then by their greatest id.
 */
static uint64_t reach_of(const struct slot_row *registers)
{
    return (uint64_t)registers->event_width << 32 | registers->max_id;
}

/* Returns how many of a bank's slots come before this one if they are sorted by falling reach. */
static uint32_t rank_of_reach(const struct bank *bank, uint32_t index)
{
    uint64_t own = reach_of(bank_slot(bank, index));
    uint32_t rank = 0;
    for (uint32_t other = 0; other < bank->row->slots.count; other++) {
        uint64_t reach = reach_of(bank_slot(bank, other));
        rank += reach > own || (reach == own && other < index);
    }
    return rank;
}

/* Returns the registers that the slot of this number uses. */
static const struct slot_row *registers_of(const struct block_slots *block, uint32_t number)
{
    if (!block->is_reordered)
        return bank_slot(&block->bank, number);
    uint32_t rank = rank_of_id(block, number), index = 0;
    while (rank_of_reach(&block->bank, index) != rank)
        index++;
    return bank_slot(&block->bank, index);
}

/* Fails on the first slot whose id is too great for its registers. */
static gpuc_status require_ids_fit(const struct block_slots *block, gpuc_error *error)
{
    for (uint32_t number = 0; number < block->count; number++) {
        const gpuc_slot *slot = &block->slots[number];
        const struct slot_row *registers = registers_of(block, number);
        if ((uint64_t)slot->event_id >> registers->event_width != 0)
            return fail_on_event(GPUC_EVENT_TOO_WIDE, slot->event, error);
        if (slot->event_id > registers->max_id)
            return fail_on_event(GPUC_ID_ABOVE_SLOT, slot->event, error);
    }
    return GPUC_OK;
}

/* Chooses the order of a block's registers, and checks that they can count the planned events. */
static gpuc_status assign_registers(const gpuc_chip *chip, struct block_slots *block,
                                    gpuc_error *error)
{
    bool has_mode = false;
    for (uint32_t number = 0; number < block->count; number++) {
        const gpuc_slot *slot = &block->slots[number];
        uint32_t id;
        TRY(event_id(chip, slot->event, &id, error));
        if (id != slot->event_id)
            return fail_on_event(GPUC_STALE_PLAN, slot->event, error);
        if (number >= block->bank.row->slots.count)
            return fail_on_event(GPUC_TOO_FEW_SLOTS, slot->event, error);
        has_mode |= event_at(chip, slot->event)->plain != NONE;
    }
    /* A mode works on the slot before its own, so a block with a mode cannot be reordered. */
    gpuc_error ignored;
    block->is_reordered = !has_mode && require_ids_fit(block, &ignored) != GPUC_OK;
    return require_ids_fit(block, error);
}

/* Prepares the block whose slots begin at `first`, in a pass whose slots end at `end`. */
static gpuc_status open_block(const gpuc_chip *chip, const gpuc_slot *first, const gpuc_slot *end,
                              struct block_slots *block, gpuc_error *error)
{
    block->slots = first;
    block->count = 0;
    block->is_reordered = false;
    while (first + block->count < end && first[block->count].block == first->block)
        block->count++;
    TRY(find_bank(chip, first->block, &block->bank, error));
    TRY(require_fitted(chip, &block->bank, error));
    if (!block->bank.row->is_supplied)
        TRY(assign_registers(chip, block, error));
    error->block = NONE;
    return GPUC_OK;
}

/* Fails unless the plan is of a kind that registers can collect on this chip. */
static gpuc_status require_programmable(const gpuc_chip *chip, const gpuc_plan *plan,
                                        gpuc_error *error)
{
    TRY(require_own_plan(chip, plan));
    if (plan->is_streaming)
        return GPUC_STREAMING;
    for (gpuc_block block = 0; block < generation_of(chip)->blocks.count; block++) {
        if (has_block(chip, block) && limits_of(chip, block)->is_partial)
            return fail_on_block(GPUC_PARTIAL_TABLE, block, error);
    }
    return GPUC_OK;
}

SETUP_CODE
gpuc_status gpuc_fit_to_registers(gpuc_chip *chip, const gpuc_plan *plan, gpuc_error *error)
{
    gpuc_error spare;
    error = blank_error(error, &spare);
#if GPUC_HAS_METRIC_SETS
    if (counts_in_sets(chip))
        return require_own_plan(chip, plan);
#endif
    TRY(require_programmable(chip, plan, error));
    for (uint32_t slot = 0; slot < plan->slot_count; slot++) {
        struct bank bank;
        if (plan->slots[slot].number > 0)
            continue;
        TRY(find_bank(chip, plan->slots[slot].block, &bank, error));
        TRY(fit_to_bank(chip, &bank, error));
    }
    error->block = NONE;
    return GPUC_OK;
}

/* One pass of a plan. */
struct pass {
    const gpuc_slot *first, *end;
    /* It is NULL if the driver supplies every reading. The pass then needs no write at all. */
    const struct register_row *facts;
    const struct stage_mask_row *stage_mask; /* It is NULL if the pass's stage has no mask. */
};

static const struct stage_mask_row *find_stage_mask(const struct register_row *facts,
                                                    const char *stage)
{
    for (uint32_t index = 0; index < facts->stage_masks.count; index++) {
        const struct stage_mask_row *row = &stage_mask_rows[facts->stage_masks.first + index];
        if (text_equals(row->stage, stage))
            return row;
    }
    return NULL;
}

/* Finds a pass's slots and its stage, and checks that all of its blocks can be programmed. */
static gpuc_status open_pass(const gpuc_chip *chip, const gpuc_plan *plan, uint32_t index,
                             struct pass *pass, gpuc_error *error)
{
    TRY(require_programmable(chip, plan, error));
    if (index >= plan->pass_count)
        return GPUC_NOT_FOUND;
    pass->first = &plan->slots[first_slot_of(plan, index)];
    pass->end = &plan->slots[first_slot_of(plan, index + 1)];
    pass->facts = NULL;
    pass->stage_mask = NULL;

    /* Without a filter, the mask is that of all stages, or the last pass's would stay in force. */
    const char *stage = "all";
    gpuc_block filter = NONE;
    struct block_slots block;
    for (const gpuc_slot *slot = pass->first; slot < pass->end; slot += block.count) {
        TRY(open_block(chip, slot, pass->end, &block, error));
        if (!block.bank.row->is_supplied)
            pass->facts = block.bank.facts;
        if (slot->block != block.bank.block && filter == NONE) {
            filter = slot->block;
            stage = text_at(block_at(chip, filter)->stage);
        }
    }
    if (pass->facts == NULL)
        return GPUC_OK;
    pass->stage_mask = find_stage_mask(pass->facts, stage);
    if (pass->stage_mask == NULL && filter != NONE)
        return fail_on_block(GPUC_NO_STAGE_MASK, filter, error);
    return GPUC_OK;
}

/* The actions of one step. Those that do not fit into the caller's buffer are only counted. */
struct action_list {
    gpuc_step step;
    gpuc_action *actions;
    size_t capacity, count;
};

static void add_action(struct action_list *list, gpuc_action action)
{
    if (list->count < list->capacity)
        list->actions[list->count] = action;
    list->count++;
}

static void add_write(struct action_list *list, uint32_t offset, uint32_t value)
{
    add_action(list, (gpuc_action){GPUC_ACTION_WRITE, {offset, value}});
}

/* Adds those of a generation's or a block's fixed actions that belong to the list's step. */
static void add_fixed_actions(struct action_list *list, struct range rows)
{
    for (uint32_t index = 0; index < rows.count; index++) {
        const struct action_row *row = &action_rows[rows.first + index];
        if (row->step == list->step)
            add_action(list, (gpuc_action){(gpuc_action_kind)row->kind, row->write});
    }
}

/* Tells whether a step has the generation's fixed actions after those of the blocks. */
static bool blocks_come_first(const struct register_row *facts, gpuc_step step)
{
    return step == GPUC_STEP_FINISH || (step == GPUC_STEP_START && !facts->has_cues);
}

/* Adds the write that selects each slot's event, and those that clear its other registers. */
static void add_selections(struct action_list *list, const struct block_slots *block)
{
    for (uint32_t number = 0; number < block->count; number++) {
        const struct slot_row *registers = registers_of(block, number);
        uint32_t event_bits = block->slots[number].event_id << registers->event_shift;
        add_write(list, registers->select, event_bits | registers->with);
#if GPUC_HAS_ALSO_SELECT
        for (uint32_t index = 0; index < registers->also_select.count; index++) {
            uint32_t offset = further_selects[registers->also_select.first + index];
            add_write(list, offset, event_bits | registers->with);
        }
#endif
        if (block->bank.row->zeroes_results)
            add_write(list, registers->low, 0);
        if (block->bank.row->zeroes_results && registers->has_high)
            add_write(list, registers->high, 0);
        if (registers->has_zero)
            add_write(list, registers->zero, 0);
    }
}

/* Adds what the generation does before the blocks have their turn. */
static void add_opening_actions(struct action_list *list, const struct pass *pass)
{
    const struct register_row *facts = pass->facts;
    bool is_configuration = list->step == GPUC_STEP_CONFIGURE;
    if (facts->has_cues && is_configuration)
        add_action(list, (gpuc_action){GPUC_ACTION_WAIT, {0, 0}});
    if (facts->has_steering && (is_configuration || list->step == GPUC_STEP_FINISH))
        add_write(list, facts->broadcast.offset, facts->broadcast.value);
    if (!blocks_come_first(facts, list->step))
        add_fixed_actions(list, facts->actions);
    if (!is_configuration || pass->stage_mask == NULL)
        return;
    for (uint32_t index = 0; index < facts->stage_registers.count; index++) {
        uint32_t offset = stage_registers[facts->stage_registers.first + index];
        add_write(list, offset, pass->stage_mask->mask);
    }
}

#if GPUC_HAS_PIPES
/* Adds the configuration of the blocks that have this pipe, as writes of the pipe's own kind. */
static gpuc_status add_pipe_writes(const gpuc_chip *chip, const struct pass *pass, uint32_t pipe,
                                   struct action_list *list, gpuc_error *error)
{
    size_t first = list->count;
    struct block_slots block;
    for (const gpuc_slot *slot = pass->first; slot < pass->end; slot += block.count) {
        TRY(open_block(chip, slot, pass->end, &block, error));
        if (block.bank.row->is_supplied || (block.bank.row->pipe_bits >> pipe & 1) == 0)
            continue;
        add_fixed_actions(list, block.bank.row->actions);
        add_selections(list, &block);
    }
    for (size_t index = first; index < list->count && index < list->capacity; index++)
        list->actions[index].kind = (gpuc_action_kind)pipe_kinds[pass->facts->pipes.first + pipe];
    return GPUC_OK;
}

#endif
SETUP_CODE
gpuc_status gpuc_list_actions(const gpuc_chip *chip, const gpuc_plan *plan, uint32_t pass_index,
                              gpuc_step step, gpuc_action *actions, size_t capacity, size_t *count,
                              gpuc_error *error)
{
    gpuc_error spare;
    error = blank_error(error, &spare);
    *count = 0;
#if GPUC_HAS_METRIC_SETS
    if (counts_in_sets(chip))
        return list_set_actions(chip, plan, pass_index, step, actions, capacity, count, error);
#endif
    struct pass pass;
    TRY(open_pass(chip, plan, pass_index, &pass, error));
    if ((uint32_t)step > GPUC_STEP_FINISH)
        return GPUC_NOT_FOUND;
    if (pass.facts == NULL)
        return GPUC_OK;

    struct action_list list = {step, actions, capacity, 0};
    add_opening_actions(&list, &pass);
#if GPUC_HAS_PIPES
    if (step == GPUC_STEP_CONFIGURE && pass.facts->pipes.count > 0) {
        for (uint32_t pipe = 0; pipe < pass.facts->pipes.count; pipe++)
            TRY(add_pipe_writes(chip, &pass, pipe, &list, error));
        *count = list.count;
        return list.count <= capacity ? GPUC_OK : GPUC_BUFFER_TOO_SMALL;
    }
#endif
    struct block_slots block;
    for (const gpuc_slot *slot = pass.first; slot < pass.end; slot += block.count) {
        TRY(open_block(chip, slot, pass.end, &block, error));
        if (block.bank.row->is_supplied)
            continue;
        add_fixed_actions(&list, block.bank.row->actions);
        if (step == GPUC_STEP_CONFIGURE)
            add_selections(&list, &block);
    }
    if (blocks_come_first(pass.facts, step))
        add_fixed_actions(&list, pass.facts->actions);
    *count = list.count;
    return list.count <= capacity ? GPUC_OK : GPUC_BUFFER_TOO_SMALL;
}

/* Describes how to read one instance of the slot of this number. */
static gpuc_readout readout_of(const gpuc_chip *chip, const gpuc_plan *plan,
                               const struct block_slots *block, uint32_t number, uint32_t instance)
{
    const struct bank *bank = &block->bank;
    gpuc_readout readout = {
        .slot = (uint32_t)(&block->slots[number] - plan->slots),
        .instance = instance,
        .is_supplied = bank->row->is_supplied,
    };
    if (readout.is_supplied) {
        readout.timestamp = (gpuc_timestamp)event_at(chip, block->slots[number].event)->timestamp;
        return readout;
    }
    if (bank->facts->has_steering) {
        readout.has_instance_selection = true;
        readout.instance_selection.offset = bank->facts->broadcast.offset;
        readout.instance_selection.value = steering_of(bank, instance);
    }
    const struct slot_row *registers = registers_of(block, number);
    readout.has_result_selection = registers->has_before_read;
    readout.result_selection = registers->before_read;
    readout.low = registers->low;
    readout.has_high = registers->has_high;
    readout.high = registers->high;
    readout.bits = registers->result_bits;
    return readout;
}

SETUP_CODE
gpuc_status gpuc_list_readouts(const gpuc_chip *chip, const gpuc_plan *plan, uint32_t pass_index,
                               gpuc_readout *readouts, size_t capacity, size_t *count,
                               gpuc_error *error)
{
    gpuc_error spare;
    error = blank_error(error, &spare);
    *count = 0;
#if GPUC_HAS_METRIC_SETS
    if (counts_in_sets(chip))
        return list_set_readouts(chip, plan, pass_index, readouts, capacity, count, error);
#endif
    struct pass pass;
    TRY(open_pass(chip, plan, pass_index, &pass, error));

    struct block_slots block;
    for (const gpuc_slot *slot = pass.first; slot < pass.end; slot += block.count) {
        TRY(open_block(chip, slot, pass.end, &block, error));
        struct instances present = present_instances(chip, block.bank.block);
        for (uint32_t instance = 0; instance < present.end; instance++) {
            for (uint32_t number = 0; number < block.count; number++) {
                if (!contains(present, instance) || !block.slots[number].is_read)
                    continue;
                if (*count < capacity)
                    readouts[*count] = readout_of(chip, plan, &block, number, instance);
                ++*count;
            }
        }
    }
    return *count <= capacity ? GPUC_OK : GPUC_BUFFER_TOO_SMALL;
}
