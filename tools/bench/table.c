#include "report.h"

#include <math.h>
#include <string.h>

int label_width(const settings *s)
{
    size_t width = strlen("case *batch");
    for (int i = 0; i < s->list.count; i++)
        if (strlen(s->list.cases[i].label) > width) width = strlen(s->list.cases[i].label);
    return (int)width;
}

/* The customary count, whatever the algorithm does: 5 N log2 N for each complex transform of N
 * points, and half that for a real one. A convolution is two transforms, and an STFT one a frame. */
static double nominal_flops(const clfft_ct_problem *problem)
{
    double elements = (double)problem->batch, points = 1;
    for (int axis = 0; axis < problem->rank; axis++) elements *= (double)problem->shape[axis];
    for (int i = 0; i < problem->axis_count; i++)
        points *= (double)problem->shape[(problem->axes[i] + problem->rank) % problem->rank];
    if (!problem->axis_count) points = elements / (double)problem->batch;
    if (problem->frames.length) {
        points = (double)problem->frames.length;
        elements *= points / (double)problem->frames.hop;
    }
    double weight = problem->kind == CLFFT_CT_C2C || problem->kind == CLFFT_CT_REAL_CONV ? 5 : 2.5;
    return (problem->kind == CLFFT_CT_CONV ? 10 : weight) * elements * log2(points);
}

void table_print_heading(const settings *s, const clfft_ct_device_info *device)
{
    printf("clfft-ct %s on %s (%s)\n\n%-*s", clfft_ct_version(), device->name, device->platform, label_width(s),
           "case *batch");
    if (s->plan_only) {
        printf(" %9s %6s %14s\n", "plan ms", "steps", "scratch bytes");
        return;
    }
    printf(" %10s %7s %8s %7s %8s %8s", "time us", "GB/s", "GFLOP/s", "copies", "plan ms", "error");
    for (int i = 0; i < PEER_COUNT; i++)
        if (s->peers[i]) printf(" %7s us", peer_titles[i]);
    putchar('\n');
}

static void print_timings(const settings *s, const result *r)
{
    double nanoseconds = 1e3 * r->ours.time_us;
    printf(" %10.1f %7.1f %8.1f %7.2f %8.1f %8.1e", r->ours.time_us, (double)r->moved_bytes / nanoseconds,
           nominal_flops(&r->c->problem) / nanoseconds, r->ours.time_us / r->copy_us, r->ours.plan_ms, r->ours.error);
    for (int i = 0; i < PEER_COUNT; i++) {
        if (counts(&r->peers[i])) printf(" %10.1f", r->peers[i].time_us);
        else if (s->peers[i]) printf(" %10s", peer_excuse(&r->peers[i]));
    }
    puts(r->ours.right ? "" : "  WRONG");
}

void table_print_row(const settings *s, const result *r)
{
    printf("%-*s", label_width(s), r->c->label);
    if (s->plan_only) printf(" %9.2f %6d %14zu\n", r->ours.plan_ms, r->steps, r->scratch_bytes);
    else print_timings(s, r);
    if (s->verbose) puts(r->description);
}
