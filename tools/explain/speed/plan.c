/* --plan and --source. */
#include "complain.h"
#include "speed.h"
#include "terminal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The steps follow the two that are always timed. */
enum { COPY, WHOLE, FIRST_STEP };

static void print_time(const char *number, const char *name, const timed_task *task, const timed_task *copy)
{
    printf("%5s  %-18s %12.1f %9.2f\n", number, name, 1e6 * task->seconds, task->seconds / copy->seconds);
}

static void print_times(const workbench *w, const timed_task *tasks, int steps)
{
    printf("%5s  %-18s %12s %9s\n", "step", "kernel", "time us", "copies");
    for (int step = 0; step < steps; step++) {
        char number[16];
        snprintf(number, sizeof number, "%d", step + 1);
        print_time(number, step_of(w->plan, step).kernel, &tasks[FIRST_STEP + step], &tasks[COPY]);
    }
    print_time("", "the whole plan", &tasks[WHOLE], &tasks[COPY]);
    putchar('\n');
    print_copy_note(w, tasks[COPY].seconds);
}

static bool time_steps(const workbench *w)
{
    const int steps = clfft_ct_plan_step_count(w->plan), count = FIRST_STEP + steps;
    plan_part *parts = allocated(calloc((size_t)count, sizeof *parts));
    timed_task *tasks = allocated(calloc((size_t)count, sizeof *tasks));
    tasks[COPY] = copy_task(w);
    for (int i = WHOLE; i < count; i++) {
        parts[i] = i == WHOLE ? (plan_part){w, w->plan, 0, 0} : (plan_part){w, w->plan, i - FIRST_STEP, 1};
        tasks[i] = plan_task(&parts[i]);
    }
    time_tasks(tasks, count, w->device.type);

    bool ok = true;
    for (int i = 0; i < count; i++) ok = ok && tasks[i].ok;
    if (ok) print_times(w, tasks, steps);
    free(tasks);
    free(parts);
    return ok;
}

bool show_plan(workbench *w)
{
    print_heading("The plan");
    print_paragraph(format_text("%s", clfft_ct_plan_description(w->plan)));
    if (w->device.type == CLFFT_CT_HOST) {
        print_wrapped("Steps are timed only on an OpenCL device.");
        return true;
    }
    print_heading("Its times");
    fflush(stdout);
    return load_random_input(w) && time_steps(w);
}

static bool source_is_new(const clfft_ct_plan *plan, int step)
{
    for (int earlier = 0; earlier < step; earlier++)
        if (strcmp(step_of(plan, earlier).source, step_of(plan, step).source) == 0) return false;
    return true;
}

/* Only the programs go to the output, so that it can be saved and compiled. */
bool show_source(workbench *w)
{
    if (w->device.type == CLFFT_CT_HOST)
        return complain("the host device compiles no OpenCL: it runs kernels/portable as C");
    for (int step = 0; step < clfft_ct_plan_step_count(w->plan); step++) {
        if (!source_is_new(w->plan, step)) continue;
        if (step > 0) printf("\n/* ==== Another program, first used by step %d ==== */\n", step + 1);
        fputs(step_of(w->plan, step).source, stdout);
    }
    return true;
}
