/* Vectors of LANES reals, and moving them to and from memory. */
#pragma once
#include "common/complex.cl"

typedef lanes loose_lanes __attribute__((aligned(sizeof(real))));

typedef union {
    lanes all;
    real each[LANES];
} lane_array;

/* The host has these in src/host/instructions_as_c.h. */
#ifdef __OPENCL_VERSION__
#include "cpu/instructions.cl"
#endif

#if !HAS_PARTIAL_MOVES
INLINE lanes load_part(global const real *from, int count)
{
    lane_array part = {0};
    unrolled_for (int lane = 0; lane < LANES - 1; lane++)
        if (lane < count) part.each[lane] = from[lane];
    return part.all;
}

INLINE void store_part(global real *to, lanes value, int count)
{
    const lane_array part = {value};
    unrolled_for (int lane = 0; lane < LANES - 1; lane++)
        if (lane < count) to[lane] = part.each[lane];
}
#endif

/* `count` may be anything: the lanes below it are loaded, and the rest are zero. */
INLINE lanes load_lanes(global const real *from, int count)
{
    return count >= LANES ? *(global const loose_lanes *)from : load_part(from, count < 0 ? 0 : count);
}

INLINE bool can_stream(global const char *to) { return (size_t)to % sizeof(lanes) == 0; }

/* A streaming store goes past the cache, and so spares reading the old contents. */
INLINE void store_lanes(global real *to, lanes value, int count, bool stream)
{
    if (count < LANES) store_part(to, value, count < 0 ? 0 : count);
#if BUILTINS
    else if (stream) __builtin_nontemporal_store(value, (global lanes *)to);
#endif
    else *(global loose_lanes *)to = value;
}

INLINE lanes with_signs(lanes value, int sign) { return sign == 0 ? IN_EACH_LANE(0) : sign < 0 ? -value : value; }

/* Lane l is at[l * lane_step], for the `live` lanes that hold lines. Every table has a vector to spare. */
INLINE cplx table_value(global const real2 *at, index_t lane_step, int live)
{
    if (lane_step == 0) return spread(*at);
    if (lane_step == 1) return unzip(((global const loose_lanes *)at)[0], ((global const loose_lanes *)at)[1]);
    lane_array re = {0}, im = {0};
    rolled_for (int lane = 0; lane < live; lane++)
        re.each[lane] = at[lane * lane_step].x, im.each[lane] = at[lane * lane_step].y;
    return make(re.all, im.all);
}
