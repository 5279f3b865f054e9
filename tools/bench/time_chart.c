/* A dot chart: a row for each case, and each library's time in copies on a logarithmic axis. */
#include "report.h"
#include "svg.h"

#include <math.h>
#include <string.h>

enum { ROW_HEIGHT = 18, TOP = 84, PLOT_WIDTH = 560, LETTER_WIDTH = 7 };

typedef struct chart {
    FILE *file;
    const result *results;
    int count, left;
    int least_power, most_power; /* the axis runs between these powers of two */
    bool shows[LIBRARIES];
} chart;

static double log_copies(const result *r, int library)
{
    return log2(measurement_of(r, library)->time_us / r->copy_us);
}

static double x_of(const chart *c, double power)
{
    return c->left + PLOT_WIDTH * (power - c->least_power) / (c->most_power - c->least_power);
}

static void fit(chart *c)
{
    for (const result *r = c->results; r < c->results + c->count; r++) {
        c->left = (int)fmax(c->left, (double)(2 * MARGIN + LETTER_WIDTH * strlen(r->c->label)));
        for (int library = 0; library < LIBRARIES; library++) {
            if (!counts(measurement_of(r, library))) continue;
            c->shows[library] = true;
            c->least_power = (int)fmin(c->least_power, floor(log_copies(r, library)));
            c->most_power = (int)fmax(c->most_power, ceil(log_copies(r, library)));
        }
    }
}

static void draw_grid(const chart *c)
{
    for (int power = c->least_power; power <= c->most_power; power++) {
        char tick[32];
        snprintf(tick, sizeof tick, "%g", ldexp(1, power));
        svg_text(c->file, x_of(c, power), TOP - 8, "middle", tick);
        fprintf(c->file, "<path d='M%.1f %dv%d' stroke='%s'/>\n", x_of(c, power), TOP, c->count * ROW_HEIGHT,
                power ? "#ddd" : "#555");
    }
}

static void draw_row(const chart *c, int row)
{
    const result *r = &c->results[row];
    int y = TOP + row * ROW_HEIGHT + ROW_HEIGHT / 2;
    fprintf(c->file, "<path d='M%d %dh%d' stroke='#eee'/>\n", c->left, y, PLOT_WIDTH);
    svg_text(c->file, c->left - MARGIN, y + 4, "end", r->c->label);
    for (int library = 0; library < LIBRARIES; library++)
        if (counts(measurement_of(r, library))) svg_mark(c->file, library, x_of(c, log_copies(r, library)), y);
}

bool time_chart_write(const char *path, const char *device, const result *results, int count)
{
    chart c = {.results = results, .count = count, .most_power = 1};
    fit(&c);
    c.file = svg_open(path, c.left + PLOT_WIDTH + MARGIN, TOP + count * ROW_HEIGHT + MARGIN);
    if (!c.file) return false;
    svg_legend(c.file, device, c.shows);
    svg_text(c.file, c.left, TOP - 30, "start", "Time in plain copies of the same data; less is faster");
    draw_grid(&c);
    for (int row = 0; row < count; row++) draw_row(&c, row);
    return svg_close(c.file, path);
}
