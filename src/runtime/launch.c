/* Enqueues a recipe's launches, each after the one before. */
#include "runtime/recipe.h"

#include <string.h>

const operands no_operands = {0};

/* A kernel's pointers lead to element 0, but a callback's to the start of the array. */
static int64_t skip_of(const fft_problem *problem, const operands *on, int side, int part)
{
    const stored_array *array = &problem->arrays[side];
    return on->planes[side][part].skip +
           (array->callback ? 0 : array->info.offset * (int64_t)array->info.element_bytes);
}

static launch_numbers numbers_for(const schedule *plan, const fft_problem *problem, const step_launch *launch,
                                  const operands *on)
{
    const plan_step *step = &plan->steps[launch->step];
    const int half = on->counters_half ? *on->counters_half : 0;
    launch_numbers numbers = {.in_skip = skip_of(problem, on, IN, 0),
                              .in_imag_skip = skip_of(problem, on, IN, 1),
                              .out_skip = skip_of(problem, on, OUT, 0),
                              .out_imag_skip = skip_of(problem, on, OUT, 1),
                              .in_index = problem->arrays[IN].info.offset,
                              .out_index = problem->arrays[OUT].info.offset,
                              .first_item = launch->first_item,
                              .first_unit = launch->first_unit,
                              .units = launch->units,
                              .counters = half * plan->counter_count,
                              .spare_counters = !half * plan->counter_count,
                              .counter_count = plan->counter_count};
    if (step->family->fill_launch) step->family->fill_launch(step, &numbers);
    return numbers;
}

/* Sets a kernel's arguments in order, and keeps the first error. A kernel remembers its arguments, so
 * `known` holds a copy of them, and those that have not changed are skipped. */
typedef struct {
    cl_kernel kernel;
    unsigned char *known;
    bool knows, is_double;
    cl_uint count;
    cl_int code;
} argument_list;

static void pass_bytes(argument_list *list, size_t size, const void *value)
{
    if (list->code == CL_SUCCESS && !(list->knows && memcmp(list->known, value, size) == 0))
        list->code = clSetKernelArg(list->kernel, list->count, size, value);
    list->known = (unsigned char *)memcpy(list->known, value, size) + size;
    list->count++;
}

static void pass_own_buffer(argument_list *list, cl_mem buffer) { pass_bytes(list, sizeof buffer, &buffer); }

/* Anyone else's handle may by now be that of a new buffer. */
static void pass_buffer(argument_list *list, cl_mem buffer)
{
    const bool knew = list->knows;
    list->knows = knew && !buffer;
    pass_own_buffer(list, buffer);
    list->knows = knew;
}

static void pass_long(argument_list *list, cl_long value) { pass_bytes(list, sizeof value, &value); }

static void pass_real(argument_list *list, double value)
{
    const float single = (float)value;
    if (list->is_double) pass_bytes(list, sizeof value, &value);
    else pass_bytes(list, sizeof single, &single);
}

static void pass_textbook_arguments(argument_list *list, const textbook_step *step, bool is_first,
                                    const fft_problem *problem, const operands *on)
{
    cl_mem in = on->planes[IN][0].buffer, out = on->planes[OUT][0].buffer, twiddles = on->scratch.buffer;
    if (step->action == MERGE_DFTS) {
        pass_buffer(list, out), pass_buffer(list, twiddles);
        pass_long(list, step->length), pass_long(list, step->stride), pass_long(list, step->span);
    } else if (step->action == MAKE_TWIDDLES) {
        pass_buffer(list, twiddles), pass_long(list, step->length), pass_real(list, on->direction);
    } else {
        pass_buffer(list, is_first ? in : out), pass_buffer(list, out);
        pass_long(list, step->length), pass_long(list, step->stride);
        pass_real(list, is_first ? scale_for(problem, on->direction) : 1);
    }
}

/* As KERNEL_ARGUMENTS lists them. */
static void pass_arguments(argument_list *list, const recipe *made, const fft_problem *problem,
                           const step_launch *launch, const operands *on)
{
    const launch_numbers numbers = numbers_for(&made->plan, problem, launch, on);
    const taken_buffers *takes = &made->plan.steps[launch->step].takes;
    if (takes->input) pass_buffer(list, on->planes[IN][0].buffer);
    if (takes->output) pass_buffer(list, on->planes[OUT][0].buffer);
    if (takes->planes) pass_buffer(list, on->planes[IN][1].buffer), pass_buffer(list, on->planes[OUT][1].buffer);
    if (takes->scratch) pass_buffer(list, on->scratch.buffer);
    if (takes->counters) pass_buffer(list, on->counters);
    if (takes->filter) pass_buffer(list, on->filter.buffer);
    for (int i = 0; takes->users && i < CLFFT_CT_MAX_USER_BUFFERS; i++) pass_buffer(list, on->user[i]);
    pass_own_buffer(list, made->tables);
    pass_bytes(list, sizeof numbers, &numbers);
    pass_real(list, scale_for(problem, on->direction)), pass_real(list, -on->direction);
    if (made->steps[launch->step].description)
        pass_own_buffer(list, made->steps[launch->step].description), pass_own_buffer(list, made->roots);
}

static cl_int enqueue_launch(recipe *made, const fft_problem *problem, const step_launch *launch, const operands *on,
                             wait_list wait, cl_event *done)
{
    const plan_step *step = &made->plan.steps[launch->step];
    const size_t work_items = (size_t)launch->work_items, group = (size_t)step->group;
    built_step *built = &made->steps[launch->step];

    mutex_lock(&made->lock);
    argument_list list = {built->kernel, built->arguments, built->has_arguments, problem->is_double, 0, CL_SUCCESS};
    if (step->family == &textbook_family)
        pass_textbook_arguments(&list, &step->textbook, launch->step == 0, problem, on);
    else pass_arguments(&list, made, problem, launch, on);
    built->has_arguments = list.code == CL_SUCCESS;
    if (list.code == CL_SUCCESS)
        list.code = clEnqueueNDRangeKernel(on->queue, list.kernel, 1, NULL, &work_items, group ? &group : NULL,
                                           wait.count, wait.count ? wait.events : NULL, done);
    mutex_unlock(&made->lock);
    if (list.code == CL_SUCCESS && is_chain(step) && on->counters_half) *on->counters_half ^= 1;
    return list.code;
}

static bool is_wanted(const step_launch *launch, const operands *on)
{
    return launch->step >= on->first_step && launch->step < on->end_step;
}

clfft_ct_status ask_whether_in_order(cl_command_queue queue, bool *is_in_order)
{
    cl_command_queue_properties properties = 0;
    const cl_int code = clGetCommandQueueInfo(queue, CL_QUEUE_PROPERTIES, sizeof properties, &properties, NULL);
    *is_in_order = !(properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
    return opencl_status(code, "describe the queue");
}

/* An event costs time, so a queue that keeps its own order gets none but the last. There every launch has the wait
 * list, because some drivers go on to the next command after one whose wait list has failed. */
clfft_ct_status recipe_enqueue(recipe *made, const fft_problem *problem, const operands *on, wait_list wait,
                               cl_event *done)
{
    bool is_in_order;
    TRY(ask_whether_in_order(on->queue, &is_in_order));
    const step_launch *last = made->plan.launches + made->plan.launch_count - 1;
    while (!is_wanted(last, on)) last--;

    cl_event previous = NULL;
    cl_int code = CL_SUCCESS;
    for (const step_launch *launch = made->plan.launches; launch <= last && code == CL_SUCCESS; launch++) {
        if (!is_wanted(launch, on)) continue;
        const bool needs_event = launch == last ? done != NULL : !is_in_order;
        cl_event event = NULL;
        code = enqueue_launch(made, problem, launch, on, wait, needs_event ? &event : NULL);
        if (previous) clReleaseEvent(previous);
        previous = code == CL_SUCCESS ? event : NULL;
        if (!is_in_order) wait = (wait_list){1, &previous};
    }
    if (done && code == CL_SUCCESS) *done = previous;
    return opencl_status(code, "launch a kernel");
}

clfft_ct_status recipe_enqueue_first_items(recipe *made, const fft_problem *problem, const operands *on, int64_t items)
{
    for (int i = 0; i < made->plan.launch_count; i++) {
        step_launch launch = made->plan.launches[i];
        const plan_step *step = &made->plan.steps[launch.step];
        launch.units = smaller(launch.units, (items - launch.first_item) * step->item_units - launch.first_unit);
        if (launch.units <= 0) continue;
        launch.work_items = step->family->work_items(step, launch.units);
        TRY_CL(enqueue_launch(made, problem, &launch, on, (wait_list){0}, NULL), "launch a kernel");
    }
    return opencl_status(clFlush(on->queue), "flush a queue");
}

static cl_int launch_idle(recipe *made, const fft_problem *problem, cl_command_queue queue, int number)
{
    const operands nothing = {CLFFT_CT_FORWARD, .queue = queue};
    const step_launch idle = {.step = number, .work_items = made->plan.steps[number].group};
    const cl_int code = enqueue_launch(made, problem, &idle, &nothing, (wait_list){0}, NULL),
                 finished = clFinish(queue);
    return code == CL_SUCCESS ? finished : code;
}

/* NVIDIA reports a limit of 256 for kernels that launch with 1024, so a tuned kernel's own limit counts only once a
 * launch has failed. The portable kernels are only asked, because a launch would make PoCL compile each of them. */
static clfft_ct_status try_out_step(clfft_ct_context *context, cl_command_queue queue, recipe *made,
                                    const fft_problem *problem, int number)
{
    const plan_step *step = &made->plan.steps[number];
    const cl_int code = step->family->is_specialized ? launch_idle(made, problem, queue, number) : CL_SUCCESS;
    if (code == CL_SUCCESS && step->family != &portable_family) return CLFFT_CT_OK;

    size_t allowed;
    TRY_CL(clGetKernelWorkGroupInfo(made->steps[number].kernel, context->device, CL_KERNEL_WORK_GROUP_SIZE,
                                    sizeof allowed, &allowed, NULL),
           "describe a kernel");
    if (code == CL_SUCCESS && (int64_t)allowed >= step->group) return CLFFT_CT_OK;
    made->refused = (refused_step){step->local_bytes, step->group, (int64_t)allowed,
                                   .lacked_resources = code == CL_OUT_OF_RESOURCES && step->family == &gpu_family};
    TRY_CL(code, "launch a kernel");
    return FAIL(CLFFT_CT_UNSUPPORTED, "A kernel allows work-groups of only %zu.", allowed);
}

clfft_ct_status recipe_try_out(clfft_ct_context *context, cl_command_queue queue, recipe *made,
                               const fft_problem *problem)
{
    for (int i = 0; i < made->plan.step_count; i++) TRY(try_out_step(context, queue, made, problem, i));
    return CLFFT_CT_OK;
}
