#include "parse.h"

#include "complain.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct list_syntax {
    const char *separators, *expected;
    int64_t least, most;
    int capacity;
} list_syntax;

static bool parse_list(const char *what, const char *text, list_syntax syntax, int *count, int64_t *values)
{
    const char *next = text;
    for (*count = 0; *count < syntax.capacity;) {
        char *end;
        errno = 0;
        int64_t value = strtoll(next, &end, 10);
        if (end == next || !strchr(syntax.separators, *end))
            return complain("%s '%s' is not %s", what, text, syntax.expected);
        if (value < syntax.least)
            return complain("%s '%s' is too small: the least allowed is %" PRId64, what, text, syntax.least);
        if (errno == ERANGE || value > syntax.most)
            return complain("%s '%s' is too large: the most allowed is %" PRId64, what, text, syntax.most);
        values[(*count)++] = value;
        if (*end == '\0') return true;
        next = end + 1;
    }
    return complain("%s '%s' has more than %d axes", what, text, syntax.capacity);
}

bool parse_integer(const char *what, const char *text, int64_t least, int64_t *value)
{
    int count;
    return parse_list(what, text, (list_syntax){"", "a whole number", least, INT64_MAX, 1}, &count, value);
}

bool parse_positive(const char *what, const char *text, double *value)
{
    char *end;
    *value = strtod(text, &end);
    return (*end == '\0' && *value > 0 && isfinite(*value)) || complain("%s '%s' is not a number above 0", what, text);
}

bool parse_shape(const char *what, const char *text, int *rank, int64_t shape[CLFFT_CT_MAX_RANK])
{
    list_syntax syntax = {"xX", "written like 1024 or 128x512", 1, INT64_MAX, CLFFT_CT_MAX_RANK};
    return parse_list(what, text, syntax, rank, shape);
}

bool parse_axes(const char *what, const char *text, int *count, int axes[CLFFT_CT_MAX_RANK])
{
    list_syntax syntax = {",", "written like 1 or 0,2", -CLFFT_CT_MAX_RANK, CLFFT_CT_MAX_RANK - 1, CLFFT_CT_MAX_RANK};
    int64_t values[CLFFT_CT_MAX_RANK] = {0};
    if (!parse_list(what, text, syntax, count, values)) return false;
    for (int i = 0; i < *count; i++) axes[i] = (int)values[i];
    return true;
}

bool parse_choice(const char *what, const char *text, const char *const names[], int *index)
{
    char choices[256] = "";
    for (int i = 0; names[i]; i++) {
        if (strcasecmp(text, names[i]) == 0) {
            *index = i;
            return true;
        }
        size_t used = strlen(choices);
        snprintf(choices + used, sizeof choices - used, "%s%s", i ? ", " : "", names[i]);
    }
    return complain("%s '%s' is not one of %s", what, text, choices);
}

shape_text format_shape(int rank, const int64_t *shape)
{
    shape_text result = {""};
    for (int axis = 0; axis < rank; axis++) {
        size_t used = strlen(result.text);
        snprintf(result.text + used, sizeof result.text - used, "%s%" PRId64, axis ? "x" : "", shape[axis]);
    }
    return result;
}
