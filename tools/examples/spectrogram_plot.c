#include "spectrogram_plot.h"

#include "example.h"

#include <cairo.h>
#include <math.h>
#include <stdio.h>

enum { LEFT = 70, TOP = 20, WIDTH = 900, HEIGHT = 513, RIGHT = 110, BOTTOM = 55, BAR_LEFT = 990, BAR_WIDTH = 16 };
enum { TICK = 5, RANGE_DB = 110 };

/* From black through purple, red and yellow to white, as `level` goes from 0 to 1. Cairo clamps each part. */
static void fill_at_level(cairo_t *pen, double level, int x, int y, int width)
{
    cairo_set_source_rgb(pen, 2.4 * level, 2.4 * level - 0.9, level < 0.4 ? 10 * level * (0.4 - level) : 4 * level - 3);
    cairo_rectangle(pen, x, y, width, 1);
    cairo_fill(pen);
}

/* The mean over the frames that fall in a column of pixels, so that no short sound is skipped. */
static double decibels_at(const spectrogram *s, int x, int64_t bin)
{
    int64_t first = x * s->frames / WIDTH, end = (x + 1) * s->frames / WIDTH;
    if (end == first) end++;
    double sum = 1e-30;
    for (int64_t frame = first; frame < end; frame++) sum += s->power[frame * s->bins + bin];
    return 10 * log10(sum / (double)(end - first));
}

static void draw_levels(cairo_t *pen, const spectrogram *s)
{
    for (int y = 0; y < HEIGHT; y++) {
        int row = TOP + HEIGHT - 1 - y;
        for (int x = 0; x < WIDTH; x++)
            fill_at_level(pen, 1 + decibels_at(s, x, y * s->bins / HEIGHT) / RANGE_DB, LEFT + x, row, 1);
        fill_at_level(pen, (double)y / HEIGHT, BAR_LEFT, row, BAR_WIDTH);
    }
}

static void draw_centred(cairo_t *pen, const char *text, double x, double y, double angle)
{
    cairo_text_extents_t size;
    cairo_text_extents(pen, text, &size);
    cairo_save(pen);
    cairo_translate(pen, x, y);
    cairo_rotate(pen, angle);
    cairo_move_to(pen, -size.x_advance / 2, size.height / 2);
    cairo_show_text(pen, text);
    cairo_restore(pen);
}

/* 1, 2 or 5 times a power of ten, for five to twelve ticks. */
static double tick_step(double range)
{
    double step = pow(10, floor(log10(range / 5)));
    return step * (range / step >= 25 ? 5 : range / step >= 10 ? 2 : 1);
}

/* An axis from (x, y), where it reads 0, to (x + dx, y + dy), where it reads `last`. Its ticks point
 * along (out_x, out_y). */
typedef struct axis {
    const char *title;
    double last, x, y, dx, dy, out_x, out_y;
} axis;

static void draw_axis(cairo_t *pen, axis a)
{
    double range = fabs(a.last), step = tick_step(range);
    for (int i = 0; i * step <= range; i++) {
        double x = a.x + a.dx * i * step / range, y = a.y + a.dy * i * step / range;
        cairo_move_to(pen, x, y);
        cairo_rel_line_to(pen, TICK * a.out_x, TICK * a.out_y);
        cairo_stroke(pen);
        char label[32];
        snprintf(label, sizeof label, "%g", i ? copysign(i * step, a.last) : 0);
        draw_centred(pen, label, x + 24 * a.out_x, y + 16 * a.out_y, 0);
    }
    draw_centred(pen, a.title, a.x + a.dx / 2 + 54 * a.out_x, a.y + a.dy / 2 + 38 * a.out_y, a.dx != 0 ? 0 : -M_PI / 2);
}

void spectrogram_plot(const spectrogram *s, const char *path)
{
    cairo_surface_t *page = cairo_image_surface_create(CAIRO_FORMAT_RGB24, LEFT + WIDTH + RIGHT, TOP + HEIGHT + BOTTOM);
    cairo_t *pen = cairo_create(page);
    cairo_set_source_rgb(pen, 1, 1, 1);
    cairo_paint(pen);
    draw_levels(pen, s);

    cairo_set_source_rgb(pen, 0, 0, 0);
    cairo_set_font_size(pen, 13);
    cairo_set_line_width(pen, 1);
    draw_axis(pen, (axis){"Time (s)", s->seconds, LEFT, TOP + HEIGHT, .dx = WIDTH, .out_y = 1});
    draw_axis(pen, (axis){"Frequency (kHz)", s->highest_hertz / 1000, LEFT, TOP + HEIGHT, .dy = -HEIGHT, .out_x = -1});
    draw_axis(pen, (axis){"Power (dB full scale)", -RANGE_DB, BAR_LEFT + BAR_WIDTH, TOP, .dy = HEIGHT, .out_x = 1});

    cairo_status_t status = cairo_surface_write_to_png(page, path);
    if (status) errx(EXIT_FAILURE, "cannot write %s: %s", path, cairo_status_to_string(status));
    cairo_destroy(pen);
    cairo_surface_destroy(page);
}
