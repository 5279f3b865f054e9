/* Host arrays on a device that shares the host's memory: no copy at all. */
#include "api/arrays/arrays.h"

/* A driver copies an array that is not aligned to this, so each buffer starts at the boundary before
 * its array, which is in the same page, and the kernel skips the difference. */
enum { ALIGNMENT = 128 };

static cl_int lend(const clfft_ct_plan *plan, plane *data, size_t bytes, cl_mem_flags access)
{
    cl_int code;
    data->skip = (int64_t)((uintptr_t)data->host % ALIGNMENT);
    data->buffer = clCreateBuffer(plan->context->opencl, access | CL_MEM_USE_HOST_PTR, bytes + (size_t)data->skip,
                                  data->host - data->skip, &code);
    return code;
}

static cl_int lend_all(const clfft_ct_plan *plan, operands *on)
{
    const stored_array *arrays = plan->problem.arrays;
    cl_int code = CL_SUCCESS;
    for (int part = 0; part < 2 && code == CL_SUCCESS; part++) {
        plane *in = &on->planes[IN][part], *out = &on->planes[OUT][part];
        const bool shared = in->host == out->host;
        if (out->host)
            code = lend(plan, out,
                        (size_t)larger((int64_t)arrays[OUT].info.bytes, shared ? (int64_t)arrays[IN].info.bytes : 0),
                        CL_MEM_READ_WRITE);
        if (shared) *in = *out;
        else if (in->host && code == CL_SUCCESS) code = lend(plan, in, arrays[IN].info.bytes, CL_MEM_READ_ONLY);
    }
    return code;
}

/* The host's view is sure to be up to date only once the buffer has been mapped. */
static clfft_ct_status run_and_map(clfft_ct_plan *plan, const operands *on)
{
    cl_command_queue queue = plan->context->queue;
    cl_event done;
    TRY(plan_enqueue(plan, *on, (wait_list){0}, &done));
    cl_int code = CL_SUCCESS;
    for (const plane *out = on->planes[OUT]; out < on->planes[OUT] + 2 && out->buffer && code == CL_SUCCESS; out++) {
        cl_event mapped = NULL, unmapped = NULL;
        void *view = clEnqueueMapBuffer(queue, out->buffer, CL_FALSE, CL_MAP_READ, (size_t)out->skip,
                                        plan->problem.arrays[OUT].info.bytes, 1, &done, &mapped, &code);
        if (code != CL_SUCCESS) break;
        clReleaseEvent(done);
        done = mapped;
        code = clEnqueueUnmapMemObject(queue, out->buffer, view, 1, &mapped, &unmapped);
        if (code == CL_SUCCESS) clReleaseEvent(done), done = unmapped;
    }
    TRY(wait_and_release(done));
    return opencl_status(code, "map the output");
}

clfft_ct_status execute_by_lending(clfft_ct_plan *plan, operands on)
{
    const cl_int code = lend_all(plan, &on);
    const clfft_ct_status status =
        code == CL_SUCCESS ? run_and_map(plan, &on) : opencl_status(code, "use the caller's arrays");
    if (status != CLFFT_CT_OK) clFinish(plan->context->queue);
    for (int part = 0; part < 2; part++) {
        cl_mem in = on.planes[IN][part].buffer, out = on.planes[OUT][part].buffer;
        if (in && in != out) clReleaseMemObject(in);
        if (out) clReleaseMemObject(out);
    }
    return status;
}
