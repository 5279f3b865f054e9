#include "routes.h"

#include "device.h"
#include "report.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static const double COMPILING_SECONDS = 1;
static const double SEARCH_SECONDS[RIGOR_COUNT] = {[RIGOR_PATIENT] = 5, [RIGOR_EXHAUSTIVE] = 60};

const char *const route_names[ROUTE_COUNT] = {"host", "portable", "tuned"};

static atomic_int_least64_t all_points;

rigor rigor_of(unsigned flags)
{
    if (flags & FFTW_ESTIMATE) return RIGOR_ESTIMATE;
    return flags & FFTW_EXHAUSTIVE ? RIGOR_EXHAUSTIVE : flags & FFTW_PATIENT ? RIGOR_PATIENT : RIGOR_MEASURE;
}

bool find_forced_route(route *forced)
{
    static atomic_flag complained = ATOMIC_FLAG_INIT;
    const char *name = getenv("CLFFT_CT_FFTW_ROUTE");
    if (!name || !*name) return false;
    for (*forced = ROUTE_HOST; *forced < ROUTE_COUNT; ++*forced)
        if (strcmp(name, route_names[*forced]) == 0) return true;
    if (!atomic_flag_test_and_set(&complained))
        report("CLFFT_CT_FFTW_ROUTE is \"%.100s\", but must be host, portable or tuned. It is ignored.", name);
    return false;
}

static route route_on(const clfft_ct_context *device, const transform *shape, double shape_points)
{
    return (route)clfft_ct_adaptive_route(device, &(clfft_ct_usage){.points = (double)shape->points,
                                                                    .shape_points = shape_points,
                                                                    .all_points = (double)all_points});
}

route_range routes_for(const transform *shape, rigor asked, rigor known, double time_limit)
{
    const double allowed = time_limit < 0 ? INFINITY : time_limit;
    const double search = asked > known ? fmin(SEARCH_SECONDS[asked], fmax(allowed - COMPILING_SECONDS, 0)) : 0;
    route forced;
    if (find_forced_route(&forced))
        return (route_range){
            .is_forced = true, .forced = forced, .may_leave_host = forced != ROUTE_HOST, .measure_seconds = search};
    if (route_on(NULL, shape, INFINITY) == ROUTE_HOST) return (route_range){.may_leave_host = false};

    const bool compiles_now = (asked >= RIGOR_MEASURE || known >= RIGOR_MEASURE) && allowed >= COMPILING_SECONDS;
    return (route_range){.may_leave_host = true, .will_run_often = compiles_now, .measure_seconds = search};
}

route route_earned(const transform *shape, double shape_points)
{
    if (!device_context() && route_on(NULL, shape, shape_points) == ROUTE_HOST) return ROUTE_HOST;
    device_open();
    return device_context() ? route_on(device_context(), shape, shape_points) : ROUTE_HOST;
}

void routes_count_points(int64_t points) { all_points += points; }
