/* Sets of events, and the rules that say whether one pass can count a set. */

#define EVENT_WORDS ((GPUC_MAX_EVENTS + 63) / 64)

struct event_set {
    uint64_t words[EVENT_WORDS];
};

/* The events of a set, in their order. */
struct event_list {
    uint32_t count;
    gpuc_event events[GPUC_MAX_EVENTS];
};

/* Returns the place of the lowest bit that is set. On some targets a builtin needs a library. */
static uint32_t lowest_bit(uint32_t bits)
{
    /* The factor is a de Bruijn sequence: each shift of it has other bits in its top five. */
    static const uint8_t places[32] = {
        0,  1,  28, 2,  29, 14, 24, 3, 30, 22, 20, 15, 25, 17, 4,  8,
        31, 27, 13, 23, 21, 19, 16, 7, 26, 12, 18, 6,  11, 5,  10, 9,
    };
    return places[(uint32_t)((bits & (0u - bits)) * 0x077cb531u) >> 27];
}

static void list_events(const struct event_set *set, struct event_list *list)
{
    uint32_t count = 0;
    for (uint32_t first = 0; first < GPUC_MAX_EVENTS; first += 32) {
        uint32_t bits = (uint32_t)(set->words[first / 64] >> first % 64);
        for (; bits != 0; bits &= bits - 1)
            list->events[count++] = (gpuc_event)(first + lowest_bit(bits));
    }
    list->count = count;
}

/* Counts the events of `part` that `whole` lacks. */
static uint32_t count_lacking(const struct event_set *whole, const struct event_set *part)
{
    uint32_t count = 0;
    for (uint32_t word = 0; word < EVENT_WORDS; word++) {
        for (uint64_t bits = part->words[word] & ~whole->words[word]; bits != 0; bits &= bits - 1)
            count++;
    }
    return count;
}

static void add_events(struct event_set *whole, const struct event_set *part)
{
    for (uint32_t word = 0; word < EVENT_WORDS; word++)
        whole->words[word] |= part->words[word];
}

struct planner {
    const gpuc_chip *chip;
    gpuc_plan *plan;
    uint64_t staged_id_limit;
    gpuc_error *error;
    struct event_set checked; /* The events that are known to be countable. */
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
static uint32_t passes_for_slots(const struct planner *planner, const struct event_list *list)
{
    const struct event_row *rows = event_at(planner->chip, 0);
    uint32_t passes = 1, used = 0, slots = 0;
    gpuc_event previous = NONE;
    gpuc_block block = NONE;
    for (uint32_t index = 0; index < list->count; index++) {
        const struct event_row *row = &rows[list->events[index]];
        if (row->block != block) {
            block = row->block;
            slots = slots_of(planner, block);
            used = 0;
        }
        used += needs_feeding_slot(row, previous) ? 2 : 1;
        previous = list->events[index];
        while (used > passes * slots)
            passes++;
    }
    return passes;
}

/*
 * Tells whether some events have one pass group and one stage, and no isolated block is filtered.
 */
static bool can_mix(const gpuc_chip *chip, const struct event_list *list)
{
    const struct event_row *rows = event_at(chip, 0);
    const struct block_row *blocks = block_at(chip, 0), *staged = NULL;
    bool has_isolated_block = false;
    for (uint32_t index = 0; index < list->count; index++) {
        const struct event_row *row = &rows[list->events[index]];
        const struct block_row *block = &blocks[row->block];
        if (row->pass_group != rows[list->events[0]].pass_group)
            return false;
        /* Equal texts have equal offsets. */
        if (block->is_staged && staged != NULL && block->stage != staged->stage)
            return false;
        staged = block->is_staged ? block : staged;
        has_isolated_block |= block->is_isolated;
    }
    return !has_isolated_block || staged == NULL || text_equals(staged->stage, "all");
}

/* Adds the id of an event to a list unless it is there, and returns the list's new length. */
static uint32_t add_id(const struct planner *planner, gpuc_event event, uint32_t *ids,
                       uint32_t count)
{
    uint32_t id, place = 0;
    (void)event_id(planner->chip, event, &id, planner->error);
    while (place < count && ids[place] != id)
        place++;
    ids[place] = id;
    return count + (place == count);
}

/* Counts the distinct ids that some events put into staged blocks. Their ids must be known. */
static uint32_t count_staged_ids(const struct planner *planner, const struct event_list *list)
{
    uint32_t ids[GPUC_MAX_EVENTS], count = 0;
    for (uint32_t index = 0; index < list->count; index++) {
        const struct event_row *row = event_at(planner->chip, list->events[index]);
        if (!block_at(planner->chip, row->block)->is_staged)
            continue;
        count = add_id(planner, list->events[index], ids, count);
        if (row->plain != NONE)
            count = add_id(planner, row->plain, ids, count);
    }
    return count;
}

static bool fits_in_pass(const struct planner *planner, const struct event_set *events)
{
    if (generation_of(planner->chip)->counts_all_at_once)
        return true;
    struct event_list list;
    list_events(events, &list);
    return can_mix(planner->chip, &list) && passes_for_slots(planner, &list) == 1 &&
           count_staged_ids(planner, &list) <= planner->staged_id_limit;
}
