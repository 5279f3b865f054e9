#include "space_cuda.h"

#include <cuda_runtime_api.h>
#include <nvrtc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char elementwise_source[] = {
#include "elementwise.cl.inc"
};

static int architecture; /* 90 for sm_90 */
static cudaLibrary_t libraries[2];
static cudaKernel_t kernels[2][ELEMENTWISE_KERNELS];

static bool succeeded(cudaError_t error, const char *action)
{
    if (error != cudaSuccess) fprintf(stderr, "CUDA could not %s: %s\n", action, cudaGetErrorString(error));
    return error == cudaSuccess;
}

bool cuda_space_open(const char *name)
{
    int count = 0;
    if (cudaGetDeviceCount(&count) != cudaSuccess) return false;
    for (int index = 0; index < count; index++) {
        struct cudaDeviceProp device;
        if (!succeeded(cudaGetDeviceProperties(&device, index), "describe a device")) return false;
        if (!strstr(name, device.name) && !strstr(device.name, name)) continue;
        architecture = 10 * device.major + device.minor;
        return succeeded(cudaSetDevice(index), "start");
    }
    return false;
}

static bool allocate(buffer *memory, size_t bytes)
{
    void *handle;
    if (!succeeded(cudaMalloc(&handle, bytes), "allocate")) return false;
    *memory = (buffer){handle, NULL, bytes};
    return true;
}

static void release(buffer *memory) { cudaFree(memory->handle); }

static bool finish(void) { return succeeded(cudaDeviceSynchronize(), "finish its work"); }

static bool write_bytes(const buffer *to, const void *from, size_t bytes)
{
    return succeeded(cudaMemcpy(to->handle, from, bytes, cudaMemcpyHostToDevice), "upload") && finish();
}

static bool read_bytes(void *to, const buffer *from, size_t offset, size_t bytes)
{
    return succeeded(cudaMemcpy(to, (char *)from->handle + offset, bytes, cudaMemcpyDeviceToHost), "read");
}

static bool copy(const buffer *to, const buffer *from, size_t offset, size_t bytes)
{
    return succeeded(cudaMemcpy(to->handle, (char *)from->handle + offset, bytes, cudaMemcpyDeviceToDevice), "copy");
}

static bool poison(const buffer *memory, size_t bytes)
{
    return succeeded(cudaMemset(memory->handle, 0xff, bytes), "fill");
}

static void report_failure(nvrtcProgram program, nvrtcResult error)
{
    size_t bytes = 1;
    nvrtcGetProgramLogSize(program, &bytes);
    char *log = calloc(bytes, 1);
    if (log) nvrtcGetProgramLog(program, log);
    fprintf(stderr, "NVRTC could not compile: %s\n%s", nvrtcGetErrorString(error), log ? log : "");
    free(log);
}

/* Machine code, not PTX, so that a driver older than NVRTC loads it. The caller frees it. */
static char *compile(bool is_f64)
{
    char target[32], group_size[32], per_item[32];
    snprintf(target, sizeof target, "-arch=sm_%d", architecture);
    snprintf(group_size, sizeof group_size, "-DGROUP_SIZE=%d", GROUP_SIZE);
    snprintf(per_item, sizeof per_item, "-DPER_ITEM=%d", PER_ITEM);
    const char *options[] = {target, group_size, per_item, "-DCPU_RUN=0", is_f64 ? "-DREAL=double" : "-DREAL=float"};

    nvrtcProgram program = NULL;
    size_t bytes = 0;
    nvrtcResult error = nvrtcCreateProgram(&program, elementwise_source, "elementwise.cu", 0, NULL, NULL);
    if (!error) error = nvrtcCompileProgram(program, sizeof options / sizeof *options, options);
    if (!error) error = nvrtcGetCUBINSize(program, &bytes);
    char *code = error ? NULL : malloc(bytes);
    if (code) nvrtcGetCUBIN(program, code);
    else report_failure(program, error);
    nvrtcDestroyProgram(&program);
    return code;
}

static bool load(bool is_f64)
{
    char *code = compile(is_f64);
    bool loaded =
        code && succeeded(cudaLibraryLoadData(&libraries[is_f64], code, NULL, NULL, 0, NULL, NULL, 0), "load");
    free(code); /* the driver keeps its own copy */
    return loaded;
}

static bool launch(const elementwise *work)
{
    cudaKernel_t *kernel = &kernels[work->is_f64][work->kernel];
    if (!libraries[work->is_f64] && !load(work->is_f64)) return false;
    if (!*kernel && !succeeded(cudaLibraryGetKernel(kernel, libraries[work->is_f64], elementwise_name(work->kernel)),
                               "find a kernel"))
        return false;
    elementwise w = *work;
    void *out = w.out->handle, *in = w.in->handle, *table = w.table->handle;
    void *arguments[] = {&out, &in, &table, &w.rows, &w.columns, &w.samples, &w.hop, &w.frames};
    dim3 groups = {(unsigned)elementwise_groups(work), 1, 1}, group = {GROUP_SIZE, 1, 1};
    return succeeded(cudaLaunchKernel(*kernel, groups, group, arguments, 0, NULL), "run a kernel");
}

const space cuda_space = {allocate, release, write_bytes, read_bytes, copy, poison, NULL, launch, finish};
