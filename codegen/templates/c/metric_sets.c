/* A generation's metric sets, and the register lists that configure them. */

size_t gpuc_count_metric_sets(const gpuc_chip *chip)
{
    return generation_of(chip)->metric_sets.count;
}

gpuc_status gpuc_find_metric_set(const gpuc_chip *chip, const char *name, gpuc_metric_set *set)
{
    for (gpuc_metric_set index = 0; index < generation_of(chip)->metric_sets.count; index++) {
        if (text_equals(metric_set_at(chip, index)->name, name)) {
            *set = index;
            return GPUC_OK;
        }
    }
    return GPUC_NOT_FOUND;
}

gpuc_status gpuc_describe_metric_set(const gpuc_chip *chip, gpuc_metric_set set,
                                     gpuc_metric_set_info *info)
{
    const struct metric_set_row *row = metric_set_at(chip, set);
    if (row == NULL)
        return GPUC_NOT_FOUND;
    const struct layout_row *layout = &layout_rows[row->layout];
    info->name = text_at(row->name);
    info->guid = text_at(row->guid);
    info->layout = text_at(layout->name);
    info->report_size = layout->size;
    info->has_context = layout->context_offset != NONE;
    info->context_offset = info->has_context ? layout->context_offset : 0;
    return GPUC_OK;
}

gpuc_status gpuc_narrow_to_metric_set(gpuc_chip *chip, gpuc_metric_set set)
{
    if (set != NONE && metric_set_at(chip, set) == NULL)
        return GPUC_NOT_FOUND;
    chip->metric_set = set;
    index_counters(chip);
    return GPUC_OK;
}

gpuc_metric_set gpuc_current_metric_set(const gpuc_chip *chip)
{
    return chip->metric_set;
}

bool gpuc_is_in_metric_set(const gpuc_chip *chip, gpuc_metric_set set, gpuc_counter counter)
{
    if (metric_set_at(chip, set) == NULL)
        return false;
    const struct counter_row *row = offered_counter(chip, counter);
    row = row != NULL ? row : first_row_of(chip, counter);
    return row != NULL && has_set(set_mask_at(chip, row->sets_of_counter), set);
}

SETUP_CODE
gpuc_status gpuc_list_register_lists(const gpuc_chip *chip, gpuc_metric_set set,
                                     gpuc_register_list lists[GPUC_MAX_REGISTER_LISTS],
                                     size_t *count, gpuc_error *error)
{
    gpuc_error spare;
    error = blank_error(error, &spare);
    *count = 0;
    const struct metric_set_row *row = metric_set_at(chip, set);
    if (row == NULL)
        return GPUC_NOT_FOUND;

    size_t listed = 0;
    for (uint32_t index = 0; index < row->choices.count; index++) {
        const struct choice_row *choice = &choice_rows[row->choices.first + index];
        bool applies = true;
        if (choice->condition != NONE)
            TRY(test_condition(chip, choice->condition, &applies, error));
        if (!applies)
            continue;
        /* The choices of one kind are adjacent, and a later one replaces an earlier one. */
        const char *kind = text_at(choice->kind);
        if (listed == 0 || lists[listed - 1].kind != kind)
            listed++;
        lists[listed - 1] = (gpuc_register_list){kind, choice->write_count, choice->first_word};
    }
    *count = listed;
    return GPUC_OK;
}

/* A place in the runs of a register list. */
struct write_cursor {
    const uint32_t *next_word;
    uint32_t offset, values_left;
};

static struct write_cursor start_of_list(const gpuc_register_list *list)
{
    return (struct write_cursor){&register_words[list->first_word], 0, 0};
}

/* Returns the next write of a list, which must have one more. */
static gpuc_write next_write(struct write_cursor *cursor)
{
    if (cursor->values_left == 0) {
        cursor->offset = *cursor->next_word++;
        cursor->values_left = *cursor->next_word++;
    }
    cursor->values_left--;
    return (gpuc_write){cursor->offset, *cursor->next_word++};
}

gpuc_status gpuc_copy_writes(const gpuc_register_list *list, gpuc_write *writes, size_t capacity)
{
    if (capacity < list->write_count)
        return GPUC_BUFFER_TOO_SMALL;
    struct write_cursor cursor = start_of_list(list);
    for (size_t index = 0; index < list->write_count; index++)
        writes[index] = next_write(&cursor);
    return GPUC_OK;
}
