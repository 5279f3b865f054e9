/* OpenCL's errors as ours, and its devices. */
#ifndef OPENCL_H
#define OPENCL_H

#include "planner/traits.h"

#include <CL/cl.h>

/* OK, or a status whose sentence says what could not be done. */
clfft_ct_status opencl_status(cl_int code, const char *action);
#define TRY_CL(call, action) TRY(opencl_status(call, action))

/* Whether the driver ran short, rather than finding fault with what it was given. */
static inline bool is_shortage(cl_int code) { return code == CL_OUT_OF_HOST_MEMORY || code == CL_OUT_OF_RESOURCES; }

/* Refuses in a process that was forked after its parent had used OpenCL, where any call could hang. */
clfft_ct_status enter_opencl(void);
bool in_forked_child(void);

/* As clfft_ct_context_create says; NULL is the best. */
clfft_ct_status find_device(const char *wanted, cl_device_id *device);
clfft_ct_status describe_device(cl_device_id device, clfft_ct_device_info *info);
clfft_ct_status read_traits(cl_device_id device, const clfft_ct_device_info *info, device_traits *traits);

bool same_ignoring_case(const char *a, const char *b);

#endif
