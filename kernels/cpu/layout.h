/* What the CPU's kernels need to know of a pass beyond its mathematics. Both C and OpenCL C. */
#pragma once
#include "common/pass.h"

/* How the lines of a bundle move between memory and its lanes: columns.cl and rows.cl. */
enum bundle_motion {
    BY_POSITIONS, /* one position of every line at a time */
    BY_SQUARES,   /* plain complex rows, transposed straight to or from the work area */
    BY_ROW_BUFFER /* other rows, transposed to or from a buffer in which the rule finds each element */
};

typedef struct {
    int motion;
    index_t row_first, row_count; /* the indexes that make a row */
} bundle_side;

typedef struct {
    bundle_side in, out;
    index_t bin_order;          /* a table of ints: where the stages leave each bin */
    index_t runs_ahead;         /* of the next bundle's input, to fetch while this one is computed */
    int prefetches[STAGE_ROOM]; /* cache lines to fetch with each butterfly of a stage, on each side */
} bundle_layout;

/* As many as cpu/stages.cl spells out. */
enum { MOST_BUNDLE_STAGES = 8 };
