/* The ladder's lowest rung: naive.cl along each axis in turn. */
#ifndef EXPLAIN_NAIVE_H
#define EXPLAIN_NAIVE_H

#include "speed.h"

typedef struct naive_dft {
    const workbench *w;
    struct _cl_kernel *kernel;
    buffer roots[CLFFT_CT_MAX_RANK], between;
    int64_t most_terms; /* of each sum */
    double share;       /* of all the terms that it adds up: 1 if its result is the DFT */
} naive_dft;

/* Close it even if this fails. */
bool naive_open(naive_dft *naive, const workbench *w);
void naive_close(naive_dft *naive);

timed_task naive_task(const naive_dft *naive);

#endif
