#include "host/runs.h"

#define constant const
#define USES_RULES 1
#define USES_MAPS 1
#include "ops/rules.cl"

/* The run of at most `most` positions, from `position` on. */
static run find_run(const pass_side *side, cursor line, index_t position, index_t most)
{
    const place first = locate(side, line, position);
    place last = first;
    index_t count = 1;

    /* A run is often all the rest, or else one position. After those two guesses, the search halves. */
    for (index_t too_many = most + 1, guess = most; count + 1 < too_many;
         guess = guess == most ? 2 : (count + too_many) / 2) {
        const place there = locate(side, line, position + guess - 1);
        const bool alternates = side->alternating && guess > 1 && (there.re - first.re) / (guess - 1) % 2;
        if (there.piece == first.piece && !alternates) count = guess, last = there;
        else too_many = guess;
    }

    const index_t width = side->element == ELEMENT_COMPLEX ? 2 : 1, stride = width * side->axes[0].stride;
    const index_t steps = count > 1 ? count - 1 : 1;
    return (run){position,
                 count,
                 {{first.re * stride, (last.re - first.re) / steps * stride, first.re_sign},
                  {first.im * stride + width - 1, (last.im - first.im) / steps * stride, first.im_sign}}};
}

bool find_runs(const pass_side *side, index_t slide, index_t positions, run_list *runs)
{
    runs->count = 0;
    for (index_t position = 0; position < positions; position += runs->each[runs->count++].count) {
        if (runs->count == MOST_RUNS) return false;
        runs->each[runs->count] = find_run(side, (cursor){.slide = slide}, position, positions - position);
    }
    return true;
}
