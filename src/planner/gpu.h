/* The parts of planning a GPU's step. */
#ifndef GPU_H
#define GPU_H

#include "planner/planner.h"

enum { WARP = 32 };

/* gpu_tiles.c */
int64_t local_points(const planner *p);
bool lies_across(const fft_pass *pass, int which);
bool filter_lies_across(const fft_pass *pass);
int64_t points_with_spares(const fft_pass *pass);
int64_t choose_tiles(const planner *p, const plan_step *step);

/* gpu_stages.c */
int64_t choose_group(const planner *p, const plan_step *step, int64_t tile_points);
void choose_stages_for_tile(planner *p, fft_pass *pass, plan_step *step);
int64_t stride_in_stage(const fft_pass *pass, int number, bool writing);

/* gpu_banks.c */
void choose_padding(const planner *p, fft_pass *pass, int group, int64_t most_slots);

#endif
