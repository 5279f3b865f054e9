#include "opencl.h"

#include "suite.h"

cl_context opencl_context(const clfft_ct_context *context)
{
    cl_context found;
    assert_cl(clGetCommandQueueInfo(clfft_ct_context_queue(context), CL_QUEUE_CONTEXT, sizeof found, &found, NULL));
    return found;
}

cl_device_id opencl_device(const clfft_ct_context *context)
{
    cl_device_id found;
    assert_cl(clGetCommandQueueInfo(clfft_ct_context_queue(context), CL_QUEUE_DEVICE, sizeof found, &found, NULL));
    return found;
}

cl_command_queue opencl_queue(const clfft_ct_context *context, bool out_of_order)
{
    cl_command_queue_properties offered;
    cl_device_id device = opencl_device(context);
    assert_cl(clGetDeviceInfo(device, CL_DEVICE_QUEUE_PROPERTIES, sizeof offered, &offered, NULL));
    cl_command_queue_properties wanted = out_of_order ? CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE : 0;
    cl_command_queue queue = clCreateCommandQueue(opencl_context(context), device, wanted & offered, NULL);
    require(queue);
    return queue;
}

cl_mem opencl_buffer(const clfft_ct_context *context, size_t bytes, const void *contents)
{
    cl_mem_flags flags = CL_MEM_READ_WRITE | (contents ? CL_MEM_COPY_HOST_PTR : 0);
    cl_mem buffer = clCreateBuffer(opencl_context(context), flags, bytes, (void *)contents, NULL);
    require(buffer);
    return buffer;
}

void opencl_read(const clfft_ct_context *context, cl_mem buffer, size_t start, size_t bytes, void *to)
{
    assert_cl(clEnqueueReadBuffer(clfft_ct_context_queue(context), buffer, CL_TRUE, start, bytes, to, 0, NULL, NULL));
}

void opencl_finish(cl_event event)
{
    assert_cl(clWaitForEvents(1, &event));
    clReleaseEvent(event);
}
