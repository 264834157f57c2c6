/* What a chip's counters, events and blocks are called, and what they are. */

size_t gpuc_list_counters(const gpuc_chip *chip, gpuc_counter counters[GPUC_MAX_COUNTERS])
{
    size_t count = 0;
    for (uint32_t row = 0; row < generation_of(chip)->counters.count; row++) {
        if (is_offered(chip, counter_at(chip, row)))
            counters[count++] = (gpuc_counter)counter_at(chip, row)->counter;
    }
    return count;
}

gpuc_status gpuc_find_counter(const gpuc_chip *chip, const char *name, gpuc_counter *counter)
{
    const struct generation_row *generation = generation_of(chip);
    for (uint32_t index = 0; index < generation->counters.count; index++) {
        const struct counter_row *row = counter_at(chip, index);
        if (is_offered(chip, row) && text_equals(row->name, name)) {
            *counter = (gpuc_counter)row->counter;
            return GPUC_OK;
        }
    }
    for (uint32_t index = 0; index < generation->former_names.count; index++) {
        const struct former_name_row *former =
            &former_name_rows[generation->former_names.first + index];
        if (chip->counter_rows[former->renamed_to] != NONE && text_equals(former->name, name)) {
            *counter = (gpuc_counter)former->renamed_to;
            return GPUC_OK;
        }
    }
    return GPUC_NOT_FOUND;
}

gpuc_status gpuc_find_block(const gpuc_chip *chip, const char *name, gpuc_block *block)
{
    for (gpuc_block index = 0; index < generation_of(chip)->blocks.count; index++) {
        if (has_block(chip, index) && text_equals(block_at(chip, index)->name, name)) {
            *block = index;
            return GPUC_OK;
        }
    }
    return GPUC_NOT_FOUND;
}

gpuc_status gpuc_describe_counter(const gpuc_chip *chip, gpuc_counter counter,
                                  gpuc_counter_info *info)
{
    const struct counter_row *row = offered_counter(chip, counter);
    if (row == NULL)
        return GPUC_NOT_FOUND;
    info->name = text_at(row->name);
    info->group = text_at(row->group);
    info->description = text_at(row->description);
    for (size_t index = 0; index < sizeof info->uuid; index++)
        info->uuid[index] = row->uuid[index];
    info->unit = (gpuc_unit)row->unit;
    info->trend = (gpuc_trend)row->trend;
    info->is_discrete = row->is_discrete;
    info->is_streaming = row->is_streaming && can_stream(chip);
    info->needs_duration = row->needs_duration;
    info->input_count = row->inputs.count;
#if GPUC_HAS_LABELS
    const char *title = text_at(row->title);
    info->title = title[0] != '\0' ? title : NULL;
    info->level = (gpuc_level)row->level;
#else
    info->title = NULL;
    info->level = GPUC_LEVEL_NONE;
#endif
    return GPUC_OK;
}

gpuc_status gpuc_get_input(const gpuc_chip *chip, gpuc_counter counter, size_t index,
                           gpuc_input *input)
{
    const struct counter_row *row = offered_counter(chip, counter);
    if (row == NULL || index >= row->inputs.count)
        return GPUC_NOT_FOUND;
    const struct read_row *read = input_of(chip, row, index);
    input->event = read->event;
    input->start = read->start;
    input->end = read->end;
    return GPUC_OK;
}

/* Tells whether an erratum can affect the chip. If the ASIC is not known, that of any ASIC can. */
static bool can_affect(const gpuc_chip *chip, const struct erratum_row *erratum)
{
#if GPUC_HAS_METRIC_SETS
    if (chip->metric_set != NONE && !has_set(set_mask_at(chip, erratum->sets), chip->metric_set))
        return false;
#endif
#if GPUC_HAS_CONDITIONS
    if (erratum->condition > 0 && chip->is_condition_false[erratum->condition - 1])
        return false;
#endif
    bool may_be_listed = erratum->asics.count == 0 || chip->asic == NONE;
    for (uint32_t index = 0; index < erratum->asics.count; index++)
        may_be_listed |= erratum_asics[erratum->asics.first + index] == chip->asic;
    return may_be_listed && includes_api(chip, erratum->apis);
}

gpuc_status gpuc_get_erratum(const gpuc_chip *chip, gpuc_counter counter, size_t index,
                             gpuc_erratum *erratum)
{
    const struct counter_row *row = offered_counter(chip, counter);
    size_t passed = 0;
    for (uint32_t offset = 0; row != NULL && offset < row->errata.count; offset++) {
        const struct erratum_row *stated = &erratum_rows[row->errata.first + offset];
        if (can_affect(chip, stated) && passed++ == index) {
            erratum->kind = text_at(stated->kind);
            erratum->description = text_at(stated->description);
            erratum->event = stated->event;
            return GPUC_OK;
        }
    }
    return GPUC_NOT_FOUND;
}

gpuc_status gpuc_describe_event(const gpuc_chip *chip, gpuc_event event, gpuc_event_info *info)
{
    if (event >= generation_of(chip)->events.count)
        return GPUC_NOT_FOUND;
    const struct event_row *row = event_at(chip, event);
    if (!has_block(chip, row->block))
        return GPUC_NOT_FOUND;
    info->name = text_at(row->name);
    info->block = row->block;
    info->is_signed_delta = row->is_signed_delta;
    info->is_level = row->is_level;
    return GPUC_OK;
}

gpuc_status gpuc_describe_block(const gpuc_chip *chip, gpuc_block block, gpuc_block_info *info)
{
    if (!has_block(chip, block))
        return GPUC_NOT_FOUND;
    const struct block_row *row = block_at(chip, block);
    info->name = text_at(row->name);
    info->stage = row->is_staged ? text_at(row->stage) : NULL;
    info->unfiltered = row->unfiltered;
    info->slots = limits_of(chip, block)->slots;
    info->streaming_slots = limits_of(chip, block)->streaming_slots;
    info->instance_count = chip->blocks[row->unfiltered].named;
    return GPUC_OK;
}

const char *gpuc_unit_name(gpuc_unit unit)
{
    bool is_unit = (size_t)unit < sizeof unit_names / sizeof unit_names[0];
    return is_unit ? text_at(unit_names[unit]) : "";
}

const char *gpuc_status_text(gpuc_status status)
{
    /* These are arrays, because a pointer to each text would need a relocation. */
    static const char phrases[][44] = {
        [GPUC_OK] = "no error",
        [GPUC_NOT_FOUND] = "the chip or the plan has no such item",
        [GPUC_UNKNOWN_DEVICE] = "the device is not known",
        [GPUC_UNKNOWN_GENERATION] = "the generation is not known",
        [GPUC_UNKNOWN_API] = "the API is not known",
        [GPUC_UNSUPPORTED_HARDWARE] = "the vendor's hardware is not supported",
        [GPUC_UNSUPPORTED_DEVICE] = "the device is not supported",
        [GPUC_API_NOT_OFFERED] = "the generation does not offer the API",
        [GPUC_NOT_COMPILED_IN] = "the generation is not compiled in",
        [GPUC_UNKNOWN_CONSTANT] = "there is no such constant",
        [GPUC_UNKNOWN_VARIANT] = "there is no such variant",
        [GPUC_IMPOSSIBLE_VALUE] = "the constant cannot have that value",
        [GPUC_IMPOSSIBLE_INSTANCES] = "the block cannot have those instances",
        [GPUC_INSTANCES_FOLLOW_CONSTANT] = "only a constant sets the size of the block",
        [GPUC_MISSING_CONSTANT] = "a constant has no value",
        [GPUC_UNKNOWN_INSTANCES] = "the size of a block is not known",
        [GPUC_VARIANT_NEEDED] = "an event's id depends on the variant",
        [GPUC_ABSENT_EVENT] = "the chip lacks an event",
        [GPUC_MISSING_EVENT] = "an event has no reading",
        [GPUC_MISSING_INSTANCES] = "some instances have no reading",
        [GPUC_SURPLUS_INSTANCES] = "a reading has counts past the last instance",
        [GPUC_NO_INSTANCE] = "every instance that is read is absent",
        [GPUC_MISSING_DURATION] = "the sample has no length",
        [GPUC_NOT_FINITE] = "the value is not finite",
        [GPUC_CANNOT_STREAM] = "the API cannot stream",
        [GPUC_NOT_STREAMING] = "a counter cannot be streamed",
        [GPUC_NOT_DISCRETE] = "a counter can only be streamed",
        [GPUC_UNCOUNTABLE] = "an event fits in no pass",
        [GPUC_STREAMING] = "streaming has no register facts",
        [GPUC_PARTIAL_TABLE] = "the API shows only part of a block",
        [GPUC_NO_FACTS] = "a block has no register facts",
        [GPUC_NO_STAGE_MASK] = "a stage has no mask",
        [GPUC_IMPOSSIBLE_SCOPE] = "the constants give an impossible scope",
        [GPUC_TOO_FEW_INSTANCES] = "the constants give too few instances",
        [GPUC_TOO_MANY_INSTANCES] = "the constants give too many instances",
        [GPUC_NO_ROOM] = "the constants count fused-off units",
        [GPUC_MASK_NEEDED] = "a mask must say which instances work",
        [GPUC_TOO_FEW_SLOTS] = "a block has too few registers",
        [GPUC_EVENT_TOO_WIDE] = "an event's id does not fit its register",
        [GPUC_ID_ABOVE_SLOT] = "no slot is left that can count an event",
        [GPUC_NOT_FITTED] = "the chip is not fitted to the registers",
        [GPUC_STALE_PLAN] = "the plan was made for another chip",
        [GPUC_BUFFER_TOO_SMALL] = "the buffer is too small",
#if GPUC_HAS_CONDITIONS
        [GPUC_ABSENT_COUNTER] = "the chip lacks a counter",
#endif
#if GPUC_HAS_METRIC_SETS
        [GPUC_NEEDS_METRIC_SET] = "the counter's metric set must be chosen",
        [GPUC_NOT_IN_METRIC_SET] = "the metric set lacks a counter",
        [GPUC_WRONG_SIZE] = "a report has the wrong size",
        [GPUC_OVERFLOW] = "a total has passed 64 bits",
        [GPUC_FOREIGN_DELTAS] = "the deltas are of another generation",
#endif
    };
    return (size_t)status < sizeof phrases / sizeof phrases[0] ? phrases[status] : "";
}
