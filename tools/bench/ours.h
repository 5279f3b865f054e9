/* clfft-ct as a contender. */
#ifndef BENCH_OURS_H
#define BENCH_OURS_H

#include "contender.h"

/* Returns NULL after a complaint. */
clfft_ct_plan *ours_plan(clfft_ct_context *context, const bench_case *c, double tune_seconds);

/* Makes `c`, whose work and memory are set, run a plan that stays the caller's. */
bool ours_enter(contender *c, clfft_ct_plan *plan);

#endif
