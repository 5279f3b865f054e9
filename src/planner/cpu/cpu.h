/* The parts of planning a CPU's step. */
#ifndef CPU_H
#define CPU_H

#include "planner/planner.h"

static inline bundle_side *bundle_side_at(bundle_layout *layout, int side)
{
    return side == IN ? &layout->in : &layout->out;
}

/* family.c: the macros of kernels/cpu/vectors.cl. */
void define_lanes(program_text *program, const device_traits *traits, int64_t lanes);

/* steps.c */
int64_t widest_cpu_lanes(const device_traits *traits, bool is_double);
bool cpu_line_fits(const planner *p, const draft *pass, int64_t points);
bool has_narrow_columns(const planner *p, const draft *pass);
int64_t cpu_longest_column(const planner *p);
bool cpu_gains_by_fusing(const planner *p, const plan_step *step);
void plan_cpu_step(planner *p, plan_step step);

/* traffic.c */
bool passes_cache(const planner *p); /* whether the two arrays do */
void choose_band(const planner *p, const plan_step *step, const fft_pass *pass, bundle_layout *layout);
void plan_cpu_traffic(const planner *p, plan_step *step);

#endif
