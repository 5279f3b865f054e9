/* A schedule with its kernels built and its tables on the device. Equal plans share one. */
#ifndef RECIPE_H
#define RECIPE_H

#include "planner/family.h"
#include "runtime/context.h"

typedef struct {
    cl_kernel kernel;
    cl_mem description; /* of a portable step's pass */
    char name[KERNEL_NAME_BYTES];
    uint64_t program_hash; /* on a driver that is not trusted */
    char *source, *summary;
    bool has_arguments;
    unsigned char arguments[sizeof(launch_numbers) + 16 * sizeof(cl_long)]; /* as last set, under the lock */
} built_step;

/* What is known of a step that the device would not build or launch. */
typedef struct {
    int64_t local_bytes;
    int64_t group, allowed_group; /* if it was built: the size that it needs, and the kernel's own limit */
    bool lacked_resources;
} refused_step;

typedef struct {
    char first_reason[512]; /* why the fastest plan failed */
    refused_step step;      /* of the latest plan that did */
} refusal;

typedef struct {
    shared_object shared;
    bool is_fallback;     /* the device refused a faster one */
    refused_step refused; /* if this one could not be made either */
    schedule plan;
    built_step *steps;
    char *description;
    cl_mem tables, roots;
    char *host_memory, *host_tables; /* instead, on the host: a block, and the tables within it */
    _Atomic(char *) spare_scratch;   /* on the host, that the last execution left for the next */
    mutex lock;                      /* from a kernel's first argument to its enqueue */
} recipe;

/* recipe.c. No context means the host. `refused` may be NULL; its reason, if it has one, goes in the description. */
clfft_ct_status recipe_create(clfft_ct_context *context, const fft_problem *problem, const device_traits *traits,
                              refusal *refused, recipe **result);
clfft_ct_status recipe_for_host(fft_problem problem, recipe **made);
clfft_ct_status create_counters(const clfft_ct_context *context, const schedule *plan, cl_mem *counters);

/* With no plan yet, this checks the arrays alone. */
clfft_ct_status check_memory(const fft_problem *problem, const device_traits *traits, const schedule *plan);

/* fallback.c: asks less and less of the device, until it takes a plan. */
clfft_ct_status recipe_create_with_fallback(clfft_ct_context *context, fft_problem problem, device_traits traits,
                                            recipe **made);

/* recipe_cache.c: the same, unless the context has it already. */
clfft_ct_status recipe_obtain(clfft_ct_context *context, const fft_problem *problem, const device_traits *traits,
                              recipe **made);
static inline void recipe_release(recipe *made) { shared_release((shared_object *)made); }

/* One plane of an array, `skip` bytes into a buffer, or on the host device into `host`. */
typedef struct {
    cl_mem buffer;
    char *host;
    int64_t skip;
} plane;

/* Everything that one execution works on. */
typedef struct {
    clfft_ct_direction direction;
    plane planes[2][2]; /* by side, then real and imaginary */
    plane scratch, filter;
    cl_mem user[CLFFT_CT_MAX_USER_BUFFERS];
    cl_mem counters;
    int *counters_half; /* the one that is zero; each chained launch flips it */
    cl_command_queue queue;
    int first_step, end_step;
} operands;

/* Copying this is quicker than the compiler's way of clearing so much, by a fifth of a 16-point transform. */
extern const operands no_operands;

typedef struct {
    cl_uint count;
    const cl_event *events;
} wait_list;

/* launch.c */
clfft_ct_status ask_whether_in_order(cl_command_queue queue, bool *is_in_order);
clfft_ct_status recipe_enqueue(recipe *made, const fft_problem *problem, const operands *on, wait_list wait,
                               cl_event *done);

/* Only the first items of the plan's batch, on a queue that keeps its order. */
clfft_ct_status recipe_enqueue_first_items(recipe *made, const fft_problem *problem, const operands *on, int64_t items);

/* Launches each tuned kernel with nothing to do: only that shows whether the device will take it. */
clfft_ct_status recipe_try_out(clfft_ct_context *context, cl_command_queue queue, recipe *made,
                               const fft_problem *problem);

/* proof.c: fails unless the driver is trusted, or the kernels give a known answer. */
clfft_ct_status recipe_prove(clfft_ct_context *context, cl_command_queue queue, recipe *made,
                             const fft_problem *problem);

/* verdicts.c */
typedef enum { NO_VERDICT, PROVED_RIGHT, PROVED_WRONG } verdict;
verdict recall_verdict(clfft_ct_context *context, const recipe *made);
void remember_verdict(clfft_ct_context *context, const recipe *made, verdict found);

/* recipe.c: plans for the host, runs, and forgets the plan. */
clfft_ct_status transform_once_on_host(fft_problem problem, const operands *on);

static inline char *aligned_for_host(char *block) { return block + -(uintptr_t)block % HOST_ALIGNMENT; }

/* So little scratch goes on the stack. */
enum { HOST_STACK_BYTES = 8192 };

static inline void run_host_steps(const schedule *plan, const host_call *call)
{
    for (const step_launch *launch = plan->launches, *end = launch + plan->launch_count; launch < end; launch++) {
        const plan_step *step = &plan->steps[launch->step];
        step->host.kernel(&plan->passes[step->first_pass], &step->host, call, launch->first_item, launch->units);
    }
}

/* host_launch.c: runs the steps on the calling thread. */
clfft_ct_status recipe_run_on_host(recipe *made, const fft_problem *problem, const operands *on);

#endif
