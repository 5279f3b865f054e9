/* Arrays on the OpenCL device under test. */
#include "complain.h"
#include "space.h"

#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>

enum { CPU_RUN = 4096, CPU_COPY_RUN_BYTES = 256 << 10, CPU_VECTOR_BYTES = 64, GPU_VECTOR_BYTES = 16 };

static const char copy_source[] = {
#include "copy.cl.inc"
};
static const char elementwise_source[] = {
#include "elementwise.cl.inc"
};

static struct {
    cl_command_queue queue;
    cl_context context;
    cl_device_id device;
    bool is_cpu;
    size_t group_size;
    cl_kernel copy, elementwise[2][ELEMENTWISE_KERNELS]; /* built on first use */
} cl;

bool opencl_ok(cl_int error, const char *action)
{
    return error == CL_SUCCESS || complain("the device could not %s (OpenCL error %d)", action, error);
}

void opencl_space_open(cl_command_queue queue, const clfft_ct_device_info *device)
{
    cl.queue = queue;
    cl.is_cpu = device->type == CLFFT_CT_CPU;
    clGetCommandQueueInfo(queue, CL_QUEUE_CONTEXT, sizeof cl.context, &cl.context, NULL);
    clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof cl.device, &cl.device, NULL);
    clGetDeviceInfo(cl.device, CL_DEVICE_MAX_WORK_GROUP_SIZE, sizeof cl.group_size, &cl.group_size, NULL);
    if (cl.group_size > GROUP_SIZE) cl.group_size = GROUP_SIZE;
}

void opencl_space_close(void)
{
    if (cl.copy) clReleaseKernel(cl.copy);
    for (int is_f64 = 0; is_f64 < 2; is_f64++)
        for (int i = 0; i < ELEMENTWISE_KERNELS; i++)
            if (cl.elementwise[is_f64][i]) clReleaseKernel(cl.elementwise[is_f64][i]);
}

/* A CPU device works on host pages, so FFTW and MKL can be timed on the very same memory. */
static bool allocate(buffer *memory, size_t bytes)
{
    buffer pages = {0};
    if (cl.is_cpu && !host_space.allocate(&pages, bytes)) return false;
    cl_int error;
    cl_mem handle = clCreateBuffer(cl.context, cl.is_cpu ? CL_MEM_USE_HOST_PTR : 0, bytes, pages.host, &error);
    if (!handle) {
        host_space.release(&pages);
        return complain("the device has no room for a buffer of %zu bytes (OpenCL error %d)", bytes, error);
    }
    *memory = (buffer){handle, pages.host, bytes};
    return true;
}

static bool finish(void) { return opencl_ok(clFinish(cl.queue), "finish its work"); }

static void release(buffer *memory)
{
    finish();
    clReleaseMemObject(memory->handle);
    host_space.release(memory);
}

static bool write_bytes(const buffer *to, const void *from, size_t bytes)
{
    return opencl_ok(clEnqueueWriteBuffer(cl.queue, to->handle, CL_TRUE, 0, bytes, from, 0, NULL, NULL), "upload");
}

static bool read_bytes(void *to, const buffer *from, size_t offset, size_t bytes)
{
    return opencl_ok(clEnqueueReadBuffer(cl.queue, from->handle, CL_TRUE, offset, bytes, to, 0, NULL, NULL), "read");
}

static bool copy(const buffer *to, const buffer *from, size_t offset, size_t bytes)
{
    return opencl_ok(clEnqueueCopyBuffer(cl.queue, from->handle, to->handle, offset, 0, bytes, 0, NULL, NULL), "copy");
}

static size_t divide_up(size_t count, size_t unit) { return (count + unit - 1) / unit; }

/* Buffers are whole mebibytes, so here and in plain_copy the count may be rounded up to wide vectors. */
static bool poison(const buffer *memory, size_t bytes)
{
    const cl_ulong ones[2] = {CL_ULONG_MAX, CL_ULONG_MAX};
    bytes = divide_up(bytes, sizeof ones) * sizeof ones;
    return opencl_ok(clEnqueueFillBuffer(cl.queue, memory->handle, ones, sizeof ones, 0, bytes, 0, NULL, NULL), "fill");
}

bool opencl_space_build(const char *source, const char *options, const char *name, cl_kernel *kernel)
{
    cl_int error;
    cl_program program = clCreateProgramWithSource(cl.context, 1, &source, NULL, &error);
    if (!error) error = clBuildProgram(program, 1, &cl.device, options, NULL, NULL);
    if (!error) *kernel = clCreateKernel(program, name, &error);
    if (program) clReleaseProgram(program);
    return !error || complain("the device could not build the kernel %s (OpenCL error %d)", name, error);
}

static bool enqueue(cl_kernel kernel, size_t groups, size_t rows)
{
    size_t local[2] = {cl.is_cpu ? 1 : cl.group_size, 1}, global[2] = {groups * local[0], rows};
    return opencl_ok(clEnqueueNDRangeKernel(cl.queue, kernel, 2, NULL, global, local, 0, NULL, NULL), "run a kernel");
}

static bool plain_copy(const buffer *to, const buffer *from, size_t bytes)
{
    if (!cl.copy && !opencl_space_build(copy_source, "-w", cl.is_cpu ? "copy_cpu" : "copy_gpu", &cl.copy)) return false;
    cl_ulong count = divide_up(bytes, cl.is_cpu ? CPU_VECTOR_BYTES : GPU_VECTOR_BYTES);
    clSetKernelArg(cl.copy, 0, sizeof(cl_mem), &to->handle);
    clSetKernelArg(cl.copy, 1, sizeof(cl_mem), &from->handle);
    clSetKernelArg(cl.copy, 2, sizeof count, &count);
    return enqueue(cl.copy, cl.is_cpu ? divide_up(bytes, CPU_COPY_RUN_BYTES) : divide_up(count, cl.group_size), 1);
}

static bool build_elementwise(const elementwise *work, cl_kernel *kernel)
{
    char options[128];
    snprintf(options, sizeof options, "-w -DREAL=%s -DGROUP_SIZE=%d -DPER_ITEM=%d -DCPU_RUN=%d",
             work->is_f64 ? "double" : "float", GROUP_SIZE, PER_ITEM, cl.is_cpu ? CPU_RUN : 0);
    return (cl.is_cpu || cl.group_size == GROUP_SIZE) &&
           opencl_space_build(elementwise_source, options, elementwise_name(work->kernel), kernel);
}

static bool launch(const elementwise *work)
{
    cl_kernel *kernel = &cl.elementwise[work->is_f64][work->kernel];
    if (!*kernel && !build_elementwise(work, kernel)) return false;
    const cl_mem buffers[] = {work->out->handle, work->in->handle, work->table->handle};
    const cl_uint numbers[] = {work->rows, work->columns, work->samples, work->hop, work->frames};
    for (cl_uint i = 0; i < 3; i++) clSetKernelArg(*kernel, i, sizeof(cl_mem), &buffers[i]);
    for (cl_uint i = 0; i < 5; i++) clSetKernelArg(*kernel, 3 + i, sizeof(cl_uint), &numbers[i]);
    if (cl.is_cpu) return enqueue(*kernel, divide_up(work->columns, CPU_RUN), work->rows);
    return enqueue(*kernel, elementwise_groups(work), 1);
}

const space opencl_space = {allocate, release, write_bytes, read_bytes, copy, poison, plain_copy, launch, finish};
