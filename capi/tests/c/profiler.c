/* Uses the library as a profiler does, then as a careless one does. It prints "ok" or each fault. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef LOAD
#include <dlfcn.h>
#endif

#include "gpu_performance_api/gpu_perf_api_counters.h"

static GpaCounterLibFuncTable lib;
static _Atomic int faults;

static void check(bool holds, int line, const char *condition) {
    if (holds) return;
    faults++;
    printf("line %d: %s\n", line, condition);
}

#define CHECK(condition) check(condition, __LINE__, #condition)
#define OK(call) CHECK(lib.GpaCounterLib##call == kGpaStatusOk)
#define FAILS(status, call) CHECK(lib.GpaCounterLib##call == kGpaStatusError##status)

/* Sizes and offsets of GPUPerfAPI 4.3 on a 64-bit target. */
#if UINTPTR_MAX == UINT64_MAX
#define LAYOUT(type, size, member, offset) \
    _Static_assert(sizeof(type) == size && offsetof(type, member) == offset, #type)
LAYOUT(GpaCounterLibFuncTable, 160, GpaCounterLibGetCounterInfo, 112);
LAYOUT(GpaCounterContextHardwareInfo, 32, gpa_hardware_attribute_count, 24);
LAYOUT(GpaHwCounter, 20, gpa_shader_mask, 16);
LAYOUT(GpaHwCounter, 20, gpu_time_top_to_bottom_end, 4);
LAYOUT(GpaDerivedCounterInfo, 16, counter_usage_type, 12);
LAYOUT(GpaCounterInfo, 16, gpa_hw_counter, 8);
LAYOUT(GpaCounterParam, 32, gpa_hw_counter, 8);
LAYOUT(GpaPassCounter, 16, counter_indices, 8);
LAYOUT(GpaSupportedSampleTypeInfo, 28, driver_info, 12);
LAYOUT(GpaSpmCounterInfo, 16, event_index, 12);
LAYOUT(GpaSpmData, 40, counter_data_16bit, 32);
LAYOUT(GpaUuid, 16, data_4, 8);
#endif

static GpaHardwareAttribute frequency = {kGpaHardwareAttributeTimestampFrequency, 100000000};
static const GpaCounterContextHardwareInfo navi31 = {0x1002, 0x744c, 0xc8, &frequency, 1};
static const GpaCounterContextHardwareInfo vega = {0x1002, 0x687f, 0xc1, &frequency, 1};

static GpaCounterContext open_context(GpaCounterContextHardwareInfo device) {
    GpaCounterContext context = NULL;
    OK(OpenCounterContext(kGpaApiVulkan, kGpaSessionSampleTypeDiscreteCounter, device,
                          kGpaOpenContextEnableHardwareCountersBit, &context));
    return context;
}

static uint32_t find(GpaCounterContext context, const char *name) {
    GpaCounterParam wanted = {.is_derived_counter = true, .derived_counter_name = name};
    uint32_t index = 0;
    OK(GetCounterIndex(context, &wanted, &index));
    return index;
}

static void load_table(GpaCounterLibGetFuncTablePtrType get) {
    lib.gpa_counter_lib_major_version = 2;
    CHECK(get(&lib) == kGpaStatusErrorLibLoadMajorVersionMismatch);
    lib.gpa_counter_lib_major_version = GPA_COUNTER_LIB_FUNC_TABLE_MAJOR_VERSION;
    lib.gpa_counter_lib_minor_version = sizeof lib + 8;
    CHECK(get(&lib) == kGpaStatusErrorLibLoadMinorVersionMismatch);

    /* The table of an older header ends earlier. */
    lib.gpa_counter_lib_minor_version =
        offsetof(GpaCounterLibFuncTable, GpaCounterLibGetSupportedSampleTypes);
    CHECK(get(&lib) == kGpaStatusOk);
    CHECK(lib.GpaCounterLibGetCountersByPass && !lib.GpaCounterLibGetSupportedSampleTypes);

    lib.gpa_counter_lib_minor_version = GPA_COUNTER_LIB_FUNC_TABLE_MINOR_VERSION;
    CHECK(get(&lib) == kGpaStatusOk && lib.GpaCounterLibGetFuncTable == get);
    uint32_t major, minor, build, update;
    OK(GetVersion(&major, &minor, &build, &update));
    CHECK(major == 4 && minor == 3);

    GpaSupportedSampleTypeInfo device = {0x1002, 0x744c, 0xc8, {kIgnoreDriver, 0, 0, 0}};
    GpaContextSampleTypeFlags types = 0;
    OK(GetSupportedSampleTypes(kGpaApiDirectx12, &device, &types));
    CHECK(types & kGpaContextSampleTypeStreamingCounter);
}

static void describe(GpaCounterContext context) {
    uint32_t index = find(context, "gpubusy"), count = 0;
    const char *name, *group, *description;
    GpaDataType type;
    GpaUsageType unit;
    GpaCounterSampleType sample_type;
    GpaUuid uuid;
    OK(GetCounterName(context, index, &name));
    OK(GetCounterGroup(context, index, &group));
    OK(GetCounterDescription(context, index, &description));
    CHECK(find(context, name) == index && !strcmp(group, "Timing") && strlen(description) > 10);
    OK(GetCounterDataType(context, index, &type));
    OK(GetCounterUsageType(context, index, &unit));
    OK(GetCounterSampleType(context, index, &sample_type));
    OK(GetCounterUuid(context, index, &uuid));
    CHECK(type == kGpaDataTypeFloat64 && unit == kGpaUsageTypePercentage);
    CHECK(sample_type == kGpaCounterSampleTypeDiscrete && uuid.data_3 >> 12 == 5);

    GpaCounterParam wanted = {.is_derived_counter = false};
    wanted.gpa_hw_counter.gpa_hw_block = kGpaHwBlockTa;
    wanted.gpa_hw_counter.gpa_hw_block_instance = 12;
    wanted.gpa_hw_counter.gpa_hw_block_event_id = 15;
    const GpaCounterInfo *info;
    OK(GetCounterIndex(context, &wanted, &index));
    OK(GetCounterName(context, index, &name));
    OK(GetCounterDataType(context, index, &type));
    OK(GetCounterInfo(context, index, &info));
    CHECK(!strcmp(name, "TA12_PERF_SEL_TA_BUSY") && type == kGpaDataTypeUint64);
    CHECK(!info->is_derived_counter && info->gpa_hw_counter->gpa_shader_mask == kGpaShaderMaskAll);

    OK(GetNumCounters(context, &count));
    OK(GetCounterName(context, count - 1, &name));
    FAILS(CounterNotFound, GetCounterName(context, count, &name));
    FAILS(CounterNotFound, GetCounterGroup(context, UINT32_MAX, &group));
    FAILS(Failed, GetCounterInfo(context, count, &info));
    CHECK(!name && !group);
}

/* The clock gives 1000 cycles, and texture unit i is busy for 10 times i of them. */
static uint64_t read_counter(GpaHwCounter counter) {
    return counter.gpa_hw_block == kGpaHwBlockTa ? counter.gpa_hw_block_instance * 10 : 1000;
}

static void collect(GpaCounterContext context, double busiest) {
    uint32_t indices[] = {find(context, "TexUnitBusy"), find(context, "GPUTime")};
    uint32_t pass_count = 0, sizes[2];
    OK(GetPassCount(context, indices, 2, &pass_count));
    CHECK(pass_count == 2);
    OK(GetCountersByPass(context, 2, indices, &pass_count, sizes, NULL));
    GpaPassCounter passes[2];
    for (uint32_t i = 0; i < 2; i++)
        passes[i] = (GpaPassCounter){i, sizes[i], malloc(sizes[i] * sizeof(uint32_t))};
    OK(GetCountersByPass(context, 2, indices, &pass_count, sizes, passes));
    uint32_t timestamps = 0;
    const GpaCounterInfo *info;
    for (uint32_t i = 0; i < 2; i++) {
        for (uint32_t j = 0; j < sizes[i]; j++) {
            OK(GetCounterInfo(context, passes[i].counter_indices[j], &info));
            timestamps += info->gpa_hw_counter->is_timing_block;
        }
        free(passes[i].counter_indices);
    }

    OK(GetCounterInfo(context, indices[0], &info));
    uint32_t count = info->gpa_derived_counter->gpa_hw_counter_count;
    CHECK(info->is_derived_counter && timestamps == 1 && sizes[0] + sizes[1] == count + 1);
    uint64_t *readings = malloc(count * sizeof *readings);
    for (uint32_t i = 0; i < count; i++)
        readings[i] = read_counter(info->gpa_derived_counter->gpa_hw_counters[i]);
    double value = 0;
    OK(ComputeDerivedCounterResult(context, indices[0], readings, count, &value));
    CHECK(value == busiest);
    FAILS(Failed, ComputeDerivedCounterResult(context, indices[0], readings, count + 1, &value));
    FAILS(InvalidParameter, ComputeDerivedCounterResult(context, indices[0], readings, 0, &value));
    free(readings);
}

static void stream(GpaCounterContext context) {
    enum { TIMES = 301 };
    static const uint64_t times[TIMES];
    uint32_t index = find(context, "TexUnitBusyCycles");
    GpaSpmCounterInfo columns[] = {{kGpaHwBlockTa, 1, TIMES, 15}, {kGpaHwBlockTa, 0, 0, 15}};
    uint16_t *data = malloc(2 * TIMES * sizeof *data);
    double *values = malloc(TIMES * sizeof *values);
    for (int i = 0; i < TIMES; i++) data[i] = 100, data[TIMES + i] = (uint16_t)i;
    const GpaSpmData good = {TIMES, 2, 2 * TIMES, 2, times, columns, data};
#define COMPUTE(spm, count, values) \
    lib.GpaCounterlibComputeDerivedSpmCounterResults(context, spm, count, &index, values)
    CHECK(COMPUTE(&good, 1, values) == kGpaStatusOk);
    CHECK(values[0] == 100 && values[TIMES - 1] == TIMES - 1);

    GpaSpmData bad;
#define REFUSED(status, change) \
    (bad = good, change, CHECK(COMPUTE(&bad, 1, values) == kGpaStatusError##status))
    REFUSED(NullPointer, bad.timestamps = NULL);
    REFUSED(NullPointer, bad.spm_counter_info = NULL);
    REFUSED(NullPointer, bad.counter_data_16bit = NULL);
    REFUSED(InvalidParameter, bad.number_of_timestamps = 0);
    REFUSED(InvalidParameter, bad.number_of_counter_data++);
    REFUSED(InvalidParameter, bad.number_of_bytes_per_counter_data = 8);
    /* In 32 bits the product wraps round to the right count. */
    REFUSED(InvalidParameter, bad.number_of_timestamps += 0x80000000u);
    REFUSED(InvalidParameter, (bad.number_of_bytes_per_counter_data = 4, bad.counter_data_16bit++));
    CHECK(COMPUTE(NULL, 1, values) == kGpaStatusErrorNullPointer);
    CHECK(COMPUTE(&good, 1, NULL) == kGpaStatusErrorNullPointer);
    CHECK(COMPUTE(&good, 0, values) == kGpaStatusErrorInvalidParameter);
    CHECK(COMPUTE(&good, UINT64_MAX, values) == kGpaStatusErrorInvalidParameter);
    CHECK(COMPUTE(&good, 1, (double *)data) == kGpaStatusErrorInvalidParameter);
    REFUSED(InvalidParameter, columns[0].data_offset = 2 * TIMES);
    free(data);
    free(values);
}

/* Makes each call that takes a context, with `out` as the pointer to its result. The counter at
 * `index` must have one input. */
static void expect_of_every_call(GpaStatus status, GpaCounterContext context, uint32_t index,
                                 void *out) {
    GpaCounterParam wanted = {.is_derived_counter = true, .derived_counter_name = "GPUBusy"};
    uint64_t reading = 1;
    uint16_t narrow = 1;
    GpaSpmCounterInfo column = {0, 0, 0, 0};
    GpaSpmData spm = {1, 1, 1, 2, &reading, &column, &narrow};
    CHECK(lib.GpaCounterLibGetNumCounters(context, out) == status);
    CHECK(lib.GpaCounterLibGetCounterName(context, index, out) == status);
    CHECK(lib.GpaCounterLibGetCounterIndex(context, &wanted, out) == status);
    CHECK(lib.GpaCounterLibGetCounterGroup(context, index, out) == status);
    CHECK(lib.GpaCounterLibGetCounterDescription(context, index, out) == status);
    CHECK(lib.GpaCounterLibGetCounterDataType(context, index, out) == status);
    CHECK(lib.GpaCounterLibGetCounterUsageType(context, index, out) == status);
    CHECK(lib.GpaCounterLibGetCounterUuid(context, index, out) == status);
    CHECK(lib.GpaCounterLibGetCounterSampleType(context, index, out) == status);
    CHECK(lib.GpaCounterLibGetCounterInfo(context, index, out) == status);
    CHECK(lib.GpaCounterLibComputeDerivedCounterResult(context, index, &reading, 1, out) == status);
    CHECK(lib.GpaCounterLibGetPassCount(context, &index, 1, out) == status);
    CHECK(lib.GpaCounterLibGetCountersByPass(context, 1, &index, out, NULL, NULL) == status);
    CHECK(lib.GpaCounterlibComputeDerivedSpmCounterResults(context, &spm, 1, &index, out) == status);
}

/* Passes closed handles, null pointers and wrong values. Each must get its status. */
static void misuse(void) {
    uint64_t room[4];
    void *out = room;
    GpaCounterContext closed = open_context(navi31);
    const char *name;
    OK(GetCounterName(closed, find(closed, "ta0_perf_sel_ta_busy"), &name));
    OK(CloseCounterContext(closed));
    CHECK(!strcmp(name, "TA0_PERF_SEL_TA_BUSY"));

    GpaCounterContext context = open_context(navi31);
    uint32_t gpu_time = find(context, "GPUTime");
    expect_of_every_call(kGpaStatusErrorContextNotOpen, closed, gpu_time, out);
    expect_of_every_call(kGpaStatusErrorContextNotOpen, (GpaCounterContext)room, gpu_time, out);
    expect_of_every_call(kGpaStatusErrorNullPointer, NULL, gpu_time, out);
    expect_of_every_call(kGpaStatusErrorNullPointer, context, gpu_time, NULL);
    expect_of_every_call(kGpaStatusErrorInvalidParameter, context, gpu_time, (char *)room + 1);
    FAILS(ContextNotOpen, CloseCounterContext(closed));
    FAILS(NullPointer, CloseCounterContext(NULL));
    FAILS(NullPointer, GetFuncTable(NULL));
    FAILS(NullPointer, GetVersion(out, out, out, NULL));
    FAILS(NullPointer, GetSupportedSampleTypes(kGpaApiVulkan, NULL, out));
    FAILS(NullPointer, GetPassCount(context, NULL, 1, out));
    FAILS(NullPointer, ComputeDerivedCounterResult(context, 0, NULL, 1, out));

    GpaCounterParam wanted = {.is_derived_counter = true, .derived_counter_name = NULL};
    FAILS(NullPointer, GetCounterIndex(context, NULL, out));
    FAILS(NullPointer, GetCounterIndex(context, &wanted, out));
    wanted.derived_counter_name = "\xff no UTF-8";
    FAILS(CounterNotFound, GetCounterIndex(context, &wanted, out));
    memset(&wanted.is_derived_counter, 2, 1);
    FAILS(InvalidParameter, GetCounterIndex(context, &wanted, out));
    OK(CloseCounterContext(context));

    const GpaCounterContextHardwareInfo nvidia = {0x10de, 0x744c, 0xc8, NULL, 0};
    FAILS(NullPointer, OpenCounterContext(kGpaApiVulkan, 0, navi31, 0, NULL));
    FAILS(HardwareNotSupported, OpenCounterContext(kGpaApiVulkan, 0, nvidia, 0, out));
    FAILS(HardwareNotSupported, OpenCounterContext(-1, 0, navi31, 0, out));
    FAILS(InvalidParameter, OpenCounterContext(0, kGpaSessionSampleTypeSqtt, navi31, 0, out));
    FAILS(InvalidParameter, OpenCounterContext(0, 9, navi31, 0, out));
    FAILS(InvalidParameter,
          OpenCounterContext(0, 0, navi31, kGpaOpenContextHideDerivedCountersBit, out));
}

/* Each thread works on a context that all share, and on one of its own. */
static void *profile(void *shared) {
    GpaCounterContext own = open_context(vega);
    describe(shared);
    collect(own, 63);
    collect(shared, 95);
    stream(own);
    OK(CloseCounterContext(own));
    return NULL;
}

int main(void) {
#ifdef LOAD
    void *library = dlopen(LOAD, RTLD_NOW);
    GpaCounterLibGetFuncTablePtrType get = NULL;
    if (!library) return puts(dlerror()), 1;
    *(void **)&get = dlsym(library, "GpaCounterLibGetFuncTable");
    load_table(get);
#else
    load_table(GpaCounterLibGetFuncTable);
#endif
    GpaCounterContext shared = open_context(navi31);
    pthread_t threads[3];
    for (int i = 0; i < 3; i++) CHECK(!pthread_create(&threads[i], NULL, profile, shared));
    for (int i = 0; i < 3; i++) CHECK(!pthread_join(threads[i], NULL));
    OK(CloseCounterContext(shared));
    misuse();
#ifdef LOAD
    dlclose(library);
#endif
    if (!faults) puts("ok");
    return faults != 0;
}
