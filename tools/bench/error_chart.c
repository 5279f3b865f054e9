/* Error against length: a row of panels for each precision, and a column for each sort of length. Both axes are
 * logarithmic, and the same in every panel. */
#include "complain.h"
#include "length_family.h"
#include "report.h"
#include "svg.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LEFT = 56, TOP = 92, PANEL_WIDTH = 280, PANEL_HEIGHT = 220, COLUMN_STEP = 300, ROW_STEP = 276, MOST_TICKS = 10 };

/* Between two powers of two, which a mark never touches. */
typedef struct scale {
    int least, most;
} scale;

typedef struct chart {
    FILE *file;
    result *results; /* by length */
    int count;
    scale lengths, errors;
    bool shows[LIBRARIES], has_row[PRECISIONS];
} chart;

typedef struct panel {
    const chart *chart;
    int precision, family, left, top;
} panel;

static double log_length(const result *r) { return log2((double)reference_points(&r->c->problem)); }

static double log_epsilons(const result *r, double error)
{
    return log2(error / reference_epsilon(r->c->problem.precision));
}

static int by_length(const void *a, const void *b)
{
    return (log_length(a) > log_length(b)) - (log_length(a) < log_length(b));
}

static void widen(scale *s, double power)
{
    s->least = (int)fmin(s->least, ceil(power) - 1);
    s->most = (int)fmax(s->most, floor(power) + 1);
}

static double fraction(scale s, double power) { return (power - s.least) / (s.most - s.least); }
static int tick_step(scale s) { return (s.most - s.least) / MOST_TICKS + 1; }
static double x_of(const panel *p, double power) { return p->left + PANEL_WIDTH * fraction(p->chart->lengths, power); }
static double y_of(const panel *p, double power)
{
    return p->top + PANEL_HEIGHT * (1 - fraction(p->chart->errors, power));
}

static void fit(chart *c)
{
    c->lengths = (scale){(int)log_length(c->results), (int)log_length(c->results)};
    for (const result *r = c->results; r < c->results + c->count; r++) {
        if (!r->ours.ran) continue;
        c->has_row[r->c->problem.precision] = true;
        widen(&c->lengths, log_length(r));
        widen(&c->errors, log_epsilons(r, r->bound));
        for (int library = 0; library < LIBRARIES; library++) {
            if (!has_error(r, library)) continue;
            c->shows[library] = true;
            widen(&c->errors, log_epsilons(r, measurement_of(r, library)->error));
        }
    }
}

static void draw_grid(const panel *p)
{
    const chart *c = p->chart;
    char text[64];
    for (int power = c->lengths.least + 1; power < c->lengths.most; power += tick_step(c->lengths)) {
        fprintf(c->file, "<path d='M%.1f %dv%d' stroke='#eee'/>\n", x_of(p, power), p->top, PANEL_HEIGHT);
        fprintf(c->file, "<text x='%.1f' y='%d' text-anchor='middle'>2<tspan dy='-5' font-size='9'>%d</tspan></text>\n",
                x_of(p, power), p->top + PANEL_HEIGHT + 18, power);
    }
    for (int power = c->errors.least; power <= c->errors.most; power += tick_step(c->errors)) {
        fprintf(c->file, "<path d='M%d %.1fh%d' stroke='#ddd'/>\n", p->left, y_of(p, power), PANEL_WIDTH);
        snprintf(text, sizeof text, "%.4g", ldexp(1, power));
        if (p->family == 0) svg_text(c->file, p->left - 6, y_of(p, power) + 4, "end", text);
    }
    fprintf(c->file, "<rect x='%d' y='%d' width='%d' height='%d' fill='none' stroke='#999'/>\n", p->left, p->top,
            PANEL_WIDTH, PANEL_HEIGHT);
    snprintf(text, sizeof text, "%s, %s", precision_names[p->precision], length_family_names[p->family]);
    svg_text(c->file, p->left, p->top - 8, "start", text);
}

/* The bound is drawn as one more library. */
enum { BOUND = LIBRARIES };

/* False if the series has no point for this result in this panel. */
static bool locate(const panel *p, const result *r, int series, double *x, double *y)
{
    const clfft_ct_problem *problem = &r->c->problem;
    if ((int)problem->precision != p->precision || length_family_of(problem) != p->family) return false;
    if (series == BOUND ? !r->ours.ran : !has_error(r, series)) return false;
    *x = x_of(p, log_length(r));
    *y = y_of(p, log_epsilons(r, series == BOUND ? r->bound : measurement_of(r, series)->error));
    return true;
}

static void draw_series(const panel *p, int series)
{
    const chart *c = p->chart;
    double x, y;
    if (series == BOUND) fputs("<polyline fill='none' stroke='#555' stroke-dasharray='4 3' points='", c->file);
    else fprintf(c->file, "<polyline fill='none' stroke='%s' points='", svg_colour(series));
    for (int i = 0; i < c->count; i++)
        if (locate(p, &c->results[i], series, &x, &y)) fprintf(c->file, "%.1f,%.1f ", x, y);
    fputs("'/>\n", c->file);
    for (int i = 0; series != BOUND && i < c->count; i++)
        if (locate(p, &c->results[i], series, &x, &y)) svg_mark(c->file, series, x, y);
}

/* Ours goes first, since its mark is the largest and would hide a peer that is level with it. */
static void draw_panel(const panel *p)
{
    draw_grid(p);
    draw_series(p, BOUND);
    draw_series(p, OUR_LIBRARY);
    for (int library = 0; library < PEER_COUNT; library++)
        if (p->chart->shows[library]) draw_series(p, library);
}

static void draw(const chart *c, const char *device)
{
    svg_legend(c->file, device, c->shows);
    svg_text(c->file, MARGIN, TOP - 32, "start",
             "Relative L2 error in units of ε, against length; less is better. The dashed line is clfft-ct's bound.");
    for (int precision = 0, top = TOP; precision < PRECISIONS; precision++) {
        if (!c->has_row[precision]) continue;
        for (int family = 0; family < LENGTH_FAMILIES; family++)
            draw_panel(&(panel){c, precision, family, LEFT + family * COLUMN_STEP, top});
        top += ROW_STEP;
    }
}

bool error_chart_write(const char *path, const char *device, const result *results, int count)
{
    chart c = {.results = allocated(calloc((size_t)count, sizeof *results)), .count = count};
    memcpy(c.results, results, (size_t)count * sizeof *results);
    qsort(c.results, (size_t)count, sizeof *results, by_length);
    fit(&c);
    int rows = 0;
    for (int precision = 0; precision < PRECISIONS; precision++) rows += c.has_row[precision];
    c.file = svg_open(path, LEFT + LENGTH_FAMILIES * COLUMN_STEP, TOP + rows * ROW_STEP - MARGIN);
    if (c.file) draw(&c, device);
    free(c.results);
    return c.file && svg_close(c.file, path);
}
