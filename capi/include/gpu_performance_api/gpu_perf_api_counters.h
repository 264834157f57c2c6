/* The C interface of gpu-counters, for C99 and C++11 or later.
 *
 * Its names, numbers and layouts are those of the counter library of AMD's GPUPerfAPI 4.3, so that
 * a program can use either library through either header. docs/c-library.md lists the differences.
 *
 * Any thread may make any call at any time. A null or misaligned pointer, and a context that is not
 * open, get a status. Any other pointer must lead to as many elements as its count says.
 * Strings and infos belong to the library, must not be written to, and last as long as the process.
 */
#ifndef GPU_COUNTERS_GPU_PERF_API_COUNTERS_H
#define GPU_COUNTERS_GPU_PERF_API_COUNTERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* C99 and C++ have nameless structures only as an extension, which every compiler offers. */
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic"
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef uint8_t GpaUInt8;
typedef uint16_t GpaUInt16;
typedef uint32_t GpaUInt32;
typedef uint64_t GpaUInt64;
typedef double GpaFloat64;
typedef uint32_t GpaFlags;

/* What every call answers. These are the values that this library gives. */
typedef enum {
    kGpaStatusOk = 0,
    kGpaStatusErrorNullPointer = -1,
    kGpaStatusErrorContextNotOpen = -2,  /* Closed, or never opened. */
    kGpaStatusErrorIndexOutOfRange = -4, /* No such pass. */
    kGpaStatusErrorCounterNotFound = -5,
    kGpaStatusErrorAlreadyEnabled = -6, /* A selection has a counter twice. */
    kGpaStatusErrorFailed = -23,
    kGpaStatusErrorHardwareNotSupported = -24,
    kGpaStatusErrorApiNotSupported = -26,
    kGpaStatusErrorInvalidParameter = -27,
    kGpaStatusErrorLibLoadMajorVersionMismatch = -29,
    kGpaStatusErrorLibLoadMinorVersionMismatch = -30,
    kGpaStatusErrorInvalidCounterEquation = -39, /* The formula needs an attribute: supply it. */
    kGpaStatusErrorException = -43,              /* A fault of the library. */
    kGpaStatusErrorInvalidCounterGroupData = -44 /* A block has no slot for this kind of sample. */
} GpaStatus;

/* ---- Devices ---- */

typedef enum {
    kGpaApiDirectx11 = 0, kGpaApiDirectx12 = 1, kGpaApiOpengl = 2, kGpaApiVulkan = 3,
    kGpaApiNoSupport = 4
} GpaApiType;

typedef enum { kIgnoreDriver = 0, kAmdProprietaryDriver = 1 } GpaDriverType;

/* The version matters only on Windows. */
typedef struct {
    GpaDriverType driver_type;
    uint32_t major, minor, update;
} GpaDriverInfo;

typedef struct {
    uint32_t vendor_id, device_id, revision_id;
    GpaDriverInfo driver_info;
} GpaSupportedSampleTypeInfo;

typedef enum {
    kGpaContextSampleTypeDiscreteCounter = 1,
    kGpaContextSampleTypeStreamingCounter = 2,
    kGpaContextSampleTypeSqtt = 4
} GpaContextSampleTypeBits;
typedef GpaFlags GpaContextSampleTypeFlags;

/* Gives the kinds of sample that a device can take through an API. It needs no context. */
GpaStatus GpaCounterLibGetSupportedSampleTypes(GpaApiType api,
                                               const GpaSupportedSampleTypeInfo *device,
                                               GpaContextSampleTypeFlags *types);

/* ---- Contexts ---- */

typedef struct _GpaCounterContext *GpaCounterContext;

typedef enum {
    kGpaSessionSampleTypeDiscreteCounter = 0,
    kGpaSessionSampleTypeStreamingCounter = 1,
    kGpaSessionSampleTypeSqtt = 2,                   /* Refused: a thread trace has no counters. */
    kGpaSessionSampleTypeStreamingCounterAndSqtt = 3 /* The same as streaming. */
} GpaSessionSampleType;

/* Other bits are ignored. */
typedef enum {
    kGpaOpenContextDefaultBit = 0,
    kGpaOpenContextHideDerivedCountersBit = 0x01,
    kGpaOpenContextHidePublicCountersBit = 0x01,
    kGpaOpenContextEnableHardwareCountersBit = 0x80
} GpaOpenContextBits;
typedef GpaFlags GpaOpenContextFlags;

typedef enum {
    kGpaHardwareAttributeNumShaderEngines = 0,
    kGpaHardwareAttributeNumShaderArrays = 1,
    kGpaHardwareAttributeNumSimds = 2,
    kGpaHardwareAttributeNumComputeUnits = 3,
    kGpaHardwareAttributeTimestampFrequency = 7, /* In Hz. Without it, times are NaN. */
    kGpaHardwareAttributeNumWavesPerSimd = 11,
    /* The rest are accepted and have no effect. */
    kGpaHardwareAttributeNumRenderBackends = 4,
    kGpaHardwareAttributeClocksPerPrimitive = 5,
    kGpaHardwareAttributeNumPrimitivePipes = 6,
    kGpaHardwareAttributePeakVerticesPerClock = 8,
    kGpaHardwareAttributePeakPrimitivesPerClock = 9,
    kGpaHardwareAttributePeakPixelsPerClock = 10
} GpaHardwareAttributeType;

/* A figure from the driver, which wins over the tables'. A value of 0 counts as not given. */
typedef struct {
    GpaHardwareAttributeType gpa_hardware_attribute_type;
    uint32_t gpa_hardware_attribute_value;
} GpaHardwareAttribute;

/* PCI ids. A revision that is not listed, such as 0xffffffff, has the figures on which all listed
 * ones agree. */
typedef struct {
    uint32_t vendor_id, device_id, revision_id;
    GpaHardwareAttribute *gpa_hardware_attributes; /* Null means none, whatever the count. */
    uint32_t gpa_hardware_attribute_count;
} GpaCounterContextHardwareInfo;

/* Opens a view of a device's counters. It touches no GPU. */
GpaStatus GpaCounterLibOpenCounterContext(GpaApiType api, GpaSessionSampleType sample_type,
                                          GpaCounterContextHardwareInfo device,
                                          GpaOpenContextFlags flags, GpaCounterContext *context);

/* Calls that other threads have begun on the context finish as usual. */
GpaStatus GpaCounterLibCloseCounterContext(GpaCounterContext context);

/* ---- Counters ---- */

typedef enum { kGpaDataTypeFloat64 = 0, kGpaDataTypeUint64 = 1, kGpaDataTypeLast = 2 } GpaDataType;

typedef enum {
    kGpaUsageTypeRatio = 0, kGpaUsageTypePercentage = 1, kGpaUsageTypeCycles = 2,
    kGpaUsageTypeMilliseconds = 3, kGpaUsageTypeBytes = 4, kGpaUsageTypeItems = 5,
    kGpaUsageTypeKilobytes = 6, kGpaUsageTypeNanoseconds = 7, kGpaUsageTypeLast = 8
} GpaUsageType;

/* A counter that can be sampled both ways says that it is discrete. */
typedef enum {
    kGpaCounterSampleTypeDiscrete = 1, kGpaCounterSampleTypeStreaming = 2
} GpaCounterSampleType;

typedef struct {
    uint32_t data_1;
    uint16_t data_2, data_3;
    uint8_t data_4[8];
} GpaUuid;

/* Pa is PA_SU, Sc is PA_SC, Ea is GCEA, and from Gfx11 on Sq is SQG. A block of the definitions
 * that is not listed here has a number of its own, from 0x40000000 up. So has an unlisted stage. */
typedef enum {
    kGpaHwBlockCpf = 0, kGpaHwBlockIa, kGpaHwBlockVgt, kGpaHwBlockPa, kGpaHwBlockSc,
    kGpaHwBlockSpi = 5, kGpaHwBlockSq, kGpaHwBlockSx, kGpaHwBlockTa, kGpaHwBlockTd,
    kGpaHwBlockTcp = 10, kGpaHwBlockTcc, kGpaHwBlockTca, kGpaHwBlockDb, kGpaHwBlockCb,
    kGpaHwBlockGds = 15, kGpaHwBlockSrbm, kGpaHwBlockGrbm, kGpaHwBlockGrbmse, kGpaHwBlockRlc,
    kGpaHwBlockDma = 20, kGpaHwBlockMc, kGpaHwBlockCpg, kGpaHwBlockCpc, kGpaHwBlockWd,
    kGpaHwBlockTcs = 25, kGpaHwBlockAtc, kGpaHwBlockAtcl2, kGpaHwBlockMcvml2, kGpaHwBlockEa,
    kGpaHwBlockRpb = 30, kGpaHwBlockRmi, kGpaHwBlockUmcch, kGpaHwBlockGe, kGpaHwBlockGl1A,
    kGpaHwBlockGl1C = 35, kGpaHwBlockGl1Cg, kGpaHwBlockGl2A, kGpaHwBlockGl2C, kGpaHwBlockCha,
    kGpaHwBlockChc = 40, kGpaHwBlockChcg, kGpaHwBlockGus, kGpaHwBlockGcr, kGpaHwBlockPh,
    kGpaHwBlockUtcl1 = 45, kGpaHwBlockGedist, kGpaHwBlockGese, kGpaHwBlockDfmall, kGpaHwBlockSqWgp,
    kGpaHwBlockPc = 50, kGpaHwBlockGl1XA, kGpaHwBlockGl1XC, kGpaHwBlockWgs, kGpaHwBlockEaCpwd,
    kGpaHwBlockEaSe = 55, kGpaHwBlockCount
} GpaHwBlock;

/* One stage, not a set of bits. */
typedef enum {
    kGpaShaderMaskPs = 0, kGpaShaderMaskVs = 1, kGpaShaderMaskGs = 2, kGpaShaderMaskEs = 3,
    kGpaShaderMaskHs = 4, kGpaShaderMaskLs = 5, kGpaShaderMaskCs = 6, kGpaShaderMaskAll = 7
} GpaShaderMask;

/* One event on one instance of a block, or one of the API's timestamps. */
typedef struct {
    bool is_timing_block;
    union {
        struct {
            GpaHwBlock gpa_hw_block;
            uint32_t gpa_hw_block_instance, gpa_hw_block_event_id;
            GpaShaderMask gpa_shader_mask; /* Only Sq and SqWgp have stages. */
        };
        /* Six names for one number: a key that tells the six timestamps apart. */
        uint32_t gpu_time_bottom_to_bottom_duration, gpu_time_top_to_bottom_duration;
        uint32_t gpu_time_bottom_to_bottom_start, gpu_time_top_to_bottom_start;
        uint32_t gpu_time_bottom_to_bottom_end, gpu_time_top_to_bottom_end;
    };
} GpaHwCounter;

/* What a public ("derived") counter reads, in the order in which it takes the readings. */
typedef struct {
    GpaHwCounter *gpa_hw_counters;
    uint32_t gpa_hw_counter_count;
    GpaUsageType counter_usage_type;
} GpaDerivedCounterInfo;

typedef struct {
    bool is_derived_counter;
    union {
        GpaDerivedCounterInfo *gpa_derived_counter;
        GpaHwCounter *gpa_hw_counter;
    };
} GpaCounterInfo;

/* With is_derived_counter, the name of any counter, in any letter case. Without, its numbers. */
typedef struct {
    bool is_derived_counter;
    union {
        const char *derived_counter_name;
        GpaHwCounter gpa_hw_counter;
    };
} GpaCounterParam;

/* Indices run from 0, public counters first. They may differ between releases: store names. */
GpaStatus GpaCounterLibGetNumCounters(GpaCounterContext context, uint32_t *count);
GpaStatus GpaCounterLibGetCounterIndex(GpaCounterContext context, const GpaCounterParam *wanted,
                                       uint32_t *index);

GpaStatus GpaCounterLibGetCounterName(GpaCounterContext context, uint32_t index, const char **name);
GpaStatus GpaCounterLibGetCounterGroup(GpaCounterContext context, uint32_t index,
                                       const char **group);
GpaStatus GpaCounterLibGetCounterDescription(GpaCounterContext context, uint32_t index,
                                             const char **description);
GpaStatus GpaCounterLibGetCounterDataType(GpaCounterContext context, uint32_t index,
                                          GpaDataType *type);
GpaStatus GpaCounterLibGetCounterUsageType(GpaCounterContext context, uint32_t index,
                                           GpaUsageType *unit);
GpaStatus GpaCounterLibGetCounterUuid(GpaCounterContext context, uint32_t index, GpaUuid *uuid);
GpaStatus GpaCounterLibGetCounterSampleType(GpaCounterContext context, uint32_t index,
                                            GpaCounterSampleType *type);
GpaStatus GpaCounterLibGetCounterInfo(GpaCounterContext context, uint32_t index,
                                      const GpaCounterInfo **info);

/* ---- Passes ---- */

/* The caller sets all three: which pass, and an array with its length. */
typedef struct {
    uint32_t pass_index, counter_count;
    uint32_t *counter_indices;
} GpaPassCounter;

GpaStatus GpaCounterLibGetPassCount(GpaCounterContext context, const uint32_t *indices,
                                    uint32_t count, uint32_t *pass_count);

/* Call it three times with one selection:
 *   1. with neither array, for *pass_count;
 *   2. with sizes, for the number of hardware counters in each of *pass_count passes;
 *   3. with both, for the hardware counters' indices in each of *pass_count elements of passes.
 * Those indices are the ones of a context with kGpaOpenContextEnableHardwareCountersBit. */
GpaStatus GpaCounterLibGetCountersByPass(GpaCounterContext context, uint32_t count,
                                         const uint32_t *indices, uint32_t *pass_count,
                                         uint32_t *sizes, GpaPassCounter *passes);

/* ---- Values ---- */

/* Takes a reading for each hardware counter of the counter's info; 0 for an absent instance. */
GpaStatus GpaCounterLibComputeDerivedCounterResult(GpaCounterContext context, uint32_t index,
                                                   const uint64_t *readings, uint32_t count,
                                                   double *value);

/* One column of a stream. data_offset counts values, and is a multiple of number_of_timestamps. */
typedef struct GpaSpmCounterInfo {
    uint32_t gpu_block_id, gpu_block_instance, data_offset, event_index;
} GpaSpmCounterInfo;

typedef struct GpaSpmData {
    uint32_t number_of_timestamps, number_of_spm_counter_info;
    uint32_t number_of_counter_data;           /* The product of those two. */
    uint32_t number_of_bytes_per_counter_data; /* 2 or 4. */
    const uint64_t *timestamps;                /* Not null, and never read. */
    const GpaSpmCounterInfo *spm_counter_info;
    const uint16_t *counter_data_16bit; /* Column after column; cast from uint32_t for 4 bytes. */
} GpaSpmData;

/* Writes number_of_timestamps values for each of count counters, counter after counter. Absent
 * instances need no column, but each event of a formula needs at least one. Note the small "l". */
GpaStatus GpaCounterlibComputeDerivedSpmCounterResults(GpaCounterContext context,
                                                       const GpaSpmData *stream, uint64_t count,
                                                       const uint32_t *indices, double *values);

/* ---- Loading at run time ---- */

/* The release of GPUPerfAPI whose interface this is: 4, 3, 0, 0. */
GpaStatus GpaCounterLibGetVersion(uint32_t *major, uint32_t *minor, uint32_t *build,
                                  uint32_t *update);

/* Fills a GpaCounterLibFuncTable whose two versions the caller has set. C++ sets them by itself. */
GpaStatus GpaCounterLibGetFuncTable(void *table);

/* Each function in the table's order, with its parameters. */
#define GPU_COUNTERS_FUNCTIONS(F)                                                                  \
    F(GpaCounterLibGetVersion, uint32_t *, uint32_t *, uint32_t *, uint32_t *)                     \
    F(GpaCounterLibGetFuncTable, void *)                                                           \
    F(GpaCounterLibOpenCounterContext, GpaApiType, GpaSessionSampleType,                           \
      GpaCounterContextHardwareInfo, GpaOpenContextFlags, GpaCounterContext *)                     \
    F(GpaCounterLibCloseCounterContext, GpaCounterContext)                                         \
    F(GpaCounterLibGetNumCounters, GpaCounterContext, uint32_t *)                                  \
    F(GpaCounterLibGetCounterName, GpaCounterContext, uint32_t, const char **)                     \
    F(GpaCounterLibGetCounterIndex, GpaCounterContext, const GpaCounterParam *, uint32_t *)        \
    F(GpaCounterLibGetCounterGroup, GpaCounterContext, uint32_t, const char **)                    \
    F(GpaCounterLibGetCounterDescription, GpaCounterContext, uint32_t, const char **)              \
    F(GpaCounterLibGetCounterDataType, GpaCounterContext, uint32_t, GpaDataType *)                 \
    F(GpaCounterLibGetCounterUsageType, GpaCounterContext, uint32_t, GpaUsageType *)               \
    F(GpaCounterLibGetCounterUuid, GpaCounterContext, uint32_t, GpaUuid *)                         \
    F(GpaCounterLibGetCounterSampleType, GpaCounterContext, uint32_t, GpaCounterSampleType *)      \
    F(GpaCounterLibGetCounterInfo, GpaCounterContext, uint32_t, const GpaCounterInfo **)           \
    F(GpaCounterLibComputeDerivedCounterResult, GpaCounterContext, uint32_t, const uint64_t *,     \
      uint32_t, double *)                                                                          \
    F(GpaCounterLibGetPassCount, GpaCounterContext, const uint32_t *, uint32_t, uint32_t *)        \
    F(GpaCounterLibGetCountersByPass, GpaCounterContext, uint32_t, const uint32_t *, uint32_t *,   \
      uint32_t *, GpaPassCounter *)                                                                \
    F(GpaCounterLibGetSupportedSampleTypes, GpaApiType, const GpaSupportedSampleTypeInfo *,        \
      GpaContextSampleTypeFlags *)                                                                 \
    F(GpaCounterlibComputeDerivedSpmCounterResults, GpaCounterContext, const GpaSpmData *,         \
      uint64_t, const uint32_t *, double *)

/* A pointer type for each: GpaCounterLibGetFuncTablePtrType and so on. */
#define GPU_COUNTERS_POINTER_TYPE(name, ...) typedef GpaStatus (*name##PtrType)(__VA_ARGS__);
GPU_COUNTERS_FUNCTIONS(GPU_COUNTERS_POINTER_TYPE)

#define GPA_COUNTER_LIB_FUNC_TABLE_MAJOR_VERSION 3
#define GPA_COUNTER_LIB_FUNC_TABLE_MINOR_VERSION sizeof(GpaCounterLibFuncTable)

typedef struct GpaCounterLibFuncTable {
#ifdef __cplusplus
    uint32_t gpa_counter_lib_major_version = GPA_COUNTER_LIB_FUNC_TABLE_MAJOR_VERSION;
    uint32_t gpa_counter_lib_minor_version = GPA_COUNTER_LIB_FUNC_TABLE_MINOR_VERSION;
#define GPU_COUNTERS_MEMBER(name, ...) name##PtrType name = nullptr;
#define GPU_COUNTERS_AND_SET(name, ...) &&name != nullptr
    /* Whether every function is there. */
    bool IsInit() const { return true GPU_COUNTERS_FUNCTIONS(GPU_COUNTERS_AND_SET); }
#else
    uint32_t gpa_counter_lib_major_version, gpa_counter_lib_minor_version;
#define GPU_COUNTERS_MEMBER(name, ...) name##PtrType name;
#endif
    GPU_COUNTERS_FUNCTIONS(GPU_COUNTERS_MEMBER)
} GpaCounterLibFuncTable;

#undef GPU_COUNTERS_AND_SET
#undef GPU_COUNTERS_MEMBER
#undef GPU_COUNTERS_POINTER_TYPE
#undef GPU_COUNTERS_FUNCTIONS

#ifdef __cplusplus
}
#endif

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

#endif
