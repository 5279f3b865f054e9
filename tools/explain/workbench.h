/* A plan on a device, with its arrays there and on the host. */
#ifndef EXPLAIN_WORKBENCH_H
#define EXPLAIN_WORKBENCH_H

#include "reference.h"
#include "settings.h"
#include "space.h"

typedef struct workbench {
    clfft_ct_context *context;
    clfft_ct_device_info device;
    clfft_ct_problem problem;
    clfft_ct_direction direction;
    clfft_ct_plan *plan;

    reference_array input, output; /* on the host, once allocated */
    buffer in[2], out[2];          /* a split array's two planes, or the whole array and nothing */
    buffer scratch;
} workbench;

/* Every call that fails has complained. Close a workbench even if opening it fails. */
bool workbench_open(workbench *w, const settings *s, const problem_options *options);
void workbench_close(workbench *w);

/* Needs an OpenCL device. */
bool workbench_allocate(workbench *w);

/* Sends `input` to the device, and fetches `output` from it. */
bool workbench_upload(const workbench *w);
bool workbench_download(const workbench *w);

/* Starts `count` of the steps of a plan for these arrays; 0 is all the rest. */
bool workbench_run(const workbench *w, clfft_ct_plan *plan, int first_step, int count);

/* Half of the input's and the output's bytes: a plain copy of that many moves as much as one trip. */
size_t workbench_trip_bytes(const workbench *w);

clfft_ct_step_info step_of(const clfft_ct_plan *plan, int step);

#endif
