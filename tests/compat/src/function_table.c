/* Loads the library that the argument names, and prints what holds of each function in the header:
 * that the library exports it, and that the function table has it in the header's place.
 * The compiler's command line defines REPORT_EACH_FUNCTION as a REPORT(name) for each. */
#include <dlfcn.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include "gpu_performance_api/gpu_perf_api_counters.h"

static void report(void *library, const GpaCounterLibFuncTable *table, const char *name,
                   size_t offset) {
    void *exported = dlsym(library, name);
    if (exported == NULL) return;
    printf("%s is exported\n", name);

    void *in_table;
    memcpy(&in_table, (const char *)table + offset, sizeof in_table);
    size_t first = offsetof(GpaCounterLibFuncTable, GpaCounterLibGetVersion);
    if (in_table == exported)
        printf("%s is entry %zu of the table\n", name, (offset - first) / sizeof in_table);
}

int main(int count, char **arguments) {
    void *library = count == 2 ? dlopen(arguments[1], RTLD_NOW) : NULL;
    if (library == NULL) {
        fprintf(stderr, "cannot load the library: %s\n", count == 2 ? dlerror() : "none is named");
        return 1;
    }
    puts("[functions]");

    GpaCounterLibFuncTable table = {
        .gpa_counter_lib_major_version = GPA_COUNTER_LIB_FUNC_TABLE_MAJOR_VERSION,
        .gpa_counter_lib_minor_version = GPA_COUNTER_LIB_FUNC_TABLE_MINOR_VERSION,
    };
    GpaCounterLibGetFuncTablePtrType fill_table = dlsym(library, "GpaCounterLibGetFuncTable");
    if (fill_table != NULL && fill_table(&table) == kGpaStatusOk)
        puts("the library accepts the table's version and size");

#define REPORT(name) report(library, &table, #name, offsetof(GpaCounterLibFuncTable, name));
    REPORT_EACH_FUNCTION
    return 0;
}
