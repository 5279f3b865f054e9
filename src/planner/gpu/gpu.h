/* The parts of planning a GPU's step. */
#ifndef GPU_H
#define GPU_H

#include "planner/planner.h"

enum {
    POINTS_FOR_IDLE_SLOT = 16, /* in the usual padding */
    ENOUGH_RESIDENT_GROUPS = 2 /* one computes while the other waits */
};

static inline tile_side *tile_side_at(tile_layout *layout, int side) { return side == IN ? &layout->in : &layout->out; }
static inline bool has_rader_stage(const tile_layout *layout) { return is_rader_stage(layout->primes); }
static inline int64_t slot_bytes(const planner *p, bool in_halves) { return point_bytes(p) / (in_halves ? 2 : 1); }

/* hardware.c */
int64_t largest_group(const planner *p);
int64_t local_slots(const planner *p, bool in_halves);
int64_t most_register_points(const planner *p);
int64_t registers_of_points(const planner *p, int64_t points);
int64_t registers_each(const planner *p, int64_t groups, int64_t group);
int64_t groups_by_memory(const planner *p, int64_t bytes);
int64_t groups_by_registers(const planner *p, const plan_step *step);
int64_t resident_groups(const planner *p, const plan_step *step);

/* tiles.c */
bool gpu_line_fits(const planner *p, const draft *pass, int64_t points);
int64_t gpu_longest_column(const planner *p);
bool lies_across(const fft_pass *pass, int which);
bool filter_lies_across(const fft_pass *pass);
bool may_gain_by_halves(const planner *p, const fft_pass *pass);
int64_t points_with_spares(const fft_pass *pass);
int64_t wanted_tile_points(const planner *p, int64_t all_points, int64_t divisor);
int64_t fewest_lines(const planner *p, const fft_pass *pass, int64_t wanted_points);
int64_t choose_tiles(const planner *p, plan_step *step);

/* trips.c */
bool gpu_gains_by_joining(const planner *p, int64_t points);
int64_t gpu_first_radix(const planner *p, const int64_t *points);

/* stages.c */
int64_t choose_group(const planner *p, const plan_step *step, int64_t tile_points);
void add_dft_stages(planner *p, fft_pass *pass, const radix_list *by_axis, tile_layout *layout);
void choose_stages_for_tile(planner *p, draft *pass, tile_layout *layout, plan_step *step);
void note_butterfly_points(const fft_pass *pass, const tile_layout *layout, plan_step *step);
radix_list radices_for_lone_tile(const planner *p, const fft_pass *pass, int axis, int64_t group);

/* transfers.c */
bool keeps_its_hands(const fft_pass *pass, const tile_layout *layout);
void choose_transfers(planner *p, draft *made, int64_t group, tile_layout *layout);

/* banks.c */
void choose_padding(const planner *p, const fft_pass *pass, const plan_step *step, tile_layout *layout);

/* steps.c */
bool is_small_chain(const planner *p, const plan_step *step);
bool gpu_gains_by_fusing(const planner *p, const plan_step *step);
void plan_gpu_step(planner *p, plan_step step);

/* family.c: the macros that kernels/core reads. */
void define_core_numbers(program_text *program, const device_traits *traits, const fft_pass *passes,
                         const plan_step *step);

#endif
