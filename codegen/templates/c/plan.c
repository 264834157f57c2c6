/*
 * Splits counters into passes.
 *
 * Each counter is first cut into the fewest parts that each fit in a pass, which is nearly always
 * one. Then each part joins the pass to which it adds the fewest events, or starts a new one.
 */

static void clear_plan(gpuc_plan *plan)
{
    plan->pass_count = plan->slot_count = 0;
#if GPUC_HAS_METRIC_SETS
    plan->lower_bound = 0;
#endif
    for (size_t row = 0; row < GPUC_MAX_COUNTER_ROWS; row++)
        plan->has_row[row] = false;
}

/* Checks of the selection */

/* Fails unless the chip has the event, its id is known, and it fits in a pass by itself. */
static gpuc_status check_event(struct planner *planner, gpuc_event event)
{
    const gpuc_chip *chip = planner->chip;
    const struct event_row *row = event_at(chip, event);
    uint32_t id;
    if (has_bit(planner->checked.words, event))
        return GPUC_OK;
    /* A failure ends the planning, so the event can be noted before its checks. */
    set_bit(planner->checked.words, event);
    if (row->plain != NONE)
        TRY(event_id(chip, row->plain, &id, planner->error));
    TRY(event_id(chip, event, &id, planner->error));
    if (generation_of(chip)->counts_all_at_once)
        return GPUC_OK;

    uint16_t limit = generation_of(chip)->staged_event_limit;
    if (limit != NONE && block_at(chip, row->block)->is_staged)
        TRY(require_constant(chip, limit, &planner->staged_id_limit, planner->error));
    struct event_set alone = {{0}};
    set_bit(alone.words, event);
    if (slots_of(planner, row->block) == 0 || !fits_in_pass(planner, &alone))
        return fail_on_event(GPUC_UNCOUNTABLE, event, planner->error);
    return GPUC_OK;
}

static gpuc_status check_counter(struct planner *planner, gpuc_counter counter)
{
    const struct counter_row *row = offered_counter(planner->chip, counter);
    if (row == NULL)
        return why_not_offered(planner->chip, counter);
    if (planner->plan->is_streaming && !row->is_streaming)
        return GPUC_NOT_STREAMING;
    if (!planner->plan->is_streaming && !row->is_discrete)
        return GPUC_NOT_DISCRETE;
#if GPUC_HAS_METRIC_SETS
    /* What the counter reads depends on its set, so the events are checked once that is chosen. */
    if (counts_in_sets(planner->chip))
        return GPUC_OK;
#endif
    for (uint32_t input = 0; input < row->inputs.count; input++)
        TRY(check_event(planner, input_of(planner->chip, row, input)->event));
    return GPUC_OK;
}

/* Placing the parts */

/* Returns the pass to which a part adds the fewest events, or a new pass if it fits in none. */
static uint32_t best_pass(const struct planner *planner, const struct event_set *passes,
                          const struct event_set *part)
{
    uint32_t best = planner->plan->pass_count, fewest_added = UINT32_MAX;
    for (uint32_t pass = 0; pass < planner->plan->pass_count; pass++) {
        if (count_lacking(&passes[pass], part) == 0)
            return pass;
    }
    for (uint32_t pass = 0; pass < planner->plan->pass_count; pass++) {
        uint32_t added = count_lacking(&passes[pass], part);
        struct event_set joined = passes[pass];
        add_events(&joined, part);
        if (added < fewest_added && fits_in_pass(planner, &joined)) {
            best = pass;
            fewest_added = added;
        }
    }
    return best;
}

/* `passes` has the events of each pass so far. */
static void place_part(const struct planner *planner, struct event_set *passes,
                       const struct counter_row *counter, const struct event_set *part)
{
    gpuc_plan *plan = planner->plan;
    uint32_t pass = best_pass(planner, passes, part);
    if (pass == plan->pass_count)
        passes[plan->pass_count++] = *part;
    else
        add_events(&passes[pass], part);
    for (uint32_t input = 0; input < counter->inputs.count; input++) {
        if (has_bit(part->words, input_of(planner->chip, counter, input)->event))
            plan->input_passes[input_place(planner->chip, counter, input)] = pass;
    }
}

/* Places the counters with the most inputs first, as the small ones can fill the gaps. */
static void place_counters(const struct planner *planner)
{
    struct event_set passes[GPUC_MAX_SLOTS];
    for (uint32_t size = MAX_COUNTER_INPUTS; size > 0; size--) {
        for (uint32_t row = 0; row < generation_of(planner->chip)->counters.count; row++) {
            const struct counter_row *counter = counter_at(planner->chip, row);
            if (!planner->plan->has_row[row] || counter->inputs.count != size)
                continue;
            struct split split;
            split_counter(planner, counter, &split);
            for (uint32_t part = 0; part < split.part_count; part++) {
                struct event_set events = events_of_part(&split, split.list.count, part);
                place_part(planner, passes, counter, &events);
            }
        }
    }
}

/* Laying the slots out */

/* Appends a slot, with the next number of its block in its pass. */
static void add_slot(const struct planner *planner, uint32_t pass, gpuc_event event, bool is_read)
{
    gpuc_plan *plan = planner->plan;
    gpuc_slot *slot = &plan->slots[plan->slot_count];
    slot->pass = pass;
    slot->event = event;
    slot->block = event_at(planner->chip, event)->block;
    slot->is_read = is_read;
    slot->number = 0;
    (void)event_id(planner->chip, event, &slot->event_id, planner->error);
    if (plan->slot_count > 0 && slot[-1].pass == pass && slot[-1].block == slot->block)
        slot->number = (uint16_t)(slot[-1].number + 1);
    plan->slot_count++;
}

/* Returns the events that the planned counters read in one pass. */
static struct event_set events_read_in(const struct planner *planner, uint32_t pass)
{
    const gpuc_chip *chip = planner->chip;
    struct event_set events = {{0}};
    for (uint32_t row = 0; row < generation_of(chip)->counters.count; row++) {
        const struct counter_row *counter = counter_at(chip, row);
        uint32_t input_count = planner->plan->has_row[row] ? counter->inputs.count : 0;
        for (uint32_t input = 0; input < input_count; input++) {
            if (planner->plan->input_passes[input_place(chip, counter, input)] == pass)
                set_bit(events.words, input_of(chip, counter, input)->event);
        }
    }
    return events;
}

/* Writes the slots in order, with their numbers and with those that feed modes. */
static void lay_out(const struct planner *planner)
{
    for (uint32_t pass = 0; pass < planner->plan->pass_count; pass++) {
        struct event_set events = events_read_in(planner, pass);
        struct event_list list;
        list_events(&events, &list);
        gpuc_event previous = NONE;
        for (uint32_t index = 0; index < list.count; index++) {
            gpuc_event event = list.events[index];
            const struct event_row *row = event_at(planner->chip, event);
            if (needs_feeding_slot(row, previous))
                add_slot(planner, pass, row->plain, false);
            add_slot(planner, pass, event, true);
            previous = event;
        }
    }
}

#if GPUC_HAS_METRIC_SETS
/* Plans counters that have been checked, on a generation with metric sets. */
static gpuc_status plan_sets(struct planner *planner, const gpuc_counter *counters, size_t count)
{
    gpuc_plan *plan = planner->plan;
    place_in_sets(planner->chip, counters, count, plan);
    lay_out(planner);
    gpuc_status status = GPUC_OK;
    for (uint32_t slot = 0; slot < plan->slot_count && status == GPUC_OK; slot++)
        status = check_event(planner, plan->slots[slot].event);
    if (status != GPUC_OK)
        clear_plan(plan);
    return status;
}

#endif
SETUP_CODE
gpuc_status gpuc_plan_passes(const gpuc_chip *chip, const gpuc_counter *counters, size_t count,
                             bool is_streaming, gpuc_plan *plan, gpuc_error *error)
{
    gpuc_error spare;
    struct planner planner = {chip, plan, UINT64_MAX, blank_error(error, &spare), {{0}}};
    clear_plan(plan);
    plan->generation = chip->generation;
    plan->api = chip->api;
    plan->is_streaming = is_streaming;

    if (is_streaming && !can_stream(chip))
        return GPUC_CANNOT_STREAM;
    for (size_t index = 0; index < count; index++) {
        planner.error->counter = (uint16_t)counters[index];
        TRY(check_counter(&planner, counters[index]));
    }
    planner.error->counter = NONE;

#if GPUC_HAS_METRIC_SETS
    if (counts_in_sets(chip))
        return plan_sets(&planner, counters, count);
#endif
    for (size_t index = 0; index < count; index++)
        plan->has_row[chip->counter_rows[counters[index]]] = true;
    place_counters(&planner);
    lay_out(&planner);
#if GPUC_HAS_METRIC_SETS
    plan->lower_bound = plan->pass_count > 0;
#endif
    return GPUC_OK;
}

/*
 * Returns the index of the first slot of a pass, or the number of slots for a pass after the last.
 */
static uint32_t first_slot_of(const gpuc_plan *plan, uint32_t pass)
{
    uint32_t low = 0, high = plan->slot_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (plan->slots[middle].pass < pass)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

gpuc_status gpuc_get_source(const gpuc_chip *chip, const gpuc_plan *plan, gpuc_counter counter,
                            size_t input, uint32_t *slot)
{
    TRY(require_own_plan(chip, plan));
#if GPUC_HAS_METRIC_SETS
    if (counts_in_sets(chip))
        TRY(require_planned_set(chip, plan, counter));
#endif
    const struct counter_row *row = offered_counter(chip, counter);
    if (row == NULL || !plan->has_row[chip->counter_rows[counter]] || input >= row->inputs.count)
        return GPUC_NOT_FOUND;
    gpuc_event event = input_of(chip, row, input)->event;
    uint32_t pass = plan->input_passes[input_place(chip, row, input)];
    /* The slot that is read comes before any that counts the same event only to feed a mode. */
    for (*slot = first_slot_of(plan, pass); *slot < plan->slot_count; ++*slot) {
        if (plan->slots[*slot].event == event)
            return GPUC_OK;
    }
    return GPUC_NOT_FOUND;
}

gpuc_status gpuc_get_enable_mask(const gpuc_chip *chip, const gpuc_plan *plan, uint32_t pass,
                                 gpuc_block block, gpuc_enable_mask *mask)
{
    TRY(require_own_plan(chip, plan));
    if (pass >= plan->pass_count || !has_block(chip, block))
        return GPUC_NOT_FOUND;
    gpuc_enable_mask found = {{0, 0}, 0};
    for (uint32_t index = first_slot_of(plan, pass); index < plan->slot_count; index++) {
        const gpuc_slot *slot = &plan->slots[index];
        if (slot->pass != pass || slot->block != block)
            continue;
        if (slot->event_id >= 128)
            return GPUC_IMPOSSIBLE_VALUE;
        found.per_event[slot->event_id / 64] |= (uint64_t)1 << slot->event_id % 64;
        found.per_four |= (uint32_t)1 << slot->event_id / 4;
    }
    *mask = found;
    return GPUC_OK;
}
