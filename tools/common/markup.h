/* Text inside SVG or HTML. */
#ifndef TOOLS_MARKUP_H
#define TOOLS_MARKUP_H

#include <stdio.h>

/* Writes UTF-8 as the content of an element. All but plain ASCII is escaped, so that any bytes at all stay text. */
void write_escaped(FILE *file, const char *text);

#endif
