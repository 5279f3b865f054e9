#include "markup.h"

#include <locale.h>
#include <string.h>
#include <wchar.h>

enum { REPLACEMENT_CHARACTER = 0xfffd };

void write_escaped(FILE *file, const char *text)
{
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL), before = uselocale(utf8);
    for (size_t left = strlen(text), used; left; text += used, left -= used) {
        wchar_t letter;
        used = mbrtowc(&letter, text, left, &(mbstate_t){0});
        if (used > left) used = 1, letter = REPLACEMENT_CHARACTER;
        if (letter > '~' || wcschr(L"<>&", letter)) fprintf(file, "&#%d;", (int)letter);
        else fputc(letter < ' ' ? ' ' : (int)letter, file);
    }
    uselocale(before);
    if (utf8) freelocale(utf8);
}
