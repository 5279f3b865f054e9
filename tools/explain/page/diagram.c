/* The butterfly diagram. A node is a value with the wires that lead to it, and names its sources for page.js. */
#include "figures.h"
#include "lesson/words.h"

#include <string.h>

enum { ROW = 30, BOX_HEIGHT = 22, TOP = 56, MARGIN = 60, STUB = 26, CROSSING = 46, LETTER = 7 };
/* Boxes also keep the columns' titles apart. */
enum { NARROWEST_BOX = 56, NARROWEST_2D_BOX = 72 };

typedef struct diagram {
    FILE *page;
    const lesson *l;
    int box_width;
} diagram;

static int box_width(const lesson *l)
{
    int width = l->rank == 1 ? NARROWEST_BOX : NARROWEST_2D_BOX;
    for (int i = 0; i < l->stage_count; i++)
        for (int point = 0; point < l->points; point++) {
            const int needed = LETTER * ((int)strlen(short_value_label(l, l->stages[i].values[point]).text) + 2);
            if (needed > width) width = needed;
        }
    return width;
}

static int left_of(const diagram *d, int column) { return MARGIN + column * (d->box_width + STUB + CROSSING); }
static int middle_of(int point) { return TOP + point * ROW; }

static void draw_wire(const diagram *d, int column, int from, int to, bool subtracted)
{
    const int end = left_of(d, column), fork = end - CROSSING;
    fprintf(d->page, "<path d='M%d %dH%d'/><path%s d='M%d %dL%d %dh4'/>", fork - STUB, middle_of(from), fork,
            subtracted ? " class='minus'" : "", fork, middle_of(from), end - 4, middle_of(to));
}

/* These two end the node's opening tag. */
static void wire_reversal(const diagram *d, int column, int point)
{
    const int source = reversal_source(&d->l->stages[column], point);
    fprintf(d->page, " data-from='n%d-%d'>", column - 1, source);
    draw_wire(d, column, source, point, false);
}

static void wire_butterfly(const diagram *d, int column, int point)
{
    const butterfly b = butterfly_at(&d->l->stages[column], point);
    fprintf(d->page, " data-from='n%d-%d n%d-%d'>", column - 1, b.top, column - 1, b.bottom);
    draw_wire(d, column, b.top, point, false);
    draw_wire(d, column, b.bottom, point, point == b.bottom);
}

static void draw_node(const diagram *d, int column, int point, double largest)
{
    const stage *s = &d->l->stages[column];
    const int x = left_of(d, column), y = middle_of(point);
    fprintf(d->page, "<g class='node' id='n%d-%d'", column, point);
    if (s->kind == PASS) wire_butterfly(d, column, point);
    else if (s->kind == REVERSAL) wire_reversal(d, column, point);
    else fputc('>', d->page);
    fprintf(d->page, "<rect x='%d' y='%d' width='%d' height='%d' rx='4' fill-opacity='%.2f'/>", x, y - BOX_HEIGHT / 2,
            d->box_width, BOX_HEIGHT, largest > 0 ? 0.3 * cabs(s->values[point]) / largest : 0);
    fprintf(d->page, "<text x='%d' y='%d'>%s</text></g>\n", x + d->box_width / 2, y + 4,
            short_value_label(d->l, s->values[point]).text);
}

static void draw_powers(const diagram *d, int column)
{
    for (int point = 0; point < d->l->points; point++) {
        const butterfly b = butterfly_at(&d->l->stages[column], point);
        if (point == b.bottom)
            fprintf(d->page, "<text class='power' x='%d' y='%d'>w<tspan dy='-4'>%d</tspan></text>",
                    left_of(d, column) - CROSSING - STUB / 2, middle_of(point) - 4, b.power);
    }
}

static void draw_column(const diagram *d, int column)
{
    const stage *s = &d->l->stages[column];
    const double largest = largest_magnitude(s->values, d->l->points);
    fprintf(d->page, "<g class='column'><text class='title' x='%d' y='22'>%s</text>\n",
            left_of(d, column) + d->box_width / 2, stage_title(s).text);
    for (int point = 0; point < d->l->points; point++) draw_node(d, column, point, largest);
    if (s->kind == PASS) draw_powers(d, column);
    fputs("</g>\n", d->page);
}

static void draw_names(const diagram *d, char array, int x)
{
    for (int point = 0; point < d->l->points; point++)
        fprintf(d->page, "<text class='name' x='%d' y='%d'>%c[%s]</text>", x, middle_of(point) + 4, array,
                place_label(d->l, point).text);
}

void draw_diagram(FILE *page, const lesson *l)
{
    const diagram d = {page, l, box_width(l)};
    const int width = left_of(&d, l->stage_count - 1) + d.box_width + MARGIN, height = middle_of(l->points) - ROW / 3;
    fprintf(page,
            "<svg id='diagram' viewBox='0 0 %d %d' style='min-width:%dpx;max-width:%dpx' aria-label='Butterflies'>\n",
            width, height, width * 4 / 5, width * 5 / 4);
    draw_names(&d, 'x', MARGIN / 2);
    draw_names(&d, 'X', width - MARGIN / 2);
    for (int column = 0; column < l->stage_count; column++) draw_column(&d, column);
    fputs("</svg>\n", page);
}
