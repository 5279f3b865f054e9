#include "timing.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

enum { MOST_CALLS = 10000 };
static const double long_call_seconds = 0.02;
/* A CPU shares its cores with other programs, and needs longer rounds to average them out. */
static const double gpu_round_seconds = 0.004, cpu_round_seconds = 0.02;

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

/* Seconds for each call. */
static double time_calls(timed_task *task, int calls)
{
    bool ok = task->ok && (!task->prepare || task->prepare(task->subject)) && task->where->finish();
    double start = seconds_now();
    for (int i = 0; ok && i < calls; i++) ok = task->run(task->subject);
    task->ok = task->where->finish() && ok;
    return (seconds_now() - start) / calls;
}

static void calibrate(timed_task *task, double round_seconds)
{
    /* A first call may compile a kernel, which says nothing of the later ones. */
    time_calls(task, 1);
    task->seconds = time_calls(task, 1);
    task->calls = (int)fmin(MOST_CALLS, ceil(round_seconds / task->seconds));
}

static void time_round(timed_task *task, int round)
{
    /* An untimed call takes the cost of waking threads, or of a GPU's switch from another library's context. */
    if (task->seconds < long_call_seconds) time_calls(task, 1);
    task->rounds[round] = time_calls(task, task->calls);
}

static int ascending(const void *a, const void *b)
{
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

void time_tasks(timed_task *tasks, int count, clfft_ct_device_type device)
{
    double round_seconds = device == CLFFT_CT_GPU ? gpu_round_seconds : cpu_round_seconds;
    for (int i = 0; i < count; i++) calibrate(&tasks[i], round_seconds);
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < count; i++) time_round(&tasks[i], round);
    for (int i = 0; i < count; i++) {
        qsort(tasks[i].rounds, ROUNDS, sizeof(double), ascending);
        tasks[i].seconds = tasks[i].rounds[ROUNDS / 2];
    }
}
