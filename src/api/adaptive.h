/* An ADAPTIVE plan is a plan for each route that it has reached. */
#ifndef ADAPTIVE_H
#define ADAPTIVE_H

#include "arrays/arrays.h"

/* Makes the host's plan, and keeps what later ones will need. */
clfft_ct_status adaptive_create(clfft_ct_plan *plan);
void adaptive_destroy(adaptive_plan *adaptive); /* NULL does nothing */

/* The plan for the next execution, which this may first compile. The caller then counts that execution, if it runs. */
clfft_ct_plan *adaptive_plan_for_arrays(clfft_ct_plan *plan);
clfft_ct_status adaptive_plan_for_buffers(clfft_ct_plan *plan, clfft_ct_plan **chosen);
void adaptive_count_execution(clfft_ct_plan *plan, bool was_enqueued);

/* The fastest that it has made. */
const clfft_ct_plan *adaptive_latest(const adaptive_plan *adaptive);

clfft_ct_status adaptive_set_filter(clfft_ct_plan *plan, const void *filter);
clfft_ct_status adaptive_enqueue_filter(clfft_ct_plan *plan, cl_mem filter, uint32_t wait_count, const cl_event *wait,
                                        cl_event *done);

#endif
