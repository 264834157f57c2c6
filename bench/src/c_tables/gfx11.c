/* The work that `mod.rs` times. Functions that return a bool tell whether they have worked. */

#include "gpuc.h"

static gpuc_chip chip;
static gpuc_sample sample = {.has_duration = true, .duration_ns = 1000000};
static gpuc_plan plan;
static gpuc_selection selection;
static gpuc_counter counters[GPUC_MAX_COUNTERS];
static size_t counter_count;

bool bench_open(void)
{
    return gpuc_open_device(&chip, 0x1002, 0x744c, 0xc8, "vulkan", NULL) == GPUC_OK &&
           gpuc_set_constant(&chip, "timestamp_frequency", 100000000) == GPUC_OK;
}

bool bench_select(const char *name)
{
    return gpuc_find_counter(&chip, name, &counters[counter_count++]) == GPUC_OK;
}

/* Gives one input of the counter that was selected last its counts. */
bool bench_supply(size_t index, const uint64_t *counts, size_t length)
{
    gpuc_input input;
    if (gpuc_get_input(&chip, counters[counter_count - 1], index, &input) != GPUC_OK)
        return false;
    sample.readings[input.event] = (gpuc_reading){counts, length};
    return true;
}

void bench_evaluate_each(gpuc_result *results)
{
    for (size_t index = 0; index < counter_count; index++)
        results[index] = gpuc_evaluate(&chip, counters[index], &sample, NULL);
}

void bench_evaluate_many(gpuc_result *results)
{
    gpuc_evaluate_many(&chip, counters, counter_count, &sample, results);
}

bool bench_prepare(void)
{
    return gpuc_prepare(&chip, counters, counter_count, &selection) == GPUC_OK;
}

void bench_evaluate_prepared(gpuc_result *results)
{
    gpuc_evaluate_selection(&selection, &sample, results);
}

/* Returns the number of passes, which is 0 after a failure. */
uint32_t bench_plan(void)
{
    gpuc_plan_passes(&chip, counters, counter_count, false, &plan, NULL);
    return plan.pass_count;
}
