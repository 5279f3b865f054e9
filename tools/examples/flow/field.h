/* The vorticity on the host: 2 * stored doubles, laid out as modes.cl says. */
#ifndef FLOW_FIELD_H
#define FLOW_FIELD_H

#include "device.h"

typedef enum { TAYLOR_GREEN, VORTEX, TURBULENCE } flow_start;

/* Means over the square, of |velocity|^2 / 2 and of vorticity^2 / 2. */
typedef struct {
    double energy, enstrophy;
} flow_invariants;

flow_invariants invariants_of(flow_sizes sizes, const double *modes);

/* Every start has an energy of 1/4. The caller frees it. */
double *starting_field(flow_sizes sizes, flow_start start);

#endif
