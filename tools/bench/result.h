/* What running a case found. */
#ifndef BENCH_RESULT_H
#define BENCH_RESULT_H

#include "contender.h"
#include "peer_loader.h"

#include <math.h>

typedef struct result {
    const bench_case *c;
    measurement ours, peers[PEER_COUNT];
    double copy_us, bound;
    size_t moved_bytes, scratch_bytes;
    int steps;
    char *description; /* of our plan; owned, as the next two are */
    char *failure;     /* why ours did not run, or NULL */
    char *fallback;    /* why its plan is not the one asked for, or NULL */
} result;

/* Reports number the libraries as the peers are numbered, and ours after them. */
enum { OUR_LIBRARY = PEER_COUNT, LIBRARIES };

static inline const measurement *measurement_of(const result *r, int library)
{
    return library == OUR_LIBRARY ? &r->ours : &r->peers[library];
}

static inline const char *library_title(int library)
{
    return library == OUR_LIBRARY ? "clfft-ct" : peer_titles[library];
}

/* Only a right answer has a time worth comparing. */
static inline bool counts(const measurement *m) { return m->ran && m->right; }

/* Whether an error can be compared by ratio. Ours is shown even above its bound. */
static inline bool has_error(const result *r, int library)
{
    const measurement *m = measurement_of(r, library);
    return m->ran && (m->right || library == OUR_LIBRARY) && isnormal(m->error);
}

#endif
