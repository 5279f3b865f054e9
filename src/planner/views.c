/* Arrays, and the loops by which a pass walks them. */
#include "planner/planner.h"

#include <string.h>

array_view user_view(const fft_problem *problem, int side)
{
    const stored_array *array = &problem->arrays[side];
    array_view view = {
        side == IN ? BUFFER_INPUT : BUFFER_OUTPUT, NO_TEMPORARY, array->storage, array->element, array->callback, {0}};
    for (int d = 0; d < problem->rank; d++) view.strides[d] = problem->dims[d].stored[side].stride;
    return view;
}

array_view temporary_view(planner *p, const int64_t *extents, int element)
{
    array_view view = {.buffer = BUFFER_SCRATCH, .storage = STORAGE_REAL, .element = element};
    int64_t elements = 1;
    for (int i = 0; i < p->order_count; i++) {
        view.strides[p->order[i]] = elements;
        elements *= extents[p->order[i]];
    }
    view.temporary = add_temporary(p, elements / p->items * (element == ELEMENT_REAL ? 1 : 2), 0);
    return view;
}

static pass_side side_for(const array_view *view, const int *axes, int axis_count)
{
    pass_side side = {.buffer = view->buffer,
                      .storage = view->storage,
                      .element = view->element,
                      .callback = view->callback,
                      .factors = NO_TABLE,
                      .twiddles = NO_TABLE,
                      .row_twiddles = NO_TABLE};
    for (int a = 0; a < MAX_AXES; a++)
        side.axes[a] = (axis_map){.step = 1, .stride = a < axis_count ? view->strides[axes[a]] : 0};
    return side;
}

/* A pass with a loop over every dimension but `axes`. With no axes it is a copy. */
draft start_draft(planner *p, const int *axes, int axis_count, const array_view *from, const array_view *to)
{
    draft new = {.pass = {.axis_count = (int)larger(axis_count, 1),
                          .lengths = {1, 1, 1},
                          .in = side_for(from, axes, axis_count),
                          .out = side_for(to, axes, axis_count),
                          .row_phases = NO_TABLE,
                          .filter = NO_TABLE},
                 .dft_length = 1,
                 .temporaries = {from->temporary, to->temporary}};
    for (int i = 0; i < p->order_count; i++) {
        const int d = p->order[i];
        bool is_axis = false;
        for (int a = 0; a < axis_count; a++) is_axis = is_axis || axes[a] == d;
        if (axis_count && axes[0] == d) new.inner_loops = new.pass.loop_count;
        if (is_axis) continue;

        const int64_t slide = axis_count ? p->problem->dims[d].stored[IN].slide : 0;
        new.loop_ids[new.pass.loop_count] = d;
        new.pass.loops[new.pass.loop_count++] = (pass_loop){
            p->extents[d], {.in = {.address = from->strides[d], .slide = slide}, .out = {.address = to->strides[d]}}};
    }
    return new;
}

static int64_t loop_distance(const fft_pass *pass, const pass_loop *loop, int side)
{
    const cursor *step = side == IN ? &loop->step.in : &loop->step.out;
    return step->address + (step->position + step->slide) * side_of(pass, side)->axes[0].stride;
}

/* Elements from a line to the next. */
int64_t lane_distance(const fft_pass *pass, int side)
{
    for (int i = 0; i < pass->loop_count; i++)
        if (pass->loops[i].length > 1) return loop_distance(pass, &pass->loops[i], side);
    return MAX_ELEMENTS;
}

static int64_t nearest(const fft_pass *pass, const pass_loop *loop)
{
    return smaller(absolute(loop_distance(pass, loop, IN)), absolute(loop_distance(pass, loop, OUT)));
}

/* Adds a loop along the axis itself. Of such loops, the one with the closest lines runs fastest. */
void insert_loop(planner *p, draft *pass, pass_loop loop)
{
    pass_loop *loops = pass->pass.loops;
    if (pass->pass.loop_count == MAX_LOOPS) {
        give_up(p, "its axis splits into too many parts");
        return;
    }
    int place = pass->inner_loops;
    while (place < pass->inner_loops + pass->digit_loops &&
           nearest(&pass->pass, &loops[place]) < nearest(&pass->pass, &loop))
        place++;
    for (int i = pass->pass.loop_count++; i > place; i--)
        loops[i] = loops[i - 1], pass->loop_ids[i] = pass->loop_ids[i - 1];
    loops[place] = loop;
    pass->loop_ids[place] = MAX_DIMS + p->loops_made++;
    pass->digit_loops++;
}

int64_t lines_in(const fft_pass *pass)
{
    int64_t lines = 1;
    for (int i = 0; i < pass->loop_count; i++) lines *= pass->loops[i].length;
    return lines;
}

/* Whether a side's lines are frames that move along one signal. */
bool lines_slide(const fft_pass *pass, int side)
{
    for (const pass_loop *loop = pass->loops; loop < pass->loops + pass->loop_count; loop++)
        if ((side == IN ? loop->step.in : loop->step.out).slide) return true;
    return false;
}

static cursor times(cursor step, int64_t n)
{
    return (cursor){step.address * n, step.position * n, step.slide * n, step.column * n};
}

line_cursor steps_times(line_cursor step, int64_t n)
{
    return (line_cursor){times(step.in, n), times(step.out, n), step.filter * n};
}

/* Two loops are one if the slower goes on just where the faster stops. Lines keep their numbers. */
void merge_loops(fft_pass *pass)
{
    int count = 0;
    for (int i = 0; i < pass->loop_count; i++) {
        const pass_loop loop = pass->loops[i];
        if (loop.length == 1) continue;
        pass_loop *faster = count ? &pass->loops[count - 1] : NULL;
        const line_cursor end = faster ? steps_times(faster->step, faster->length) : loop.step;
        if (faster && memcmp(&end, &loop.step, sizeof end) == 0) faster->length *= loop.length;
        else pass->loops[count++] = loop;
    }
    if (!count) pass->loops[count++] = (pass_loop){.length = 1};
    pass->loop_count = count;
}
