#include "terminal.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { WIDTH = 80, DEEPEST_INDENT = 8 };

static bool colour_is_welcome(void)
{
    const char *no_color = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(no_color && *no_color) && !(terminal && strcmp(terminal, "dumb") == 0);
}

const char *style_code(style wanted)
{
    static const char *const codes[] = {[PLAIN] = "\033[0m", [HEADING] = "\033[1m", [MARKED] = "\033[36m"};
    return colour_is_welcome() ? codes[wanted] : "";
}

void print_heading(const char *title) { printf("%s== %s ==%s\n\n", style_code(HEADING), title, style_code(PLAIN)); }

/* Breaks at a space or, in a very long word, between two UTF-8 characters. */
static int fitting_length(const char *text, int length, int room)
{
    if (length <= room) return length;
    const char *space = memrchr(text, ' ', (size_t)room + 1);
    if (space && space > text) return (int)(space - text);
    while (room > 1 && (text[room] & 0xc0) == 0x80) room--;
    return room;
}

static void print_line(const char *text, const char *end)
{
    const size_t spaces = strspn(text, " ");
    const int indent = spaces < DEEPEST_INDENT ? (int)spaces : DEEPEST_INDENT;
    text += indent;
    do {
        const char *stop = text + fitting_length(text, (int)(end - text), WIDTH - indent);
        printf("%*s", indent, "");
        for (; text < stop; text++) putchar(iscntrl((unsigned char)*text) ? '?' : *text);
        putchar('\n');
        text += strspn(text, " ");
    } while (text < end);
}

void print_wrapped(const char *text)
{
    for (const char *end; *text; text = end + (*end == '\n')) {
        end = strchrnul(text, '\n');
        print_line(text, end);
    }
}

void print_paragraph(char *text)
{
    print_wrapped(text);
    putchar('\n');
    free(text);
}
