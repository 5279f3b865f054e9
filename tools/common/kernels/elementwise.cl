/* The kernels that a peer's user would put round its transforms. This is both OpenCL C and CUDA.
 * Each fills out[rows][columns]; space.h describes the arguments.
 *
 * REAL                    float or double
 * GROUP_SIZE, PER_ITEM    on a GPU: work-items in a group, and elements for each
 * CPU_RUN                 on a CPU: the columns of one row that a work-item fills; 0 on a GPU
 */
#ifdef __CUDACC_RTC__
#define KERNEL extern "C" __global__
#define FUNCTION __device__ inline
#define GLOBAL
#define get_group_id(axis) blockIdx.x
#define get_local_id(axis) threadIdx.x
typedef unsigned uint;
#else
#define KERNEL kernel
#define GLOBAL global
#define FUNCTION static inline
#endif

typedef struct __attribute__((aligned(2 * sizeof(REAL)))) {
    REAL re, im;
} pair;

typedef struct {
    uint row, column, columns, samples, hop, frames;
} position;

FUNCTION size_t index_of(position at) { return (size_t)at.row * at.columns + at.column; }

/* One bin times the filter's. */
FUNCTION pair product(GLOBAL const pair *out, GLOBAL const pair *in, GLOBAL const pair *filter, position at)
{
    pair x = out[index_of(at)], h = filter[at.column];
    pair y = {x.re * h.re - x.im * h.im, x.re * h.im + x.im * h.re};
    return y;
}

/* Frame f is centred on sample f * hop, with zeros outside the signal. */
FUNCTION REAL windowed(GLOBAL const REAL *out, GLOBAL const REAL *in, GLOBAL const REAL *window, position at)
{
    uint item = at.row / at.frames, sample = at.row % at.frames * at.hop + at.column - at.columns / 2;
    return sample < at.samples ? in[(size_t)item * at.samples + sample] * window[at.column] : 0;
}

FUNCTION REAL squared(GLOBAL const REAL *out, GLOBAL const pair *in, GLOBAL const pair *unused, position at)
{
    pair x = in[index_of(at)];
    return x.re * x.re + x.im * x.im;
}

#if CPU_RUN
#define FILL(type, element)                                                                                            \
    at.row = get_global_id(1);                                                                                         \
    uint first = get_global_id(0) * CPU_RUN, end = min(first + CPU_RUN, columns);                                      \
    for (at.column = first; at.column < end; at.column++) out[index_of(at)] = element(out, in, table, at);
#else
/* All loads come before the first store, so that enough of them are in flight to fill the memory bus. */
#define FILL(type, element)                                                                                            \
    uint first = get_group_id(0) * (GROUP_SIZE * PER_ITEM) + get_local_id(0), count = rows * columns;                  \
    type values[PER_ITEM];                                                                                             \
    for (uint k = 0; k < PER_ITEM; k++) {                                                                              \
        uint i = min(first + k * GROUP_SIZE, count - 1);                                                               \
        at.row = i / columns, at.column = i % columns;                                                                 \
        values[k] = element(out, in, table, at);                                                                       \
    }                                                                                                                  \
    for (uint k = 0; k < PER_ITEM; k++)                                                                                \
        if (first + k * GROUP_SIZE < count) out[first + k * GROUP_SIZE] = values[k];
#endif

#define ELEMENTWISE(name, out_type, in_type, element)                                                                  \
    KERNEL void name(GLOBAL out_type *out, GLOBAL const in_type *in, GLOBAL const in_type *table, uint rows,           \
                     uint columns, uint samples, uint hop, uint frames)                                                \
    {                                                                                                                  \
        position at = {0, 0, columns, samples, hop, frames};                                                           \
        FILL(out_type, element)                                                                                        \
    }

ELEMENTWISE(multiply, pair, pair, product)
ELEMENTWISE(cut_frames, REAL, REAL, windowed)
ELEMENTWISE(power, REAL, pair, squared)
