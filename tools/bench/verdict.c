#include "verdict.h"

verdict verdict_of(const result *results, int count)
{
    verdict v = {0};
    for (const result *r = results; r < results + count; r++) {
        if (r->failure) v.not_run++;
        else if (r->ours.right) v.right++;
        else v.wrong++;
        v.fell_back += r->fallback != NULL;
    }
    v.word = v.wrong ? "FAIL" : v.not_run ? "INCOMPLETE" : "PASS";
    return v;
}
