/* A lesson as one HTML file. All of it is there without scripts, which only choose what to show. */
#include "complain.h"
#include "figures.h"
#include "lesson/words.h"
#include "markup.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char style_sheet[] = {
#include "page.css.inc"
};
static const char script[] = {
#include "page.js.inc"
};

/* Keeps the text's line ends, and frees it. */
static void write_text(FILE *page, const char *tag, char *text)
{
    fprintf(page, "<%s>", tag);
    for (char *rest = text; rest;) {
        write_escaped(page, strsep(&rest, "\n"));
        if (rest) fputc('\n', page);
    }
    fprintf(page, "</%s>\n", tag);
    free(text);
}

static void write_order(FILE *page, const axis *along)
{
    fputs("<div class='scroll short'><table><tr><th>j<th>binary<th>reversed<th>takes\n", page);
    for (int j = 0; j < along->length; j++)
        fprintf(page, "<tr><td>%d<td>%s<td>%s<td>%d\n", j, binary_label(j, along->length).text,
                binary_label(along->source[j], along->length).text, along->source[j]);
    fputs("</table></div>\n", page);
}

static void write_step(FILE *page, const lesson *l, const stage *s)
{
    fprintf(page, "<section class='step'><h2>%s</h2>\n", stage_title(s).text);
    write_text(page, "p", stage_caption(l, s));
    if (s->kind == REVERSAL) write_order(page, s->along);
    if (s->kind == PASS) {
        write_text(page, "pre", worked_butterfly(l, s));
        fputs("<figure class='beside'>", page);
        draw_twiddles(page, s);
        fputs("<figcaption>", page);
        write_text(page, "p", twiddle_caption(l, s->along));
        fputs("<p>This pass uses the <b class='re'>marked</b> ones.</p></figcaption></figure>\n", page);
    }
    fputs("</section>\n", page);
}

static void write_steps(FILE *page, const lesson *l)
{
    fputs("<aside><nav hidden><button id='back'>&larr; Back</button><span id='position'></span>"
          "<button id='next'>Next &rarr;</button></nav><div aria-live='polite'>\n",
          page);
    for (int i = 0; i < l->stage_count; i++) write_step(page, l, &l->stages[i]);
    fputs("</div></aside>\n", page);
}

static void write_result(FILE *page, const lesson *l)
{
    fputs("<section id='result'><h2>Beside the naive DFT</h2>\n", page);
    write_text(page, "p", result_caption(l));
    write_text(page, "pre", operation_counts(l));
    fputs("<div class='scroll short'><table><tr><th>bin<th>FFT<th>naive DFT\n", page);
    for (int point = 0; point < l->points; point++)
        fprintf(page, "<tr><td>%s<td>%s<td>%s\n", place_label(l, point).text,
                short_value_label(l, last_stage(l)->values[point]).text, short_value_label(l, l->naive[point]).text);
    fputs("</table></div></section>\n", page);
}

static void write_drawings(FILE *page, const lesson *l)
{
    fputs("<article><figure><div class='scroll' id='frame'>\n", page);
    draw_diagram(page, l);
    fputs("</div><figcaption>Wires that meet are added, but a dashed one is subtracted. "
          "A value that passes w<sup>k</sup> is multiplied by it. <span id='hint' hidden>The left and right arrow "
          "keys step through the passes. Choose any value to see what it depends on.</span></figcaption></figure>\n"
          "<div class='pair'>\n",
          page);
    draw_values(page, l, l->stages[0].values, l->inverse ? "Spectrum" : "Signal");
    draw_values(page, l, last_stage(l)->values, l->inverse ? "Signal" : "Spectrum");
    fputs("</div>\n", page);
    write_result(page, l);
    fputs("</article>\n", page);
}

bool write_page(const lesson *l, const char *path)
{
    FILE *page = fopen(path, "w");
    if (!page) return complain("cannot write %s: %s", path, strerror(errno));
    const label title = lesson_title(l);
    fprintf(page,
            "<!DOCTYPE html>\n<html lang='en'><head><meta charset='utf-8'>"
            "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
            "<title>%s</title>\n<style>\n%s</style></head>\n<body><header><h1>%s</h1>\n",
            title.text, style_sheet, title.text);
    write_text(page, "p", introduction(l));
    fputs("</header><main>\n", page);
    write_steps(page, l);
    write_drawings(page, l);
    fprintf(page, "</main>\n<script>\n%s</script></body></html>\n", script);
    const bool failed = ferror(page);
    return (fclose(page) == 0 && !failed) || complain("cannot write %s: %s", path, strerror(errno));
}
