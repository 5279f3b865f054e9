/* Where a transform runs. The rule is the core's, but each step into OpenCL needs the guards that this library puts
 * round it, and a program with only small transforms must never load a driver. So it makes each route's plan itself. */
#ifndef FFTW3_ROUTES_H
#define FFTW3_ROUTES_H

#include "transform.h"

/* From the cheapest to prepare to the fastest to run. */
typedef enum {
    ROUTE_HOST = CLFFT_CT_ROUTE_HOST,
    ROUTE_PORTABLE = CLFFT_CT_ROUTE_PORTABLE,
    ROUTE_TUNED = CLFFT_CT_ROUTE_TUNED,
    ROUTE_COUNT
} route;
extern const char *const route_names[ROUTE_COUNT];

typedef enum { RIGOR_UNKNOWN, RIGOR_ESTIMATE, RIGOR_MEASURE, RIGOR_PATIENT, RIGOR_EXHAUSTIVE, RIGOR_COUNT } rigor;
rigor rigor_of(unsigned flags);

/* Whether CLFFT_CT_FFTW_ROUTE names a route. */
bool find_forced_route(route *forced);

/* What a plan's flags and size allow it. */
typedef struct {
    bool may_leave_host, will_run_often, is_forced;
    route forced;
    double measure_seconds;
} route_range;

/* `known` is the rigor that wisdom holds for the shape. A negative time limit is none. */
route_range routes_for(const transform *shape, rigor asked, rigor known, double time_limit);

/* The best route whose preparation is repaid, for a shape that has transformed so many points. May open the device. */
route route_earned(const transform *shape, double shape_points);

/* Counts work that a device might have done sooner. */
void routes_count_points(int64_t points);

#endif
