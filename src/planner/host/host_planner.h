/* The parts of planning the host's step. */
#ifndef HOST_PLANNER_H
#define HOST_PLANNER_H

#include "planner/planner.h"

/* How a pass fills the lanes. */
typedef struct {
    const host_kernels *kernels;
    int64_t rows; /* of the matrix that a line is read as, or 0 if each lane takes a line */
    double cost;  /* in instructions for each line */
} host_method;

/* The trait `lanes` counts floats. Below 16 it rules out AVX-512, and below 8 AVX2. */
static inline const host_kernels *const *usable_kernels(const planner *p)
{
    const int64_t lanes = p->traits->extensions ? p->traits->lanes : 0;
    const int64_t allowed = lanes >= 16 ? AVX512 : lanes >= 8 ? AVX2 : BASELINE;
    return host_kernels_for((int)smaller(allowed, host_instruction_set()), p->problem->is_double);
}

/* methods.c. The pass's loops have been merged. */
host_method choose_host_method(const planner *p, const fft_pass *pass, const host_step *step);
radix_list host_radices(const planner *p, const host_kernels *kernels, int64_t length);

/* sides.c */
void describe_host_side(planner *p, const fft_pass *pass, int which, host_side *layout);
host_motion motion_in_bundles(const fft_pass *pass, int which, const host_side *layout);
host_motion motion_in_lines(const fft_pass *pass, int which, const host_side *layout);

#endif
