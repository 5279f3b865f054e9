/* The cases of --check: every kind, precision and algorithm, and each way that the planner has with a length. */
#ifndef BENCH_SWEEP_H
#define BENCH_SWEEP_H

#include "cases.h"

/* Leaves out what the device lacks. Of the defaults it takes all but the problem. Complains if it fails. */
bool cases_add_sweep(case_list *list, const case_options *defaults, const clfft_ct_device_info *device);

#endif
