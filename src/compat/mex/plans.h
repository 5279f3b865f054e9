/* The gateway's context, and its most recently used plans. */
#ifndef MEX_PLANS_H
#define MEX_PLANS_H

#include "session.h"

clfft_ct_context *plans_context(void);

/* Raises an error unless the device could hold an array of that many elements like those of `like`. */
void require_room(double elements, const mxArray *like);

/* A plan that lasts at least until the next call. It chooses the algorithm. */
clfft_ct_plan *plan_for(clfft_ct_problem problem);

#endif
