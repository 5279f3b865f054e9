/* The inverse short-time transform: each frame back to samples, in scratch, and then overlap-add.
 * The forward one needs nothing of its own: it is an R2C whose lines slide along the signal. */
#include "planner/planner.h"

/* A processor adds up a vector of samples at a time, and so many in a work-item. */
enum { SAMPLES_IN_RUN = 256 };

static void add_overlap_add(planner *p, const array_view *frames, array_view to)
{
    const fft_problem *problem = p->problem;
    const dimension *samples = &problem->dims[2];
    const stored_dimension *signal = &samples->stored[OUT];

    const int64_t run_length = p->family->has_lanes ? SAMPLES_IN_RUN : 1;

    draft sum = start_draft(p, NULL, 0, frames, &to);
    sum.pass.loop_count = 2;
    sum.pass.loops[0] = (pass_loop){divide_up(signal->extent, run_length),
                                    {.in.position = run_length, .out.address = run_length * to.strides[2]}};
    sum.pass.loops[1] =
        (pass_loop){problem->dims[0].length, {.in.address = frames->strides[0], .out.address = to.strides[0]}};
    const table_request window = {TABLE_FACTORS, .n = samples->length, .window = samples->window,
                                  .window_exponent = problem->window_exponent};
    sum.pass.transform = OVERLAP_ADD;
    sum.pass.frames = (pass_frames){.length = samples->length,
                                    .count = problem->dims[1].length,
                                    .hop = problem->dims[1].stored[OUT].slide,
                                    .lead = -signal->shift,
                                    .window = table_add(&p->plan->tables, window),
                                    .samples = signal->extent,
                                    .sample_stride = to.strides[2],
                                    .run = run_length};
    sum.pass.out.scaled = true;
    sum.stands_alone = true;
    add_draft(p, &sum);
}

void plan_inverse_frames(planner *p, array_view from, array_view to)
{
    const fft_problem *whole = p->problem;
    fft_problem each_frame = *whole;
    const int64_t extents[] = {whole->dims[0].length, whole->dims[1].length, whole->dims[2].length};
    for (int d = 0; d < COUNT_OF(extents); d++)
        each_frame.dims[d].stored[OUT] = (stored_dimension){.extent = extents[d]};
    each_frame.dims[2].window = NULL;
    each_frame.scaled = false;

    const array_view frames = temporary_view(p, extents, ELEMENT_REAL);
    p->problem = &each_frame;
    plan_axes(p, from, frames);
    p->problem = whole;
    add_overlap_add(p, &frames, to);
}
