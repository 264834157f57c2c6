/*
 * Finds the fewest metric sets that cover a selection.
 *
 * A need is a mask of the sets of which one must be chosen. The search is a branch and bound. Needs
 * that share no set take a set each, which gives the bound. It takes the same steps as the Rust
 * runtime's search, so it finds the same cover even if it runs out of steps.
 */

/* The search looks at this many needs before it settles for the best cover so far. */
#ifndef GPUC_SEARCH_STEPS
#define GPUC_SEARCH_STEPS 10000000
#endif

/* Needs, with the narrowest first. */
struct needs {
    struct set_mask masks[MAX_SET_MASKS];
    uint32_t count;
};

/* A step of the search: it chooses one set, and rules out those that earlier branches chose. */
struct branch {
    const struct branch *parent;
    uint32_t set;
    struct set_mask tried;
};

struct cover {
    struct needs all;
    /* The needs that the current branch leaves open. All branches share it, to spare the stack. */
    struct needs open;
    struct set_mask best;
    uint32_t set_count, steps_left;
};

/* Adds a need, unless it is met whenever an earlier one is. The narrowest must come first. */
static void add_need(struct needs *needs, struct set_mask need)
{
    for (uint32_t index = 0; index < needs->count; index++) {
        struct set_mask beyond = without_sets(needs->masks[index], need);
        if (beyond.low == 0 && beyond.high == 0)
            return;
    }
    needs->masks[needs->count++] = need;
}

/* Takes the set that meets the most open needs, again and again. The first of equal ones wins. */
static struct set_mask greedy_cover(const struct needs *needs, uint32_t set_count)
{
    struct set_mask chosen = {0, 0};
    for (;;) {
        uint32_t best_set = 0, most_met = 0;
        for (uint32_t set = 0; set < set_count; set++) {
            uint32_t met = 0;
            for (uint32_t index = 0; index < needs->count; index++) {
                struct set_mask need = needs->masks[index];
                met += has_set(need, set) && !share_a_set(need, chosen);
            }
            if (met > most_met) {
                best_set = set;
                most_met = met;
            }
        }
        if (most_met == 0)
            return chosen;
        chosen = with_set(chosen, best_set);
    }
}

/* Picks needs of which no two share a set, and returns how many they are. */
static uint32_t count_disjoint(const struct needs *needs)
{
    struct set_mask taken = {0, 0};
    uint32_t count = 0;
    for (uint32_t index = 0; index < needs->count; index++) {
        if (!share_a_set(needs->masks[index], taken)) {
            taken = with_sets(taken, needs->masks[index]);
            count++;
        }
    }
    return count;
}

/* Drops the needs that a branch meets, takes its tried sets from the others, and sorts again. */
static void take_branch(struct needs *open, const struct branch *branch)
{
    uint32_t kept = 0;
    for (uint32_t index = 0; index < open->count; index++) {
        if (has_set(open->masks[index], branch->set))
            continue;
        struct set_mask need = without_sets(open->masks[index], branch->tried);
        uint32_t width = count_sets(need), place = kept++;
        for (; place > 0 && count_sets(open->masks[place - 1]) > width; place--)
            open->masks[place] = open->masks[place - 1];
        open->masks[place] = need;
    }
    open->count = kept;
}

/* Works out the open needs of a branch again, from the start of the search. */
static void return_to_branch(struct cover *cover, const struct branch *branch)
{
    if (branch != NULL) {
        return_to_branch(cover, branch->parent);
        take_branch(&cover->open, branch);
        return;
    }
    cover->open.count = cover->all.count;
    for (uint32_t index = 0; index < cover->all.count; index++)
        cover->open.masks[index] = cover->all.masks[index];
}

/*
 * Looks for a smaller cover that has the `chosen` sets, which are those of `parent` and of the
 * branches above it. Returns false if it ran out of steps.
 */
static bool improve_cover(struct cover *cover, const struct branch *parent, struct set_mask chosen)
{
    if (count_sets(chosen) + count_disjoint(&cover->open) >= count_sets(cover->best))
        return true;
    uint32_t open_count = cover->open.count;
    if (open_count == 0) {
        cover->best = chosen;
        return true;
    }
    struct set_mask narrowest = cover->open.masks[0];
    struct branch branch = {parent, 0, {0, 0}};
    for (; branch.set < cover->set_count; branch.set++) {
        if (!has_set(narrowest, branch.set))
            continue;
        if (cover->steps_left < open_count)
            return false;
        cover->steps_left -= open_count;
        return_to_branch(cover, &branch);
        if (!improve_cover(cover, &branch, with_set(chosen, branch.set)))
            return false;
        /* Every cover with this set has been seen, so later branches do without it. */
        branch.tried = with_set(branch.tried, branch.set);
    }
    return true;
}

/* Returns the fewest sets that have all the counters, which the chip must offer. */
SETUP_CODE
static struct set_mask fewest_sets(const gpuc_chip *chip, const gpuc_counter *counters,
                                   size_t count, uint32_t *lower_bound)
{
    bool is_needed[MAX_SET_MASKS] = {false};
    for (size_t index = 0; index < count; index++)
        is_needed[offered_counter(chip, counters[index])->sets_of_counter] = true;

    struct cover cover;
    cover.all.count = 0;
    for (uint32_t row = 0; row < MAX_SET_MASKS; row++) {
        if (is_needed[row])
            add_need(&cover.all, set_mask_at(chip, row));
    }
    cover.set_count = generation_of(chip)->metric_sets.count;
    cover.steps_left = GPUC_SEARCH_STEPS;
    cover.best = greedy_cover(&cover.all, cover.set_count);
    return_to_branch(&cover, NULL);
    bool is_proved = improve_cover(&cover, NULL, (struct set_mask){0, 0});
    *lower_bound = is_proved ? count_sets(cover.best) : count_disjoint(&cover.all);
    return cover.best;
}
