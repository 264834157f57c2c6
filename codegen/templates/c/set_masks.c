/* Access to a generation's metric sets, and masks of them. */

static bool counts_in_sets(const gpuc_chip *chip)
{
    return generation_of(chip)->metric_sets.count > 0;
}

/* Returns the row of a set, or NULL if the generation has no such set. */
static const struct metric_set_row *metric_set_at(const gpuc_chip *chip, uint32_t set)
{
    struct range sets = generation_of(chip)->metric_sets;
    return set < sets.count ? &metric_set_rows[sets.first + set] : NULL;
}

static struct set_mask set_mask_at(const gpuc_chip *chip, uint32_t row)
{
    return set_masks[generation_of(chip)->set_masks.first + row];
}

static bool has_set(struct set_mask mask, uint32_t set)
{
    return ((set < 64 ? mask.low : mask.high) >> set % 64 & 1) != 0;
}

static struct set_mask with_set(struct set_mask mask, uint32_t set)
{
    *(set < 64 ? &mask.low : &mask.high) |= (uint64_t)1 << set % 64;
    return mask;
}

static struct set_mask with_sets(struct set_mask mask, struct set_mask added)
{
    return (struct set_mask){mask.low | added.low, mask.high | added.high};
}

static struct set_mask without_sets(struct set_mask mask, struct set_mask removed)
{
    return (struct set_mask){mask.low & ~removed.low, mask.high & ~removed.high};
}

static bool share_a_set(struct set_mask a, struct set_mask b)
{
    return ((a.low & b.low) | (a.high & b.high)) != 0;
}

/* The compilers' own function for this can be a call into their library. */
static uint32_t count_sets(struct set_mask mask)
{
    uint32_t count = 0;
    for (; mask.low != 0; mask.low &= mask.low - 1)
        count++;
    for (; mask.high != 0; mask.high &= mask.high - 1)
        count++;
    return count;
}
