/* Where a line's positions lie in an array. The rules (kernels/ops/rules.cl) give each position's place, and asking
 * them costs more than the transform. So they are asked only where a run of evenly spaced numbers starts and ends. */
#ifndef HOST_RUNS_H
#define HOST_RUNS_H

#include "problem/description.h"

/* One part of each of a run's positions. */
typedef struct {
    index_t first, step; /* in numbers, from where the line's cursor points */
    int sign;            /* 0 if the array does not have it */
} strand;

typedef struct {
    index_t position, count;
    strand parts[2];
} run;

/* A rule has at most four pieces, and wrapping and the array's ends cut those at a few places more. */
enum { MOST_RUNS = 20 };

typedef struct {
    int count;
    run each[MOST_RUNS];
} run_list;

/* Whether the array has a place for one part of a run. A complex element has one even for a part that is zero. */
static inline bool holds_part(const pass_side *side, const run *each, int part)
{
    if (has_two_parts(side->element)) return each->parts[0].sign;
    return each->parts[part].sign && !(part && drops_phase(side->element));
}

/* The runs of the first `positions` of a line that has moved by `slide`. False if they are too many. */
bool find_runs(const pass_side *side, index_t slide, index_t positions, run_list *runs);

#endif
