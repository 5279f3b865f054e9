/* Times complex transforms through FFTW's interface, on arrays from malloc, with whatever library it is
 * linked to. It needs only this file:
 *
 *     cc -O2 main.c -lfftw3f_threads -lfftw3f -lfftw3_threads -lfftw3 -DTHREADS=16
 *     cc -O2 main.c -DCUFFTW -lcufftw
 *
 * Built with NATIVE, it times the same problems through clfft_ct_execute.
 */
#define _POSIX_C_SOURCE 200809L
#ifdef CUFFTW
#include <cufftw.h>
#else
#include <fftw3.h>
#endif
#ifdef NATIVE
#include <clfft_ct.h>
#endif

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_RANK = 3, SAMPLES = 5 };
static const double SAMPLE_SECONDS = 0.004;

typedef struct {
    bool is_double;
    int rank, n[MAX_RANK], batch, points;
    void *in, *out, *plan;
} job;

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

#ifdef NATIVE
static void *plan(const job *work, unsigned flags)
{
    static clfft_ct_context *context;
    clfft_ct_plan *made = NULL;
    clfft_ct_problem problem = {.precision = work->is_double ? CLFFT_CT_F64 : CLFFT_CT_F32,
                                .rank = work->rank,
                                .batch = work->batch,
                                .algorithm = flags == FFTW_ESTIMATE ? CLFFT_CT_ADAPTIVE : CLFFT_CT_TUNED};
    for (int i = 0; i < work->rank; i++) problem.shape[i] = work->n[i];
    if (!context) clfft_ct_context_create(NULL, &context);
    clfft_ct_plan_create(context, &problem, &made);
    return made;
}

static void execute(const job *work)
{
    if (clfft_ct_execute(work->plan, CLFFT_CT_FORWARD, work->in, work->out) != CLFFT_CT_OK) abort();
}

static void destroy(const job *work) { clfft_ct_plan_destroy(work->plan); }
#else
#define PLAN_MANY(function)                                                                                            \
    function(work->rank, work->n, work->batch, work->in, NULL, 1, work->points, work->out, NULL, 1, work->points,      \
             FFTW_FORWARD, flags)

static void *plan(const job *work, unsigned flags)
{
    return work->is_double ? (void *)PLAN_MANY(fftw_plan_many_dft) : (void *)PLAN_MANY(fftwf_plan_many_dft);
}

static void execute(const job *work) { work->is_double ? fftw_execute(work->plan) : fftwf_execute(work->plan); }
static void destroy(const job *work)
{
    work->is_double ? fftw_destroy_plan(work->plan) : fftwf_destroy_plan(work->plan);
}
#endif

static bool parse(const char *text, job *work)
{
    *work = (job){.is_double = text[0] == 'd', .points = 1};
    char *end = (char *)text + work->is_double;
    long points = 1, batch = 1;
    do {
        const long length = strtol(end + (work->rank > 0), &end, 10);
        if (length < 1 || length > (1L << 30) / points) return false;
        points *= work->n[work->rank++] = (int)length;
    } while (*end == 'x' && work->rank < MAX_RANK);
    if (*end == ':') batch = strtol(end + 1, &end, 10);
    work->points = (int)points, work->batch = (int)batch;
    return !*end && batch >= 1 && batch <= (1L << 30) / points;
}

static double seconds_for(const job *work, long repeats)
{
    const double start = seconds_now();
    for (long i = 0; i < repeats; i++) execute(work);
    return seconds_now() - start;
}

/* The best of a few samples, after the runs that find how many executions fill one. */
static double best_seconds(const job *work)
{
    long repeats = 1;
    execute(work);
    while (seconds_for(work, repeats) < SAMPLE_SECONDS) repeats *= 2;
    double best = seconds_for(work, repeats);
    for (int i = 1; i < SAMPLES; i++) {
        const double seconds = seconds_for(work, repeats);
        if (seconds < best) best = seconds;
    }
    return best / (double)repeats;
}

static bool time_job(const char *name, job *work, unsigned flags)
{
    const size_t reals = 2 * (size_t)work->points * (size_t)work->batch, bytes = reals * (work->is_double ? 8 : 4);
    work->in = malloc(bytes), work->out = malloc(bytes);
    const double start = seconds_now();
    work->plan = work->in && work->out ? plan(work, flags) : NULL;
    const double planning = seconds_now() - start;
    if (work->plan) {
        /* In either precision, these bytes make ordinary numbers. */
        memset(work->in, 0x3f, bytes);
        printf("%s\t%.3f\t%.3f\n", name, 1e3 * planning, 1e6 * best_seconds(work));
        fflush(stdout);
        destroy(work);
    }
    free(work->in), free(work->out);
    return work->plan != NULL;
}

int main(int argc, char **argv)
{
    if (argc < 3 || (strcmp(argv[1], "estimate") != 0 && strcmp(argv[1], "measure") != 0)) {
        fprintf(stderr,
                "Usage: %s estimate|measure [d]N[xN[xN]][:BATCH]...\n"
                "Prints each shape (d for double), its planning in ms, and one execution in us.\n",
                argv[0]);
        return 2;
    }
#ifdef THREADS
    fftw_init_threads(), fftw_plan_with_nthreads(THREADS);
    fftwf_init_threads(), fftwf_plan_with_nthreads(THREADS);
#endif
#ifndef NATIVE
    fftw_set_timelimit(1), fftwf_set_timelimit(1);
#endif
    for (int i = 2; i < argc; i++) {
        job work;
        if (parse(argv[i], &work) && time_job(argv[i], &work, argv[1][0] == 'e' ? FFTW_ESTIMATE : FFTW_MEASURE))
            continue;
        fprintf(stderr, "Cannot read or plan \"%s\".\n", argv[i]);
        return 1;
    }
    return 0;
}
