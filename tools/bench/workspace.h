/* The buffers of one space. They last from case to case, and all libraries in that space share them. */
#ifndef BENCH_WORKSPACE_H
#define BENCH_WORKSPACE_H

#include "workload.h"

enum { PLANES = 2, INTERMEDIATES = 3 };

typedef struct workspace {
    const space *space;
    buffer in[PLANES], out[PLANES];
    buffer intermediate[INTERMEDIATES]; /* between the stages of a peer's pipeline */
    buffer pools[PRECISIONS];           /* copies of the input pools */
    int editions[PRECISIONS];
} workspace;

/* Makes room for a case. Buffers may move, so this comes before any plan that holds on to them. */
bool workspace_prepare(workspace *memory, const workload *work);

/* Puts the input back as it was, without waiting. */
bool workspace_restore_input(const workspace *memory, const workload *work);

/* The planes that receive the result. */
const buffer *workspace_output(const workspace *memory, const workload *work);

void workspace_free(workspace *memory);

#endif
