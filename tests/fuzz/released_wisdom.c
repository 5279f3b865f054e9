/* Wisdom that release 0.1.0 wrote: these problems as measured on a CPU, and an imported line with every choice.
 * Never write it again, since later releases must go on reading it. */
#include "rows.h"
#include "wisdom_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const clfft_ct_problem measured[] = {
    {SHAPE(64), .batch = 32},
    {R2C, F64, SHAPE(12), .batch = 3, IN_PLACE, .input.centered = true},
    {STFT, F16, SHAPE(40), FRAMES(8, 4), .window = {taper}, .input = {.format = CLFFT_CT_INT16, .offset = 1},
     .output.format = CLFFT_CT_POWER},
    {CONV, SHAPE(6), TAPS(3), MODE(SAME), SPLIT_PLANES, .filter.correlate = true, .filter.per_item = true},
    {R2R, SHAPE(4, 5), AXES(0), .r2r = {CLFFT_CT_DCT2}, .input.pitch = 7},
};

static char *contents_of(const char *path)
{
    char *contents = NULL;
    FILE *file = fopen(path, "rb");
    require(file && getdelim(&contents, &(size_t){0}, '\0', file) > 0 && fclose(file) == 0);
    return contents;
}

TEST(format_1_opens_whole)
{
    char *saved = contents_of(FORMAT_1_FILE);
    assert_ok(clfft_ct_wisdom_load(context_for(HOST), FORMAT_1_FILE));
    assert_wisdom(context_for(HOST), saved);
    free(saved);
}

TEST(its_problems_still_have_the_same_keys)
{
    char *saved = contents_of(FORMAT_1_FILE), key[512];
    for (size_t i = 0; i < COUNT(measured); i++) {
        clfft_ct_plan *plan;
        assert_ok(clfft_ct_plan_create(context_for(HOST), &measured[i], &plan));
        const char *line = strstr(clfft_ct_plan_description(plan), "Problem: ");
        require(line);
        line += strlen("Problem: ");
        snprintf(key, sizeof key, "| %.*s |", (int)strcspn(line, "\n"), line);
        assert_non_null(strstr(saved, key));
        clfft_ct_plan_destroy(plan);
    }
    free(saved);
}

RUN_TESTS(cmocka_unit_test(format_1_opens_whole), cmocka_unit_test(its_problems_still_have_the_same_keys))
