/* One way to do a case: the plain copy, our plan, or a peer's. */
#ifndef BENCH_CONTENDER_H
#define BENCH_CONTENDER_H

#include "timing.h"
#include "workspace.h"

typedef struct measurement {
    bool ran, right;
    bool own_convolution; /* a peer convolved by itself, and not as a pipeline */
    double time_us, plan_ms, first_result_ms, error;
} measurement;

typedef struct contender {
    const workload *work;
    workspace *memory;
    void *plan;
    bool (*run)(const struct contender *self); /* starts one call */
    void (*destroy)(struct contender *self);   /* may be NULL */

    measurement measured;
} contender;

/* Runs once on fresh input into poisoned output, and sets `ran`, `first_result_ms` and `error`. */
void check_contender(contender *c);

/* Sets `time_us` of those that ran, or clears `ran`. */
void time_contenders(contender *contenders, int count, clfft_ct_device_type device);

#endif
