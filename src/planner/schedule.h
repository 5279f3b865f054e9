/* What the planner makes, and the runtime carries out: passes, grouped into steps, and launched. */
#ifndef SCHEDULE_H
#define SCHEDULE_H

#include "planner/traits.h"
#include "problem/problem.h"
#include "tables/tables.h"

typedef enum {
    TEXTBOOK_KERNELS,
    PORTABLE_KERNELS,
    OVERLAP_ADD_KERNEL,
    COPY_KERNEL,
    GPU_KERNELS,
    CPU_KERNELS
} kernel_family;

/* One kernel. The numbers after `kernel` become its macros and arguments. */
typedef struct {
    kernel_family family;
    const char *kernel;
    int first_pass, pass_count;
    int64_t item_units; /* units in one item of the batch */

    int64_t block_units;
    int64_t group, item_points, registers, tile_slots, block_tiles, ring_blocks, lag; /* GPU */
    int64_t lanes, work_points, staging_vectors, work_items, block_bytes[2];          /* CPU */
    int64_t stage, from, to, unit_tasks, round_units;                                 /* portable */
    int work_area;
    bool adds_overlaps;
    int64_t length, stride, span; /* textbook */
    int64_t local_bytes;
} plan_step;

/* No pass of a chain need lag by more tiles than there are. */
static inline int64_t chain_lag(const plan_step *step, int64_t units)
{
    return step->block_tiles ? smaller(step->lag, divide_up(units, step->block_units) * step->block_tiles) : 0;
}

/* kernels/common/arguments.cl. The portable kernels serve every problem, so they take every buffer. */
static inline bool takes_rare_buffers(const fft_problem *problem, const plan_step *step)
{
    const stored_array *arrays = problem->arrays;
    return step->family == PORTABLE_KERNELS || is_convolution(problem) || arrays[IN].callback || arrays[OUT].callback ||
           plane_count(&arrays[IN]) > 1 || plane_count(&arrays[OUT]) > 1;
}

typedef struct {
    int step;
    int64_t first_item, first_unit, units, work_items;
} step_launch;

typedef struct {
    device_traits traits;
    bool is_double, wide_index;

    fft_pass *passes;
    plan_step *steps;
    step_launch *launches;
    int pass_count, step_count, launch_count;
    table_list tables;

    int64_t scratch_reals;
    int64_t counter_count;                     /* in each half: kernels/gpu/chain.cl */
    int64_t padded_lengths[CLFFT_CT_MAX_RANK]; /* of a convolution's DFT, in the order of its axes */
    text reasons;
} schedule;

static inline const step_launch *first_launch_of(const schedule *plan, int step)
{
    const step_launch *launch = plan->launches;
    while (launch->step != step) launch++;
    return launch;
}

/* Needs no device. On failure there is nothing to free. */
clfft_ct_status schedule_create(const fft_problem *problem, const device_traits *traits, schedule *plan);
void schedule_free(schedule *plan);

/* The problems that turn a convolution's filter into the spectrum that its passes read: from the
 * caller's spectrum back to weights, if it is given as one, and from weights to the padded spectrum. */
clfft_ct_status filter_weights_problem(const fft_problem *convolution, fft_problem *weights);
clfft_ct_status filter_spectrum_problem(const fft_problem *convolution, const schedule *plan, fft_problem *spectrum);

/* describe.c: for the caller to free. */
char *describe_step(const schedule *plan, int step);
char *describe_schedule(const fft_problem *problem, const schedule *plan, const char *device);

#endif
