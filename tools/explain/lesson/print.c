/* A lesson in the terminal. */
#include "terminal.h"
#include "words.h"

#include <string.h>

enum { GRID_WIDTH = 77 };

/* Points in the order of an axis: down each column in turn, for the columns. */
static int point_in_order(const axis *along, int i)
{
    return along->stride == 1 ? i : i % along->length * along->stride + i / along->length;
}

static label rule_for(const lesson *l, const stage *s, int point)
{
    if (s->kind == INPUT) return make_label("x[%s]", place_label(l, point).text);
    if (s->kind == REVERSAL) return make_label("a[%s]", place_label(l, reversal_source(s, point)).text);
    const butterfly b = butterfly_at(s, point);
    return make_label("a[%s] %c w^%d a[%s]", place_label(l, b.top).text, point == b.top ? '+' : '-', b.power,
                      place_label(l, b.bottom).text);
}

static void print_values(const lesson *l, const stage *s)
{
    const axis *along = s->along ? s->along : l->axes;
    const int worked = s->kind == PASS ? telling_butterfly(l, s).top : -1;
    printf("  %5s  %-26s %s\n", "place", "becomes", "value");
    for (int i = 0; i < l->points; i++) {
        const int point = point_in_order(along, i);
        const bool marked = s->kind == PASS && butterfly_at(s, point).top == worked;
        if (i > 0 && i % along->length == 0) putchar('\n');
        printf("%s%c %5s  %-25s %s%s\n", marked ? style_code(MARKED) : "", marked ? '>' : ' ',
               place_label(l, point).text, rule_for(l, s, point).text, value_label(l, s->values[point]).text,
               marked ? style_code(PLAIN) : "");
    }
    putchar('\n');
}

/* Two dimensions are clearest as a grid, where one fits. */
static void print_grid(const lesson *l, const stage *s, const char *title)
{
    int width = 0;
    for (int point = 0; point < l->points; point++) {
        const int needed = 2 + (int)strlen(short_value_label(l, s->values[point]).text);
        if (needed > width) width = needed;
    }
    if (l->rank == 1 || width * l->columns > GRID_WIDTH) return;
    printf("%s\n", title);
    for (int point = 0; point < l->points; point++)
        printf("%*s%s", width, short_value_label(l, s->values[point]).text, (point + 1) % l->columns ? "" : "\n");
    putchar('\n');
}

static void print_order(const axis *along)
{
    printf("  %5s  %8s  %8s  %5s\n", "j", "binary", "reversed", "takes");
    for (int j = 0; j < along->length; j++)
        printf("  %5d  %8s  %8s  %5d\n", j, binary_label(j, along->length).text,
               binary_label(along->source[j], along->length).text, along->source[j]);
    putchar('\n');
}

static void print_twiddles(const lesson *l, const axis *along)
{
    print_heading(along->noun ? make_label("Twiddle factors, %ss", along->noun).text : "Twiddle factors");
    print_paragraph(twiddle_caption(l, along));
    for (int k = 0; k < along->length / 2; k++) printf("  w^%-3d = %s\n", k, twiddle_label(along->twiddles[k]).text);
    putchar('\n');
}

static void print_stage(const lesson *l, const stage *s)
{
    print_heading(stage_title(s).text);
    print_paragraph(stage_caption(l, s));
    if (s->kind == REVERSAL) print_order(s->along);
    print_values(l, s);
    if (s->kind == INPUT) print_grid(l, s, "As a grid:");
    if (s->kind == REVERSAL) print_twiddles(l, s->along);
    if (s->kind != PASS) return;
    print_paragraph(worked_butterfly(l, s));
    if (2 * s->span == s->along->length)
        print_grid(l, s, s == last_stage(l) ? "The columns are done too:" : "Each row is now its own DFT:");
}

static void print_result(const lesson *l)
{
    const int width = (int)strlen(value_label(l, 0).text);
    print_heading("Result");
    print_paragraph(result_caption(l));
    printf("  %5s  %*s   %*s\n", "bin", width, "FFT", width, "naive DFT");
    for (int point = 0; point < l->points; point++)
        printf("  %5s  %s   %s\n", place_label(l, point).text, value_label(l, last_stage(l)->values[point]).text,
               value_label(l, l->naive[point]).text);
    putchar('\n');
    print_paragraph(operation_counts(l));
}

void print_lesson(const lesson *l)
{
    print_heading(lesson_title(l).text);
    print_paragraph(introduction(l));
    for (int i = 0; i < l->stage_count; i++) print_stage(l, &l->stages[i]);
    print_result(l);
}
