// The header in C++: the table sets its own versions, and each name is exported with C linkage.
#include <cstdio>

#include "gpu_performance_api/gpu_perf_api_counters.h"

#define EXPORTED(name) (table.GpaCounterLib##name == GpaCounterLib##name)

int main() {
    GpaCounterLibFuncTable table;
    if (table.IsInit() || GpaCounterLibGetFuncTable(&table) != kGpaStatusOk || !table.IsInit())
        return 1;
    bool same = EXPORTED(GetVersion) && EXPORTED(GetFuncTable) && EXPORTED(OpenCounterContext) &&
                EXPORTED(CloseCounterContext) && EXPORTED(GetNumCounters) &&
                EXPORTED(GetCounterName) && EXPORTED(GetCounterIndex) &&
                EXPORTED(GetCounterGroup) && EXPORTED(GetCounterDescription) &&
                EXPORTED(GetCounterDataType) && EXPORTED(GetCounterUsageType) &&
                EXPORTED(GetCounterUuid) && EXPORTED(GetCounterSampleType) &&
                EXPORTED(GetCounterInfo) && EXPORTED(ComputeDerivedCounterResult) &&
                EXPORTED(GetPassCount) && EXPORTED(GetCountersByPass) &&
                EXPORTED(GetSupportedSampleTypes) &&
                table.GpaCounterlibComputeDerivedSpmCounterResults ==
                    GpaCounterlibComputeDerivedSpmCounterResults;
    std::puts(same ? "ok" : "the table has a function in another's place");
}
