/* --ladder: one transform done four ways, each checked and timed. */
#include "complain.h"
#include "naive.h"
#include "parse.h"
#include "terminal.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAIVE, TEXTBOOK, PORTABLE, TUNED, RUNGS, COPY = RUNGS };
enum { SAMPLE_SEED = 3 };

static const char *const rung_names[RUNGS] = {"naive", "textbook", "portable", "tuned"};

typedef struct ladder {
    const workbench *w;
    naive_dft naive;
    plan_part parts[RUNGS]; /* the textbook's has no plan unless the lengths are powers of two */
    timed_task tasks[RUNGS + 1];
    double errors[RUNGS];
} ladder;

static bool has_rung(const ladder *l, int rung) { return rung == NAIVE || l->parts[rung].plan; }
static bool is_estimate(const ladder *l, int rung) { return rung == NAIVE && l->naive.share < 1; }

static double seconds_of(const ladder *l, int rung)
{
    return l->tasks[rung].seconds / (rung == NAIVE ? l->naive.share : 1);
}

static int kernels_in(const ladder *l, int rung)
{
    return rung == NAIVE ? l->w->problem.rank : clfft_ct_plan_step_count(l->parts[rung].plan);
}

static clfft_ct_status plan_rung(ladder *l, int rung, clfft_ct_algorithm algorithm)
{
    clfft_ct_problem problem = l->w->problem;
    problem.algorithm = algorithm;
    return clfft_ct_plan_create(l->w->context, &problem, &l->parts[rung].plan);
}

static bool build_rungs(ladder *l)
{
    const clfft_ct_status textbook = plan_rung(l, TEXTBOOK, CLFFT_CT_TEXTBOOK);
    if (textbook != CLFFT_CT_UNSUPPORTED && !library_ok(textbook)) return false;
    if (!library_ok(plan_rung(l, PORTABLE, CLFFT_CT_PORTABLE)) || !naive_open(&l->naive, l->w)) return false;
    l->parts[TUNED].plan = l->w->plan;
    for (int rung = 0; rung < RUNGS; rung++) {
        l->parts[rung].w = l->w;
        l->tasks[rung] = rung == NAIVE ? naive_task(&l->naive) : plan_task(&l->parts[rung]);
        l->tasks[rung].ok = has_rung(l, rung);
    }
    l->tasks[COPY] = copy_task(l->w);
    return true;
}

static bool measure_errors(ladder *l)
{
    const workbench *w = l->w;
    reference_expected expected;
    reference_expect(&w->problem, w->direction, &w->input, NULL, SAMPLE_SEED, &expected);
    bool ok = true;
    for (int rung = 0; ok && rung < RUNGS; rung++) {
        const timed_task *task = &l->tasks[rung];
        if (!has_rung(l, rung) || is_estimate(l, rung)) continue;
        ok = opencl_space.poison(w->out, w->output.info.bytes) && task->run(task->subject) && workbench_download(w);
        l->errors[rung] = reference_error(&expected, &w->output);
    }
    reference_expected_free(&expected);
    return ok;
}

static bool measure_times(ladder *l)
{
    time_tasks(l->tasks, RUNGS + 1, l->w->device.type);
    for (int rung = 0; rung < RUNGS; rung++)
        if (has_rung(l, rung) && !l->tasks[rung].ok) return false;
    return l->tasks[COPY].ok;
}

static void print_row(const ladder *l, int rung)
{
    printf("%-10s", rung_names[rung]);
    if (!has_rung(l, rung)) {
        printf("needs lengths that are powers of two\n");
        return;
    }
    const double seconds = seconds_of(l, rung);
    printf("%7d %14.1f %12.2f ", kernels_in(l, rung), 1e6 * seconds, seconds / l->tasks[COPY].seconds);
    if (is_estimate(l, rung)) printf("%9s  (time estimated)\n", "-");
    else printf("%9.1e\n", l->errors[rung]);
}

static char *arithmetic_saved(const clfft_ct_problem *problem)
{
    double terms = 0, passes = 0;
    for (int axis = 0; axis < problem->rank; axis++) {
        terms += (double)problem->shape[axis];
        passes += log2((double)problem->shape[axis]);
    }
    return format_text("It saves arithmetic. Bins share their partial sums, so each takes part in about %.0f rounds of "
                       "merging instead of a sum of %.0f terms.",
                       passes, terms);
}

static char *what_it_saves(const ladder *l, int rung, int below)
{
    if (below == NAIVE) return arithmetic_saved(&l->w->problem);
    const int kernels = kernels_in(l, rung), before = kernels_in(l, below);
    if (rung == PORTABLE)
        return format_text("A stage of radix 8 does three passes' work in one trip through memory, and there is no bit "
                           "reversal, but loading and storing are trips of their own. Kernels: %d, from %d.",
                           kernels, before);
    return format_text(
        "It saves trips through memory. The kernel is compiled for this shape, and %s. Kernels: %d, from %d.",
        strstr(step_of(l->w->plan, 0).kernel, "cpu")
            ? "keeps lines in the cache from stage to stage, several side by side in each vector"
            : "keeps a line in registers and local memory from stage to stage",
        kernels, before);
}

static void print_gain(const ladder *l, int rung)
{
    const int below = has_rung(l, rung - 1) ? rung - 1 : NAIVE;
    const double gain = seconds_of(l, below) / seconds_of(l, rung);
    char *reason = what_it_saves(l, rung, below);
    print_paragraph(format_text("From %s to %s: %.1f times %s.\n  %s", rung_names[below], rung_names[rung],
                                fmax(gain, 1 / gain), gain >= 1 ? "faster" : "slower", reason));
    free(reason);
}

static void print_ladder(const ladder *l)
{
    const clfft_ct_problem *problem = &l->w->problem;
    print_heading("The ladder");
    print_paragraph(format_text("A batch of %" PRId64 " of %s points in %s, on %s.", problem->batch,
                                format_shape(problem->rank, problem->shape).text, precision_names[problem->precision],
                                l->w->device.name));
    printf("%-10s%7s %14s %12s %9s\n", "rung", "kernels", "time us", "copies", "error");
    for (int rung = 0; rung < RUNGS; rung++) print_row(l, rung);
    putchar('\n');
    print_copy_note(l->w, l->tasks[COPY].seconds);
    if (is_estimate(l, NAIVE))
        print_paragraph(format_text("The naive DFT would take too long, so it added up %.2g%% of its terms, and its "
                                    "time is scaled from that.",
                                    100 * l->naive.share));
    for (int rung = TEXTBOOK; rung < RUNGS; rung++)
        if (has_rung(l, rung)) print_gain(l, rung);
}

bool climb_ladder(workbench *w)
{
    if (w->device.type == CLFFT_CT_HOST) return complain("--ladder needs an OpenCL device");
    ladder l = {.w = w};
    const bool ok = load_random_input(w) && build_rungs(&l) && measure_errors(&l) && measure_times(&l);
    if (ok) print_ladder(&l);
    naive_close(&l.naive);
    clfft_ct_plan_destroy(l.parts[TEXTBOOK].plan);
    clfft_ct_plan_destroy(l.parts[PORTABLE].plan);
    return ok;
}
