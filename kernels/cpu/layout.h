/* What the CPU's kernels need to know of a pass beyond its mathematics. Both C and OpenCL C. */
#pragma once
#include "common/pass.h"

/* How the lines of a bundle move between memory and its lanes: columns.cl and rows.cl. */
enum bundle_motion {
    BY_POSITIONS, /* one position of every line at a time */
    BY_STAGES,    /* the same for plain complex columns, which a whole bundle's first or last stage moves itself */
    BY_BANDS,     /* the same columns, for several neighbouring bundles at a time: band.cl */
    BY_SQUARES,   /* plain complex rows, transposed straight to or from the work area */
    BY_ROW_BUFFER /* other rows, transposed to or from a buffer in which the rule finds each element */
};

INLINE bool is_by_rows(int motion) { return motion == BY_SQUARES || motion == BY_ROW_BUFFER; }

typedef struct {
    int motion;
    index_t row_first, row_count; /* the indexes that make a row */
    index_t runs_ahead;           /* of the next bundle, to fetch while this one is computed */
} bundle_side;

typedef struct {
    bundle_side in, out;
    index_t slot_order;         /* a table of ints: which bin the stages leave in each slot */
    index_t bin_order;          /* a table of ints: where the stages leave each bin */
    int band;                   /* the bundles that are taken together: 1, unless a side moves BY_BANDS */
    int square_prefetches;      /* cache lines to fetch with each square of a row, on each side */
    int prefetches[STAGE_ROOM]; /* and with each butterfly of a stage */
} bundle_layout;

/* As many as cpu/stages.cl spells out. */
enum { MOST_BUNDLE_STAGES = 8 };
