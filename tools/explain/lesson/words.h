/* What a lesson says, in the terminal and on the page alike. The caller frees every `char *`. */
#ifndef EXPLAIN_WORDS_H
#define EXPLAIN_WORDS_H

#include "lesson.h"

typedef struct label {
    char text[64];
} label;

label make_label(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* "5", or in two dimensions the row and the column: "1,2". */
label place_label(const lesson *l, int point);
label binary_label(int value, int length);

/* As wide as every other value of the lesson, and with their points aligned. */
label value_label(const lesson *l, number value);
label short_value_label(const lesson *l, number value);
label twiddle_label(number twiddle);

label lesson_title(const lesson *l);
label stage_title(const stage *s);

char *introduction(const lesson *l);
char *stage_caption(const lesson *l, const stage *s);
char *twiddle_caption(const lesson *l, const axis *along);
char *worked_butterfly(const lesson *l, const stage *pass);
char *result_caption(const lesson *l);
char *operation_counts(const lesson *l);

#endif
