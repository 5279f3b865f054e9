/* A plan for data that is all on the device: a shared recipe, and the memory and ordering that are its own. */
#ifndef DEVICE_PLAN_H
#define DEVICE_PLAN_H

#include "runtime/recipe.h"

typedef struct device_plan device_plan;

struct device_plan {
    clfft_ct_context *context;
    fft_problem problem; /* its windows and callbacks are gone once planning ends */
    recipe *recipe;
    device_plan *filter_weights, *filter_spectrum; /* planner/schedule.h; the first may be NULL */

    fork_guard lock_guard; /* on the host device */
    mutex lock;            /* for the fields down to `latest_queue` */
    cl_mem scratch, counters;
    cl_mem readable_output[2];   /* by plane: write_only.c */
    device_plan *copy_to_output; /* from there */
    int counters_half;
    plane filter;
    atomic_bool has_filter;

    /* Work that shares any of those waits for this event. */
    cl_event latest;
    bool has_unmarked_work; /* which has no event, and is in `latest_queue` after that one */
    bool marks_all_work;    /* since the plan has proved to be used on several queues */
    cl_command_queue latest_queue;
};

/* device_plan.c. The first follows the context's wisdom, or measures for that long if there is none. */
clfft_ct_status device_plan_create(clfft_ct_context *context, const fft_problem *problem, double measure_seconds,
                                   device_plan **plan);
clfft_ct_status plan_with_traits(clfft_ct_context *context, const fft_problem *problem, const device_traits *traits,
                                 device_plan **plan);
void device_plan_destroy(device_plan *plan); /* NULL does nothing */
clfft_ct_status run_on_host(device_plan *plan, operands *on);

static inline size_t scratch_bytes_of(const device_plan *plan)
{
    return (size_t)(plan->recipe->plan.scratch_reals * real_bytes(&plan->problem));
}

static inline int planes_in(const device_plan *plan, int side) { return plane_count(&plan->problem.arrays[side]); }

/* A convolution's filter, as the caller stores it. */
static inline const stored_array *given_filter(const device_plan *plan)
{
    return &(plan->filter_weights ? plan->filter_weights : plan->filter_spectrum)->problem.arrays[IN];
}

/* enqueue.c. plan_enqueue adds the plan's own memory to operands that have been checked. */
clfft_ct_status check_filter(const device_plan *plan);
clfft_ct_status plan_enqueue(device_plan *plan, operands on, wait_list wait, cl_event *done);
clfft_ct_status wait_and_release(cl_event event);

/* The caller holds the plan's lock. Runs `work` after the plan's earlier work, and its later work after that. */
typedef clfft_ct_status (*plan_work)(device_plan *plan, const operands *on, wait_list wait, cl_event *done);
clfft_ct_status enqueue_in_turn(device_plan *plan, plan_work work, const operands *on, wait_list wait, cl_event *done);

/* The work of an execution, in the plan's own scratch and with its filter. */
clfft_ct_status enqueue_with_own_memory(device_plan *plan, const operands *given, wait_list wait, cl_event *done);

/* write_only.c */
bool reads_output(const device_plan *plan);
clfft_ct_status enqueue_for_write_only_output(device_plan *plan, const operands *on, wait_list wait, cl_event *done);

/* filter.c: from a device's buffer, and from the host's memory. */
clfft_ct_status enqueue_filter(device_plan *plan, cl_mem filter, wait_list wait, cl_event *done);
clfft_ct_status set_filter(device_plan *plan, const void *filter);

/* wisdom.c: applies the context's wisdom on a problem to `traits`, and says whether there was any. A NULL problem
 * stands for the device's general choices. */
bool wisdom_recall(clfft_ct_context *context, const fft_problem *problem, device_traits *traits);
clfft_ct_status wisdom_remember(clfft_ct_context *context, const fft_problem *problem, const device_traits *winner);

/* measure.c: changes `traits` to the fastest choices that it finds. `report` may be NULL. */
clfft_ct_status measure_choices(clfft_ct_context *context, const fft_problem *problems, int count, double seconds,
                                device_traits *traits, text *report);

#endif
