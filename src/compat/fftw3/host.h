/* The state that needs no OpenCL. FFTW's precisions are separate libraries, so each has its own. */
#ifndef FFTW3_HOST_H
#define FFTW3_HOST_H

#include "passes.h"

typedef struct {
    clfft_ct_context *context; /* the "host" device, which also keeps the tuning found on other devices */
    void *known_shapes;        /* a tsearch tree */
    double time_limit;         /* negative for none */
    int thread_count;
} host_state;

/* One lock guards both states. It is never held across OpenCL, so that fork() can always wait for it. */
host_state *host_lock(clfft_ct_precision precision);
void host_unlock(void);

/* Made on first use, under the lock. NULL without memory. */
clfft_ct_context *host_context(host_state *state);

passes *host_plan(const transform *shape);

/* Frees the context and its tables, and brings back the default settings. Plans stay valid. */
void host_reset(clfft_ct_precision precision);

#endif
