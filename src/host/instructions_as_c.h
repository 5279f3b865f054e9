/* Partial vectors and shuffles, which kernels/cpu/instructions.cl has for OpenCL. */
#if DOUBLE
typedef int64_t lane_bits __attribute__((vector_size(VECTOR_BYTES)));
#else
typedef int32_t lane_bits __attribute__((vector_size(VECTOR_BYTES)));
#endif

/* A list of index(lane, argument) for each lane. */
#define FROM_2(index, lane, argument) index(lane, argument), index((lane) + 1, argument)
#define FROM_4(index, lane, argument) FROM_2(index, lane, argument), FROM_2(index, (lane) + 2, argument)
#define FROM_8(index, lane, argument) FROM_4(index, lane, argument), FROM_4(index, (lane) + 4, argument)
#define FROM_16(index, lane, argument) FROM_8(index, lane, argument), FROM_8(index, (lane) + 8, argument)
#define LIST_NOW(count, index, argument) FROM_##count(index, 0, argument)
#define LIST(count, index, argument) LIST_NOW(count, index, argument)

/* Each lane of the result is the one of a's lanes, followed by b's, that its index names. */
#ifdef __clang__
#define SHUFFLE(a, b, index, argument) __builtin_shufflevector(a, b, LIST(LANES, index, argument))
#else
#define SHUFFLE(a, b, index, argument) __builtin_shuffle(a, b, (lane_bits){LIST(LANES, index, argument)})
#endif

/* A wide vector is made of blocks of 16 bytes, and shuffles are cheapest within blocks or of whole ones. */
enum { BLOCK = 16 / sizeof(real) };

#define IN_ORDER(lane, unused) (lane)
#define REVERSED(lane, unused) (LANES - 1 - (lane))
#define ZIPPED(lane, half) ((lane) % 2 * LANES + (lane) / 2 + (half)*LANES / 2)
#define UNZIPPED(lane, part) (2 * (lane) + (part))
#define ZIPPED_IN_BLOCKS(lane, half)                                                                                   \
    ((lane) % 2 * LANES + (lane) / BLOCK * BLOCK + (lane) % BLOCK / 2 + (half)*BLOCK / 2)
#define BLOCKS_UNZIPPED(lane, part) ((2 * ((lane) / BLOCK) + (part)) * BLOCK + (lane) % BLOCK)

INLINE lanes reverse_lanes(lanes a) { return SHUFFLE(a, a, REVERSED, 0); }
INLINE lanes zip(lanes a, lanes b, bool second) { return second ? SHUFFLE(a, b, ZIPPED, 1) : SHUFFLE(a, b, ZIPPED, 0); }
INLINE cplx unzip(lanes a, lanes b) { return make(SHUFFLE(a, b, UNZIPPED, 0), SHUFFLE(a, b, UNZIPPED, 1)); }

/* One round of a transposition, among rows that lie `apart`. */
INLINE void shuffle_rows(lanes *rows, int apart)
{
    unrolled_for (int pair = 0; pair < LANES / 2; pair++) {
        lanes *first = rows + pair / apart * 2 * apart + pair % apart, *second = first + apart;
        const lanes a = *first, b = *second;
        *first = apart < BLOCK ? SHUFFLE(a, b, ZIPPED_IN_BLOCKS, 0) : SHUFFLE(a, b, BLOCKS_UNZIPPED, 0);
        *second = apart < BLOCK ? SHUFFLE(a, b, ZIPPED_IN_BLOCKS, 1) : SHUFFLE(a, b, BLOCKS_UNZIPPED, 1);
    }
}

/* Zips transpose each square of one block, and unzips then transpose the blocks themselves. */
INLINE void transpose(lanes *rows)
{
    if (BLOCK == 4) shuffle_rows(rows, 2);
    shuffle_rows(rows, 1);
    if (LANES > BLOCK) shuffle_rows(rows, BLOCK);
    if (LANES > 2 * BLOCK) shuffle_rows(rows, 2 * BLOCK);
}

/* All the bits of the lanes below `count`. */
INLINE lane_bits lanes_below(int count) { return (lane_bits){LIST(LANES, IN_ORDER, 0)} < count; }

/* The first `count` lanes of a vector, touching no memory beyond them. */
#define HAS_PARTIAL_MOVES (INSTRUCTION_SET != BASELINE)
#if HAS_MASKS
#if VECTOR_BYTES == 64
typedef __mmask16 lane_mask;
#define LOAD_MASKED _mm512_maskz_loadu_ps
#define STORE_MASKED(to, mask, value) _mm512_mask_storeu_ps(to, mask, (__m512)(value))
#else
typedef __mmask8 lane_mask;
#define LOAD_MASKED _mm256_maskz_loadu_ps
#define STORE_MASKED(to, mask, value) _mm256_mask_storeu_ps(to, mask, (__m256)(value))
#endif
INLINE lane_mask words_below(int count) { return (lane_mask)((1U << count * (int)sizeof(real) / 4) - 1); }
INLINE lanes load_part(const real *from, int count) { return (lanes)LOAD_MASKED(words_below(count), from); }
INLINE void store_part(real *to, lanes value, int count) { STORE_MASKED(to, words_below(count), value); }
#elif INSTRUCTION_SET == AVX2
INLINE lanes load_part(const real *from, int count)
{
    return (lanes)_mm256_maskload_ps((const float *)from, (__m256i)lanes_below(count));
}

INLINE void store_part(real *to, lanes value, int count)
{
    _mm256_maskstore_ps((float *)to, (__m256i)lanes_below(count), (__m256)value);
}
#endif

/* Up to LANES complex numbers in a row, which are two vectors. Without masks they are all of those, or in the narrowest
 * vectors just one. */
#if HAS_MASKS
typedef struct {
    lane_mask first, second;
} pair_mask;

INLINE pair_mask mask_for_points(int count)
{
    const uint64_t words = ((uint64_t)1 << count * (int)sizeof(real) / 2) - 1;
    return (pair_mask){(lane_mask)words, (lane_mask)(words >> VECTOR_BYTES / 4)};
}

INLINE cplx read_live_points(const real *from, pair_mask live)
{
    return unzip((lanes)LOAD_MASKED(live.first, from), (lanes)LOAD_MASKED(live.second, from + LANES));
}

INLINE void write_live_points(real *to, cplx value, pair_mask live)
{
    STORE_MASKED(to, live.first, zip(value.re, value.im, false));
    STORE_MASKED(to + LANES, live.second, zip(value.re, value.im, true));
}
#else
typedef int pair_mask;
typedef lanes unaligned_lanes __attribute__((aligned(sizeof(real))));

INLINE pair_mask mask_for_points(int count) { return count; }

INLINE cplx read_live_points(const real *from, pair_mask live)
{
    if (INSTRUCTION_SET == BASELINE && live == 1) return make((lanes){from[0]}, (lanes){from[1]});
    return unzip(((const unaligned_lanes *)from)[0], ((const unaligned_lanes *)from)[1]);
}

INLINE void write_live_points(real *to, cplx value, pair_mask live)
{
    unaligned_lanes *vectors = (unaligned_lanes *)to;
    if (INSTRUCTION_SET == BASELINE && live == 1) to[0] = value.re[0], to[1] = value.im[0];
    else vectors[0] = zip(value.re, value.im, false), vectors[1] = zip(value.re, value.im, true);
}
#endif
