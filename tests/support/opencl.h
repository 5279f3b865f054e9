/* The OpenCL calls that a user of the library makes. Each fails the test if OpenCL fails. */
#ifndef OPENCL_H
#define OPENCL_H

#include <CL/cl.h>
#include <clfft_ct.h>

#define assert_cl(call) assert_int_equal(call, CL_SUCCESS)

cl_context opencl_context(const clfft_ct_context *context);
cl_device_id opencl_device(const clfft_ct_context *context);

/* Another queue beside the context's. It is out of order if that is asked for and the device has such. */
cl_command_queue opencl_queue(const clfft_ct_context *context, bool out_of_order);

/* `contents` may be NULL. */
cl_mem opencl_buffer(const clfft_ct_context *context, size_t bytes, const void *contents);

void opencl_read(const clfft_ct_context *context, cl_mem buffer, size_t start, size_t bytes, void *to);

/* Waits for an event, and releases it. */
void opencl_finish(cl_event event);

#endif
