/* The one OpenCL device that all plans share. It is opened when a transform first needs it. */
#ifndef FFTW3_DEVICE_H
#define FFTW3_DEVICE_H

#include "passes.h"

/* True if there turned out to be no device, in a child forked after OpenCL was started, and during exit. */
bool device_is_barred(void);

/* NULL until a device is open. */
const char *device_name(void);

/* NULL until then too. */
const clfft_ct_context *device_context(void);

/* Does nothing if it is open or barred, or if the calling thread has too little stack for a driver. */
void device_open(void);

/* NULL if there is no device, or it cannot do this transform. With no shape it only opens the device. */
passes *device_plan(const transform *shape, clfft_ct_algorithm algorithm, double measure_seconds);

#endif
