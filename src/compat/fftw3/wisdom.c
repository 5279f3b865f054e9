/* The text is a heading, a line for each shape with the rigor of its planning, the core's own wisdom,
 * and a bracket on a line by itself:
 *
 *     (clfft-ct fftw_wisdom 1
 *     measure c2c forward dft:4096:1:1
 *     clfft-ct wisdom 1
 *     end 0
 *     )
 *
 * As in the core's, line ends, blank lines, the spaces round a line and a byte order mark do not matter.
 */
#include "wisdom.h"

#include "host.h"
#include "report.h"
#include "support/platform.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TEXT_BYTES = 64 << 20 };

static const char *const headings[] = {
    [CLFFT_CT_F32] = "(clfft-ct fftwf_wisdom 1\n", [CLFFT_CT_F64] = "(clfft-ct fftw_wisdom 1\n"};
static const char *const rigor_words[RIGOR_COUNT] = {"", "estimate ", "measure ", "patient ", "exhaustive "};

typedef struct {
    const char *name; /* stored just after the entry */
    shape_history history;
} entry;

static int by_name(const void *a, const void *b) { return strcmp(((const entry *)a)->name, ((const entry *)b)->name); }

static entry *find_entry(host_state *state, const char *name)
{
    entry **found = tfind(&(entry){.name = name}, &state->known_shapes, by_name);
    return found ? *found : NULL;
}

static entry *add_entry(host_state *state, const char *name)
{
    const size_t size = strlen(name) + 1;
    entry *added = calloc(1, sizeof *added + size);
    if (!added) return NULL;
    added->name = memcpy(added + 1, name, size);
    if (tsearch(added, &state->known_shapes, by_name)) return added;
    free(added);
    return NULL;
}

shape_history wisdom_recall(clfft_ct_precision precision, const char *name)
{
    const entry *known = find_entry(host_lock(precision), name);
    const shape_history history = known ? known->history : (shape_history){0};
    host_unlock();
    return history;
}

void wisdom_record(clfft_ct_precision precision, const char *name, shape_history news)
{
    host_state *state = host_lock(precision);
    entry *known = find_entry(state, name);
    if (!known && news.planned) known = add_entry(state, name);
    if (known && news.planned > known->history.planned) known->history.planned = news.planned;
    if (known) known->history.nanoseconds += news.nanoseconds;
    host_unlock();
}

void wisdom_forget(clfft_ct_precision precision)
{
    host_state *state = host_lock(precision);
    tdestroy(state->known_shapes, free);
    state->known_shapes = NULL;
    clfft_ct_wisdom_forget(state->context);
    host_unlock();
}

/* ---- Export ---- */

static void print_entry(const void *node, VISIT visit, void *file)
{
    const entry *known = *(entry *const *)node;
    if (visit == postorder || visit == leaf) fprintf(file, "%s%s\n", rigor_words[known->history.planned], known->name);
}

bool wisdom_to_file(clfft_ct_precision precision, FILE *file)
{
    char *text = wisdom_to_string(precision);
    const bool written = text && fputs(text, file) != EOF;
    free(text);
    return written;
}

char *wisdom_to_string(clfft_ct_precision precision)
{
    char *text = NULL, *tuning = NULL;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    if (!file) return NULL;
    fputs(headings[precision], file);
    host_state *state = host_lock(precision);
    twalk_r(state->known_shapes, print_entry, file);
    clfft_ct_wisdom_export(host_context(state), &tuning);
    host_unlock();

    const bool whole = tuning && fprintf(file, "%s)\n", tuning) > 0 && !ferror(file);
    free(tuning);
    if (fclose(file) == 0 && whole) return text;
    free(text);
    return NULL;
}

void wisdom_export(clfft_ct_precision precision, fftw_write_char_func put, void *data)
{
    char *text = wisdom_to_string(precision);
    for (const char *next = text; next && *next; next++) put(*next, data);
    free(text);
}

bool wisdom_to_path(clfft_ct_precision precision, const char *path)
{
    char *text = wisdom_to_string(precision);
    const bool written = text && replace_file(path, text, strlen(text));
    free(text);
    return written;
}

/* ---- Import ---- */

static bool is_line_end(int letter) { return letter == '\n' || letter == '\r'; }
static bool is_space(int letter) { return letter == ' ' || letter == '\t' || is_line_end(letter); }

/* `next` is the letter just read, and is left at the one after the words. */
static bool read_words(const char *words, int *next, fftw_read_char_func get, void *data)
{
    for (; *words && *words != '\n'; *next = get(data))
        if ((char)*next != *words++) return false;
    return true;
}

static bool read_heading(const char *heading, fftw_read_char_func get, void *data)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    int next = get(data);
    while (is_space(next)) next = get(data);
    if ((char)next == byte_order_mark[0] && !read_words(byte_order_mark, &next, get, data)) return false;
    while (is_space(next)) next = get(data);
    if (!read_words(heading, &next, get, data)) return false;
    while (is_space(next) && !is_line_end(next)) next = get(data);
    return is_line_end(next);
}

/* The lines between the heading and the closing bracket, none blank or indented. NULL if the text stops short. */
static char *read_body(fftw_read_char_func get, void *data)
{
    char *body = NULL;
    size_t size;
    FILE *file = open_memstream(&body, &size);
    if (!file) return NULL;
    bool closed = false, starts_line = true;
    for (int count = 0; count < MAX_TEXT_BYTES; count++) {
        const int next = get(data);
        if (starts_line && is_space(next)) continue;
        closed = starts_line && next == ')';
        starts_line = is_line_end(next);
        if (closed || next == EOF || next == '\0' || fputc(starts_line ? '\n' : next, file) == EOF) break;
    }
    if (fclose(file) == 0 && closed) return body;
    free(body);
    return NULL;
}

static rigor rigor_at(const char *line)
{
    for (rigor level = RIGOR_ESTIMATE; level < RIGOR_COUNT; level++)
        if (strncmp(line, rigor_words[level], strlen(rigor_words[level])) == 0) return level;
    return RIGOR_UNKNOWN;
}

/* Every line of a body ends in a newline. Whatever is not a shape is left for the core to judge. */
static bool take_body(clfft_ct_precision precision, char *body)
{
    char *tuning = body;
    while (rigor_at(tuning)) tuning = strchr(tuning, '\n') + 1;
    bool sound = clfft_ct_wisdom_import(host_context(host_lock(precision)), tuning) == CLFFT_CT_OK;
    host_unlock();
    while (sound && body < tuning) {
        char *line = strsep(&body, "\n");
        const rigor planned = rigor_at(line);
        char *name = line + strlen(rigor_words[planned]);
        for (char *end = name + strlen(name); end > name && is_space(end[-1]);) *--end = '\0';
        wisdom_record(precision, name, (shape_history){.planned = planned});
        sound = wisdom_recall(precision, name).planned >= planned; /* or memory ran out */
    }
    return sound;
}

/* FFTW's calls have only their result, so the reason goes in the report. */
static bool refuse(const char *reason, const char *detail)
{
    if (report_is_wanted()) report("Wisdom is refused: %s%s", reason, detail);
    return false;
}

bool wisdom_import(clfft_ct_precision precision, fftw_read_char_func get, void *data)
{
    if (!read_heading(headings[precision], get, data))
        return refuse("it is not this library's, or not for this precision.", "");
    char *body = read_body(get, data);
    if (!body) return refuse("it stops before its closing bracket.", "");
    const bool taken = take_body(precision, body) || refuse("after its shapes: ", clfft_ct_last_error());
    free(body);
    return taken;
}

static int next_in_string(void *cursor)
{
    const unsigned char **next = cursor;
    return **next ? *(*next)++ : EOF;
}

bool wisdom_from_string(clfft_ct_precision precision, const char *text)
{
    const unsigned char *cursor = (const unsigned char *)text;
    return text && wisdom_import(precision, next_in_string, &cursor);
}

static int next_in_file(void *file) { return fgetc(file); }

bool wisdom_from_file(clfft_ct_precision precision, FILE *file)
{
    return file && wisdom_import(precision, next_in_file, file);
}

bool wisdom_from_path(clfft_ct_precision precision, const char *path)
{
    FILE *file = fopen(path, "r");
    const bool taken = wisdom_from_file(precision, file);
    if (file) fclose(file);
    return taken;
}

bool wisdom_from_system(clfft_ct_precision precision)
{
    return wisdom_from_path(precision, precision == CLFFT_CT_F64 ? "/etc/clfft-ct/wisdom" : "/etc/clfft-ct/wisdomf");
}
