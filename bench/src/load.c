/* Loads a counter library, opens a context, and prints the seconds that this took.
 *
 * It is C because a Rust process has libgcc_s loaded already, which a library may need. */

#include <dlfcn.h>
#include <stdio.h>
#include <time.h>

#include "gpu_performance_api/gpu_perf_api_counters.h"

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

int main(int argc, char **argv) {
    /* The device and its clock are those of `abi.rs`. */
    GpaHardwareAttribute clock = {kGpaHardwareAttributeTimestampFrequency, 100000000};
    GpaCounterContextHardwareInfo device = {0x1002, 0x744c, 0xc8, &clock, 1};
    GpaCounterContext context;
    if (argc != 2) return 2;

    double began = seconds_now();
    void *library = dlopen(argv[1], RTLD_LAZY);
    GpaCounterLibOpenCounterContextPtrType open_context =
        library ? dlsym(library, "GpaCounterLibOpenCounterContext") : NULL;
    if (!open_context) {
        fprintf(stderr, "%s\n", dlerror());
        return 1;
    }
    GpaStatus status = open_context(kGpaApiVulkan, kGpaSessionSampleTypeDiscreteCounter, device,
                                    kGpaOpenContextEnableHardwareCountersBit, &context);
    double seconds = seconds_now() - began;
    if (status != kGpaStatusOk) {
        fprintf(stderr, "opening a context gave the status %d\n", status);
        return 1;
    }
    printf("%.9f\n", seconds);
    return 0;
}
