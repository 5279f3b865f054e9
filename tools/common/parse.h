/* Values as users type them. A parser that fails has complained, naming `what` and the text. */
#ifndef TOOLS_PARSE_H
#define TOOLS_PARSE_H

#include <clfft_ct.h>

/* A whole number of at least `least`. */
bool parse_integer(const char *what, const char *text, int64_t least, int64_t *value);

/* A finite number above zero. */
bool parse_positive(const char *what, const char *text, double *value);

/* Lengths parted by x: "1024" or "128x512". */
bool parse_shape(const char *what, const char *text, int *rank, int64_t shape[CLFFT_CT_MAX_RANK]);

/* Axes parted by commas: "0,2" or "-1". */
bool parse_axes(const char *what, const char *text, int *count, int axes[CLFFT_CT_MAX_RANK]);

/* One of `names`, which ends in NULL, in any letter case. */
bool parse_choice(const char *what, const char *text, const char *const names[], int *index);

/* The inverse of parse_shape. */
typedef struct shape_text {
    char text[21 * CLFFT_CT_MAX_RANK];
} shape_text;
shape_text format_shape(int rank, const int64_t *shape);

#endif
