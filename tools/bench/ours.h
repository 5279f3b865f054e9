/* clfft-ct as a contender. */
#ifndef BENCH_OURS_H
#define BENCH_OURS_H

#include "contender.h"

/* Returns NULL after a complaint. */
clfft_ct_plan *ours_plan(clfft_ct_context *context, const bench_case *c, double tune_seconds);

/* Why a plan on an OpenCL device is a lesser one than the case asks for, or NULL. The caller frees it. */
char *ours_fallback(const clfft_ct_plan *plan, const bench_case *c);

/* Makes `c`, whose work and memory are set, run a plan that stays the caller's. */
bool ours_enter(contender *c, clfft_ct_plan *plan);

#endif
