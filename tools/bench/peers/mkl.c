/* Intel's MKL through DFTI, on as many threads as the CPU device has compute units. */
#include "peer.h"

#include <mkl_dfti.h>
#include <mkl_service.h>
#include <stdlib.h>

static bool open_peer(const clfft_ct_device_info *device, cl_command_queue queue)
{
    (void)queue;
    if (device->type != CLFFT_CT_CPU) return false;
    /* Idle threads would otherwise spin for 200 ms, through the next library's round. */
    setenv("KMP_BLOCKTIME", "1", 0);
    /* Otherwise MKL takes one thread for each physical core at most. */
    mkl_set_dynamic(0);
    mkl_set_num_threads(device->compute_units);
    return true;
}

static bool set_layout(DFTI_DESCRIPTOR_HANDLE handle, const peer_transform *t, int64_t pitch,
                       enum DFTI_CONFIG_PARAM strides_key, enum DFTI_CONFIG_PARAM distance_key)
{
    MKL_LONG strides[CLFFT_CT_MAX_RANK + 1] = {0}; /* the first is an offset */
    for (int axis = 0; axis < t->rank; axis++) strides[axis + 1] = peer_stride(t, pitch, axis);
    return !DftiSetValue(handle, strides_key, strides) &&
           !DftiSetValue(handle, distance_key, (MKL_LONG)peer_stride(t, pitch, -1));
}

static bool configure(DFTI_DESCRIPTOR_HANDLE handle, const peer_transform *t)
{
    return (t->kind == CLFFT_CT_C2C || !DftiSetValue(handle, DFTI_CONJUGATE_EVEN_STORAGE, DFTI_COMPLEX_COMPLEX)) &&
           !DftiSetValue(handle, DFTI_PLACEMENT, t->in == t->out ? DFTI_INPLACE : DFTI_NOT_INPLACE) &&
           !DftiSetValue(handle, DFTI_NUMBER_OF_TRANSFORMS, (MKL_LONG)t->batch) &&
           set_layout(handle, t, t->in_pitch, DFTI_INPUT_STRIDES, DFTI_INPUT_DISTANCE) &&
           set_layout(handle, t, t->out_pitch, DFTI_OUTPUT_STRIDES, DFTI_OUTPUT_DISTANCE);
}

static void destroy(void *plan, const peer_transform *transform)
{
    (void)transform;
    DFTI_DESCRIPTOR_HANDLE handle = plan;
    DftiFreeDescriptor(&handle);
}

static void *plan(const peer_transform *t)
{
    if (t->kind == CLFFT_CT_R2R || t->precision == CLFFT_CT_F16) return NULL;
    enum DFTI_CONFIG_VALUE precision = t->precision == CLFFT_CT_F64 ? DFTI_DOUBLE : DFTI_SINGLE;
    enum DFTI_CONFIG_VALUE domain = t->kind == CLFFT_CT_C2C ? DFTI_COMPLEX : DFTI_REAL;
    DFTI_DESCRIPTOR_HANDLE handle;
    if (t->rank == 1 ? (DftiCreateDescriptor)(&handle, precision, domain, 1, (MKL_LONG)t->shape[0])
                     : (DftiCreateDescriptor)(&handle, precision, domain, t->rank, t->shape))
        return NULL;
    if (configure(handle, t) && !DftiCommitDescriptor(handle)) return handle;
    destroy(handle, t);
    return NULL;
}

static bool run(void *handle, const peer_transform *t)
{
    return !(t->direction == CLFFT_CT_FORWARD ? DftiComputeForward(handle, t->in->host, t->out->host)
                                              : DftiComputeBackward(handle, t->in->host, t->out->host));
}

const peer bench_peer = {
    .runs_on_host = true, .needs_no_device = true, .open = open_peer, .plan = plan, .run = run, .destroy = destroy};
