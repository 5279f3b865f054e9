/* What a work-group shares while it transforms a tile, and what each of its work-items holds.
 *
 * The host defines GROUP, the work-items in a group, and ITEM_POINTS, the size of a work-item's array of points. That
 * array starts as zeros, since with_part() may read a point before it has been set.
 */
#pragma once
#include "common/complex.cl"
#include "common/constants.cl"
#include "core/layout.h"

/* One layout for each pass. PASS_NUMBER is 0 unless the kernel has several. */
constant tile_layout layouts[] = {LAYOUTS};
#define LAYOUT (layouts + PASS_NUMBER)

/* A slot of local memory holds one point. With IN_HALVES it holds half of one, so that a tile can be twice as large:
 * whatever passes through local memory then does so twice, as real parts and as imaginary parts. Real data and the
 * stages of large primes loop over those two with for_each_part(), which sets `part` in the tile_view. */
enum { REAL_PART, IMAGINARY_PART };
#if IN_HALVES
typedef real slot;
#define for_each_part(tile) unrolled_for (int part = REAL_PART; (tile->part = part) <= IMAGINARY_PART; part++)
#else
typedef real2 slot;
#define for_each_part(tile)
#endif

/* A plan's tables are in a buffer. Those of an FFT in a user's kernel are part of its source. */
#if CONSTANT_TABLES
typedef constant real2 *table;
#else
typedef global const real2 *table;
#endif

typedef struct {
    local slot *slots;
    table tables;
    bool is_in_use; /* other work-items may still be reading the slots */
    int zero;       /* one that the compiler cannot see: core/stages.cl */
    int part;       /* the one that is passing through the slots, with IN_HALVES */
} tile_view;

/* Which hand a work-item takes in one round of a deal. The points themselves are x[round * size] and those that
 * follow. */
typedef struct {
    bool exists; /* the last round may have too few for all */
    int line, number;
    int row;   /* in a deal by rows, where `number` is the column */
    int known; /* the part of that column that is the same for every work-item */
} hand;

/* For a hand that does not exist. Left unset, its points would tie up registers from the kernel's start. */
INLINE void clear_points(cplx *points, int count)
{
    unrolled_for (int r = 0; r < count; r++) points[r] = zero();
}

/* A fence names the memory whose reads and writes must finish first. The global one puts every load from device memory
 * before any store, as a transform in place needs. */
INLINE void wait_for_group(void) { barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE); }

/* The slots are written only once they are all read, and read only once they are all written. */
INLINE void start_writing(tile_view *tile)
{
    if (tile->is_in_use) wait_for_group();
}

INLINE void start_reading(tile_view *tile)
{
    wait_for_group();
    tile->is_in_use = true;
}

INLINE bool is_last_part(const tile_view *tile) { return !IN_HALVES || tile->part == IMAGINARY_PART; }

/* What a slot holds of a point; and the point with that put back, its other part staying as it is. */
#if IN_HALVES
INLINE slot part_of(const tile_view *tile, cplx point) { return tile->part == REAL_PART ? point.re : point.im; }

INLINE cplx with_part(const tile_view *tile, cplx point, slot part)
{
    return tile->part == REAL_PART ? make(part, point.im) : make(point.re, part);
}
#else
INLINE slot part_of(const tile_view *tile, cplx point) { return make_pair(point.re, point.im); }
INLINE cplx with_part(const tile_view *tile, cplx point, slot part) { return spread(part); }
#endif
