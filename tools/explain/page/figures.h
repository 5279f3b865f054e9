/* A page's figures, as inline SVG. page.css colours them by their classes. */
#ifndef EXPLAIN_FIGURES_H
#define EXPLAIN_FIGURES_H

#include "lesson/lesson.h"

/* Every stage as a column of values, wired to the column before. */
void draw_diagram(FILE *page, const lesson *l);

/* The twiddles of a stage's axis on the unit circle, with those that it uses marked. */
void draw_twiddles(FILE *page, const stage *s);

/* Stems in one dimension, and shaded grids in two. */
void draw_values(FILE *page, const lesson *l, const number *values, const char *name);

#endif
