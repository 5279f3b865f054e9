/* What running a case found. */
#ifndef BENCH_RESULT_H
#define BENCH_RESULT_H

#include "contender.h"
#include "peer_loader.h"

typedef struct result {
    const bench_case *c;
    measurement ours, peers[PEER_COUNT];
    double copy_us, bound;
    size_t moved_bytes, scratch_bytes;
    int steps;
    char *description; /* of our plan; owned */
} result;

/* Only a right answer has a time worth comparing. */
static inline bool counts(const measurement *m) { return m->ran && m->right; }

#endif
