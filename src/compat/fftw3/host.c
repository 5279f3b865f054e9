#include "host.h"

#include "process_state.h"

#include <pthread.h>

#define FRESH_STATE                                                                                                    \
    {                                                                                                                  \
        .time_limit = FFTW_NO_TIMELIMIT, .thread_count = 1                                                             \
    }

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static host_state states[] = {[CLFFT_CT_F32] = FRESH_STATE, [CLFFT_CT_F64] = FRESH_STATE};

static void take_lock(void) { pthread_mutex_lock(&lock); }
void host_unlock(void) { pthread_mutex_unlock(&lock); }

__attribute__((constructor)) static void hold_lock_across_fork(void)
{
    pthread_atfork(take_lock, host_unlock, host_unlock);
}

host_state *host_lock(clfft_ct_precision precision)
{
    take_lock();
    return &states[precision];
}

clfft_ct_context *host_context(host_state *state)
{
    if (!state->context) clfft_ct_context_create("host", &state->context);
    return state->context;
}

/* The tables are right only if they are computed with rounding to nearest. */
passes *host_plan(const transform *shape)
{
    fenv_t floating_point;
    enter_default_floating_point(&floating_point);
    passes *list = passes_create(host_context(host_lock(shape->precision)), shape, CLFFT_CT_PORTABLE, 0);
    host_unlock();
    fesetenv(&floating_point);
    return list;
}

void host_reset(clfft_ct_precision precision)
{
    host_state *state = host_lock(precision);
    void *known_shapes = state->known_shapes;
    clfft_ct_context_destroy(state->context);
    *state = (host_state)FRESH_STATE;
    state->known_shapes = known_shapes;
    host_unlock();
}
