/* The actions and the readouts of a pass that is a metric set. */

static gpuc_status require_pass(const gpuc_chip *chip, const gpuc_plan *plan, uint32_t pass)
{
    TRY(require_own_plan(chip, plan));
    return pass < plan->pass_count ? GPUC_OK : GPUC_NOT_FOUND;
}

/* Lists the set's writes as the step that configures. The other steps have no action. */
SETUP_CODE
static gpuc_status list_set_actions(const gpuc_chip *chip, const gpuc_plan *plan, uint32_t pass,
                                    gpuc_step step, gpuc_action *actions, size_t capacity,
                                    size_t *count, gpuc_error *error)
{
    TRY(require_pass(chip, plan, pass));
    if (step != GPUC_STEP_CONFIGURE)
        return (uint32_t)step <= GPUC_STEP_FINISH ? GPUC_OK : GPUC_NOT_FOUND;
    gpuc_register_list lists[GPUC_MAX_REGISTER_LISTS];
    size_t list_count;
    TRY(gpuc_list_register_lists(chip, plan->metric_sets[pass], lists, &list_count, error));
    for (size_t list = 0; list < list_count; list++) {
        struct write_cursor cursor = start_of_list(&lists[list]);
        for (size_t index = 0; index < lists[list].write_count; index++, ++*count) {
            if (*count < capacity)
                actions[*count] = (gpuc_action){GPUC_ACTION_WRITE, next_write(&cursor)};
        }
    }
    return *count <= capacity ? GPUC_OK : GPUC_BUFFER_TOO_SMALL;
}

/* Lists the readouts. The readings come from reports, so the driver supplies them all. */
SETUP_CODE
static gpuc_status list_set_readouts(const gpuc_chip *chip, const gpuc_plan *plan, uint32_t pass,
                                     gpuc_readout *readouts, size_t capacity, size_t *count,
                                     gpuc_error *error)
{
    TRY(require_pass(chip, plan, pass));
    uint32_t end = first_slot_of(plan, pass + 1);
    for (uint32_t slot = first_slot_of(plan, pass); slot < end; slot++) {
        gpuc_block block = block_at(chip, plan->slots[slot].block)->unfiltered;
        TRY(require_instances(chip, block, error));
        struct instances present = present_instances(chip, block);
        for (uint32_t instance = 0; instance < present.end; instance++) {
            if (!contains(present, instance) || !plan->slots[slot].is_read)
                continue;
            gpuc_readout readout = {.slot = slot, .instance = instance, .is_supplied = true};
            if (*count < capacity)
                readouts[*count] = readout;
            ++*count;
        }
    }
    return *count <= capacity ? GPUC_OK : GPUC_BUFFER_TOO_SMALL;
}
