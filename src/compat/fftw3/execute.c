/* FFTW's execute cannot return an error, so it gives the right result or ends the program. */
#include "device.h"
#include "input_guard.h"
#include "plan.h"
#include "process_state.h"
#include "report.h"

#include <stdlib.h>

static _Noreturn void give_up(const compat_plan *plan, const char *what, const char *why)
{
    report("Cannot finish \"%s\": %s. %s", plan->name, what, why);
    abort();
}

static void run_on_host(const compat_plan *plan, const array_pair *arrays)
{
    const passes *list = plan->ready[ROUTE_HOST];
    const char *failure = list ? passes_run(list, &plan->shape, arrays) : clfft_ct_last_error();
    if (failure) give_up(plan, "it failed on the host", failure);
    report_count_execution(ROUTE_HOST);
}

static const char *try_device(const compat_plan *plan, route way, const array_pair *arrays)
{
    fenv_t floating_point;
    enter_default_floating_point(&floating_point);
    const char *failure = passes_run(plan->ready[way], &plan->shape, arrays);
    fesetenv(&floating_point);
    return failure;
}

static void run_on_device(compat_plan *plan, route way, const array_pair *arrays)
{
    const input_guard guard = guard_input(&plan->shape, arrays, &plan->spare_copy);
    const char *failure = try_device(plan, way, arrays);
    const bool input_is_lost = failure && !guard_recover_input(&guard);
    guard_release(&guard, &plan->spare_copy);
    if (!failure) {
        report_count_execution(way);
        return;
    }
    if (input_is_lost) give_up(plan, "the device failed over an input that there was no memory to copy", failure);
    free(atomic_exchange(&plan->spare_copy, NULL));
    if (!atomic_exchange(&plan->failed[way], true)) report("\"%s\" moves to the host. %s", plan->name, failure);
    plan_prepare(plan);
    run_on_host(plan, arrays);
}

/* Once a plan has left the portable route, no new execution takes it, so the last one out frees its memory. */
static void leave(compat_plan *plan, route taken)
{
    const bool outgrown = taken == ROUTE_TUNED || plan->failed[ROUTE_PORTABLE] || plan->failed[ROUTE_TUNED];
    if (--plan->executions_running == 0 && outgrown && !device_is_barred())
        passes_destroy(atomic_exchange(&plan->ready[ROUTE_PORTABLE], NULL));
}

__attribute__((noinline)) static void run_on_earned_route(compat_plan *plan, const array_pair *arrays)
{
    plan->executions_running++;
    const route way = plan_prepare(plan);
    if (way == ROUTE_HOST) run_on_host(plan, arrays);
    else run_on_device(plan, way, arrays);
    if (way != ROUTE_TUNED) plan->points += plan->shape.points;
    routes_count_points(plan->shape.points);
    leave(plan, way);
}

void plan_execute(compat_plan *plan, const array_pair *arrays)
{
    if (!arrays) arrays = &plan->arrays;
    if (plan->direct) {
        if (clfft_ct_execute(plan->direct, plan->shape.direction, arrays->planes[IN][0], arrays->planes[OUT][0]) !=
            CLFFT_CT_OK)
            give_up(plan, "it failed on the host", clfft_ct_last_error());
    } else if (!plan->shape.empty) {
        if (plan->routes.may_leave_host) run_on_earned_route(plan, arrays);
        else run_on_host(plan, arrays);
    }
}
