/* Cuts a counter into the fewest parts that each fit in a pass. */

/* The search for a counter's parts tries at most this many placements for each number of parts. */
#define MAX_SEARCH_STEPS 20000

/* The distinct events of one counter, and the part that each belongs to. */
struct split {
    struct event_list list;
    uint32_t part_count;
    uint16_t parts[MAX_COUNTER_INPUTS];
};

/* Returns those of the first `count` events that belong to a part. */
static struct event_set events_of_part(const struct split *split, uint32_t count, uint32_t part)
{
    struct event_set events = {{0}};
    for (uint32_t index = 0; index < count; index++) {
        if (split->parts[index] == part)
            set_bit(events.words, split->list.events[index]);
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
    bool is_limited = split->part_count < split->list.count;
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
        else if (++index == split->list.count)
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
    list_events(&events, &split->list);
    for (uint32_t index = 0; index < split->list.count; index++)
        split->parts[index] = 0;
    split->part_count = 1;
    if (fits_in_pass(planner, &events))
        return;
    split->part_count = passes_for_slots(planner, &split->list);
    while (!find_parts(planner, split))
        split->part_count++;
}
