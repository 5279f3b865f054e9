#include "plan.h"

#include "device.h"
#include "host.h"
#include "memory_file.h"
#include "original_wisdom.h"
#include "process_state.h"
#include "report.h"
#include "wisdom.h"

#include <math.h>
#include <stdlib.h>

static passes *plan_route(const compat_plan *plan, route way)
{
    if (way == ROUTE_HOST) return host_plan(&plan->shape);
    return device_plan(&plan->shape, way == ROUTE_TUNED ? CLFFT_CT_TUNED : CLFFT_CT_PORTABLE,
                       plan->routes.measure_seconds);
}

/* Threads may race here. The core's cache makes the loser's planning cheap, and its plan is dropped. */
static bool make_ready(compat_plan *plan, route way)
{
    if (plan->ready[way]) return true;
    if (way != ROUTE_HOST && !stack_suits_a_compiler()) return false;
    passes *made = plan_route(plan, way), *none = NULL;
    if (!made) plan->failed[way] = true;
    else if (!atomic_compare_exchange_strong(&plan->ready[way], &none, made)) passes_destroy(made);
    return made != NULL;
}

/* It only ever rises, but for falling to the host for good. */
static route wanted_route(const compat_plan *plan)
{
    if (!plan->routes.may_leave_host || device_is_barred()) return ROUTE_HOST;
    if (plan->failed[ROUTE_PORTABLE] || plan->failed[ROUTE_TUNED]) return ROUTE_HOST;
    if (plan->routes.is_forced) return plan->routes.forced;
    return route_earned(&plan->shape,
                        plan->routes.will_run_often ? INFINITY : (double)(plan->earlier_points + plan->points));
}

route plan_prepare(compat_plan *plan)
{
    const route way = wanted_route(plan);
    if (make_ready(plan, way)) return way;
    if (way != ROUTE_HOST) make_ready(plan, ROUTE_HOST);
    return ROUTE_HOST;
}

static bool set_up(compat_plan *plan, unsigned flags)
{
    const clfft_ct_precision precision = plan->shape.precision;
    rigor asked = rigor_of(flags);
    const shape_history history = wisdom_recall(precision, plan->name);
    if ((flags & FFTW_WISDOM_ONLY) && history.planned < asked) {
        /* FFTW's entries do not show their shapes. The program may count on this being one, but expects no search. */
        if (!original_wisdom_has_entries(precision)) return false;
        if (asked > RIGOR_MEASURE) asked = RIGOR_MEASURE;
    }

    const double time_limit = host_lock(precision)->time_limit;
    host_unlock();
    plan->routes = routes_for(&plan->shape, asked, history.planned, time_limit);
    plan->earlier_points = history.points;
    if (!plan->shape.empty && !plan->ready[plan_prepare(plan)]) return false;
    if (!plan->shape.empty && !plan->routes.may_leave_host && !report_is_wanted())
        plan->direct = passes_direct_plan(plan->ready[ROUTE_HOST], &plan->shape);
    wisdom_record(precision, plan->name, (shape_history){.planned = asked});
    return true;
}

static void destroy(compat_plan *plan)
{
    if (plan->points) wisdom_record(plan->shape.precision, plan->name, (shape_history){.points = plan->points});
    for (route way = ROUTE_HOST; way < ROUTE_COUNT; way++)
        if (way == ROUTE_HOST || !device_is_barred()) passes_destroy(plan->ready[way]);
    free(plan->spare_copy);
    free(plan->name);
    free(plan);
}

compat_plan *plan_create(const transform *shape, const request *asked)
{
    compat_plan *plan = calloc(1, sizeof *plan);
    if (!plan) return NULL;
    plan->references = 1;
    plan->shape = *shape;
    plan->arrays = asked->arrays;
    plan->name = transform_name(shape);
    if (!plan->name || !set_up(plan, asked->flags)) {
        destroy(plan);
        return NULL;
    }
    report_count_plan();
    return plan;
}

compat_plan *plan_retain(compat_plan *plan)
{
    plan->references++;
    return plan;
}

void plan_release(compat_plan *plan)
{
    if (--plan->references == 0) destroy(plan);
}

void plan_print(compat_plan *plan, FILE *file)
{
    plan->executions_running++;
    const route way = plan->shape.empty ? ROUTE_HOST : plan_prepare(plan);
    fprintf(file, "(clfft-ct %s route: %s\n", route_names[way], plan->name);
    if (plan->ready[way]) passes_print(plan->ready[way], file);
    fputc(')', file);
    plan->executions_running--;
}

char *plan_to_string(compat_plan *plan)
{
    memory_file text;
    if (!memory_file_open(&text)) return NULL;
    plan_print(plan, text.file);
    return memory_file_close(&text, true);
}

/* A radix-2 butterfly takes 6 additions and 4 multiplications for 2 points; real data takes half. */
operation_counts plan_operations(const compat_plan *plan)
{
    const transform *shape = &plan->shape;
    const double share = shape->empty ? 0 : shape->kind == CLFFT_CT_C2C ? 1 : 0.5;
    const double butterflies = share * (double)shape->points / 2 * transform_stages(shape);
    return (operation_counts){6 * butterflies, 4 * butterflies};
}

double plan_cost(const compat_plan *plan)
{
    const operation_counts counts = plan_operations(plan);
    return counts.additions + counts.multiplications;
}
