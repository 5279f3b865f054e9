/* A transform whose result is known: a tone at bin 1, which becomes n there and 0 elsewhere. */
#ifndef TONE_H
#define TONE_H

#include "suite.h"

#include <fftw3.h>

/* One is large enough for every route; the other is too small for any but the host. */
enum { LARGE = 1 << 17, TINY = 16 };

/* Plans on arrays far too small to be used. `route` is "" for the usual choice, or NULL for the last one. */
fftw_plan tone_plan(int n, bool in_place, unsigned flags, const char *route);

/* Executes on new arrays, and checks the result. */
bool tone_is_right(fftw_plan plan, int n, bool in_place);
bool tone_is_right_in(fftw_plan plan, int n, fftw_complex *in, fftw_complex *out);

/* Of the transform out of place. */
bool has_wisdom(int n, unsigned flags);
void learn(int n, unsigned flags);

bool plan_is_on_route(fftw_plan plan, const char *route);

/* Runs a function on four threads at once. It fails by returning NULL. */
bool all_threads_succeed(void *(*function)(void *plan), fftw_plan plan);

/* Unlike RUN_TESTS, this leaves OpenCL for the library to start. */
#define RUN_FFTW_TESTS(...)                                                                                            \
    int main(void) { return cmocka_run_group_tests(((const struct CMUnitTest[]){__VA_ARGS__}), NULL, NULL); }

#endif
