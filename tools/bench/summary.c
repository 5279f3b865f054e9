#include "report.h"

#include <math.h>

/* The time of the fastest right answer among a set of peers, which has a bit for each; or infinity. */
static double best_time(const result *r, unsigned peers)
{
    double best = INFINITY;
    for (int i = 0; i < PEER_COUNT; i++)
        if (peers >> i & 1 && counts(&r->peers[i])) best = fmin(best, r->peers[i].time_us);
    return best;
}

static int print_speedup(FILE *stream, const result *results, int count, unsigned peers, const char *title)
{
    double log_sum = 0, least = INFINITY;
    const char *worst = "";
    int shared = 0;
    for (const result *r = results; r < results + count; r++) {
        if (!counts(&r->ours) || isinf(best_time(r, peers))) continue;
        double speedup = best_time(r, peers) / r->ours.time_us;
        if (speedup < least) least = speedup, worst = r->c->label;
        log_sum += log(speedup);
        shared++;
    }
    if (shared)
        fprintf(stream, "  %6.2f times as fast as %s (%d of %d cases; least %.2f, at %s)\n", exp(log_sum / shared),
                title, shared, count, least, worst);
    return shared;
}

static void print_group(FILE *stream, const result *results, int count)
{
    double log_sum = 0;
    int right = 0;
    for (const result *r = results; r < results + count; r++) {
        if (!counts(&r->ours)) continue;
        log_sum += log(r->ours.time_us / r->copy_us);
        right++;
    }
    if (!right) return;
    fprintf(stream, "\nGeometric means for %s:\n  %6.2f copies (%d of %d cases)\n", results->c->group,
            exp(log_sum / right), right, count);
    int shared[PEER_COUNT];
    for (int i = 0; i < PEER_COUNT; i++) shared[i] = print_speedup(stream, results, count, 1U << i, peer_titles[i]);
    if (shared[PEER_CUFFT] && shared[PEER_VKFFT])
        print_speedup(stream, results, count, 1U << PEER_CUFFT | 1U << PEER_VKFFT, "the better of cuFFT and VkFFT");
}

void summary_print(FILE *stream, const result *results, int count)
{
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && results[end].c->group == results[first].c->group) end++;
        print_group(stream, results + first, end - first);
    }
}
