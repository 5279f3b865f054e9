/* clFFT, on the same queue and buffers as ours. */
#include "peer.h"

#include <clFFT.h>
#include <stdlib.h>

enum { MOST_AXES = 3 };

static cl_command_queue queue;

static bool open_peer(const clfft_ct_device_info *device, cl_command_queue device_queue)
{
    (void)device;
    queue = device_queue;
    clfftSetupData setup = {clfftVersionMajor, clfftVersionMinor, clfftVersionPatch, 0};
    return !clfftSetup(&setup);
}

static clfftLayout layout(const peer_transform *t, clfft_ct_kind kind_if_real)
{
    if (t->kind == CLFFT_CT_C2C) return CLFFT_COMPLEX_INTERLEAVED;
    return t->kind == kind_if_real ? CLFFT_REAL : CLFFT_HERMITIAN_INTERLEAVED;
}

/* clFFT lists the fastest axis first. */
static bool create(clfftPlanHandle *handle, const peer_transform *t)
{
    size_t lengths[MOST_AXES], in[MOST_AXES], out[MOST_AXES];
    for (int i = 0, axis = t->rank - 1; axis >= 0; i++, axis--) {
        lengths[i] = (size_t)t->shape[axis];
        in[i] = (size_t)peer_stride(t, t->in_pitch, axis);
        out[i] = (size_t)peer_stride(t, t->out_pitch, axis);
    }
    cl_context context;
    clfftDim rank = (clfftDim)t->rank;
    return !clGetCommandQueueInfo(queue, CL_QUEUE_CONTEXT, sizeof context, &context, NULL) &&
           !clfftCreateDefaultPlan(handle, context, rank, lengths) && !clfftSetPlanInStride(*handle, rank, in) &&
           !clfftSetPlanOutStride(*handle, rank, out);
}

static bool configure(clfftPlanHandle handle, const peer_transform *t)
{
    return !clfftSetPlanPrecision(handle, t->precision == CLFFT_CT_F64 ? CLFFT_DOUBLE : CLFFT_SINGLE) &&
           !clfftSetLayout(handle, layout(t, CLFFT_CT_R2C), layout(t, CLFFT_CT_C2R)) &&
           !clfftSetResultLocation(handle, t->in == t->out ? CLFFT_INPLACE : CLFFT_OUTOFPLACE) &&
           !clfftSetPlanBatchSize(handle, (size_t)t->batch) && !clfftSetPlanScale(handle, CLFFT_BACKWARD, 1) &&
           !clfftSetPlanDistance(handle, (size_t)peer_stride(t, t->in_pitch, -1),
                                 (size_t)peer_stride(t, t->out_pitch, -1));
}

static void destroy(void *handle, const peer_transform *transform)
{
    (void)transform;
    if (*(clfftPlanHandle *)handle) clfftDestroyPlan(handle);
    free(handle);
}

static void *plan(const peer_transform *t)
{
    if (t->kind == CLFFT_CT_R2R || t->precision == CLFFT_CT_F16 || t->rank > MOST_AXES) return NULL;
    clfftPlanHandle *handle = calloc(1, sizeof *handle);
    if (!handle) return NULL;
    if (create(handle, t) && configure(*handle, t) && !clfftBakePlan(*handle, 1, &queue, NULL, NULL)) return handle;
    destroy(handle, t);
    return NULL;
}

static bool run(void *handle, const peer_transform *t)
{
    cl_mem in = t->in->handle, out = t->out->handle;
    return !clfftEnqueueTransform(*(clfftPlanHandle *)handle, (clfftDirection)t->direction, 1, &queue, 0, NULL, NULL,
                                  &in, in == out ? NULL : &out, NULL);
}

static void close_peer(void) { clfftTeardown(); }

const peer bench_peer = {.open = open_peer, .plan = plan, .run = run, .destroy = destroy, .close = close_peer};
