#include "api/adaptive.h"

#include "api/checks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ROUTE_COUNT = CLFFT_CT_ROUTE_TUNED + 1 };

/* However few its points, an execution on the portable kernels takes as long as so many on the host. */
enum { POINTS_FOR_LAUNCHES = 1 << 15 };

/* The points that a shape has transformed. Its plans share this, and the context keeps it for a while after them. */
typedef struct {
    shared_object shared;
    atomic_int_least64_t points;
} shape_count;

struct adaptive_plan {
    _Atomic(clfft_ct_plan *) plans[ROUTE_COUNT];
    atomic_bool is_refused[ROUTE_COUNT];
    atomic_bool is_settled; /* on the tuned route, since only that has the filter */
    shape_count *count;
    double *windows[CLFFT_CT_MAX_RANK];

    mutex lock;   /* while it makes a plan or sets a filter */
    void *filter; /* as it was last set, while there are plans still to make */
};

static void *copy_of(const void *original, size_t bytes)
{
    void *copy = malloc(bytes);
    return copy ? memcpy(copy, original, bytes) : NULL;
}

static clfft_ct_status keep_windows(clfft_ct_plan *plan)
{
    clfft_ct_problem *given = &plan->given;
    for (int axis = 0; axis < given->rank; axis++) {
        if (!given->window[axis]) continue;
        const int64_t length = has_frames(&plan->problem) ? given->frames.length : given->shape[axis];
        given->window[axis] = plan->adaptive->windows[axis] =
            copy_of(given->window[axis], (size_t)length * sizeof(double));
        if (!given->window[axis]) return NO_HOST_MEMORY();
    }
    return CLFFT_CT_OK;
}

static void destroy_count(shared_object *count) { free(count); }

static clfft_ct_status find_count(clfft_ct_plan *plan)
{
    char *shape = problem_key(&plan->problem);
    if (!shape) return NO_HOST_MEMORY();
    const text key = {.chars = shape, .length = strlen(shape)};
    shape_count *count = (shape_count *)cache_find(&plan->context->shape_counts, &key);
    if (!count && (count = calloc(1, sizeof *count))) {
        count->shared = (shared_object){1, destroy_count};
        cache_add(&plan->context->shape_counts, &key, &count->shared, sizeof *count);
    }
    free(shape);
    plan->adaptive->count = count;
    return count ? CLFFT_CT_OK : NO_HOST_MEMORY();
}

/* The caller holds the lock, or is alone. */
static clfft_ct_status make_plan(clfft_ct_plan *plan, clfft_ct_route route)
{
    adaptive_plan *adaptive = plan->adaptive;
    clfft_ct_problem problem = plan->given;
    clfft_ct_plan *made;
    if (adaptive->plans[route]) return CLFFT_CT_OK;
    problem.algorithm = route == CLFFT_CT_ROUTE_TUNED ? CLFFT_CT_TUNED : CLFFT_CT_PORTABLE;
    TRY(create_plan(route == CLFFT_CT_ROUTE_HOST ? plan->context->host : plan->context, &problem, false, &made));
    const clfft_ct_status status = adaptive->filter ? clfft_ct_set_filter(made, adaptive->filter) : CLFFT_CT_OK;
    if (status == CLFFT_CT_OK) adaptive->plans[route] = made;
    else clfft_ct_plan_destroy(made);
    return status;
}

static clfft_ct_status reach_route(clfft_ct_plan *plan, clfft_ct_route route)
{
    adaptive_plan *adaptive = plan->adaptive;
    if (adaptive->plans[route]) return CLFFT_CT_OK;
    mutex_lock(&adaptive->lock);
    const clfft_ct_status status = make_plan(plan, route);
    mutex_unlock(&adaptive->lock);
    adaptive->is_refused[route] = status != CLFFT_CT_OK;
    return status;
}

clfft_ct_status adaptive_create(clfft_ct_plan *plan)
{
    adaptive_plan *adaptive = plan->adaptive = calloc(1, sizeof *adaptive);
    if (!adaptive) return NO_HOST_MEMORY();
    mutex_create(&adaptive->lock);
    TRY(keep_windows(plan));
    TRY(find_count(plan));
    TRY(make_plan(plan, CLFFT_CT_ROUTE_HOST));
    if (suits_host(plan->context, &plan->problem)) plan->quick = adaptive->plans[CLFFT_CT_ROUTE_HOST]->quick;
    return CLFFT_CT_OK;
}

void adaptive_destroy(adaptive_plan *adaptive)
{
    if (!adaptive) return;
    for (int route = 0; route < ROUTE_COUNT; route++) clfft_ct_plan_destroy(adaptive->plans[route]);
    for (int axis = 0; axis < CLFFT_CT_MAX_RANK; axis++) free(adaptive->windows[axis]);
    shared_release((shared_object *)adaptive->count);
    mutex_destroy(&adaptive->lock);
    free(adaptive->filter);
    free(adaptive);
}

/* ---- Executions ---- */

static clfft_ct_route earned_route(const clfft_ct_plan *plan, double points)
{
    const clfft_ct_usage usage = {points, (double)plan->adaptive->count->points,
                                  (double)plan->context->adaptive_points};
    return plan->adaptive->is_settled ? CLFFT_CT_ROUTE_TUNED : clfft_ct_adaptive_route(plan->context, &usage);
}

/* A route that cannot be planned is not tried again, and the host does its work. */
clfft_ct_plan *adaptive_plan_for_arrays(clfft_ct_plan *plan)
{
    adaptive_plan *adaptive = plan->adaptive;
    const bool stays = !adaptive->is_settled && in_forked_child();
    const clfft_ct_route route =
        stays ? CLFFT_CT_ROUTE_HOST : earned_route(plan, (double)points_in_problem(&plan->problem));
    const bool is_ready =
        adaptive->plans[route] || (!adaptive->is_refused[route] && reach_route(plan, route) == CLFFT_CT_OK);
    return adaptive->plans[is_ready ? route : CLFFT_CT_ROUTE_HOST];
}

/* Data on the device stays there, whatever its size. */
clfft_ct_status adaptive_plan_for_buffers(clfft_ct_plan *plan, clfft_ct_plan **chosen)
{
    adaptive_plan *adaptive = plan->adaptive;
    const bool tries_tuned =
        earned_route(plan, INFINITY) == CLFFT_CT_ROUTE_TUNED && !adaptive->is_refused[CLFFT_CT_ROUTE_TUNED];
    const bool is_tuned = tries_tuned && reach_route(plan, CLFFT_CT_ROUTE_TUNED) == CLFFT_CT_OK;
    if (!is_tuned) TRY(reach_route(plan, CLFFT_CT_ROUTE_PORTABLE));
    *chosen = adaptive->plans[is_tuned ? CLFFT_CT_ROUTE_TUNED : CLFFT_CT_ROUTE_PORTABLE];
    return CLFFT_CT_OK;
}

/* Work that no device could do more quickly repays nothing. */
void adaptive_count_execution(clfft_ct_plan *plan, bool was_enqueued)
{
    const int64_t points = larger(points_in_problem(&plan->problem), was_enqueued ? POINTS_FOR_LAUNCHES : 0);
    if (plan->adaptive->plans[CLFFT_CT_ROUTE_TUNED] || (!was_enqueued && suits_host(plan->context, &plan->problem)))
        return;
    plan->adaptive->count->points += points;
    plan->context->adaptive_points += points;
}

const clfft_ct_plan *adaptive_latest(const adaptive_plan *adaptive)
{
    int route = CLFFT_CT_ROUTE_TUNED;
    while (!adaptive->plans[route]) route--;
    return adaptive->plans[route];
}

/* ---- Filters ---- */

/* The caller holds the lock. A plan that fails may have lost its filter, and the others must not go on with the old. */
static clfft_ct_status give_filter_to_all(adaptive_plan *adaptive, const void *filter)
{
    const int usable_routes = in_forked_child() ? CLFFT_CT_ROUTE_HOST + 1 : ROUTE_COUNT;
    clfft_ct_status status = CLFFT_CT_OK;
    for (int route = 0; route < usable_routes && status == CLFFT_CT_OK; route++)
        if (adaptive->plans[route]) status = clfft_ct_set_filter(adaptive->plans[route], filter);
    for (int route = 0; route < ROUTE_COUNT && status != CLFFT_CT_OK; route++)
        if (adaptive->plans[route]) adaptive->plans[route]->on_device->has_filter = false;
    return status;
}

clfft_ct_status adaptive_set_filter(clfft_ct_plan *plan, const void *filter)
{
    adaptive_plan *adaptive = plan->adaptive;
    void *copy = copy_of(filter, given_filter(adaptive->plans[CLFFT_CT_ROUTE_HOST]->on_device)->info.bytes);
    if (!copy) return NO_HOST_MEMORY();
    mutex_lock(&adaptive->lock);
    const clfft_ct_status status = give_filter_to_all(adaptive, filter);
    free(adaptive->filter);
    adaptive->filter = status == CLFFT_CT_OK ? copy : NULL;
    adaptive->is_settled = false;
    mutex_unlock(&adaptive->lock);
    if (status != CLFFT_CT_OK) free(copy);
    return status;
}

/* Later plans could not be given a filter that only the device has seen, so this compiles at once. */
clfft_ct_status adaptive_enqueue_filter(clfft_ct_plan *plan, cl_mem filter, uint32_t wait_count, const cl_event *wait,
                                        cl_event *done)
{
    TRY(reach_route(plan, CLFFT_CT_ROUTE_TUNED));
    const clfft_ct_status status =
        clfft_ct_enqueue_filter(plan->adaptive->plans[CLFFT_CT_ROUTE_TUNED], filter, wait_count, wait, done);
    if (status != CLFFT_CT_INVALID) plan->adaptive->is_settled = true;
    return status;
}
