/* What clfft-bench asks of another FFT library. Each adapter is a module that exports one `peer`,
 * named bench_peer, and knows only how to plan and run a single transform. */
#ifndef BENCH_PEER_H
#define BENCH_PEER_H

#include "../../common/space.h"

/* Every axis is transformed, unnormalised. Arrays are interleaved, and dense but for the pitch of rows. */
typedef struct peer_transform {
    clfft_ct_kind kind;
    clfft_ct_r2r_kind r2r;
    clfft_ct_precision precision;
    clfft_ct_direction direction;
    int rank;
    int64_t shape[CLFFT_CT_MAX_RANK], batch;
    int64_t in_pitch, out_pitch; /* in elements of each array */
    const buffer *in, *out;      /* the same one if in place; planning may overwrite them */
    bool untimed;                /* it runs once, so a faster plan is not worth a search */

    /* Only for a peer that convolves: a filter for each item, laid out as the input is, and two
     * buffers with room for the spectra of the whole batch. */
    const buffer *filters, *spectra, *work;
} peer_transform;

typedef struct peer {
    const space *space;     /* NULL if it works on the OpenCL device's buffers */
    bool runs_on_host;      /* through buffer.host, returning when it is done */
    bool takes_host_arrays; /* ordinary memory, and not the device's buffers */
    bool needs_no_device;   /* it computes on the host's own cores */
    bool convolves;         /* it also plans CLFFT_CT_CONV and CLFFT_CT_REAL_CONV: circular, and exact in scale */

    bool (*open)(const clfft_ct_device_info *device, cl_command_queue queue); /* false if not for this device */
    void *(*plan)(const peer_transform *transform);                           /* NULL if it refuses */
    bool (*run)(void *plan, const peer_transform *transform);
    void (*destroy)(void *plan, const peer_transform *transform);
    void (*close)(void); /* may be NULL */
} peer;

extern const peer bench_peer;

/* The elements from one index of `axis` to the next, where axis -1 is the batch. */
static inline int64_t peer_stride(const peer_transform *transform, int64_t pitch, int axis)
{
    int64_t stride = axis == transform->rank - 1 ? 1 : pitch;
    for (int inner = axis + 1; inner < transform->rank - 1; inner++) stride *= transform->shape[inner];
    return stride;
}

#endif
