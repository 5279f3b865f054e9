/* A user's callback sees none of the library's names or macros, and may use every one of them itself. */
#include "rows.h"

#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char load[] = "float2 load(global const float2 *in, long i) { return in[i]; }\n";

/* What the kernels declare or define, as their format sets it out. The name is the second group. */
static const char *const declarations[] = {"^(INLINE|kernel) [^(]*[ *]([a-z_0-9]+)\\(",
                                           "^(\\}|typedef [^{(]*[ *]) ?([a-z_0-9]+)[; ]",
                                           "^(constant) [a-z_]+ ([a-z_]+)\\[",
                                           "^(#define) ([A-Za-z_0-9]+)",
                                           "^(    )([A-Z][A-Z_0-9]+)[, ]",
                                           "(enum [a-z_ ]*\\{|,) ([A-Z][A-Z_0-9]+)"};

/* Declares each name as the user's own function, unless the compiler itself has it. */
static void claim_names(FILE *users, char **text, const char *ours, const char *pattern)
{
    regex_t expression;
    regmatch_t groups[3];
    require(regcomp(&expression, pattern, REG_EXTENDED | REG_NEWLINE) == 0);
    for (const char *rest = ours; regexec(&expression, rest, 3, groups, REG_NOTBOL) == 0; rest += groups[2].rm_eo) {
        char claim[256];
        const int length = groups[2].rm_eo - groups[2].rm_so;
        const char *name = rest + groups[2].rm_so;
        snprintf(claim, sizeof claim,
                 "#ifdef %.*s\n#error A macro of ours shows.\n#endif\nint %.*s(int n) { return n; }\n", length, name,
                 length, name);
        fflush(users);
        if (strncmp(name, "clfft_ct_", 9) != 0 && strncmp(name, "CL", 2) != 0 && !strstr(*text, claim))
            fputs(claim, users);
    }
    regfree(&expression);
}

static bool runs_with_every_name_taken(trial *t)
{
    char *source = NULL;
    size_t size;
    FILE *users = open_memstream(&source, &size);
    require(users);
    fputs(load, users);
    for (int s = 0; s < clfft_ct_plan_step_count(t->plan); s++) {
        clfft_ct_step_info step;
        assert_ok(clfft_ct_plan_step(t->plan, s, &step));
        for (size_t i = 0; i < COUNT(declarations); i++) claim_names(users, &source, step.source, declarations[i]);
    }
    fclose(users);
    require(strstr(source, "int magnitude(") && strstr(source, "int real(") && strstr(source, "int MAX_RADIX("));

    trial named;
    clfft_ct_problem problem = t->problem;
    problem.callbacks = (clfft_ct_callbacks){source, "load"};
    const bool is_right = trial_open(&named, t->setting, &problem) && runs_right(&named);
    trial_close(&named);
    free(source);
    return is_right;
}

TEST(every_name_is_the_users_to_take)
{
    assert_int_equal(faults_in(PORTABLE | WHOLE, (clfft_ct_problem){SHAPE(12, 37)}, runs_with_every_name_taken), 0);
    assert_int_equal(faults_in(GPU, (clfft_ct_problem){SHAPE(97)}, runs_with_every_name_taken), 0);
    assert_int_equal(faults_in(GPU, (clfft_ct_problem){C2R, SHAPE(37 * 113)}, runs_with_every_name_taken), 0);
    assert_int_equal(faults_in(GPU_SPLIT, (clfft_ct_problem){C2R, SHAPE(37, 41)}, runs_with_every_name_taken), 0);
    assert_int_equal(faults_in(GPU_SPLIT, (clfft_ct_problem){C2R, SHAPE(24, 40)}, runs_with_every_name_taken), 0);
}

RUN_TESTS(cmocka_unit_test(every_name_is_the_users_to_take))
