/* VkFFT's OpenCL back end, on the same queue and buffers as ours. */
#include "peer.h"

#include <stdio.h>

#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized" /* GCC raises this even inside a system header */
#endif
/* When a kernel fails to build, VkFFT would print its whole source among the results. */
#define printf(...) ((void)0)
#define VKFFT_BACKEND 3
#include <vkFFT.h>

enum { OLDEST_VERSION = 10304 };

/* VkFFT keeps pointers to handles and sizes, so they live beside its application. */
typedef struct binding {
    cl_mem handle;
    pfUINT bytes;
} binding;

typedef struct vkfft_plan {
    VkFFTApplication application;
    binding main, input, filters;
} vkfft_plan;

static cl_command_queue queue;
static cl_context context;
static cl_device_id device;

static bool open_peer(const clfft_ct_device_info *info, cl_command_queue device_queue)
{
    (void)info;
    queue = device_queue;
    return VkFFTGetVersion() >= OLDEST_VERSION &&
           !clGetCommandQueueInfo(queue, CL_QUEUE_CONTEXT, sizeof context, &context, NULL) &&
           !clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof device, &device, NULL);
}

static bool is_convolution(const peer_transform *t)
{
    return t->kind == CLFFT_CT_CONV || t->kind == CLFFT_CT_REAL_CONV;
}

/* VkFFT lists the fastest axis first, and its stride i is the step of the axis outside that one. */
static void set_strides(const peer_transform *t, int64_t pitch, pfUINT *strides)
{
    for (int i = 0; i < t->rank; i++) strides[i] = (pfUINT)peer_stride(t, pitch, t->rank - 2 - i);
}

/* The size of the array and not of its buffer, since VkFFT allocates as much again for itself. */
static binding bind(const peer_transform *t, const buffer *memory, int64_t pitch, bool is_real)
{
    int64_t element_bytes = (t->precision == CLFFT_CT_F64 ? 8 : 4) * (is_real ? 1 : 2);
    return (binding){memory->handle, (pfUINT)(t->batch * peer_stride(t, pitch, -1) * element_bytes)};
}

static void use_main(VkFFTConfiguration *c, vkfft_plan *plan, const peer_transform *t, const buffer *memory,
                     int64_t pitch)
{
    plan->main = bind(t, memory, pitch, t->kind == CLFFT_CT_R2R);
    c->buffer = &plan->main.handle;
    c->bufferSize = &plan->main.bytes;
    set_strides(t, pitch, c->bufferStride);
}

static void use_input(VkFFTConfiguration *c, vkfft_plan *plan, const peer_transform *t, const buffer *memory,
                      int64_t pitch)
{
    plan->input = bind(t, memory, pitch, c->performR2C || t->kind == CLFFT_CT_R2R);
    c->isInputFormatted = 1;
    c->inputBuffer = &plan->input.handle;
    c->inputBufferSize = &plan->input.bytes;
    set_strides(t, pitch, c->inputBufferStride);
}

/* A convolution ignores numberBatches, and takes its batch as the features of one vector. */
static VkFFTConfiguration configuration(const peer_transform *t)
{
    VkFFTConfiguration c = {.FFTdim = (pfUINT)t->rank, .device = &device, .context = &context};
    for (int i = 0; i < t->rank; i++) c.size[i] = (pfUINT)t->shape[t->rank - 1 - i];
    if (t->filters) c.coordinateFeatures = (pfUINT)t->batch;
    else c.numberBatches = (pfUINT)t->batch;
    c.doublePrecision = t->precision == CLFFT_CT_F64;
    c.performR2C = t->kind == CLFFT_CT_R2C || t->kind == CLFFT_CT_C2R || t->kind == CLFFT_CT_REAL_CONV;
    if (t->kind == CLFFT_CT_R2R && t->r2r < CLFFT_CT_DST1) c.performDCT = 1 + t->r2r - CLFFT_CT_DCT1;
    else if (t->kind == CLFFT_CT_R2R) c.performDST = 1 + t->r2r - CLFFT_CT_DST1;
    return c;
}

/* The complex side of a real transform is always the main buffer, so C2R "returns to the input". */
static bool plan_transform(vkfft_plan *plan, const peer_transform *t)
{
    VkFFTConfiguration c = configuration(t);
    bool is_c2r = t->kind == CLFFT_CT_C2R;
    use_main(&c, plan, t, is_c2r ? t->in : t->out, is_c2r ? t->in_pitch : t->out_pitch);
    if (t->in != t->out) use_input(&c, plan, t, is_c2r ? t->out : t->in, is_c2r ? t->out_pitch : t->in_pitch);
    c.inverseReturnToInputBuffer = is_c2r && t->in != t->out;
    c.makeForwardPlanOnly = t->direction == CLFFT_CT_FORWARD;
    c.makeInversePlanOnly = t->direction == CLFFT_CT_INVERSE;
    c.kernelConvolution = t->filters != NULL;
    return initializeVkFFT(&plan->application, c) == VKFFT_SUCCESS;
}

static bool run(void *handle, const peer_transform *transform)
{
    VkFFTLaunchParams launch = {.commandQueue = &queue};
    return VkFFTAppend(&((vkfft_plan *)handle)->application, transform->direction, &launch) == VKFFT_SUCCESS;
}

/* The spectra must come from VkFFT, in the order that its convolution leaves its own. */
static bool transform_filters(const peer_transform *t, int64_t bin_pitch)
{
    peer_transform forward = *t;
    forward.kind = t->kind == CLFFT_CT_CONV ? CLFFT_CT_C2C : CLFFT_CT_R2C;
    forward.in = t->filters;
    forward.out = t->spectra;
    forward.out_pitch = bin_pitch;
    vkfft_plan *plan = calloc(1, sizeof *plan);
    bool planned = plan && plan_transform(plan, &forward);
    bool done = planned && run(plan, &forward) && !clFinish(queue);
    if (planned) deleteVkFFT(&plan->application);
    free(plan);
    return done;
}

/* Only what version 1.3.4 gets right. With one short axis it divides by zero while writing the kernel,
 * and with three axes, or real data out of place, its results were wrong. */
static bool plan_convolution(vkfft_plan *plan, const peer_transform *t)
{
    VkFFTConfiguration c = configuration(t);
    int64_t length = t->shape[t->rank - 1], bin_pitch = c.performR2C ? length / 2 + 1 : length;
    if (t->rank != 2 || (c.performR2C && t->in != t->out)) return false;
    if (!transform_filters(t, bin_pitch)) return false;
    plan->filters = bind(t, t->spectra, bin_pitch, false);
    c.performConvolution = c.normalize = 1;
    c.kernel = &plan->filters.handle;
    c.kernelSize = &plan->filters.bytes;
    use_main(&c, plan, t, c.performR2C ? t->work : t->out, bin_pitch);
    if (c.performR2C || t->in != t->out) use_input(&c, plan, t, t->in, t->in_pitch);
    c.inverseReturnToInputBuffer = c.performR2C;
    return initializeVkFFT(&plan->application, c) == VKFFT_SUCCESS;
}

static void *plan(const peer_transform *t)
{
    if (t->precision == CLFFT_CT_F16 || t->rank > VKFFT_MAX_FFT_DIMENSIONS) return NULL;
    if (t->kind == CLFFT_CT_R2R && t->r2r > CLFFT_CT_DST4) return NULL;
    vkfft_plan *made = calloc(1, sizeof *made);
    if (made && (is_convolution(t) ? plan_convolution(made, t) : plan_transform(made, t))) return made;
    free(made);
    return NULL;
}

static void destroy(void *handle, const peer_transform *transform)
{
    (void)transform;
    deleteVkFFT(&((vkfft_plan *)handle)->application);
    free(handle);
}

const peer bench_peer = {.convolves = true, .open = open_peer, .plan = plan, .run = run, .destroy = destroy};
