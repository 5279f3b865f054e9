/* A dot chart: a row for each case, and each library's time in copies on a logarithmic axis. */
#include "complain.h"
#include "markup.h"
#include "report.h"

#include <errno.h>
#include <math.h>
#include <string.h>

enum { OURS = PEER_COUNT, LIBRARIES };
enum { ROW_HEIGHT = 18, TOP = 84, MARGIN = 20, PLOT_WIDTH = 560, LETTER_WIDTH = 7, LEGEND_STEP = 90 };

/* Colours that colour-blind readers can tell apart, and a shape for each as well. */
static const struct {
    const char *colour, *outline;
} marks[LIBRARIES] = {
    [PEER_CUFFT] = {"#009e73", "m-4-4h8v8h-8z"},     [PEER_VKFFT] = {"#d55e00", "m0-5l5 9h-10z"},
    [PEER_CLFFT] = {"#777777", "m-1.5-5h3v10h-3z"},  [PEER_FFTW] = {"#cc79a7", "m0-5l5 5l-5 5l-5-5z"},
    [PEER_MKL] = {"#e69f00", "m0 5l5-9h-10z"},       [PEER_CUFFTW] = {"#000000", "m-5-1.5h10v3h-10z"},
    [PEER_OUR_CLFFT] = {"#56b4e9", "m-5 0l9-5v10z"}, [OURS] = {"#0072b2", "m-5 0a5 5 0 0 0 10 0a5 5 0 0 0-10 0"},
};

typedef struct chart {
    FILE *file;
    const result *results;
    int count, left;
    int least_power, most_power; /* the axis runs between these powers of two */
    bool shows[LIBRARIES];
} chart;

static const measurement *measured(const result *r, int library)
{
    return library == OURS ? &r->ours : &r->peers[library];
}

static double log_copies(const result *r, int library) { return log2(measured(r, library)->time_us / r->copy_us); }

static double x_of(const chart *c, double power)
{
    return c->left + PLOT_WIDTH * (power - c->least_power) / (c->most_power - c->least_power);
}

static void fit(chart *c)
{
    for (const result *r = c->results; r < c->results + c->count; r++) {
        c->left = (int)fmax(c->left, (double)(2 * MARGIN + LETTER_WIDTH * strlen(r->c->label)));
        for (int library = 0; library < LIBRARIES; library++) {
            if (!counts(measured(r, library))) continue;
            c->shows[library] = true;
            c->least_power = (int)fmin(c->least_power, floor(log_copies(r, library)));
            c->most_power = (int)fmax(c->most_power, ceil(log_copies(r, library)));
        }
    }
}

static void draw_text(const chart *c, double x, int y, const char *anchor, const char *text)
{
    fprintf(c->file, "<text x='%.1f' y='%d' text-anchor='%s'>", x, y, anchor);
    write_escaped(c->file, text);
    fputs("</text>\n", c->file);
}

static void draw_mark(const chart *c, int library, double x, int y)
{
    fprintf(c->file, "<path transform='translate(%.1f %d)' d='%s' fill='%s'/>\n", x, y, marks[library].outline,
            marks[library].colour);
}

static void draw_legend(const chart *c, const char *device)
{
    draw_text(c, MARGIN, MARGIN, "start", device);
    draw_text(c, c->left, TOP - 30, "start", "Time in plain copies of the same data; less is faster");
    for (int i = 0, x = MARGIN + 5; i < LIBRARIES; i++) {
        int library = (i + OURS) % LIBRARIES;
        if (!c->shows[library]) continue;
        draw_mark(c, library, x, MARGIN + 14);
        draw_text(c, x + 10, MARGIN + 18, "start", library == OURS ? "clfft-ct" : peer_titles[library]);
        x += LEGEND_STEP;
    }
}

static void draw_grid(const chart *c)
{
    for (int power = c->least_power; power <= c->most_power; power++) {
        char tick[32];
        snprintf(tick, sizeof tick, "%g", ldexp(1, power));
        draw_text(c, x_of(c, power), TOP - 8, "middle", tick);
        fprintf(c->file, "<path d='M%.1f %dv%d' stroke='%s'/>\n", x_of(c, power), TOP, c->count * ROW_HEIGHT,
                power ? "#ddd" : "#555");
    }
}

static void draw_row(const chart *c, int row)
{
    const result *r = &c->results[row];
    int y = TOP + row * ROW_HEIGHT + ROW_HEIGHT / 2;
    fprintf(c->file, "<path d='M%d %dh%d' stroke='#eee'/>\n", c->left, y, PLOT_WIDTH);
    draw_text(c, c->left - MARGIN, y + 4, "end", r->c->label);
    for (int library = 0; library < LIBRARIES; library++)
        if (counts(measured(r, library))) draw_mark(c, library, x_of(c, log_copies(r, library)), y);
}

bool svg_write(const char *path, const char *device, const result *results, int count)
{
    chart c = {.file = fopen(path, "w"), .results = results, .count = count, .most_power = 1};
    if (!c.file) return complain("cannot write %s: %s", path, strerror(errno));
    fit(&c);
    int width = c.left + PLOT_WIDTH + MARGIN, height = TOP + count * ROW_HEIGHT + MARGIN;
    fprintf(c.file,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
            "font-family='sans-serif' font-size='12'>\n<rect width='100%%' height='100%%' fill='white'/>\n",
            width, height, width, height);
    draw_legend(&c, device);
    draw_grid(&c);
    for (int row = 0; row < count; row++) draw_row(&c, row);
    fputs("</svg>\n", c.file);
    bool failed = ferror(c.file);
    return (fclose(c.file) == 0 && !failed) || complain("cannot write %s: %s", path, strerror(errno));
}
