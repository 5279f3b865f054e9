/* The unit circle, and plots of an array. */
#include "figures.h"
#include "lesson/words.h"

#include <math.h>

enum { RADIUS = 72, LABEL_RADIUS = 90, MOST_LABELS = 8 };
enum { PLOT_LEFT = 56, PLOT_WIDTH = 336, PLOT_MIDDLE = 84, PLOT_REACH = 72, GRID_SIDE = 176, GRID_GAP = 16 };

/* SVG's y runs downwards. */
static void draw_twiddle(FILE *page, const stage *s, int k)
{
    const axis *along = s->along;
    const double x = creal(along->twiddles[k]), y = -cimag(along->twiddles[k]);
    const bool used = k % (along->length / (2 * s->span)) == 0, crowded = along->length / 2 > MOST_LABELS;
    fprintf(page, "<g class='twiddle%s'><title>w^%d = %s</title>", used ? " used" : "", k,
            twiddle_label(along->twiddles[k]).text);
    fprintf(page, "<path d='M0 0L%.1f %.1f'/><circle cx='%.1f' cy='%.1f' r='%d'/>", RADIUS * x, RADIUS * y, RADIUS * x,
            RADIUS * y, crowded ? 2 : 4);
    if (!crowded || k % (along->length / 2 / MOST_LABELS) == 0)
        fprintf(page, "<text x='%.1f' y='%.1f'>w<tspan dy='-4'>%d</tspan></text>", LABEL_RADIUS * x,
                LABEL_RADIUS * y + 5, k);
    fputs("</g>\n", page);
}

void draw_twiddles(FILE *page, const stage *s)
{
    fprintf(page,
            "<svg class='circle' viewBox='-106 -102 212 204' role='img' aria-label='Twiddle factors'>"
            "<circle class='axis' r='%d'/><path class='axis' d='M-%d 0H%dM0-%dV%d'/>\n",
            RADIUS, RADIUS, RADIUS, RADIUS, RADIUS);
    for (int k = 0; k < s->along->length / 2; k++) draw_twiddle(page, s, k);
    fputs("</svg>\n", page);
}

static void draw_stem(FILE *page, const char *part, double x, double height, double radius)
{
    fprintf(page, "<g class='%s'><path d='M%.1f %dv%.1f'/><circle cx='%.1f' cy='%.1f' r='%.1f'/></g>", part, x,
            PLOT_MIDDLE, -height, x, PLOT_MIDDLE - height, radius);
}

static void draw_stems(FILE *page, const lesson *l, const number *values, double largest)
{
    const double step = (double)PLOT_WIDTH / l->points, radius = fmin(3.5, fmax(1, step / 4));
    fprintf(page, "<path class='axis' d='M%d %dh%d'/>", PLOT_LEFT, PLOT_MIDDLE, PLOT_WIDTH);
    for (int side = -1; side <= 1; side++)
        fprintf(page, "<text class='name' x='%d' y='%d'>%.3g</text>", PLOT_LEFT / 2,
                PLOT_MIDDLE - side * PLOT_REACH + 4, side * largest);
    for (int point = 0; point < l->points; point++) {
        const double x = PLOT_LEFT + step * (point + 0.5);
        draw_stem(page, "im", x + radius, PLOT_REACH * cimag(values[point]) / largest, radius);
        draw_stem(page, "re", x - radius, PLOT_REACH * creal(values[point]) / largest, radius);
        if (point * MOST_LABELS % l->points == 0)
            fprintf(page, "<text class='name' x='%.1f' y='180'>%d</text>\n", x, point);
    }
}

static void draw_grid(FILE *page, const lesson *l, const number *values, double largest, bool imaginary)
{
    const int left = GRID_GAP + imaginary * (GRID_SIDE + GRID_GAP);
    const double cell = (double)GRID_SIDE / fmax(l->rows, l->columns);
    for (int point = 0; point < l->points; point++) {
        const double part = imaginary ? cimag(values[point]) : creal(values[point]);
        fprintf(page,
                "<rect class='cell %s' x='%.1f' y='%.1f' width='%.1f' height='%.1f' fill-opacity='%.2f'>"
                "<title>[%s] = %s</title></rect>\n",
                part < 0 ? "negative" : "positive", left + cell * coordinate(&l->axes[0], point),
                1 + cell * coordinate(&l->axes[1], point), cell, cell, fabs(part) / largest, place_label(l, point).text,
                short_value_label(l, values[point]).text);
    }
}

void draw_values(FILE *page, const lesson *l, const number *values, const char *name)
{
    const double magnitude = largest_magnitude(values, l->points), largest = magnitude > 0 ? magnitude : 1;
    fprintf(page, "<figure><h2>%s</h2><svg class='plot' viewBox='0 0 400 186' role='img' aria-label='%s'>\n", name,
            name);
    if (l->rank == 1) {
        draw_stems(page, l, values, largest);
        fputs("</svg><figcaption><b class='re'>&#9679; Real</b> and <b class='im'>&#9675; imaginary</b> parts.", page);
    } else {
        draw_grid(page, l, values, largest, false);
        draw_grid(page, l, values, largest, true);
        fprintf(page,
                "</svg><figcaption>Real parts on the left, imaginary on the right, from <b class='im'>-%.3g</b> to "
                "<b class='re'>+%.3g</b>.",
                largest, largest);
    }
    fputs("</figcaption></figure>\n", page);
}
