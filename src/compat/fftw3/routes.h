/* Where a transform runs. docs/fftw.md has the rules, and the measurements behind their numbers. */
#ifndef FFTW3_ROUTES_H
#define FFTW3_ROUTES_H

#include "transform.h"

/* From the cheapest to prepare to the fastest to run. */
typedef enum { ROUTE_HOST, ROUTE_PORTABLE, ROUTE_TUNED, ROUTE_COUNT } route;
extern const char *const route_names[ROUTE_COUNT];

typedef enum { RIGOR_UNKNOWN, RIGOR_ESTIMATE, RIGOR_MEASURE, RIGOR_PATIENT, RIGOR_EXHAUSTIVE, RIGOR_COUNT } rigor;
rigor rigor_of(unsigned flags);

/* A plan starts on `first`, and may move up as far as `last`. */
typedef struct {
    route first, last;
    double measure_seconds;
} route_range;

/* `known` is the rigor that wisdom holds for the shape. A negative time limit is none. */
route_range routes_for(const transform *shape, rigor asked, rigor known, double time_limit);

/* The best route whose preparation is repaid, for a shape that has run for so long. */
route route_earned(const transform *shape, double seconds_spent);

/* Counts time that the device might have saved. */
void routes_note_host_time(int64_t nanoseconds);

#endif
