/* What the public calls check before they do anything. */
#ifndef CHECKS_H
#define CHECKS_H

#include "arrays/arrays.h"

/* checks.c */
clfft_ct_status check_precision(clfft_ct_context *context, const fft_problem *problem);
clfft_ct_status check_execution(const clfft_ct_plan *plan, clfft_ct_direction direction);
clfft_ct_status check_readiness(const clfft_ct_plan *plan); /* of a plan that runs by itself */

/* plan.c. Unless it `may_use_host`, a plan runs on the context's device whatever its size. */
bool suits_host(clfft_ct_context *context, const fft_problem *problem);
clfft_ct_status create_plan(clfft_ct_context *context, const clfft_ct_problem *problem, bool may_use_host,
                            clfft_ct_plan **plan);

/* buffers.c */
typedef struct {
    cl_mem root;
    size_t start, end;
    cl_mem_flags flags;
} memory_span;
clfft_ct_status check_buffer(const device_plan *plan, cl_mem buffer, const char *name, size_t bytes, bool written,
                             memory_span *span);
clfft_ct_status check_buffers(const device_plan *plan, const clfft_ct_buffers *buffers, bool *is_output_write_only);
clfft_ct_status check_user_buffers(const device_plan *plan, const cl_mem *user);
clfft_ct_status check_wait_list(uint32_t count, const cl_event *events);

#endif
