/* What --check concludes. */
#ifndef BENCH_VERDICT_H
#define BENCH_VERDICT_H

#include "result.h"

typedef struct verdict {
    const char *word; /* FAIL if a result is wrong, else INCOMPLETE if a case did not run, else PASS */
    int right, wrong, not_run;
    int fell_back; /* these are among the others too */
} verdict;

verdict verdict_of(const result *results, int count);

#endif
