/* FFTW and our library side by side in one process, each opened so that it sees only its own symbols. */
#ifndef LIBRARIES_H
#define LIBRARIES_H

#include "suite.h"

typedef enum { THEIRS, OURS } library;

/* Skips the test if FFTW is not installed. The name comes without its prefix. */
void *library_symbol(library which, bool is_double, const char *name);

/* Calls a function whose return type and parameter list are as given. */
/* NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define CALL(which, is_double, name, result, parameters) ((result(*) parameters)library_symbol(which, is_double, name))

/* Memory that holds all of a problem's arrays, in either precision. */
typedef struct {
    bool is_double;
    int64_t count;
    char *bytes;
} arena;

/* Uniform in [-0.5, 0.5), and the same for the same seed. It is shared with forked children. */
arena arena_create(bool is_double, int64_t count, uint64_t seed);
void arena_free(const arena *memory);
void *arena_address(const arena *memory, int64_t place);
double arena_get(const arena *memory, int64_t place);

/* Compares the results of transforms of `points` points, at the places marked in `compared`. */
bool results_agree(const arena results[2], const bool *compared, double points);

#endif
