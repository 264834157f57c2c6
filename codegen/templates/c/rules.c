/* Sets of events, and the rules that say whether one pass can count a set. */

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

/*
 * Tells whether some events have one pass group and one stage, and no isolated block is filtered.
 */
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
