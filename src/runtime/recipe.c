#include "runtime/recipe.h"

#include <stdio.h>
#include <stdlib.h>

static void destroy_recipe(shared_object *shared)
{
    recipe *made = (recipe *)shared;
    for (built_step *step = made->steps; step && step < made->steps + made->plan.step_count; step++) {
        if (step->kernel) clReleaseKernel(step->kernel);
        if (step->description) clReleaseMemObject(step->description);
        free(step->source);
        free(step->summary);
    }
    if (made->tables) clReleaseMemObject(made->tables);
    if (made->roots) clReleaseMemObject(made->roots);
    mutex_destroy(&made->lock);
    schedule_free(&made->plan);
    free(made->steps);
    free(made->description);
    free(made->host_memory);
    free(made->spare_scratch);
    free(made);
}

static clfft_ct_status check_size(const device_traits *traits, const char *what, double bytes)
{
    if (bytes <= (double)traits->buffer_bytes) return CLFFT_CT_OK;
    return FAIL(CLFFT_CT_OUT_OF_MEMORY,
                "The %s would take %.0f bytes, but the device's memory allows %" PRId64 " in one buffer.", what, bytes,
                traits->buffer_bytes);
}

clfft_ct_status check_memory(const fft_problem *problem, const device_traits *traits, const schedule *plan)
{
    const double scratch = plan ? (double)plan->scratch_reals * (double)real_bytes(problem) : 0;
    const double tables = plan ? 2.0 * (double)plan->tables.size * (double)real_bytes(problem) : 0;
    double arrays[2];
    for (int side = IN; side <= OUT; side++) {
        const stored_array *array = &problem->arrays[side];
        TRY(check_size(traits, side == IN ? "input" : "output", (double)array->info.bytes));
        arrays[side] = (double)array->info.bytes * plane_count(array);
    }
    TRY(check_size(traits, "scratch", scratch));
    TRY(check_size(traits, "tables", tables));
    const double total = (problem->in_place ? 0 : arrays[IN]) + arrays[OUT] + scratch + tables;
    if (total <= (double)traits->memory_bytes) return CLFFT_CT_OK;
    return FAIL(CLFFT_CT_OUT_OF_MEMORY, "The problem needs %.0f bytes, but the device's memory is %" PRId64 ".", total,
                traits->memory_bytes);
}

clfft_ct_status recipe_for_host(fft_problem problem, recipe **made)
{
    const device_traits traits = traits_of_host();
    problem.algorithm = CLFFT_CT_PORTABLE;
    return recipe_create(NULL, &problem, &traits, NULL, made);
}

clfft_ct_status transform_once_on_host(fft_problem problem, const operands *on)
{
    recipe *made;
    TRY(recipe_for_host(problem, &made));
    const clfft_ct_status status = recipe_run_on_host(made, &problem, on);
    recipe_release(made);
    return status;
}

/* The filters of Rader and Bluestein are themselves DFTs, which the host does. */
static clfft_ct_status dft_on_host(double *matrix, int64_t rows, int64_t columns, int axis)
{
    const clfft_ct_problem given = {.precision = CLFFT_CT_F64,
                                    .rank = 2,
                                    .shape = {rows, columns},
                                    .axis_count = 1,
                                    .axes = {axis},
                                    .in_place = true};
    const plane data = {.host = (char *)matrix};
    fft_problem problem;
    TRY(problem_resolve(&given, &problem));
    return transform_once_on_host(problem, &(operands){CLFFT_CT_FORWARD, {{data}, {data}}});
}

static clfft_ct_status fill_tables(void *contents, const void *of_schedule)
{
    const schedule *plan = of_schedule;
    return tables_compute(&plan->tables, plan->is_double, dft_on_host, contents);
}

clfft_ct_status create_counters(const clfft_ct_context *context, const schedule *plan, cl_mem *counters)
{
    const size_t bytes = 2 * (size_t)plan->counter_count * sizeof(cl_uint);
    void *zeros = calloc(bytes, 1);
    const clfft_ct_status status = zeros ? create_copied_buffer(context, zeros, bytes, counters) : NO_HOST_MEMORY();
    free(zeros);
    return status;
}

/* The roots of every radix, for kernels that learn theirs at run time. */
static clfft_ct_status make_roots(clfft_ct_context *context, recipe *made)
{
    table_list roots = {0};
    const bool is_double = made->plan.is_double;
    table_add(&roots, (table_request){.kind = TABLE_ROOTS});
    void *contents = roots.failed ? NULL : malloc(tables_bytes(&roots, is_double));
    clfft_ct_status status = contents ? tables_compute(&roots, is_double, NULL, contents) : NO_HOST_MEMORY();
    if (status == CLFFT_CT_OK)
        status = create_copied_buffer(context, contents, tables_bytes(&roots, is_double), &made->roots);
    free(roots.requests);
    free(contents);
    return status;
}

static clfft_ct_status build_step(clfft_ct_context *context, const fft_problem *problem, recipe *made, int number)
{
    const plan_step *step = &made->plan.steps[number];
    built_step *built = &made->steps[number];
    snprintf(built->name, sizeof built->name, "%s", step->kernel);
    built->summary = describe_step(&made->plan, number);
    built->source = context ? source_for_step(problem, &made->plan, number, built->name) : calloc(1, 1);
    if (!built->summary || !built->source) return NO_HOST_MEMORY();
    if (!context) return CLFFT_CT_OK;

    /* Specialising leaves much unused, which is no cause for a warning. */
    text options = {0};
    text_append(&options, "-w");
    if (step->family->add_options) step->family->add_options(&made->plan, step, &options);
    cl_program program;
    cl_int code;
    const clfft_ct_status status = options.failed ? NO_HOST_MEMORY()
                                                  : build_program(context, &made->plan.traits, built->source,
                                                                  options.chars, &program, &built->program_hash);
    free(options.chars);
    if (status != CLFFT_CT_OK) made->refused.local_bytes = step->local_bytes;
    TRY(status);
    built->kernel = clCreateKernel(program, built->name, &code);
    clReleaseProgram(program);
    TRY_CL(code, "create a kernel");
    return step->family == &portable_family ? create_copied_buffer(context, &made->plan.passes[step->first_pass],
                                                                   sizeof(fft_pass), &built->description)
                                            : CLFFT_CT_OK;
}

static bool has_portable_steps(const schedule *plan)
{
    for (int i = 0; i < plan->step_count; i++)
        if (plan->steps[i].family == &portable_family) return true;
    return false;
}

static clfft_ct_status prepare_on_host(recipe *made)
{
    made->host_memory = malloc(tables_bytes(&made->plan.tables, made->plan.is_double) + HOST_ALIGNMENT);
    if (!made->host_memory) return NO_HOST_MEMORY();
    made->host_tables = aligned_for_host(made->host_memory);
    return fill_tables(made->host_tables, &made->plan);
}

/* On a queue of its own, since the caller's may be waiting for something. */
static clfft_ct_status prepare_on_device(clfft_ct_context *context, const fft_problem *problem, recipe *made)
{
    const schedule *plan = &made->plan;
    cl_int code;
    cl_command_queue queue = clCreateCommandQueue(context->opencl, context->device, 0, &code);
    TRY_CL(code, "create a queue");
    clfft_ct_status status = recipe_try_out(context, queue, made, problem);
    if (status == CLFFT_CT_OK)
        status = create_filled_buffer(context, queue, tables_bytes(&plan->tables, plan->is_double), fill_tables, plan,
                                      &made->tables);
    if (status == CLFFT_CT_OK) status = recipe_prove(context, queue, made, problem);
    clReleaseCommandQueue(queue);
    return status;
}

/* No context means the host. */
static clfft_ct_status fill_recipe(clfft_ct_context *context, const fft_problem *problem, recipe *made)
{
    const schedule *plan = &made->plan;
    TRY(check_memory(problem, &plan->traits, plan));
    made->steps = calloc((size_t)plan->step_count, sizeof *made->steps);
    made->description = describe_schedule(problem, plan, context ? context->info.name : "the host");
    if (!made->steps || !made->description) return NO_HOST_MEMORY();
    for (int i = 0; i < plan->step_count; i++) TRY(build_step(context, problem, made, i));
    if (has_portable_steps(plan)) TRY(make_roots(context, made));
    return context ? prepare_on_device(context, problem, made) : prepare_on_host(made);
}

clfft_ct_status recipe_create(clfft_ct_context *context, const fft_problem *problem, const device_traits *traits,
                              refusal *refused, recipe **result)
{
    recipe *made = calloc(1, sizeof *made);
    if (!made) return NO_HOST_MEMORY();
    made->shared = (shared_object){1, destroy_recipe};
    made->is_fallback = refused && refused->first_reason[0];
    mutex_create(&made->lock);
    clfft_ct_status status = schedule_create(problem, traits, &made->plan);
    if (status == CLFFT_CT_OK && made->is_fallback)
        text_add(&made->plan.reasons, "The device refused a faster plan. %s\n", refused->first_reason);
    if (status == CLFFT_CT_OK) status = fill_recipe(context, problem, made);
    if (refused) refused->step = made->refused;
    if (status == CLFFT_CT_OK) *result = made;
    else recipe_release(made);
    return status;
}
