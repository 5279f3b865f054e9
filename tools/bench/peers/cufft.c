/* cuFFT, on the CUDA device that has the OpenCL device's name. */
#include "peer.h"
#include "space_cuda.h"

#include <cufftXt.h>
#include <stdlib.h>

enum { MOST_AXES = 3 };

static bool open_peer(const clfft_ct_device_info *device, cl_command_queue queue)
{
    (void)queue;
    return device->type == CLFFT_CT_GPU && cuda_space_open(device->name);
}

static cudaDataType data_type(clfft_ct_precision precision, bool is_real)
{
    if (precision == CLFFT_CT_F64) return is_real ? CUDA_R_64F : CUDA_C_64F;
    if (precision == CLFFT_CT_F16) return is_real ? CUDA_R_16F : CUDA_C_16F;
    return is_real ? CUDA_R_32F : CUDA_C_32F;
}

/* Whether the rows lie as cuFFT assumes when it is given no layout, which opens its fastest paths. */
static bool has_basic_layout(const peer_transform *t)
{
    int64_t length = t->shape[t->rank - 1], bins = length / 2 + 1, reals = t->in == t->out ? 2 * bins : length;
    if (t->kind == CLFFT_CT_R2C) return t->in_pitch == reals && t->out_pitch == bins;
    if (t->kind == CLFFT_CT_C2R) return t->in_pitch == bins && t->out_pitch == reals;
    return t->in_pitch == length && t->out_pitch == length;
}

static bool make_plan(cufftHandle handle, const peer_transform *t)
{
    long long shape[MOST_AXES], in[MOST_AXES], out[MOST_AXES];
    for (int axis = 0; axis < t->rank; axis++) shape[axis] = in[axis] = out[axis] = t->shape[axis];
    in[t->rank - 1] = t->in_pitch;
    out[t->rank - 1] = t->out_pitch;
    bool basic = has_basic_layout(t);
    size_t work_bytes;
    return cufftXtMakePlanMany(handle, t->rank, shape, basic ? NULL : in, 1, peer_stride(t, t->in_pitch, -1),
                               data_type(t->precision, t->kind == CLFFT_CT_R2C), basic ? NULL : out, 1,
                               peer_stride(t, t->out_pitch, -1), data_type(t->precision, t->kind == CLFFT_CT_C2R),
                               t->batch, &work_bytes, data_type(t->precision, false)) == CUFFT_SUCCESS;
}

static void *plan(const peer_transform *t)
{
    if (t->kind == CLFFT_CT_R2R || t->rank > MOST_AXES) return NULL;
    cufftHandle *handle = malloc(sizeof *handle);
    if (handle && cufftCreate(handle) == CUFFT_SUCCESS) {
        if (make_plan(*handle, t)) return handle;
        cufftDestroy(*handle);
    }
    free(handle);
    return NULL;
}

static bool run(void *handle, const peer_transform *t)
{
    int direction = t->direction == CLFFT_CT_FORWARD ? CUFFT_FORWARD : CUFFT_INVERSE;
    return cufftXtExec(*(cufftHandle *)handle, t->in->handle, t->out->handle, direction) == CUFFT_SUCCESS;
}

static void destroy(void *handle, const peer_transform *transform)
{
    (void)transform;
    cufftDestroy(*(cufftHandle *)handle);
    free(handle);
}

const peer bench_peer = {.space = &cuda_space, .open = open_peer, .plan = plan, .run = run, .destroy = destroy};
