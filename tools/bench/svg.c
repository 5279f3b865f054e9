#include "svg.h"

#include "complain.h"
#include "markup.h"

#include <errno.h>
#include <string.h>

enum { LEGEND_STEP = 90 };

/* Colours that colour-blind readers can tell apart, and a shape for each as well. */
static const struct {
    const char *colour, *outline;
} marks[LIBRARIES] = {
    [PEER_CUFFT] = {"#009e73", "m-4-4h8v8h-8z"},     [PEER_VKFFT] = {"#d55e00", "m0-5l5 9h-10z"},
    [PEER_CLFFT] = {"#777777", "m-1.5-5h3v10h-3z"},  [PEER_FFTW] = {"#cc79a7", "m0-5l5 5l-5 5l-5-5z"},
    [PEER_MKL] = {"#e69f00", "m0 5l5-9h-10z"},       [PEER_CUFFTW] = {"#000000", "m-5-1.5h10v3h-10z"},
    [PEER_OUR_CLFFT] = {"#56b4e9", "m-5 0l9-5v10z"}, [OUR_LIBRARY] = {"#0072b2", "m-5 0a5 5 0 0 0 10 0a5 5 0 0 0-10 0"},
};

FILE *svg_open(const char *path, int width, int height)
{
    FILE *file = fopen(path, "w");
    if (!file) {
        complain("cannot write %s: %s", path, strerror(errno));
        return NULL;
    }
    fprintf(file,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
            "font-family='sans-serif' font-size='12'>\n<rect width='100%%' height='100%%' fill='white'/>\n",
            width, height, width, height);
    return file;
}

bool svg_close(FILE *file, const char *path)
{
    fputs("</svg>\n", file);
    bool failed = ferror(file);
    return (fclose(file) == 0 && !failed) || complain("cannot write %s: %s", path, strerror(errno));
}

void svg_text(FILE *file, double x, double y, const char *anchor, const char *text)
{
    fprintf(file, "<text x='%.1f' y='%.1f' text-anchor='%s'>", x, y, anchor);
    write_escaped(file, text);
    fputs("</text>\n", file);
}

const char *svg_colour(int library) { return marks[library].colour; }

void svg_mark(FILE *file, int library, double x, double y)
{
    fprintf(file, "<path transform='translate(%.1f %.1f)' d='%s' fill='%s'/>\n", x, y, marks[library].outline,
            marks[library].colour);
}

void svg_legend(FILE *file, const char *device, const bool shows[LIBRARIES])
{
    svg_text(file, MARGIN, MARGIN, "start", device);
    for (int i = 0, x = MARGIN + 5; i < LIBRARIES; i++) {
        int library = (i + OUR_LIBRARY) % LIBRARIES;
        if (!shows[library]) continue;
        svg_mark(file, library, x, MARGIN + 14);
        svg_text(file, x + 10, MARGIN + 18, "start", library_title(library));
        x += LEGEND_STEP;
    }
}
