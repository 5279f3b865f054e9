#include "ours.h"

#include "complain.h"
#include "contexts.h"

#include <stdlib.h>
#include <string.h>

static const char callbacks_source[] = {
#include "callbacks.cl.inc"
};

/* As kernels/callbacks.cl numbers them. */
static int callback_form(const reference_array *array)
{
    return array->format == CLFFT_CT_SPLIT ? 2 : array->info.is_complex;
}

static char *scaling_callbacks(const clfft_ct_problem *problem)
{
    reference_array input, output;
    reference_describe(problem, &input, &output);
    return format_text("#define BENCH_REAL %s\n#define BENCH_HALF %d\n#define BENCH_IN %d\n#define BENCH_OUT %d\n%s",
                       problem->precision == CLFFT_CT_F64 ? "double" : "float", problem->precision == CLFFT_CT_F16,
                       callback_form(&input), callback_form(&output), callbacks_source);
}

clfft_ct_plan *ours_plan(clfft_ct_context *context, const bench_case *c, double tune_seconds)
{
    clfft_ct_problem problem = c->problem;
    problem.measure_seconds = tune_seconds;
    char *source = c->options.callback ? scaling_callbacks(&problem) : NULL;
    if (source)
        problem.callbacks = (clfft_ct_callbacks){.source = source, .load = "bench_load", .store = "bench_store"};
    clfft_ct_plan *plan = NULL;
    library_ok(clfft_ct_plan_create(context, &problem, &plan));
    free(source);
    return plan;
}

char *ours_fallback(const clfft_ct_plan *plan, const bench_case *c)
{
    const char *refusal = strstr(clfft_ct_plan_description(plan), "The device refused");
    if (refusal) {
        const char *end = strstr(refusal, "\nTrips through memory");
        return allocated(strndup(refusal, end ? (size_t)(end - refusal) : strlen(refusal)));
    }
    clfft_ct_step_info step = {0};
    bool is_portable = clfft_ct_plan_step(plan, 0, &step) == CLFFT_CT_OK && strstr(step.kernel, "portable");
    if (!is_portable || c->problem.algorithm == CLFFT_CT_PORTABLE) return NULL;
    return allocated(strdup("The device's work-groups or local memory are too small for the tuned kernels."));
}

static void *imaginary_plane(const reference_array *array, const buffer *planes)
{
    return array->format == CLFFT_CT_SPLIT ? planes[1].handle : NULL;
}

static bool run(const contender *c)
{
    const buffer *in = c->memory->in, *out = workspace_output(c->memory, c->work);
    void *in_imag = imaginary_plane(&c->work->input, in), *out_imag = imaginary_plane(&c->work->output, out);
    if (c->memory->space == &host_space) {
        clfft_ct_arrays arrays = {.in = in->host, .in_imag = in_imag, .out = out->host, .out_imag = out_imag};
        return library_ok(clfft_ct_execute_arrays(c->plan, c->work->direction, &arrays));
    }
    clfft_ct_buffers buffers = {.in = in->handle, .in_imag = in_imag, .out = out->handle, .out_imag = out_imag};
    return library_ok(clfft_ct_enqueue_buffers(c->plan, c->work->direction, &buffers, 0, NULL, NULL));
}

bool ours_enter(contender *c, clfft_ct_plan *plan)
{
    c->plan = plan;
    c->run = run;
    return !c->work->filter.data || library_ok(clfft_ct_set_filter(plan, c->work->filter.data));
}
