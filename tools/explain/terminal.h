/* Text that fits 80 columns, in colour where that is welcome. */
#ifndef EXPLAIN_TERMINAL_H
#define EXPLAIN_TERMINAL_H

typedef enum style { PLAIN, HEADING, MARKED } style;

/* The escape code that starts a style. It is empty unless the output is a terminal and NO_COLOR is unset. */
const char *style_code(style wanted);

void print_heading(const char *title);

/* Wraps each line of the text, keeping its indent. */
void print_wrapped(const char *text);

/* The same for text that it then frees, and an empty line. */
void print_paragraph(char *text);

#endif
