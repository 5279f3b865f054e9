/* What the planner makes, and the runtime carries out: passes, grouped into steps, and launched. */
#ifndef SCHEDULE_H
#define SCHEDULE_H

#include "host/host.h"
#include "planner/traits.h"
#include "problem/problem.h"
#include "tables/tables.h"

typedef struct {
    tile_layout layouts[MAX_FUSED];
    bool in_halves;
    int64_t tile_slots;
    int64_t butterfly_points;              /* the most that a work-item holds in a stage */
    int64_t registers;                     /* a limit for the compiler, or 0 */
    int64_t block_tiles, ring_blocks, lag; /* of a chain: kernels/gpu/chain.cl */
} gpu_step;

typedef struct {
    bundle_layout layouts[MAX_FUSED];
    int64_t lanes, work_points, row_buffer_vectors, work_items;
    int64_t block_bytes[2]; /* to prefetch, by side */
} cpu_step;

typedef struct {
    int stage;          /* of the pass, or NO_STAGE for a kernel that runs none */
    int64_t line_tasks; /* work-items for each line */
    int work_area;      /* the part of scratch that holds both work areas */
    int64_t from, to;   /* where those start in scratch, in reals */
} portable_step;

enum { NO_STAGE = -1 };

typedef struct {
    enum { REVERSE_BITS, MAKE_TWIDDLES, MERGE_DFTS } action;
    int64_t length, stride, span, work_items;
} textbook_step;

/* The buffers that a kernel takes: kernels/common/arguments.cl. */
typedef struct {
    bool input, output, planes, scratch, counters, filter, users;
} taken_buffers;

/* One kernel, which runs `pass_count` passes. */
typedef struct {
    const struct kernel_family *family;
    const char *kernel;
    int first_pass, pass_count;
    int64_t item_units;  /* units in one item of the batch */
    int64_t block_units; /* units that go through all the passes together */
    int64_t round_units; /* the most units in one launch, or 0 for no limit */
    int64_t group, local_bytes;
    taken_buffers takes;
    union { /* its family's own part */
        gpu_step gpu;
        cpu_step cpu;
        host_step host;
        portable_step portable;
        textbook_step textbook;
    };
} plan_step;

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

    int64_t items; /* along the problem's batch_dimension(), or 1 if the launches cannot take them apart */
    int64_t scratch_reals;
    int64_t first_item_reals,
        next_item_reals;   /* a launch of k items stays within the first and k - 1 times the second */
    int64_t counter_count; /* in each half: kernels/gpu/chain.cl */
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

/* The size of that spectrum. A CPU reads a whole vector where the last lines need only part of one. */
static inline size_t filter_bytes(const fft_problem *spectrum)
{
    return spectrum->arrays[OUT].info.bytes + TABLE_SPARE * spectrum->arrays[OUT].info.element_bytes;
}

/* programs.c, for the caller to free. `name` receives the kernel's name in that source. */
enum { KERNEL_NAME_BYTES = 32 };
char *source_for_step(const fft_problem *problem, const schedule *plan, int step, char *name);

/* gpu/group_fft.c, as clfft_ct_group_fft_source says. */
clfft_ct_status write_group_fft(const fft_problem *problem, const device_traits *traits, const char *name,
                                int64_t group, clfft_ct_group_fft *fft);

/* describe.c: for the caller to free. */
char *describe_step(const schedule *plan, int step);
char *describe_schedule(const fft_problem *problem, const schedule *plan, const char *device);

#endif
