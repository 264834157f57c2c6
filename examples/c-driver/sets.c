/* From a PCI id to three values, on a GPU with metric sets. The reports are made up. */

#include <stdio.h>
#include <stdlib.h>

#include "intel.h"

#define LENGTH(array) (sizeof(array) / sizeof(array)[0])

static const intel_counter wanted[] = {
    INTEL_COUNTER_GpuBusy,
    INTEL_COUNTER_SamplersBusy,
    INTEL_COUNTER_HsStall,
};

static intel_chip chip;
static intel_plan plan;
static intel_error error;

static void check(intel_status status)
{
    if (status != INTEL_OK) {
        fprintf(stderr, "%s %s\n", intel_status_text(status), error.text != NULL ? error.text : "");
        exit(EXIT_FAILURE);
    }
}

/* A driver would give the kernel the GUID and the writes, and open a stream of this layout. */
static void configure(intel_metric_set set, const intel_metric_set_info *info)
{
    uint32_t format;
    check(intel_get_layout_id(&chip, set, "i915", &format));
    printf("%s has the GUID %s and the format %u\n", info->name, info->guid, (unsigned)format);

    intel_register_list lists[INTEL_MAX_REGISTER_LISTS];
    size_t count;
    check(intel_list_register_lists(&chip, set, lists, &count, &error));
    for (size_t index = 0; index < count; index++) {
        static intel_write writes[1024];
        check(intel_copy_writes(&lists[index], writes, LENGTH(writes)));
        printf("  %zu writes of the kind %s\n", lists[index].write_count, lists[index].kind);
    }
}

/* A driver would take the reports from its stream, and add each consecutive pair. */
static void measure(intel_metric_set set, size_t report_size, intel_deltas *deltas)
{
    unsigned char start[256] = {0}, end[256] = {0};
    intel_report_field field;
    for (size_t index = 0; intel_get_report_field(&chip, set, index, &field) == INTEL_OK; index++)
        end[field.offset] = 50;
    end[12] = 200; /* This is the clock. */
    check(intel_start_deltas(&chip, set, deltas));
    check(intel_add_reports(deltas, start, end, report_size));
}

/* Prints the counters that the plan reads in one set. */
static void print_values(intel_metric_set set, const intel_deltas *deltas)
{
    for (size_t index = 0; index < LENGTH(wanted); index++) {
        intel_metric_set planned;
        intel_counter_info info;
        check(intel_get_planned_set(&chip, &plan, wanted[index], &planned));
        if (planned != set)
            continue;
        check(intel_describe_counter(&chip, wanted[index], &info));
        intel_result result = intel_evaluate_deltas(&chip, wanted[index], deltas, &error);
        check(result.status);
        printf("  %s = %.1f (%s)\n", info.name, result.value, intel_unit_name(info.unit));
    }
}

int main(void)
{
    check(intel_open_device(&chip, 0x8086, 0x9a49, INTEL_NONE, "oa", &error));
    check(intel_set_constant(&chip, "subslice_mask", 0x3f)); /* The kernel knows this one. */
    check(intel_plan_passes(&chip, wanted, LENGTH(wanted), true, &plan, &error));

    for (uint32_t pass = 0; pass < plan.pass_count; pass++) {
        intel_metric_set set = plan.metric_sets[pass];
        intel_metric_set_info info;
        intel_deltas deltas;
        check(intel_describe_metric_set(&chip, set, &info));
        configure(set, &info);
        measure(set, info.report_size, &deltas);
        print_values(set, &deltas);
    }
    return EXIT_SUCCESS;
}
