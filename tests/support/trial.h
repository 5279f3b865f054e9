/* One plan, with arrays surrounded by NaN, run and compared with the definition.
 *
 * The functions that return bool print what went wrong and let the test go on, so that one run of
 * a table shows all its failures.
 */
#ifndef TRIAL_H
#define TRIAL_H

#include "opencl.h"
#include "settings.h"

#include <reference.h>

/* One transform of a few points can exceed the bound by chance, so errors are pooled over this many. */
enum { POOLED_VALUES = 1024 };

enum { IN, IN_IMAG, OUT, OUT_IMAG, PLANES };

/* In place, the output's planes are empty, and the input's serve for both. */
typedef struct plane {
    size_t bytes;
    unsigned char *now, *before;
    cl_mem buffer;
} plane;

typedef struct trial {
    clfft_ct_problem problem;
    setting setting;
    clfft_ct_context *context;
    clfft_ct_plan *plan;
    clfft_ct_direction direction;
    const char *call; /* how it was last run */

    reference_array input, output, filter;
    plane planes[PLANES];
    cl_mem user[CLFFT_CT_MAX_USER_BUFFERS];
    reference_expected expected;
    struct {
        long double difference, norm;
        int64_t values;
    } pool;
} trial;

/* Plans the problem with the setting's algorithm, in the setting's context or in the one given. Call
 * trial_close whether or not it succeeds. */
bool trial_open(trial *t, setting which, const clfft_ct_problem *problem);
bool trial_open_in(trial *t, clfft_ct_context *context, setting which, const clfft_ct_problem *problem);
void trial_close(trial *t);

/* Prints the message, the problem, the traits and the plan. Returns false. */
bool trial_fault(const trial *t, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Fills the input and the filter at random. */
void trial_fill(trial *t, uint64_t seed);

/* Takes the arrays as they are now for the state before a run, and computes what must come of them. */
void trial_expect(trial *t);

/* trial_fill and trial_expect, and gives a convolution its filter. */
bool trial_prepare(trial *t, uint64_t seed);

/* Each starts from the state before, and leaves the result in the arrays. */
bool trial_execute(trial *t);
bool trial_enqueue(trial *t);

/* The two halves of trial_enqueue, for a test that makes the call between them itself. */
clfft_ct_buffers trial_upload(trial *t);
void trial_download(trial *t);

/* Pools the error, and checks that every output was written and nothing else was. Spoils the result. */
bool trial_examine(trial *t);

/* Whether the pooled error is within the bound. Empties the pool. */
bool trial_pool_is_accurate(trial *t);

/* Both of those, for a problem that fills the pool in one run. */
bool trial_is_right(trial *t);

/* Whether the arrays are just as they were before. */
bool trial_is_untouched(const trial *t);

/* The part of an array that the problem reads or writes: all but the surplus of its extents. */
reference_array trial_used_input(const trial *t);
reference_array trial_used_output(const trial *t);

#endif
