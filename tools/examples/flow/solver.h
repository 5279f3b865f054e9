/* d omega/dt = -(u d/dx + v d/dy) omega + viscosity * laplacian(omega), with the state on the device.
 * A failure ends the program with a message. */
#ifndef FLOW_SOLVER_H
#define FLOW_SOLVER_H

#include "advection.h"

typedef struct {
    flow_device device;
    advection advection;
    cl_mem state, trial, sum;
    clfft_ct_plan *to_pixels;
} flow_solver;

void solver_open(flow_solver *solver, clfft_ct_context *context, int64_t grid, clfft_ct_precision precision,
                 bool fused);
void solver_close(flow_solver *solver);

/* The vorticity as field.h lays it out. */
void solver_set(flow_solver *solver, const double *modes);
void solver_get(flow_solver *solver, double *modes);

/* Returns when the steps are done. */
void solver_advance(flow_solver *solver, int64_t steps, double dt, double viscosity);

/* The vorticity on the grid, as [y][x]. */
void solver_draw(flow_solver *solver, float *pixels);

#endif
