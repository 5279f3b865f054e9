/* Plans, checks and times one case, with what lasts from case to case. */
#ifndef BENCH_RUN_CASE_H
#define BENCH_RUN_CASE_H

#include "contexts.h"
#include "result.h"
#include "settings.h"

enum { ON_HOST, ON_DEVICE, ON_PEER_DEVICE, WORKSPACES };

typedef struct bench {
    const settings *settings;
    context_set contexts;
    const peer *peers[PEER_COUNT]; /* NULL unless asked for and found */
    input_pool pools[PRECISIONS];
    workspace workspaces[WORKSPACES];
} bench;

/* Close it even if this fails. */
bool bench_open(bench *b, const settings *s);
void bench_close(bench *b);

/* False, after a complaint, if ours could not be planned or run. A wrong result still returns true.
 * Free the result either way. */
bool run_case(bench *b, const bench_case *c, result *r);
void result_free(result *r);

#endif
