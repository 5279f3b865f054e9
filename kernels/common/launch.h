/* What changes from launch to launch without a new compilation. Both C and OpenCL C. */
#pragma once
#include "common/dialect.cl"

/* A chain's tickets are counted a cache line apart from the counts of its finished tiles: gpu/chain.cl. */
enum { FIRST_TILE_COUNTER = 32 };

typedef struct {
    int64 in_skip, in_imag_skip, out_skip, out_imag_skip; /* bytes from each buffer's start to element 0 */
    int64 in_index, out_index;                            /* element 0's index, for callbacks */
    int64 first_item;
    int64 first_unit, units;
    int64 lag, counters, spare_counters, counter_count; /* gpu/chain.cl */
    int64 zero;                                         /* core/stages.cl */
    int64 stage, from, to;                              /* portable/launches.cl */
} launch_numbers;
