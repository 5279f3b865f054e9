/* Back-to-back calls by the wall clock. Tasks take turns, so that a machine whose speed drifts treats
 * them alike, and each is given the median of its rounds. */
#ifndef TOOLS_TIMING_H
#define TOOLS_TIMING_H

#include "space.h"

enum { ROUNDS = 5 };

typedef struct timed_task {
    const space *where;
    const void *subject;
    bool (*run)(const void *subject);     /* starts one call */
    bool (*prepare)(const void *subject); /* untimed, before each round; may be NULL */
    bool ok;                              /* set it to take part; a failure clears it */
    double seconds;                       /* the result, for one call */

    int calls;
    double rounds[ROUNDS];
} timed_task;

double seconds_now(void);

void time_tasks(timed_task *tasks, int count, clfft_ct_device_type device);

#endif
