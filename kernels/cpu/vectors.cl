/* Vectors of LANES reals: moving them to and from memory, and shuffling them.
 * BUILTINS is 1 where Clang's prefetch and streaming store are to be had. */
typedef lanes loose_lanes __attribute__((aligned(sizeof(real))));

typedef union {
    lanes all;
    real each[LANES];
} lane_array;

INLINE lanes load_lanes(global const real *from) { return *(global const loose_lanes *)from; }

/* A streaming store goes past the cache, and so spares reading the old contents. */
INLINE void store_lanes(global real *to, lanes value, bool stream)
{
#if BUILTINS
    if (stream) {
        __builtin_nontemporal_store(value, (global lanes *)to);
        return;
    }
#endif
    *(global loose_lanes *)to = value;
}

INLINE bool can_stream(global const real *to) { return (size_t)to % sizeof(lanes) == 0; }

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

/* LANES interleaved complex numbers, with their parts put apart. */
INLINE cplx load_complex(global const real *from)
{
    const lanes a = load_lanes(from), b = load_lanes(from + LANES);
    return make((lanes)(a.even, b.even), (lanes)(a.odd, b.odd));
}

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

/* Lane l is at[l * lane_step], for the `live` lanes that hold lines. Every table has a vector to spare. */
INLINE cplx table_value(global const real2 *at, index_t lane_step, int live)
{
    if (lane_step == 0) return spread(*at);
    if (lane_step == 1) return load_complex((global const real *)at);
    lane_array re = {0}, im = {0};
    rolled_for (int lane = 0; lane < live; lane++)
        re.each[lane] = at[lane * lane_step].x, im.each[lane] = at[lane * lane_step].y;
    return make(re.all, im.all);
}
