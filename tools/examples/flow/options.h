#ifndef FLOW_OPTIONS_H
#define FLOW_OPTIONS_H

#include "field.h"

typedef struct {
    const char *device, *frames, *save;
    flow_start start;
    clfft_ct_precision precision;
    int64_t grid, steps, reports;
    double dt, viscosity;
    bool fused;
} flow_options;

/* With every default filled in. Ends the program after --help, or after complaining. */
flow_options read_options(int argc, char **argv);

#endif
