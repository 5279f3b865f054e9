#include "runtime/opencl.h"

#include "support/platform.h"

#include <stdatomic.h>

clfft_ct_status opencl_status(cl_int code, const char *action)
{
    if (code == CL_SUCCESS) return CLFFT_CT_OK;
    if (code == CL_OUT_OF_HOST_MEMORY)
        return FAIL(CLFFT_CT_OUT_OF_MEMORY, "The host has too little memory to %s (OpenCL error %d).", action, code);
    if (code == CL_MEM_OBJECT_ALLOCATION_FAILURE || code == CL_INVALID_BUFFER_SIZE)
        return FAIL(CLFFT_CT_OUT_OF_MEMORY, "The device has too little memory to %s (OpenCL error %d).", action, code);
    if (code == CL_INVALID_EVENT_WAIT_LIST || code == CL_INVALID_EVENT)
        return INVALID("`wait` holds an event that is not valid (OpenCL error %d).", code);
    return FAIL(CLFFT_CT_DEVICE_FAILED, "OpenCL could not %s (error %d).", action, code);
}

static atomic_long first_process;

bool in_forked_child(void) { return first_process && first_process != process_id(); }

clfft_ct_status enter_opencl(void)
{
    if (!first_process) first_process = process_id();
    if (in_forked_child())
        return FAIL(CLFFT_CT_NO_DEVICE,
                    "OpenCL cannot be used in a process forked after its parent used it; the \"host\" device can.");
    return CLFFT_CT_OK;
}
