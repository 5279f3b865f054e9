/* Random data in which each number depends on its index alone, so that threads may fill any part. */
#include "definition.h"

/* SplitMix64's output function, on a counter. */
static inline uint64_t mix(uint64_t stream, uint64_t index)
{
    uint64_t z = stream + (index + 1) * 0x9e3779b97f4a7c15U;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
    return z ^ (z >> 31);
}

uint64_t reference_random(uint64_t seed, uint64_t index) { return mix(mix(0, seed), index); }

static void fill_floats(float *x, size_t count, uint64_t stream)
{
#pragma omp parallel for if (count > PARALLEL_TERMS)
    for (size_t i = 0; i < count; i++) x[i] = (float)(int32_t)mix(stream, i) * 0x1.fffffep-33F;
}

static void fill_doubles(double *x, size_t count, uint64_t stream)
{
#pragma omp parallel for if (count > PARALLEL_TERMS)
    for (size_t i = 0; i < count; i++) x[i] = (double)(int64_t)mix(stream, i) * 0x1.fffffffffffffp-65;
}

static void fill_integers(int16_t *x, size_t count, uint64_t stream)
{
#pragma omp parallel for if (count > PARALLEL_TERMS)
    for (size_t i = 0; i < count; i++) x[i] = (int16_t)mix(stream, i);
}

/* Rounding to half is slow, so these are drawn from the multiples of 2^-12, converted once. */
static void fill_halves(uint16_t *x, size_t count, uint64_t stream)
{
    enum { LEVELS = 4096 };
    uint16_t levels[LEVELS];
    reference_array table = {.precision = CLFFT_CT_F16, .data = levels};
    for (int level = 0; level < LEVELS; level++) reference_set(&table, level, (double)level / LEVELS - 0.5);
    levels[0] = 0; /* without -0.5 the mean is zero, and the DC bin of a long transform fits in a half */
#pragma omp parallel for if (count > PARALLEL_TERMS)
    for (size_t i = 0; i < count; i++) x[i] = levels[mix(stream, i) % LEVELS];
}

static void fill_plane(const reference_array *array, void *plane, uint64_t stream)
{
    size_t bytes = array->info.bytes;
    if (array->format == CLFFT_CT_INT16) fill_integers(plane, bytes / sizeof(int16_t), stream);
    else if (array->precision == CLFFT_CT_F32) fill_floats(plane, bytes / sizeof(float), stream);
    else if (array->precision == CLFFT_CT_F64) fill_doubles(plane, bytes / sizeof(double), stream);
    else fill_halves(plane, bytes / sizeof(uint16_t), stream);
}

void reference_fill(const reference_array *array, uint64_t seed)
{
    fill_plane(array, array->data, reference_random(seed, 0));
    if (array->format == CLFFT_CT_SPLIT) fill_plane(array, array->imag, reference_random(seed, 1));
}
