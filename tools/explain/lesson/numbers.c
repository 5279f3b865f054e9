#include "numbers.h"

#include "complain.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 1 << 20, LONGEST_QUOTE = 40 };

/* Sums of MOST_POINTS such numbers stay well within a float. */
static const double largest_allowed = 1e30;

/* Spreadsheets may put quotes round a cell. */
static const char separators[] = " \t\r\n\f\v,;\"", byte_order_mark[] = "\xef\xbb\xbf";

static bool is_imaginary_unit(char letter) { return letter == 'i' || letter == 'j'; }

/* Reads "2.5", "-3i" or "+i", and returns where that ends: at `text` if there is none. */
static const char *read_term(const char *text, number *term, bool *imaginary)
{
    char *stop;
    double size = strtod(text, &stop);
    const char *end = stop;
    if (end == text) {
        end += *text == '+' || *text == '-';
        if (!is_imaginary_unit(*end)) return text;
        size = *text == '-' ? -1 : 1;
    }
    *imaginary = is_imaginary_unit(*end);
    *term = *imaginary ? size * I : size;
    return end + *imaginary;
}

static bool read_number(const char *word, const char *word_end, number *value)
{
    bool imaginary = false;
    const char *end = read_term(word, value, &imaginary);
    if (end == word || imaginary || (*end != '+' && *end != '-')) return end == word_end;
    number second = 0;
    end = read_term(end, &second, &imaginary);
    *value += second;
    return imaginary && end == word_end;
}

static int line_of(const char *text, const char *place)
{
    int line = 1;
    for (; text < place; text++) line += *text == '\n' || (*text == '\r' && text[1] != '\n');
    return line;
}

static const char *fault_in(const char *word, size_t length, number *value)
{
    if (!read_number(word, word + length, value)) return "is not a number like 1, -2.5 or 3+4i";
    return cabs(*value) <= largest_allowed ? NULL : "is not a finite number of size at most 1e30";
}

bool numbers_from_text(const char *origin, const char *text, number *values, int count)
{
    int found = 0;
    const char *word = text;
    for (size_t length; *(word += strspn(word, separators)); word += length, found++) {
        number value = 0;
        length = strcspn(word, separators);
        const char *fault = fault_in(word, length, &value);
        if (fault)
            return complain("%s, line %d: '%.*s' %s", origin, line_of(text, word),
                            length < LONGEST_QUOTE ? (int)length : LONGEST_QUOTE, word, fault);
        if (found < count) values[found] = value;
    }
    return found == count ||
           complain("%s has %d number%s, but the shape needs %d%s", origin, found, found == 1 ? "" : "s", count,
                    found > count && strchr(text, ',') ? " (a comma parts two numbers: write 1.5, not 1,5)" : "");
}

static bool read_text(const char *origin, FILE *file, char *text)
{
    const size_t length = fread(text, 1, MOST_BYTES + 1, file);
    if (ferror(file)) return complain("cannot read %s: %s", origin, strerror(errno));
    if (memchr(text, 0, length)) return complain("%s is not plain text: save it as UTF-8", origin);
    return length <= MOST_BYTES || complain("%s is too long: the most allowed is %d bytes", origin, MOST_BYTES);
}

bool numbers_from_file(const char *path, number *values, int count)
{
    const bool is_stdin = strcmp(path, "-") == 0;
    const char *origin = is_stdin ? "standard input" : path;
    FILE *file = is_stdin ? stdin : fopen(path, "r");
    if (!file) return complain("cannot read %s: %s", path, strerror(errno));

    char *text = allocated(calloc(MOST_BYTES + 1, 1));
    bool ok = read_text(origin, file, text);
    const size_t mark = strlen(byte_order_mark), skipped = strncmp(text, byte_order_mark, mark) == 0 ? mark : 0;
    ok = ok && numbers_from_text(origin, text + skipped, values, count);
    free(text);
    if (!is_stdin) fclose(file);
    return ok;
}
