/* Back-to-back calls by the wall clock. The contenders take turns, so that a machine whose speed
 * drifts treats them alike, and each is given the median of its rounds. */
#include "contender.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

enum { MOST_CALLS = 10000 };
static const double long_call_seconds = 0.02;

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

/* Repeats in place only ever grow, so they meet no slow denormals, and each round starts from the
 * random input again. The peers' C2R overwrites its input too. */
static bool refresh_input(const contender *c)
{
    const clfft_ct_problem *problem = c->work->problem;
    return (!problem->in_place && problem->kind != CLFFT_CT_C2R) || workspace_restore_input(c->memory, c->work);
}

/* Seconds for each call. A failure clears `ran`. */
static double time_calls(contender *c, int calls)
{
    bool ok = c->measured.ran && refresh_input(c) && c->memory->space->finish();
    double start = seconds_now();
    for (int i = 0; ok && i < calls; i++) ok = c->run(c);
    c->measured.ran = c->memory->space->finish() && ok;
    return (seconds_now() - start) / calls;
}

static void calibrate(contender *c, double round_seconds)
{
    double seconds = time_calls(c, 1);
    if (seconds < long_call_seconds) seconds = time_calls(c, 1);
    c->calls = (int)fmin(MOST_CALLS, ceil(round_seconds / seconds));
    c->measured.time_us = 1e6 * seconds;
}

static void time_round(contender *c, int round)
{
    /* An untimed call takes the cost of waking threads, or of a GPU's switch from another library's context. */
    if (c->measured.time_us < 1e6 * long_call_seconds) time_calls(c, 1);
    c->rounds[round] = time_calls(c, c->calls);
}

static int ascending(const void *a, const void *b)
{
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

void time_contenders(contender *contenders, int count, double round_seconds)
{
    for (int i = 0; i < count; i++) calibrate(&contenders[i], round_seconds);
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < count; i++) time_round(&contenders[i], round);
    for (int i = 0; i < count; i++) {
        qsort(contenders[i].rounds, ROUNDS, sizeof(double), ascending);
        contenders[i].measured.time_us = 1e6 * contenders[i].rounds[ROUNDS / 2];
    }
}
