/* A bundle: up to LANES neighbouring lines, one to a lane, which one work-item transforms together.
 * Every line needs the same arithmetic, so the butterflies never shuffle.
 *
 * The host defines CACHE_LINE, in bytes. */
#pragma once
#include "cpu/layout.h"
#include "cpu/vectors.cl"
#include "ops/values.cl"

constant bundle_layout layouts[] = {LAYOUTS};
#define LAYOUT (layouts + PASS_NUMBER)

/* A walk over the cache lines of some runs of memory. Prefetching a few with each butterfly lets the
 * next bundle, or the next block, arrive while this one is computed. */
typedef struct {
    global const char *run;
    index_t offset, run_bytes, run_step, runs;
} lookahead;

typedef struct {
    const memory *mem;
    line_cursor line; /* lane 0's; the pass's fastest loop leads to the others */
    int live;         /* lanes that hold a line */
    local cplx *work;
    local lanes *row_buffer;
    lookahead *ahead; /* for the input, and for the output */
} bundle;

/* A loop over the points of a line. Unrolled, those of a short line have nothing left to work out. */
#if SHORT_LINES
#define points_for unrolled_for
#else
#define points_for rolled_for
#endif

INLINE void look_ahead(lookahead *ahead, int cache_lines)
{
    if (ahead->runs <= 0) return;
    unrolled_for (int i = 0; i < cache_lines; i++) {
        fetch_early(ahead->run + ahead->offset);
        ahead->offset += CACHE_LINE;
        if (ahead->offset >= ahead->run_bytes) ahead->offset = 0, ahead->run += ahead->run_step, ahead->runs--;
    }
}

/* Where one position of all the lanes is. */
typedef struct {
    bool is_vector;
    index_t spacing; /* otherwise the elements from lane to lane, if that is even and they are all there; or 0 */
    place at;
    int re_step, im_step; /* 1 if the lanes run forwards in memory, -1 if backwards */
} column_place;
