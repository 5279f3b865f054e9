/* Why real transforms are fast: their plans, their source, and their times. Failures have complained. */
#ifndef EXPLAIN_SPEED_H
#define EXPLAIN_SPEED_H

#include "timing.h"
#include "workbench.h"

/* Plans the problem of the command line, and passes it to one of the three that follow. */
bool with_plan(const settings *s, bool (*use)(workbench *w));
bool show_plan(workbench *w);
bool show_source(workbench *w);
bool climb_ladder(workbench *w);

/* Allocates the arrays, and gives the input and any filter random values. */
bool load_random_input(workbench *w);

/* Some steps of a plan; a count of 0 is all the rest. */
typedef struct plan_part {
    const workbench *w;
    clfft_ct_plan *plan;
    int first_step, count;
} plan_part;

timed_task plan_task(const plan_part *part);
timed_task copy_task(const workbench *w);

/* Says what the unit "copies" is. */
void print_copy_note(const workbench *w, double copy_seconds);

#endif
