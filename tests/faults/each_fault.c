#include "each_fault.h"

#include "suite.h"

#include <errno.h>
#include <stdio.h>

static const struct {
    const char *name;
    fault kind;
} manners[] = {
    {"for lack of memory", {ALL_CALLS & ~FILE_CALLS, ONCE, CL_OUT_OF_HOST_MEMORY, 0}},
    {"for lack of resources", {OPENCL_CALLS | FILE_CALLS, ONCE, CL_OUT_OF_RESOURCES, ENOSPC}},
    {"with every call after it", {ALL_CALLS, FROM_THEN_ON, CL_OUT_OF_RESOURCES, EROFS}},
    {"after it was enqueued", {LAUNCHES, AFTER_ENQUEUE, 0, 0}},
};

static long faults_injected;

__attribute__((destructor)) static void print_total(void)
{
    if (faults_injected) printf("%ld faults were injected in all.\n", faults_injected);
}

bool misbehaves(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    printf("FAULT: ");
    vfprintf(stdout, format, arguments); // NOLINT(clang-analyzer-valist.Uninitialized): started just above
    va_end(arguments);
    putchar('\n');
    return false;
}

static bool behaves(fault kind, long number, fault_attempt *attempt, void *state)
{
    layer_mark_holdings();
    layer_arm(kind, number);
    const bool behaved = attempt(state, &kind);
    layer_heal();
    layer_left_work_running();
    return behaved;
}

/* A front end keeps a context, whose caches may fill once. A leak comes back when the fault does. */
static bool survives(fault kind, long number, fault_attempt *attempt, void *state)
{
    for (int round = 0; round < 2; round++) {
        if (!behaves(kind, number, attempt, state)) return false;
        if (layer_holds_as_marked()) return true;
    }
    layer_print_new_holdings();
    return misbehaves("it leaks, or releases too much");
}

int mishandled_faults(const char *name, unsigned calls, fault_attempt *attempt, void *state)
{
    const bool verbose = number_from_environment("CLFFT_CT_TEST_VERBOSE", 0);
    const long before = faults_injected;
    int mishandled = 0;
    for (size_t m = 0; m < COUNT(manners); m++) {
        fault kind = manners[m].kind;
        kind.calls &= calls;
        for (long number = 1; kind.calls && (number == 1 || layer_struck()); number++) {
            if (verbose) printf("%s: call %ld fails %s\n", name, number, manners[m].name);
            const bool survived = survives(kind, number, attempt, state);
            faults_injected += layer_struck() != NULL;
            mishandled += !survived;
            if (!survived)
                printf("  That was in \"%s\", when call %ld, to %s, failed %s.\n", name, number,
                       layer_struck() ? layer_struck() : "nothing", manners[m].name);
        }
    }
    printf("%6ld faults: %s\n", faults_injected - before, name);
    require(faults_injected > before);
    return mishandled;
}
