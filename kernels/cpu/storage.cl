/* Vectors of the numbers that an array stores, which may be reals, halves or 16-bit integers. */
#pragma once
#include "cpu/vectors.cl"
#include "ops/elements.cl"

/* The name of a built-in function for vectors of LANES, such as vload16. */
#define FOR_LANES(function) PASTE(function, LANES)
#define CONVERT_TO_LANES FOR_LANES(PASTE(convert_, REAL))

INLINE bool stores_16_bits(constant pass_side *side) { return USES_CONVERSIONS && side->storage != STORAGE_REAL; }
INLINE int number_bytes(constant pass_side *side) { return stores_16_bits(side) ? sizeof(short) : sizeof(real); }

/* The address of number i. A count of bytes might not fit an index_t, so the pointers have types. */
INLINE global char *number_at(constant pass_side *side, global char *first, index_t i)
{
    return stores_16_bits(side) ? (global char *)((global short *)first + i)
                                : (global char *)((global real *)first + i);
}

/* As in load_lanes(), only the first `count` numbers are touched. */
INLINE lanes read_vector(constant pass_side *side, global const char *from, int count)
{
    if (!stores_16_bits(side)) return load_lanes((global const real *)from, count);
    if (count < LANES) {
        lane_array part = {0};
        rolled_for (int lane = 0; lane < count; lane++) part.each[lane] = read_number(side, from, lane);
        return part.all;
    }
    if (side->storage == STORAGE_HALF) return CONVERT_TO_LANES(FOR_LANES(vload_half)(0, (global const half *)from));
    return CONVERT_TO_LANES(FOR_LANES(vload)(0, (global const short *)from));
}

/* No output is of integers. */
INLINE void write_vector(constant pass_side *side, global char *to, lanes value, int count, bool stream)
{
    if (!stores_16_bits(side)) {
        store_lanes((global real *)to, value, count, stream);
    } else if (count < LANES) {
        const lane_array part = {value};
        rolled_for (int lane = 0; lane < count; lane++) write_number(side, to, lane, part.each[lane]);
    } else {
        FOR_LANES(vstore_half)(FOR_LANES(convert_float)(value), 0, (global half *)to);
    }
}
