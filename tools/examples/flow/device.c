#include "device.h"

#include <stdio.h>
#include <stdlib.h>

static const char modes_source[] = {
#include "modes.cl.inc"
};
static const char callbacks_source[] = {
#include "callbacks.cl.inc"
};
static const char kernels_source[] = {
#include "kernels.cl.inc"
};

flow_sizes flow_sizes_for(int64_t grid)
{
    const int64_t limit = (grid - 1) / 3, side = 2 * limit + 1;
    return (flow_sizes){grid, limit, side, side * (limit + 1)};
}

static void fail(flow_device *device, clfft_ct_status status, const char *why)
{
    if (device->status || !status) return;
    device->status = status;
    snprintf(device->failure, sizeof device->failure, "%s", why);
}

static void note_library(flow_device *device, clfft_ct_status status) { fail(device, status, clfft_ct_last_error()); }

static void note_opencl(flow_device *device, cl_int code, const char *attempt)
{
    if (code == CL_SUCCESS) return;
    char why[128];
    snprintf(why, sizeof why, "OpenCL could not %s (error %d).", attempt, code);
    const bool is_memory = code == CL_INVALID_BUFFER_SIZE || code == CL_MEM_OBJECT_ALLOCATION_FAILURE;
    fail(device, is_memory ? CLFFT_CT_OUT_OF_MEMORY : CLFFT_CT_DEVICE_FAILED, why);
}

static void compose_callbacks(flow_device *device)
{
    const bool is_double = device->precision == CLFFT_CT_F64;
    const char *real = is_double ? "double" : "float";
    if (asprintf(&device->callbacks, "%s#define GRID %d\n#define LIMIT %d\ntypedef %s real;\ntypedef %s2 real2;\n%s%s",
                 is_double ? "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n" : "", (int)device->sizes.grid,
                 (int)device->sizes.limit, real, real, modes_source, callbacks_source) >= 0)
        return;
    device->callbacks = NULL;
    fail(device, CLFFT_CT_OUT_OF_MEMORY, "The host is out of memory.");
}

static void build_kernels(flow_device *device)
{
    static const char *const names[KERNEL_COUNT] = {"fill_unshift",  "take_real_part", "runge_kutta",
                                                    "velocity_pass", "square_pass",    "derivative_pass"};
    const char *sources[] = {device->callbacks, kernels_source};
    cl_int code;
    cl_program program = clCreateProgramWithSource(device->opencl, 2, sources, NULL, &code);
    if (code == CL_SUCCESS) code = clBuildProgram(program, 0, NULL, "", NULL, NULL);
    for (int i = 0; i < KERNEL_COUNT && code == CL_SUCCESS; i++)
        device->kernels[i] = clCreateKernel(program, names[i], &code);
    if (program) clReleaseProgram(program);
    note_opencl(device, code, "build the flow's kernels");
}

void device_open(flow_device *device, clfft_ct_context *context, int64_t grid, clfft_ct_precision precision)
{
    *device = (flow_device){.sizes = flow_sizes_for(grid),
                            .precision = precision,
                            .real_bytes = precision == CLFFT_CT_F64 ? sizeof(double) : sizeof(float),
                            .context = context,
                            .queue = clfft_ct_context_queue(context)};
    clfft_ct_device_info info = {0};
    note_library(device, clfft_ct_context_describe(context, &info));
    if (!device->queue) fail(device, CLFFT_CT_UNSUPPORTED, "The flow's kernels need an OpenCL device, not the host.");
    if (precision == CLFFT_CT_F64 && !info.has_f64)
        fail(device, CLFFT_CT_UNSUPPORTED, "The device has no double precision: use single, or another device.");
    if (device->status) return;

    note_opencl(device,
                clGetCommandQueueInfo(device->queue, CL_QUEUE_CONTEXT, sizeof(cl_context), &device->opencl, NULL),
                "find the queue's context");
    compose_callbacks(device);
    if (!device->status) build_kernels(device);
}

void device_close(flow_device *device)
{
    if (device->queue) clFinish(device->queue);
    for (int i = 0; i < device->plan_count; i++) clfft_ct_plan_destroy(device->plans[i]);
    for (int i = 0; i < device->buffer_count; i++) clReleaseMemObject(device->buffers[i]);
    for (int i = 0; i < KERNEL_COUNT; i++)
        if (device->kernels[i]) clReleaseKernel(device->kernels[i]);
    free(device->callbacks);
    *device = (flow_device){0};
}

cl_mem device_buffer(flow_device *device, int64_t reals)
{
    if (device->buffer_count == MOST_BUFFERS) fail(device, CLFFT_CT_INVALID, "MOST_BUFFERS is too small.");
    if (device->status) return NULL;
    cl_int code;
    cl_mem buffer = clCreateBuffer(device->opencl, CL_MEM_READ_WRITE, (size_t)reals * device->real_bytes, NULL, &code);
    note_opencl(device, code, "allocate a field");
    if (buffer) device->buffers[device->buffer_count++] = buffer;
    return buffer;
}

clfft_ct_plan *device_plan(flow_device *device, clfft_ct_problem problem)
{
    if (device->plan_count == MOST_PLANS) fail(device, CLFFT_CT_INVALID, "MOST_PLANS is too small.");
    if (device->status) return NULL;
    problem.precision = device->precision;
    problem.rank = 2;
    problem.shape[0] = problem.shape[1] = device->sizes.grid;
    if (problem.callbacks.load) problem.callbacks.source = device->callbacks;
    clfft_ct_plan *plan = NULL;
    note_library(device, clfft_ct_plan_create(device->context, &problem, &plan));
    return device->plans[device->plan_count++] = plan;
}

void device_transform(flow_device *device, clfft_ct_plan *plan, clfft_ct_direction direction, clfft_ct_buffers buffers)
{
    if (!device->status) note_library(device, clfft_ct_enqueue_buffers(plan, direction, &buffers, 0, NULL, NULL));
}

void device_set_argument(flow_device *device, flow_kernel kernel, cl_uint index, size_t bytes, const void *value)
{
    if (device->status) return;
    note_opencl(device, clSetKernelArg(device->kernels[kernel], index, bytes, value), "set a kernel's argument");
}

void device_launch(flow_device *device, flow_kernel kernel, int64_t items, const cl_mem buffers[])
{
    for (cl_uint i = 0; buffers[i]; i++) device_set_argument(device, kernel, i, sizeof(cl_mem), &buffers[i]);
    if (device->status) return;

    /* A round number lets the driver choose large work-groups. */
    const size_t rounded = (size_t)(items + 255) / 256 * 256;
    note_opencl(device,
                clEnqueueNDRangeKernel(device->queue, device->kernels[kernel], 1, NULL, &rounded, NULL, 0, NULL, NULL),
                "launch a kernel");
}

void device_write(flow_device *device, cl_mem buffer, size_t offset, size_t bytes, const void *from)
{
    if (device->status) return;
    note_opencl(device, clEnqueueWriteBuffer(device->queue, buffer, CL_TRUE, offset, bytes, from, 0, NULL, NULL),
                "upload a field");
}

void device_read(flow_device *device, cl_mem buffer, size_t offset, size_t bytes, void *to)
{
    if (device->status) return;
    note_opencl(device, clEnqueueReadBuffer(device->queue, buffer, CL_TRUE, offset, bytes, to, 0, NULL, NULL),
                "download a field");
}

void device_finish(flow_device *device)
{
    if (!device->status) note_opencl(device, clFinish(device->queue), "finish its work");
}
