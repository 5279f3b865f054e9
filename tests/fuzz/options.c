/* Any words as the values and the options that the tools share. */
#include "complaints.h"

#include "parse.h"
#include "problem_options.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WORDS = 32 };

static void check_shape(const char *word)
{
    int rank, rank_again;
    int64_t shape[CLFFT_CT_MAX_RANK] = {0}, again[CLFFT_CT_MAX_RANK] = {0};
    if (!succeeds(parse_shape("shape", word, &rank, shape))) return;
    require(rank >= 1 && rank <= CLFFT_CT_MAX_RANK);
    for (int axis = 0; axis < rank; axis++) require(shape[axis] >= 1);
    require(parse_shape("shape", format_shape(rank, shape).text, &rank_again, again));
    require(rank_again == rank && memcmp(again, shape, sizeof shape) == 0);
}

static void check_numbers(const char *word)
{
    int count, axes[CLFFT_CT_MAX_RANK];
    int64_t whole;
    double real;
    if (succeeds(parse_axes("axes", word, &count, axes)))
        for (int i = 0; i < count; i++) require(axes[i] >= -CLFFT_CT_MAX_RANK && axes[i] < CLFFT_CT_MAX_RANK);
    if (succeeds(parse_integer("number", word, 1, &whole))) require(whole >= 1 && (double)whole == strtod(word, NULL));
    if (succeeds(parse_positive("number", word, &real))) require(real > 0 && isfinite(real));
}

static bool read_options(int count, char **words, clfft_ct_problem *problem)
{
    static const struct option table[] = {PROBLEM_LONG_OPTIONS, {0}};
    problem_options options = {0};
    optind = 0;
    for (int code; (code = next_option(count, words, table)) != -1;)
        if (!problem_options_set(&options, code, optarg)) return false;
    return problem_options_set_shape(&options, optind < count ? words[optind] : "") &&
           problem_from_options(&options, problem);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = text_of(data, size), *rest = text, *words[MOST_WORDS + 1] = {"tool"};
    int count = 1;
    if (may_need_a_long_window(text)) rest = NULL;
    for (; rest && count < MOST_WORDS; count++) {
        words[count] = strsep(&rest, " \n");
        check_shape(words[count]);
        check_numbers(words[count]);
    }
    clfft_ct_problem problem;
    if (succeeds(read_options(count, words, &problem))) {
        if (is_refused(clfft_ct_problem_arrays(&problem, NULL, NULL)))
            require(!strstr(clfft_ct_last_error(), "reserved"));
        problem_release(&problem);
    }
    free(text);
    return 0;
}
