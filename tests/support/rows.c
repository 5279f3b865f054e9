#include "rows.h"

#include <string.h>

double taper[4096];

__attribute__((constructor)) static void make_taper(void)
{
    for (size_t j = 0; j < COUNT(taper); j++) taper[j] = 0.5 + (double)(reference_random(0, j) % 33) / 64;
}

bool plan_has_words(const trial *t, const char *words)
{
    clfft_ct_step_info step;
    assert_ok(clfft_ct_plan_step(t->plan, 0, &step));
    return strstr(words[0] == '#' ? step.source : clfft_ct_plan_description(t->plan), words) ||
           trial_fault(t, "the plan lacks \"%s\"", words);
}

static bool runs_right_one_way(trial *t)
{
    /* The same data runs twice on an OpenCL device, and counts once. */
    const int runs = t->setting & HOSTS ? 1 : 2;
    for (uint64_t seed = 1; t->pool.values < runs * POOLED_VALUES; seed++) {
        if (!trial_prepare(t, seed) || !trial_execute(t) || !trial_examine(t)) return false;
        if (runs == 2 && (!trial_enqueue(t) || !trial_examine(t))) return false;
    }
    return trial_pool_is_accurate(t);
}

bool runs_right(trial *t)
{
    if (!runs_right_one_way(t)) return false;
    if (t->problem.kind != CLFFT_CT_C2C) return true;
    t->direction = CLFFT_CT_INVERSE;
    return runs_right_one_way(t);
}

/* It is odd, so that the last group of lines is partly empty. */
static int64_t pooling_batch(const clfft_ct_problem *problem)
{
    reference_array input, output;
    if (reference_describe(problem, &input, &output) != CLFFT_CT_OK) return 0;
    return (POOLED_VALUES + reference_count(&output) - 1) / reference_count(&output) | 1;
}

int faults_in(unsigned settings, clfft_ct_problem problem, trial_check *check)
{
    int faults = 0;
    if (!problem.batch) problem.batch = pooling_batch(&problem);
    FOR_SETTINGS(each, settings)
    {
        if (!setting_suits(each, &problem)) continue;
        trial t;
        faults += !(trial_open(&t, each, &problem) && check(&t));
        trial_close(&t);
    }
    return faults;
}

int faults_in_rows(const row *rows, size_t count, trial_check *check)
{
    int faults = 0;
    for (const row *r = rows; r < rows + count; r++) {
        unsigned settings = settings_from_environment(UNTUNED | r->settings);
        faults += faults_in(r->settings & TEXTBOOK ? settings : settings & ~(unsigned)TEXTBOOK, r->problem, check);
    }
    return faults;
}
