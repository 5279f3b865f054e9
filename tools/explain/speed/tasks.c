/* What --plan and --ladder both time. */
#include "complain.h"
#include "speed.h"
#include "terminal.h"

#include <stdlib.h>

enum { INPUT_SEED = 1, FILTER_SEED };
enum { LAUNCH_BOUND_BYTES = 4 << 20 };

bool with_plan(const settings *s, bool (*use)(workbench *w))
{
    workbench w;
    const bool ok = workbench_open(&w, s, &s->problem) && use(&w);
    workbench_close(&w);
    return ok;
}

static bool set_random_filter(const workbench *w)
{
    reference_array filter = reference_describe_filter(&w->problem);
    filter.data = allocated(malloc(filter.info.bytes));
    reference_fill(&filter, FILTER_SEED);
    /* One tap of 1 keeps repeats in place from fading into slow denormals. */
    reference_set(&filter, 0, 1);
    const bool ok = library_ok(clfft_ct_set_filter(w->plan, filter.data));
    free(filter.data);
    return ok;
}

bool load_random_input(workbench *w)
{
    if (!workbench_allocate(w)) return false;
    reference_fill(&w->input, INPUT_SEED);
    const bool convolves = w->problem.kind == CLFFT_CT_CONV || w->problem.kind == CLFFT_CT_REAL_CONV;
    return workbench_upload(w) && (!convolves || set_random_filter(w));
}

static bool run_part(const void *subject)
{
    const plan_part *part = subject;
    return workbench_run(part->w, part->plan, part->first_step, part->count);
}

timed_task plan_task(const plan_part *part) { return (timed_task){&opencl_space, part, run_part, .ok = true}; }

static bool run_copy(const void *subject)
{
    const workbench *w = subject;
    return opencl_space.plain_copy(w->out, w->in, workbench_trip_bytes(w));
}

timed_task copy_task(const workbench *w) { return (timed_task){&opencl_space, w, run_copy, .ok = true}; }

void print_copy_note(const workbench *w, double copy_seconds)
{
    const size_t bytes = workbench_trip_bytes(w);
    print_paragraph(format_text(
        "A plain copy of the same %zu bytes takes %.1f us. That is one trip through memory, and the unit of "
        "\"copies\".%s",
        bytes, 1e6 * copy_seconds,
        bytes < LAUNCH_BOUND_BYTES
            ? " With so little data, much of each time is the cost of launching kernels: raise --batch to see the rest."
            : ""));
}
