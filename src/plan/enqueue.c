/* Enqueues a plan's executions, in turn where they share its memory. */
#include "plan/device_plan.h"

#include <stdlib.h>
#include <string.h>

clfft_ct_status check_filter(const device_plan *plan)
{
    if (!is_convolution(&plan->problem) || plan->has_filter) return CLFFT_CT_OK;
    return INVALID("The convolution has no filter yet, or lost it in a failure: call clfft_ct_set_filter.");
}

/* A wait may fail while the work goes on, in memory that is about to be given back. */
clfft_ct_status wait_and_release(cl_event event)
{
    cl_command_queue queue;
    const cl_int code = clWaitForEvents(1, &event);
    if (code != CL_SUCCESS && clGetEventInfo(event, CL_EVENT_COMMAND_QUEUE, sizeof queue, &queue, NULL) == CL_SUCCESS)
        clFinish(queue);
    clReleaseEvent(event);
    return opencl_status(code, "finish the transform");
}

static void replace_latest(device_plan *plan, cl_event event)
{
    if (plan->latest) clReleaseEvent(plan->latest);
    plan->latest = event;
}

/* `event` is NULL for work that goes unmarked. */
static void note_latest(device_plan *plan, cl_command_queue queue, cl_event event)
{
    if (event) replace_latest(plan, event);
    plan->has_unmarked_work = !event;
    if (queue == plan->latest_queue) return;
    clRetainCommandQueue(queue);
    if (plan->latest_queue) clReleaseCommandQueue(plan->latest_queue);
    plan->latest_queue = queue;
}

/* Launches that went in before a failure may yet use this memory, and a chain that stopped half way would hang the
 * next on its counters. OpenCL keeps both for as long as they are needed, and the next execution gets new ones. */
static void abandon_own_memory(device_plan *plan)
{
    release_buffer(plan->scratch), release_buffer(plan->counters);
    release_buffer(plan->readable_output[0]), release_buffer(plan->readable_output[1]);
    plan->scratch = plan->counters = plan->readable_output[0] = plan->readable_output[1] = NULL;
}

/* Finished work needs no waiting for. Whatever waits for a failed event fails too, so the plan would never run again,
 * and the work that failed may have been writing the filter. */
static clfft_ct_status forget_ended_work(device_plan *plan)
{
    cl_int progress;
    TRY_CL(clGetEventInfo(plan->latest, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof progress, &progress, NULL),
           "ask about earlier work");
    if (progress > CL_COMPLETE) return CLFFT_CT_OK;
    replace_latest(plan, NULL);
    if (progress == CL_COMPLETE) return CLFFT_CT_OK;
    plan->has_filter = false;
    abandon_own_memory(plan);
    return CLFFT_CT_OK;
}

/* Work on another queue must have an event to wait for, and that is never reached unless its queue has been flushed. */
static clfft_ct_status leave_queue(device_plan *plan)
{
    if (plan->has_unmarked_work) {
        cl_event marker;
        TRY_CL(clEnqueueMarkerWithWaitList(plan->latest_queue, plan->latest != NULL,
                                           plan->latest ? &plan->latest : NULL, &marker),
               "mark earlier work");
        note_latest(plan, plan->latest_queue, marker);
        plan->marks_all_work = true;
    }
    return plan->latest ? opencl_status(clFlush(plan->latest_queue), "flush a queue") : CLFFT_CT_OK;
}

/* An event costs a third of a launch, and a queue that keeps its own order needs none. But it is also how we learn that
 * work has failed, which a wait list can bring about, and which would leave a chain's counters wrong. */
static clfft_ct_status ask_whether_to_mark(const device_plan *plan, cl_command_queue queue, wait_list wait, bool *marks)
{
    bool is_in_order;
    TRY(ask_whether_in_order(queue, &is_in_order));
    *marks = !is_in_order || wait.count || plan->recipe->plan.counter_count || plan->marks_all_work;
    return CLFFT_CT_OK;
}

clfft_ct_status enqueue_in_turn(device_plan *plan, plan_work work, const operands *on, wait_list wait, cl_event *done)
{
    bool marks = done || work != enqueue_with_own_memory;
    if (plan->latest) TRY(forget_ended_work(plan));
    if (plan->latest_queue != on->queue) TRY(leave_queue(plan));
    if (!marks) TRY(ask_whether_to_mark(plan, on->queue, wait, &marks));
    cl_event *events = malloc((wait.count + 1) * sizeof *events), event = NULL;
    if (!events) return NO_HOST_MEMORY();
    if (wait.count) memcpy(events, wait.events, wait.count * sizeof *events);
    events[wait.count] = plan->latest;

    const wait_list after = {wait.count + (plan->latest != NULL), events};
    const clfft_ct_status status = work(plan, on, after, marks ? &event : NULL);
    free(events);
    if (status != CLFFT_CT_OK && status != CLFFT_CT_INVALID) abandon_own_memory(plan);
    TRY(status);
    note_latest(plan, on->queue, event);
    if (done) clRetainEvent(*done = event);
    return CLFFT_CT_OK;
}

/* Scratch waits for its first use, since a caller may always bring their own. */
clfft_ct_status enqueue_with_own_memory(device_plan *plan, const operands *given, wait_list wait, cl_event *done)
{
    const schedule *steps = &plan->recipe->plan;
    operands on = *given;
    TRY(check_filter(plan));
    if (steps->scratch_reals && !on.scratch.buffer && !plan->scratch)
        TRY(create_buffer(plan->context, scratch_bytes_of(plan), &plan->scratch));
    if (steps->counter_count && !plan->counters) TRY(create_counters(plan->context, steps, &plan->counters));
    if (!on.scratch.buffer) on.scratch.buffer = plan->scratch;
    on.filter = plan->filter;
    on.counters = plan->counters;
    on.counters_half = &plan->counters_half;
    return recipe_enqueue(plan->recipe, &plan->problem, &on, wait, done);
}

clfft_ct_status plan_enqueue(device_plan *plan, operands on, wait_list wait, cl_event *done)
{
    const schedule *steps = &plan->recipe->plan;
    if (!on.queue) on.queue = plan->context->queue;
    if (!on.end_step) on.end_step = steps->step_count;
    if ((!steps->scratch_reals || on.scratch.buffer) && !steps->counter_count && !plan->filter.buffer)
        return recipe_enqueue(plan->recipe, &plan->problem, &on, wait, done);

    mutex_lock(&plan->lock);
    const clfft_ct_status status = enqueue_in_turn(plan, enqueue_with_own_memory, &on, wait, done);
    mutex_unlock(&plan->lock);
    return status;
}
