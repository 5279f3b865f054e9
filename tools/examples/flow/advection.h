/* The nonlinear term on the device, for the C solver and for Octave alike. callbacks.cl has the formula. */
#ifndef FLOW_ADVECTION_H
#define FLOW_ADVECTION_H

#include "device.h"

typedef struct {
    flow_device *device;
    bool fused;
    clfft_ct_plan *to_grid, *to_modes;
    cl_mem unshift, velocity;
    cl_mem term; /* the whole square of modes of a complex field, whose real part is the term */
} advection;

/* It lasts as long as the device. */
advection advection_create(flow_device *device, bool fused);

/* Fills `term` from the stored modes of the vorticity, and returns at once. */
void advection_enqueue(const advection *self, cl_mem vorticity);

/* Stored modes on the host to the term's stored modes on the host, each as {real plane, imaginary plane}.
 * `modes` is a buffer that can hold them on the way. */
void advection_of_host(const advection *self, cl_mem modes, const void *const vorticity[2], void *const result[2]);

#endif
