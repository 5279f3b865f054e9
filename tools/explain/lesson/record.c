/* Runs the textbook plan a step at a time, and keeps what each step leaves on the device. */
#include "complain.h"
#include "lesson.h"
#include "workbench.h"

#include <string.h>

static bool fetch(const workbench *w, const buffer *from, number *values, int count)
{
    if (!opencl_space.read(w->output.data, from, 0, (size_t)count * w->output.info.element_bytes)) return false;
    for (int i = 0; i < count; i++) values[i] = (number)reference_get(&w->output, i);
    return true;
}

static bool send(const workbench *w, const number *values, int count)
{
    for (int i = 0; i < count; i++) reference_set(&w->input, i, values[i]);
    return workbench_upload(w);
}

static bool runs_kernel(const workbench *w, int step, const char *kernel)
{
    return strcmp(step_of(w->plan, step).kernel, kernel) == 0;
}

/* Reversing 0, 1, 2, ... shows where each element comes from. A later axis reads the output buffer. */
static bool record_order(const lesson *l, const workbench *w, int step, axis *along)
{
    number ramp[MOST_POINTS];
    for (int point = 0; point < l->points; point++) ramp[point] = coordinate(along, point);
    if (!send(w, ramp, l->points) || !opencl_space.copy(w->out, w->in, 0, w->input.info.bytes) ||
        !workbench_run(w, w->plan, step, 1) || !fetch(w, w->out, ramp, l->points))
        return false;
    for (int point = 0; point < l->points; point++) along->source[coordinate(along, point)] = (int)creal(ramp[point]);
    return true;
}

static bool record_orders(lesson *l, const workbench *w)
{
    axis *along = l->axes;
    for (int step = 0; step < clfft_ct_plan_step_count(w->plan); step++)
        if (runs_kernel(w, step, "bit_reverse") && !record_order(l, w, step, along++)) return false;
    return true;
}

/* The plan keeps its twiddles at the start of scratch. */
static bool record_step(lesson *l, const workbench *w, int step)
{
    const stage *before = last_stage(l);
    axis *along = &l->axes[before->along ? before->along - l->axes : 0];
    if (!workbench_run(w, w->plan, step, 1)) return false;
    if (runs_kernel(w, step, "make_twiddles")) return fetch(w, &w->scratch, along->twiddles, along->length / 2);

    stage *next = &l->stages[l->stage_count++];
    if (runs_kernel(w, step, "bit_reverse")) *next = (stage){REVERSAL, .along = along + (before->kind == PASS)};
    else *next = (stage){PASS, along, .span = before->kind == PASS ? 2 * before->span : 1};
    return fetch(w, w->out, next->values, l->points);
}

static void compare_with_definition(lesson *l, const workbench *w)
{
    reference_expected expected;
    reference_expect_all(&w->problem, w->direction, &w->input, NULL, &expected);
    for (int64_t i = 0; i < expected.count; i++) l->naive[expected.places[i]] = (number)expected.values[i];
    l->error = reference_error(&expected, &w->output);
    reference_expected_free(&expected);
}

static bool record(lesson *l, const workbench *w)
{
    number *input = l->stages[0].values;
    if (!record_orders(l, w) || !send(w, input, l->points) || !fetch(w, w->in, input, l->points)) return false;
    for (int step = 0; step < clfft_ct_plan_step_count(w->plan); step++)
        if (!record_step(l, w, step)) return false;
    compare_with_definition(l, w);
    l->device = w->device;
    return true;
}

bool lesson_run(lesson *l, const settings *s)
{
    problem_options options = s->problem;
    options.algorithm = CLFFT_CT_TEXTBOOK;
    workbench w;
    const bool ok = workbench_open(&w, s, &options) && workbench_allocate(&w) && record(l, &w);
    workbench_close(&w);
    return ok;
}
