/* A case's data on the host: its input, its filter, and what the output must hold. */
#ifndef BENCH_WORKLOAD_H
#define BENCH_WORKLOAD_H

#include "cases.h"
#include "reference.h"
#include "space.h"

enum { PRECISIONS = 3 };

/* Random numbers of one precision. Every case reads its input from the start of a pool, which is so
 * filled and uploaded once for a whole run. */
typedef struct input_pool {
    buffer numbers;
    int edition; /* counts changes, from 1 */
} input_pool;

typedef struct workload {
    const clfft_ct_problem *problem;
    clfft_ct_direction direction;
    input_pool *pool;
    reference_array input;  /* lies in the pool */
    reference_array output; /* has no memory */
    reference_array filter; /* has memory only for a convolution */
    reference_expected expected;
    bool untimed;
    size_t moved_bytes; /* the input's elements and the output's */
} workload;

/* Work that is `untimed` is run for its error, so more of its output is expected. Free it even if this fails. */
bool workload_prepare(workload *work, const bench_case *c, input_pool pools[PRECISIONS], bool untimed);
void workload_free(workload *work);

/* As space.allocate, but at least `bytes` and in whole mebibytes. It keeps a buffer that is large
 * enough, and otherwise drops what that held. */
bool buffer_reserve(const space *where, buffer *memory, size_t bytes);
void buffer_release(const space *where, buffer *memory);

#endif
