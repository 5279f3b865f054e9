/* A transform with its routes, shared by the handles that are copies of one another. */
#ifndef FFTW3_PLAN_H
#define FFTW3_PLAN_H

#include "passes.h"
#include "routes.h"

#include <stdatomic.h>

/* Any number of threads may execute a plan at once, so all that changes after planning is atomic. */
typedef struct {
    transform shape;
    array_pair arrays;
    char *name;
    route_range routes;
    clfft_ct_plan *direct;       /* the core's, if an execution is only ever one call of that, on the host */
    int64_t earlier_points;      /* transformed by earlier plans of this shape */
    atomic_int_least64_t points; /* and by this one, before it reached the tuned route */
    _Atomic(passes *) ready[ROUTE_COUNT];
    atomic_bool failed[ROUTE_COUNT]; /* to be planned, or to run */
    _Atomic(char *) spare_copy;      /* memory for the next input_guard */
    atomic_int executions_running;
    atomic_size_t references;
} compat_plan;

compat_plan *plan_create(const transform *shape, const request *asked);

/* A plan starts with one reference, and ends with its last. */
compat_plan *plan_retain(compat_plan *plan);
void plan_release(compat_plan *plan);

/* The route for the next execution, made ready. Only the host's can be left unready, for lack of memory. */
route plan_prepare(compat_plan *plan);

/* Ends the program, saying why, if it cannot give the right result. NULL arrays are the plan's own. */
void plan_execute(compat_plan *plan, const array_pair *arrays);

void plan_print(compat_plan *plan, FILE *file);
char *plan_to_string(compat_plan *plan);

/* The nominal counts of a radix-2 FFT, whatever the kernels do. */
typedef struct {
    double additions, multiplications;
} operation_counts;
operation_counts plan_operations(const compat_plan *plan);
double plan_cost(const compat_plan *plan);

#endif
