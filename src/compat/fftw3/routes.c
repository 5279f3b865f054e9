/* Nobody knows how often a plan will run. Paying for a faster route once the slower one has cost as
 * much never takes more than twice the time of the best choice in hindsight. */
#include "routes.h"

#include "device.h"
#include "report.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* The points in one execution from which a route is worth taking: between a GPU's crossover and a CPU's. */
enum { LEAST_TUNED_POINTS = 32768, LEAST_PORTABLE_POINTS = 65536 };

static const double OPENING_SECONDS = 0.25, COMPILING_SECONDS = 1, HOST_SECONDS_PER_POINT_AND_STAGE = 0.25e-9;
static const double SEARCH_SECONDS[RIGOR_COUNT] = {[RIGOR_PATIENT] = 5, [RIGOR_EXHAUSTIVE] = 60};

const char *const route_names[ROUTE_COUNT] = {"host", "portable", "tuned"};

static atomic_int_least64_t host_nanoseconds;

rigor rigor_of(unsigned flags)
{
    if (flags & FFTW_ESTIMATE) return RIGOR_ESTIMATE;
    return flags & FFTW_EXHAUSTIVE ? RIGOR_EXHAUSTIVE : flags & FFTW_PATIENT ? RIGOR_PATIENT : RIGOR_MEASURE;
}

static bool find_forced_route(route *forced)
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

route_range routes_for(const transform *shape, rigor asked, rigor known, double time_limit)
{
    const double allowed = time_limit < 0 ? INFINITY : time_limit;
    const double search = asked > known ? fmin(SEARCH_SECONDS[asked], fmax(allowed - COMPILING_SECONDS, 0)) : 0;
    route forced;
    if (find_forced_route(&forced)) return (route_range){forced, forced, search};
    if (shape->points < LEAST_TUNED_POINTS) return (route_range){ROUTE_HOST, ROUTE_HOST, 0};

    const bool compiles_now = (asked >= RIGOR_MEASURE || known >= RIGOR_MEASURE) && allowed >= COMPILING_SECONDS;
    return (route_range){compiles_now ? ROUTE_TUNED : ROUTE_HOST, ROUTE_TUNED, search};
}

/* Opening the device serves all shapes, so their times on the host count together, with the one to come. */
static bool opening_is_repaid(const transform *shape)
{
    if (device_name()) return true;
    const double next = HOST_SECONDS_PER_POINT_AND_STAGE * (double)shape->points * transform_stages(shape);
    return 1e-9 * (double)host_nanoseconds + next >= OPENING_SECONDS;
}

/* On a CPU the portable kernels do the host's own work less well: a trip through memory for each stage. */
route route_earned(const transform *shape, double seconds_spent)
{
    if (seconds_spent >= COMPILING_SECONDS) return ROUTE_TUNED;
    const bool gains = shape->points >= LEAST_PORTABLE_POINTS && opening_is_repaid(shape) && !device_is_a_processor();
    return gains ? ROUTE_PORTABLE : ROUTE_HOST;
}

void routes_note_host_time(int64_t nanoseconds) { host_nanoseconds += nanoseconds; }
