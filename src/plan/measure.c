/* Measuring: changes one choice at a time, and keeps each change that is right and faster.
 *
 * It does so for one problem, or for a spread of them, which finds the device's general choices. A change is right if
 * samples of each output match the first plan's. */
#include "plan/test_bench.h"
#include "runtime/noise.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char *const gpu_changes[] = {
    "fuse=0",          "item_points=8",   "item_points=32",     "tile_bytes=16384", "tile_bytes=65536",
    "tile_bytes=8192", "column_bytes=64", "column_bytes=256",   "max_radix=16",     "max_radix=8",
    "unit_bytes=0",    "lag_percent=50",  "lag_percent=200",    "line_bytes=65536", "rader=0",
    "run_bytes=32",    "run_bytes=128",   "twiddle_products=0", "stream=0",         "halves=2",
    "halves=0",        "wide_radix=0",    "wide_radix=127",     "split=64",         "split=128",
    "split=256",       "split=512",       "split=1024",         "first_radix=1",    "first_radix=2",
    "first_radix=4",   "first_radix=8"};
static const char *const cpu_changes[] = {
    "max_radix=16", "max_radix=4",         "line_bytes=32768",  "line_bytes=131072", "line_bytes=524288",
    "fuse=0",       "unit_bytes=16777216", "unit_bytes=524288", "stream=0",          "prefetch=0",
    "rader=0",      "tile_bytes=131072",   "split=32",          "split=64",          "split=128",
    "split=256",    "split=1024",          "wide_radix=0"};

/* A smaller gain may be noise. Two right plans differ by a few roundings. */
static const double winning_ratio = 0.97, tolerated_epsilons = 42;

/* One of the problems, with its fastest plan so far and the plan that is being tried. */
typedef struct {
    test_bench bench;
    device_plan *leader, *rival;
    double leader_seconds, rival_seconds;
    unsigned char expected[ALL_SAMPLE_BYTES], found[ALL_SAMPLE_BYTES];
} entrant;

/* A change that leaves every kernel as it was could win only by noise. */
static bool runs_the_same(const recipe *a, const recipe *b)
{
    bool same = a->plan.step_count == b->plan.step_count;
    for (int i = 0; same && i < a->plan.step_count; i++)
        same = strcmp(a->steps[i].source, b->steps[i].source) == 0 &&
               first_launch_of(&a->plan, i)->work_items == first_launch_of(&b->plan, i)->work_items;
    return same;
}

/* Leaves the entrant a rival, unless that would run the same. False if it fails or is wrong. */
static bool try_rival(entrant *e, const device_traits *traits)
{
    if (plan_with_traits(e->bench.context, &e->bench.problem, traits, &e->rival) != CLFFT_CT_OK || !e->rival)
        return false;
    if (runs_the_same(e->leader->recipe, e->rival->recipe)) {
        device_plan_destroy(e->rival);
        e->rival = NULL;
        return true;
    }
    return run_on_bench(&e->bench, e->rival, e->found, &e->rival_seconds) == CLFFT_CT_OK &&
           outputs_agree(&e->bench.problem, e->expected, e->found, sizeof e->found, tolerated_epsilons);
}

/* The geometric mean of the rivals' times over their leaders'. It is 1 if there are none, and infinite if one fails. */
static double try_rivals(entrant *entrants, int count, const device_traits *traits)
{
    double logarithms = 0;
    int changed = 0;
    for (entrant *e = entrants; e < entrants + count; e++) {
        if (!try_rival(e, traits)) return INFINITY;
        if (e->rival) logarithms += log(e->rival_seconds / e->leader_seconds), changed++;
    }
    return changed ? exp(logarithms / changed) : 1;
}

static void keep_winner(entrant *e, bool rival_wins)
{
    if (!e->rival) return;
    device_plan_destroy(rival_wins ? e->leader : e->rival);
    if (rival_wins) e->leader = e->rival, e->leader_seconds = e->rival_seconds;
    e->rival = NULL;
}

static void report_change(text *report, const char *change, double ratio)
{
    if (ratio == 1) text_add(report, "%s changes no plan\n", change);
    else if (isinf(ratio)) text_add(report, "%s fails, or gives other results\n", change);
    else
        text_add(report, "%s takes %ld%% of the time%s\n", change, lround(100 * ratio),
                 ratio < winning_ratio ? ": kept" : "");
}

/* The rows of a split suit one length only. */
static void search(entrant *entrants, int count, double deadline, device_traits *best, text *report)
{
    const char *const *changes = best->gpu_kernels ? gpu_changes : cpu_changes;
    for (int i = 0; i < (best->gpu_kernels ? COUNT_OF(gpu_changes) : COUNT_OF(cpu_changes)); i++) {
        device_traits candidate = *best;
        traits_parse(changes[i], true, &candidate);
        if (count > 1 && candidate.split != best->split) continue;
        if (seconds_now() >= deadline) {
            if (report) text_add(report, "%s was not tried, for want of time\n", changes[i]);
            continue;
        }
        const double ratio = try_rivals(entrants, count, &candidate);
        for (entrant *e = entrants; e < entrants + count; e++) keep_winner(e, ratio < winning_ratio);
        if (ratio < winning_ratio) *best = candidate;
        if (report) report_change(report, changes[i], ratio);
    }
}

static clfft_ct_status enter(entrant *e, clfft_ct_context *context, const fft_problem *problem,
                             const device_traits *traits)
{
    TRY(bench_open(&e->bench, context, problem));
    TRY(plan_with_traits(context, &e->bench.problem, traits, &e->leader));
    return run_on_bench(&e->bench, e->leader, e->expected, &e->leader_seconds);
}

clfft_ct_status measure_choices(clfft_ct_context *context, const fft_problem *problems, int count, double seconds,
                                device_traits *traits, text *report)
{
    const double deadline = seconds_now() + seconds;
    entrant *entrants = calloc((size_t)count, sizeof *entrants);
    clfft_ct_status status = entrants ? CLFFT_CT_OK : NO_HOST_MEMORY();
    for (int i = 0; i < count && status == CLFFT_CT_OK; i++)
        status = enter(&entrants[i], context, &problems[i], traits);
    if (status == CLFFT_CT_OK) search(entrants, count, deadline, traits, report);
    for (int i = 0; entrants && i < count; i++) {
        device_plan_destroy(entrants[i].leader);
        bench_close(&entrants[i].bench);
    }
    free(entrants);
    return status;
}
