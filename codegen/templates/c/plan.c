/*
 * Splits counters into passes.
 *
 * Each counter is first cut into the fewest parts that each fit in a pass, which is nearly always
 * one. Then each part joins the pass to which it adds the fewest events, or starts a new one.
 */

/* The search for a counter's parts tries at most this many placements for each number of parts. */
#define MAX_SEARCH_STEPS 20000
#define EVENT_WORDS ((GPUC_MAX_EVENTS + 63) / 64)

struct event_set {
    uint64_t words[EVENT_WORDS];
};

/* Returns the first event of a set from `event` on, or NONE. */
static gpuc_event next_event(const struct event_set *set, uint32_t event)
{
    while (event < GPUC_MAX_EVENTS) {
        uint64_t later_bits = set->words[event / 64] >> event % 64;
        if ((later_bits & 1) != 0)
            return (gpuc_event)event;
        event += later_bits == 0 ? 64 - event % 64 : 1;
    }
    return NONE;
}

#define FOR_EACH_EVENT(event, set) \
    for (gpuc_event event = next_event(set, 0); event != NONE; event = next_event(set, event + 1u))

struct planner {
    const gpuc_chip *chip;
    /* Until the passes are laid out, its slots only say which events each pass reads. */
    gpuc_plan *plan;
    uint64_t staged_id_limit;
    gpuc_error *error;
};

/* The rules of a pass */

static uint32_t slots_of(const struct planner *planner, gpuc_block block)
{
    const struct limits_row *limits = limits_of(planner->chip, block);
    return planner->plan->is_streaming ? limits->streaming_slots : limits->slots;
}

/*
 * Tells whether an event needs a slot before its own, to feed its mode. It needs none if the event
 * before it in the pass is its plain form.
 */
static bool needs_feeding_slot(const struct event_row *event, gpuc_event previous)
{
    return event->plain != NONE && event->plain != previous;
}

/* Returns how many passes some events need for their slots alone. Every block must have a slot. */
static uint32_t passes_for_slots(const struct planner *planner, const struct event_set *events)
{
    uint32_t most = 0, used = 0;
    gpuc_event previous = NONE;
    gpuc_block block = NONE;
    FOR_EACH_EVENT(event, events) {
        const struct event_row *row = event_at(planner->chip, event);
        used = row->block == block ? used : 0;
        used += needs_feeding_slot(row, previous) ? 2 : 1;
        block = row->block;
        previous = event;
        uint32_t slots = slots_of(planner, block);
        uint32_t passes = (used + slots - 1) / slots;
        most = passes > most ? passes : most;
    }
    return most;
}

/* Tells whether some events have one pass group and one stage, and no isolated block is filtered. */
static bool can_mix(const gpuc_chip *chip, const struct event_set *events)
{
    const struct event_row *first = NULL;
    const struct block_row *staged = NULL;
    bool has_isolated_block = false;
    FOR_EACH_EVENT(event, events) {
        const struct event_row *row = event_at(chip, event);
        const struct block_row *block = block_at(chip, row->block);
        first = first != NULL ? first : row;
        if (row->pass_group != first->pass_group)
            return false;
        /* Equal texts have equal offsets. */
        if (block->is_staged && staged != NULL && block->stage != staged->stage)
            return false;
        staged = block->is_staged ? block : staged;
        has_isolated_block |= block->is_isolated;
    }
    return !has_isolated_block || staged == NULL || text_equals(staged->stage, "all");
}

/* Counts the distinct ids that some events put into staged blocks. Their ids must be known. */
static uint32_t count_staged_ids(const struct planner *planner, const struct event_set *events)
{
    struct event_set programmed = {{0}};
    FOR_EACH_EVENT(event, events) {
        const struct event_row *row = event_at(planner->chip, event);
        if (!block_at(planner->chip, row->block)->is_staged)
            continue;
        set_bit(programmed.words, event);
        if (row->plain != NONE)
            set_bit(programmed.words, row->plain);
    }
    uint32_t ids[GPUC_MAX_EVENTS], count = 0;
    FOR_EACH_EVENT(event, &programmed) {
        (void)event_id(planner->chip, event, &ids[count], planner->error);
        uint32_t earliest = 0;
        while (ids[earliest] != ids[count])
            earliest++;
        count += earliest == count;
    }
    return count;
}

static bool fits_in_pass(const struct planner *planner, const struct event_set *events)
{
    if (generation_of(planner->chip)->counts_all_at_once)
        return true;
    return can_mix(planner->chip, events) && passes_for_slots(planner, events) <= 1 &&
           count_staged_ids(planner, events) <= planner->staged_id_limit;
}

/* Checks of the selection */

/* Fails unless the chip has the event, its id is known, and it fits in a pass by itself. */
static gpuc_status check_event(struct planner *planner, gpuc_event event)
{
    const gpuc_chip *chip = planner->chip;
    const struct event_row *row = event_at(chip, event);
    uint32_t id;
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
        return GPUC_NOT_FOUND;
    if (planner->plan->is_streaming && !row->is_streaming)
        return GPUC_NOT_STREAMING;
    if (!planner->plan->is_streaming && !row->is_discrete)
        return GPUC_NOT_DISCRETE;
    for (uint32_t input = 0; input < row->inputs.count; input++)
        TRY(check_event(planner, input_of(planner->chip, row, input)->event));
    return GPUC_OK;
}

/* Cutting a counter into parts */

/* The distinct events of one counter, and the part that each belongs to. */
struct split {
    uint32_t event_count, part_count;
    gpuc_event events[MAX_COUNTER_INPUTS];
    uint16_t parts[MAX_COUNTER_INPUTS];
};

/* Returns those of the first `count` events that belong to a part. */
static struct event_set events_of_part(const struct split *split, uint32_t count, uint32_t part)
{
    struct event_set events = {{0}};
    for (uint32_t index = 0; index < count; index++) {
        if (split->parts[index] == part)
            set_bit(events.words, split->events[index]);
    }
    return events;
}

/* Tells whether an event's part is worth trying. Empty parts are alike, so only the first is. */
static bool is_worth_trying(const struct split *split, uint32_t index)
{
    uint32_t used = 0;
    for (uint32_t earlier = 0; earlier < index; earlier++)
        used = split->parts[earlier] < used ? used : split->parts[earlier] + 1u;
    return split->parts[index] <= used && split->parts[index] < split->part_count;
}

/* Searches, by backtracking, for a way to put the events into `part_count` parts. */
static bool find_parts(const struct planner *planner, struct split *split)
{
    /* With a part for each event the search never turns back, so it needs no limit. */
    bool is_limited = split->part_count < split->event_count;
    uint32_t index = 0;
    split->parts[0] = 0;
    for (uint32_t step = 0; step < MAX_SEARCH_STEPS || !is_limited; step++) {
        if (!is_worth_trying(split, index)) {
            if (index == 0)
                return false;
            split->parts[--index]++;
            continue;
        }
        struct event_set part = events_of_part(split, index + 1, split->parts[index]);
        if (!fits_in_pass(planner, &part))
            split->parts[index]++;
        else if (++index == split->event_count)
            return true;
        else
            split->parts[index] = 0;
    }
    return false;
}

/* Cuts a counter that has inputs into the fewest parts that each fit in a pass. */
static void split_counter(const struct planner *planner, const struct counter_row *counter,
                          struct split *split)
{
    struct event_set events = {{0}};
    for (uint32_t input = 0; input < counter->inputs.count; input++)
        set_bit(events.words, input_of(planner->chip, counter, input)->event);
    split->event_count = 0;
    FOR_EACH_EVENT(event, &events) {
        split->parts[split->event_count] = 0;
        split->events[split->event_count++] = event;
    }
    split->part_count = 1;
    if (fits_in_pass(planner, &events))
        return;
    split->part_count = passes_for_slots(planner, &events);
    while (!find_parts(planner, split))
        split->part_count++;
}

/* Placing the parts */

static struct event_set events_of_pass(const gpuc_plan *plan, uint32_t pass)
{
    struct event_set events = {{0}};
    for (uint32_t slot = 0; slot < plan->slot_count; slot++) {
        if (plan->slots[slot].pass == pass)
            set_bit(events.words, plan->slots[slot].event);
    }
    return events;
}

/* Returns the pass to which a part adds the fewest events, or a new pass if it fits in none. */
static uint32_t best_pass(const struct planner *planner, const struct event_set *part)
{
    const gpuc_plan *plan = planner->plan;
    uint32_t best = plan->pass_count, fewest_added = UINT32_MAX;
    for (uint32_t pass = 0; pass < plan->pass_count; pass++) {
        struct event_set joined = events_of_pass(plan, pass);
        uint32_t added = 0;
        FOR_EACH_EVENT(event, part) {
            added += !has_bit(joined.words, event);
            set_bit(joined.words, event);
        }
        if (added < fewest_added && fits_in_pass(planner, &joined)) {
            best = pass;
            fewest_added = added;
        }
    }
    return best;
}

/* Returns the place in a plan's `input_passes` of one input of a counter. */
static size_t input_place(const gpuc_chip *chip, const struct counter_row *counter, size_t input)
{
    return (size_t)counter->inputs.first - generation_of(chip)->inputs.first + input;
}

static void place_part(const struct planner *planner, const struct counter_row *counter,
                       const struct event_set *part)
{
    gpuc_plan *plan = planner->plan;
    uint32_t pass = best_pass(planner, part);
    plan->pass_count += pass == plan->pass_count;

    struct event_set before = events_of_pass(plan, pass);
    FOR_EACH_EVENT(event, part) {
        if (!has_bit(before.words, event)) {
            plan->slots[plan->slot_count].pass = pass;
            plan->slots[plan->slot_count++].event = event;
        }
    }
    for (uint32_t input = 0; input < counter->inputs.count; input++) {
        if (has_bit(part->words, input_of(planner->chip, counter, input)->event))
            plan->input_passes[input_place(planner->chip, counter, input)] = pass;
    }
}

/* Places the counters with the most inputs first, as the small ones can fill the gaps. */
static void place_counters(const struct planner *planner)
{
    for (uint32_t size = MAX_COUNTER_INPUTS; size > 0; size--) {
        for (uint32_t row = 0; row < generation_of(planner->chip)->counters.count; row++) {
            const struct counter_row *counter = counter_at(planner->chip, row);
            if (!planner->plan->has_row[row] || counter->inputs.count != size)
                continue;
            struct split split;
            split_counter(planner, counter, &split);
            for (uint32_t part = 0; part < split.part_count; part++) {
                struct event_set events = events_of_part(&split, split.event_count, part);
                place_part(planner, counter, &events);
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

/* Writes the slots anew, in order, with their numbers and with those that feed modes. */
static void lay_out(const struct planner *planner)
{
    planner->plan->slot_count = 0;
    for (uint32_t pass = 0; pass < planner->plan->pass_count; pass++) {
        struct event_set events = events_read_in(planner, pass);
        gpuc_event previous = NONE;
        FOR_EACH_EVENT(event, &events) {
            const struct event_row *row = event_at(planner->chip, event);
            if (needs_feeding_slot(row, previous))
                add_slot(planner, pass, row->plain, false);
            add_slot(planner, pass, event, true);
            previous = event;
        }
    }
}

gpuc_status gpuc_plan_passes(const gpuc_chip *chip, const gpuc_counter *counters, size_t count,
                             bool is_streaming, gpuc_plan *plan, gpuc_error *error)
{
    gpuc_error spare;
    struct planner planner = {chip, plan, UINT64_MAX, blank_error(error, &spare)};
    plan->pass_count = plan->slot_count = 0;
    plan->generation = chip->generation;
    plan->api = chip->api;
    plan->is_streaming = is_streaming;
    for (size_t row = 0; row < GPUC_MAX_COUNTER_ROWS; row++)
        plan->has_row[row] = false;

    if (is_streaming && !can_stream(chip))
        return GPUC_CANNOT_STREAM;
    for (size_t index = 0; index < count; index++) {
        planner.error->counter = (uint16_t)counters[index];
        TRY(check_counter(&planner, counters[index]));
    }
    planner.error->counter = NONE;

    for (size_t index = 0; index < count; index++)
        plan->has_row[chip->counter_rows[counters[index]]] = true;
    place_counters(&planner);
    lay_out(&planner);
    return GPUC_OK;
}

static gpuc_status require_own_plan(const gpuc_chip *chip, const gpuc_plan *plan)
{
    bool is_own = plan->generation == chip->generation && plan->api == chip->api;
    return is_own ? GPUC_OK : GPUC_STALE_PLAN;
}

/* Returns the index of the first slot of a pass, or the number of slots for a pass after the last. */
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
