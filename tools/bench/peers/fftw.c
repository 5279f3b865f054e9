/* FFTW, measuring, on as many threads as the CPU device has compute units. With CUFFTW defined, NVIDIA's
 * library of the same interface, which takes host arrays to its GPU and back. */
#include "peer.h"

#define PLAN(transform, name, ...)                                                                                     \
    ((transform)->precision == CLFFT_CT_F64 ? (void *)fftw_##name(__VA_ARGS__) : (void *)fftwf_##name(__VA_ARGS__))

#ifdef CUFFTW
#include <cufftw.h>
#include <string.h>
#else
#include <fftw3.h>
#endif

static unsigned rigor(const peer_transform *t) { return t->untimed ? FFTW_ESTIMATE : FFTW_MEASURE; }

#ifdef CUFFTW
enum { TAKES_HOST_ARRAYS = true };

static bool open_peer(const clfft_ct_device_info *device, cl_command_queue queue)
{
    (void)queue;
    return strstr(device->platform, "NVIDIA");
}

static void *plan_r2r(const peer_transform *t, const fftw_iodim64 *axes, const fftw_iodim64 *batch)
{
    (void)t, (void)axes, (void)batch;
    return NULL;
}
#else
enum { TAKES_HOST_ARRAYS = false };
static const double planning_seconds = 3;

static bool open_peer(const clfft_ct_device_info *device, cl_command_queue queue)
{
    (void)queue;
    if (device->type != CLFFT_CT_CPU || !fftw_init_threads() || !fftwf_init_threads()) return false;
    fftw_plan_with_nthreads(device->compute_units);
    fftwf_plan_with_nthreads(device->compute_units);
    fftw_set_timelimit(planning_seconds);
    fftwf_set_timelimit(planning_seconds);
    return true;
}

static void *plan_r2r(const peer_transform *t, const fftw_iodim64 *axes, const fftw_iodim64 *batch)
{
    static const fftw_r2r_kind r2r_kinds[] = {FFTW_REDFT00, FFTW_REDFT10, FFTW_REDFT01, FFTW_REDFT11,
                                              FFTW_RODFT00, FFTW_RODFT10, FFTW_RODFT01, FFTW_RODFT11,
                                              FFTW_DHT,     FFTW_R2HC,    FFTW_HC2R};
    fftw_r2r_kind kinds[CLFFT_CT_MAX_RANK];
    for (int axis = 0; axis < t->rank; axis++) kinds[axis] = r2r_kinds[t->r2r - CLFFT_CT_DCT1];
    return PLAN(t, plan_guru64_r2r, t->rank, axes, 1, batch, t->in->host, t->out->host, kinds, rigor(t));
}
#endif

static fftw_iodim64 dimension(const peer_transform *transform, int axis)
{
    return (fftw_iodim64){axis < 0 ? transform->batch : transform->shape[axis],
                          peer_stride(transform, transform->in_pitch, axis),
                          peer_stride(transform, transform->out_pitch, axis)};
}

static void *plan(const peer_transform *t)
{
    if (t->precision == CLFFT_CT_F16) return NULL;
    fftw_iodim64 axes[CLFFT_CT_MAX_RANK], batch = dimension(t, -1);
    for (int axis = 0; axis < t->rank; axis++) axes[axis] = dimension(t, axis);
    void *in = t->in->host, *out = t->out->host;
    switch (t->kind) {
    case CLFFT_CT_C2C: return PLAN(t, plan_guru64_dft, t->rank, axes, 1, &batch, in, out, t->direction, rigor(t));
    case CLFFT_CT_R2C: return PLAN(t, plan_guru64_dft_r2c, t->rank, axes, 1, &batch, in, out, rigor(t));
    case CLFFT_CT_C2R: return PLAN(t, plan_guru64_dft_c2r, t->rank, axes, 1, &batch, in, out, rigor(t));
    default: return plan_r2r(t, axes, &batch);
    }
}

static bool run(void *handle, const peer_transform *transform)
{
    if (transform->precision == CLFFT_CT_F64) fftw_execute(handle);
    else fftwf_execute(handle);
    return true;
}

static void destroy(void *handle, const peer_transform *transform)
{
    if (transform->precision == CLFFT_CT_F64) fftw_destroy_plan(handle);
    else fftwf_destroy_plan(handle);
}

const peer bench_peer = {.runs_on_host = true,
                         .takes_host_arrays = TAKES_HOST_ARRAYS,
                         .needs_no_device = !TAKES_HOST_ARRAYS,
                         .open = open_peer,
                         .plan = plan,
                         .run = run,
                         .destroy = destroy};
