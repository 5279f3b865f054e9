/* What the charts share: the file, text, and each library's mark. */
#ifndef BENCH_SVG_H
#define BENCH_SVG_H

#include "result.h"

#include <stdio.h>

enum { MARGIN = 20 };

/* Both complain if they fail. */
FILE *svg_open(const char *path, int width, int height);
bool svg_close(FILE *file, const char *path);

/* `anchor` is "start", "middle" or "end". Any text is safe. */
void svg_text(FILE *file, double x, double y, const char *anchor, const char *text);

const char *svg_colour(int library);
void svg_mark(FILE *file, int library, double x, double y);

/* Two lines at the top left. */
void svg_legend(FILE *file, const char *device, const bool shows[LIBRARIES]);

#endif
