/* From a PCI id to the values of three counters, in C. The readings are made up. */

#include <stdio.h>
#include <stdlib.h>

#include "gpuc.h"

#define LENGTH(array) (sizeof(array) / sizeof(array)[0])

static const gpuc_counter wanted[] = {
    GPUC_COUNTER_GPUBusy,
    GPUC_COUNTER_L2CacheHit,
    GPUC_COUNTER_TexUnitBusy,
};

static gpuc_chip chip;
static gpuc_plan plan;
static gpuc_error error;
/* The counts of each slot of the plan, by instance. */
static gpuc_reading readings[GPUC_MAX_SLOTS];

static void check(gpuc_status status)
{
    if (status != GPUC_OK) {
        fprintf(stderr, "%s %s\n", gpuc_status_text(status), error.text != NULL ? error.text : "");
        exit(EXIT_FAILURE);
    }
}

/* A driver would put the actions of each step into a command buffer, around its workload. */
static void program_pass(uint32_t pass)
{
    gpuc_action actions[256];
    size_t count;
    check(gpuc_list_actions(&chip, &plan, pass, GPUC_STEP_CONFIGURE, actions, LENGTH(actions),
                            &count, &error));
    printf("pass %u is configured by %zu actions\n", (unsigned)pass, count);
}

/* A driver would fill the counts from the registers that gpuc_list_readouts names. */
static gpuc_reading read_slot(const gpuc_slot *slot)
{
    gpuc_block_info block;
    check(gpuc_describe_block(&chip, slot->block, &block));
    uint64_t *counts = calloc(block.instance_count, sizeof *counts);
    for (uint32_t instance = 0; counts != NULL && instance < block.instance_count; instance++)
        counts[instance] = (block.instance_count == 1 ? 1000u : 500u) - 100u * slot->number;
    return (gpuc_reading){counts, block.instance_count};
}

static void print_value(gpuc_counter counter)
{
    gpuc_counter_info info;
    check(gpuc_describe_counter(&chip, counter, &info));
    gpuc_sample sample = {0};
    for (size_t input = 0; input < info.input_count; input++) {
        uint32_t slot;
        check(gpuc_get_source(&chip, &plan, counter, input, &slot));
        sample.readings[plan.slots[slot].event] = readings[slot];
    }
    gpuc_result result = gpuc_evaluate(&chip, counter, &sample, &error);
    check(result.status);
    printf("%s = %.1f (%s)\n", info.name, result.value, gpuc_unit_name(info.unit));
}

int main(void)
{
    check(gpuc_open_device(&chip, 0x1002, 0x744c, 0xc8, "vulkan", &error));
    check(gpuc_set_constant(&chip, "fused_shader_engines", 0)); /* The kernel knows this one. */
    check(gpuc_plan_passes(&chip, wanted, LENGTH(wanted), false, &plan, &error));
    check(gpuc_fit_to_registers(&chip, &plan, &error));

    for (uint32_t pass = 0; pass < plan.pass_count; pass++)
        program_pass(pass);
    for (uint32_t slot = 0; slot < plan.slot_count; slot++)
        readings[slot] = read_slot(&plan.slots[slot]);
    for (size_t index = 0; index < LENGTH(wanted); index++)
        print_value(wanted[index]);
    return EXIT_SUCCESS;
}
