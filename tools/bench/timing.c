/* Contenders as tasks to time. */
#include "complain.h"
#include "contender.h"

#include <stdlib.h>

/* Repeats in place only ever grow, so they meet no slow denormals, and each round starts from the
 * random input again. The peers' C2R overwrites its input too. */
static bool refresh_input(const void *subject)
{
    const contender *c = subject;
    const clfft_ct_problem *problem = c->work->problem;
    return (!problem->in_place && problem->kind != CLFFT_CT_C2R) || workspace_restore_input(c->memory, c->work);
}

static bool run_contender(const void *subject)
{
    const contender *c = subject;
    return c->run(c);
}

void time_contenders(contender *contenders, int count, clfft_ct_device_type device)
{
    timed_task *tasks = allocated(calloc((size_t)count, sizeof *tasks));
    for (int i = 0; i < count; i++) {
        const contender *c = &contenders[i];
        tasks[i] = (timed_task){c->memory->space, c, run_contender, refresh_input, .ok = c->measured.ran};
    }
    time_tasks(tasks, count, device);
    for (int i = 0; i < count; i++) {
        contenders[i].measured.ran = tasks[i].ok;
        contenders[i].measured.time_us = 1e6 * tasks[i].seconds;
    }
    free(tasks);
}
