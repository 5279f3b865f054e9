/* What a processor does in an instruction or two: partial vectors, prefetching and shuffles.
 * BUILTINS is 1 where Clang's prefetch, streaming store and masked moves are to be had. */
#pragma once
#include "common/complex.cl"

/* The first `count` lanes of a vector, touching no memory beyond them. x86 does that in one instruction. */
#define VECTOR_BYTES (LANES * (DOUBLE ? 8 : 4))
#define WORDS_IN(count) ((count) * (int)sizeof(real) / 4)
#if BUILTINS && defined(__AVX512F__) && VECTOR_BYTES == 64
#define HAS_PARTIAL_MOVES 1
INLINE lanes load_part(global const real *from, int count)
{
    return __builtin_astype(
        __builtin_ia32_loadups512_mask((const float *)(size_t)from, (float16)0, (1 << WORDS_IN(count)) - 1), lanes);
}

INLINE void store_part(global real *to, lanes value, int count)
{
    __builtin_ia32_storeups512_mask((float *)(size_t)to, as_float16(value), (1 << WORDS_IN(count)) - 1);
}
#elif BUILTINS && defined(__AVX__) && VECTOR_BYTES == 32
#define HAS_PARTIAL_MOVES 1
INLINE int8 part_mask(int count) { return (int8)(0, 1, 2, 3, 4, 5, 6, 7) < WORDS_IN(count); }

INLINE lanes load_part(global const real *from, int count)
{
    return __builtin_astype(__builtin_ia32_maskloadps256((const void *)(size_t)from, part_mask(count)), lanes);
}

INLINE void store_part(global real *to, lanes value, int count)
{
    __builtin_ia32_maskstoreps256((void *)(size_t)to, part_mask(count), as_float8(value));
}
#else
#define HAS_PARTIAL_MOVES 0
#endif

INLINE void fetch_early(global const char *address)
{
#if BUILTINS
    __builtin_prefetch((const void *)(size_t)address, 0, 2);
#endif
}

/* a0 b0 a1 b1 ..., from the first halves or from the second. */
INLINE lanes zip(lanes a, lanes b, bool second)
{
    lanes zipped;
    zipped.even = second ? a.hi : a.lo;
    zipped.odd = second ? b.hi : b.lo;
    return zipped;
}

/* Two vectors of interleaved complex numbers, with their parts put apart. */
INLINE cplx unzip(lanes a, lanes b) { return make((lanes)(a.even, b.even), (lanes)(a.odd, b.odd)); }

INLINE lanes reverse_lanes(lanes a)
{
    lane_array from = {a}, to;
    unrolled_for (int lane = 0; lane < LANES; lane++) to.each[lane] = from.each[LANES - 1 - lane];
    return to.all;
}

/* Each round of zips turns the bits of (row, lane) one place to the left. log2(LANES) rounds swap the two. */
INLINE void transpose(lanes *rows)
{
    unrolled_for (int round = 1; round < LANES; round *= 2) {
        lanes zipped[LANES];
        unrolled_for (int i = 0; i < LANES; i++) zipped[i] = zip(rows[i / 2], rows[i / 2 + LANES / 2], i % 2);
        unrolled_for (int i = 0; i < LANES; i++) rows[i] = zipped[i];
    }
}
