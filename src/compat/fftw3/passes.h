/* A transform as problems for the core. Nearly always that is one problem, on the caller's own arrays.
 * A layout that the core cannot describe is packed into a copy, and transformed an axis at a time. */
#ifndef FFTW3_PASSES_H
#define FFTW3_PASSES_H

#include "transform.h"

typedef struct passes passes;

/* NULL if the context cannot plan them; clfft_ct_last_error() then says why. */
passes *passes_create(clfft_ct_context *context, const transform *shape, clfft_ct_algorithm algorithm,
                      double measure_seconds);
void passes_destroy(passes *list);

/* NULL on success, and otherwise the reason for the failure. */
const char *passes_run(const passes *list, const transform *shape, const array_pair *arrays);

/* The core's plan, if running them is just to execute it on the arrays as they are given. Otherwise NULL. */
clfft_ct_plan *passes_direct_plan(const passes *list, const transform *shape);

void passes_print(const passes *list, FILE *file);

#endif
