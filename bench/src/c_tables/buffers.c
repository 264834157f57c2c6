/* The work that `buffers.rs` times. Functions that return a bool tell whether they have worked. */

#include <string.h>

#include "gpuc.h"

static gpuc_chip chip;
static gpuc_counter counters[GPUC_MAX_COUNTERS];
static size_t counter_count;
static gpuc_selection selection;

bool bench_open(const char *generation, const char *api)
{
    return gpuc_open_generation(&chip, generation, api, NULL) == GPUC_OK;
}

bool bench_set_constant(const char *name, uint64_t value)
{
    return gpuc_set_constant(&chip, name, value) == GPUC_OK;
}

bool bench_select(const char *name)
{
    return gpuc_find_counter(&chip, name, &counters[counter_count++]) == GPUC_OK;
}

#if GPUC_HAS_RAW_SAMPLES
#define ITEM_SIZE 48
#define BLOCK_TYPES 4

static gpuc_block block_of_type[BLOCK_TYPES];

bool bench_prepare(void)
{
    static const char *const names[BLOCK_TYPES] = {"frontend", "tiler", "memory", "core"};
    for (size_t type = 0; type < BLOCK_TYPES; type++) {
        if (gpuc_find_block(&chip, names[type], &block_of_type[type]) != GPUC_OK)
            return false;
    }
    return gpuc_prepare(&chip, counters, counter_count, &selection) == GPUC_OK;
}

static uint64_t number_at(const unsigned char *bytes, size_t size)
{
    uint64_t number = 0;
    memcpy(&number, bytes, size);
    return number;
}

/* Walks a list of `kinstr_prfcnt` as a driver would, and evaluates the rows that it names. */
bool bench_evaluate(const unsigned char *region, size_t size, gpuc_result *results)
{
    const void *rows[BLOCK_TYPES][GPUC_MAX_ROWS];
    gpuc_raw_sample sample = {.count_bits = 64, .row_length = 128};
    for (const unsigned char *item = region; number_at(item, 2) != 0; item += ITEM_SIZE) {
        if (number_at(item, 2) == 0x2000) {
            sample.has_duration = true;
            sample.duration_ns = number_at(item + 16, 8) - number_at(item + 8, 8);
            continue;
        }
        size_t type = item[8], instance = item[9], offset = number_at(item + 16, 4);
        if (type >= BLOCK_TYPES || instance >= GPUC_MAX_ROWS || offset + 128 * 8 > size)
            return false;
        rows[type][instance] = region + offset;
        sample.blocks[block_of_type[type]] = (gpuc_rows){rows[type], instance + 1};
    }
    return gpuc_evaluate_selection_raw(&selection, &sample, results) == GPUC_OK;
}
#else
static gpuc_metric_set set;

bool bench_prepare(void)
{
    return gpuc_find_metric_set(&chip, "RenderBasic", &set) == GPUC_OK &&
           gpuc_narrow_to_metric_set(&chip, set) == GPUC_OK &&
           gpuc_prepare(&chip, counters, counter_count, &selection) == GPUC_OK;
}

/* Evaluates two reports that stand side by side. Without `results`, it only takes their deltas. */
bool bench_evaluate(const unsigned char *reports, size_t size, gpuc_result *results)
{
    gpuc_deltas deltas;
    return gpuc_start_deltas(&chip, set, &deltas) == GPUC_OK &&
           gpuc_add_reports(&deltas, reports, reports + size / 2, size / 2) == GPUC_OK &&
           (!results || gpuc_evaluate_selection_deltas(&selection, &deltas, results) == GPUC_OK);
}
#endif
