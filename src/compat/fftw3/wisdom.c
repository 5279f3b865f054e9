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
 * Where there is wisdom of FFTW's own to keep, this text travels inside that: see enclosure.h.
 */
#include "wisdom.h"

#include "enclosure.h"
#include "host.h"
#include "memory_file.h"
#include "original_wisdom.h"
#include "report.h"
#include "support/platform.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

static const char *const headings[] = {
    [CLFFT_CT_F32] = "clfft-ct fftwf_wisdom 1", [CLFFT_CT_F64] = "clfft-ct fftw_wisdom 1"};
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
    if (known) known->history.points += news.points;
    host_unlock();
}

void wisdom_forget(clfft_ct_precision precision)
{
    host_state *state = host_lock(precision);
    tdestroy(state->known_shapes, free);
    state->known_shapes = NULL;
    clfft_ct_wisdom_forget(state->context);
    host_unlock();
    original_wisdom_forget(precision);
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

static char *our_text(clfft_ct_precision precision)
{
    memory_file text;
    if (!memory_file_open(&text)) return NULL;
    char *tuning = NULL;
    fprintf(text.file, "(%s\n", headings[precision]);
    host_state *state = host_lock(precision);
    twalk_r(state->known_shapes, print_entry, text.file);
    clfft_ct_wisdom_export(host_context(state), &tuning);
    host_unlock();

    const bool whole = tuning && fprintf(text.file, "%s)\n", tuning) > 0;
    free(tuning);
    return memory_file_close(&text, whole);
}

char *wisdom_to_string(clfft_ct_precision precision)
{
    memory_file text;
    if (!memory_file_open(&text)) return NULL;
    char *ours = our_text(precision);
    const bool whole = ours && original_wisdom_export(precision, ours, text.file);
    free(ours);
    return memory_file_close(&text, whole);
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

/* Leaves the source at the letter after the words. */
static bool read_words(wisdom_source *source, const char *words)
{
    for (; *words; read_letter(source))
        if ((char)source->letter != *words++) return false;
    return true;
}

static bool read_opening_bracket(wisdom_source *source)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    read_letter(source);
    skip_spaces(source);
    if ((char)source->letter == byte_order_mark[0] && !read_words(source, byte_order_mark)) return false;
    skip_spaces(source);
    return read_words(source, "(");
}

static bool read_heading(wisdom_source *source, const char *heading)
{
    if (!read_words(source, heading)) return false;
    while (is_space(source->letter) && !is_line_end(source->letter)) read_letter(source);
    return is_line_end(source->letter);
}

/* The lines between the heading and the closing bracket, none blank or indented. False if the text stops short. */
static bool copy_body(wisdom_source *source, FILE *file)
{
    for (skip_spaces(source); source->letter != ')'; skip_spaces(source)) {
        for (; !is_line_end(source->letter); read_letter(source))
            if (source->letter == EOF || fputc(source->letter, file) == EOF) return false;
        if (fputc('\n', file) == EOF) return false;
    }
    return true;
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

static bool import_ours(clfft_ct_precision precision, wisdom_source *source)
{
    if (!read_heading(source, headings[precision]))
        return refuse("it is not in this library's format or FFTW's, or not for this precision.", "");
    memory_file lines;
    char *body = memory_file_open(&lines) ? memory_file_close(&lines, copy_body(source, lines.file)) : NULL;
    if (!body) return refuse("it stops before its closing bracket.", "");
    const bool taken = take_body(precision, body) || refuse("after its shapes: ", clfft_ct_last_error());
    free(body);
    return taken;
}

static bool import_enclosed(clfft_ct_precision precision, const char *text)
{
    wisdom_source source = {next_in_string, .data = &text};
    return read_opening_bracket(&source) && import_ours(precision, &source);
}

/* FFTW's entries are kept even if an enclosure is refused, or the next export would erase them. */
static bool import_original(clfft_ct_precision precision, wisdom_source *source)
{
    char *tidy = original_wisdom_read(precision, source);
    if (!tidy) return refuse("it is FFTW's, but damaged or not for this precision.", "");
    const bool taken = original_wisdom_import(precision, tidy) &&
                       (enclosures_open(tidy, import_enclosed, precision) ||
                        refuse("FFTW's entries are kept, but those of this library among them are damaged.", ""));
    free(tidy);
    return taken;
}

bool wisdom_import(clfft_ct_precision precision, fftw_read_char_func get, void *data)
{
    wisdom_source source = {get, .data = data};
    if (!read_opening_bracket(&source)) return refuse("it does not start with a bracket.", "");
    const bool starts_as_fftws = source.letter == 'f';
    return starts_as_fftws ? import_original(precision, &source) : import_ours(precision, &source);
}

bool wisdom_from_string(clfft_ct_precision precision, const char *text)
{
    return text && wisdom_import(precision, next_in_string, &text);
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

/* FFTW's too, since fftw-wisdom adds to that file by importing it and writing it anew. */
bool wisdom_from_system(clfft_ct_precision precision)
{
    const bool is_double = precision == CLFFT_CT_F64;
    const bool took_fftws = wisdom_from_path(precision, is_double ? "/etc/fftw/wisdom" : "/etc/fftw/wisdomf");
    return wisdom_from_path(precision, is_double ? "/etc/clfft-ct/wisdom" : "/etc/clfft-ct/wisdomf") || took_fftws;
}
