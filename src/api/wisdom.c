/* Wisdom, format 1: a first line, a line for each problem, and a last line that counts them, so that a
 * file cut short is noticed. A problem's line is its device, its key and its choices, parted by " | ".
 *
 *     clfft-ct wisdom 1
 *     NVIDIA H100 80GB HBM3 | c2c f32 complex complex 8:8*64:8*64 64:64*1:64*1 axes=1 | item_points=8
 *     end 1
 */
#include "api/plan.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HEADING "clfft-ct wisdom "
#define FORMAT_VERSION "1"
#define MAX_FILE_BYTES (64 * MIB)

/* The length of a line's device and key, with both bars; 0 if it lacks them. */
static size_t subject_length(const char *line)
{
    const char *first = strchr(line, '|'), *last = strrchr(line, '|');
    return first && first != last && first > line ? (size_t)(last - line) + 1 : 0;
}

static int compare_subjects(const char *a, const char *b)
{
    const size_t a_length = subject_length(a), b_length = subject_length(b);
    const int order = memcmp(a, b, a_length < b_length ? a_length : b_length);
    return order ? order : (a_length > b_length) - (a_length < b_length);
}

/* The lines are kept sorted. Finds where one is, or belongs. */
static bool find_line(const wisdom_list *wisdom, const char *line, int *place)
{
    int low = 0;
    for (int high = wisdom->count; low < high;) {
        const int middle = (low + high) / 2;
        if (compare_subjects(wisdom->lines[middle], line) < 0) low = middle + 1;
        else high = middle;
    }
    *place = low;
    return low < wisdom->count && compare_subjects(wisdom->lines[low], line) == 0;
}

static void free_lines(wisdom_list *wisdom)
{
    for (int i = 0; i < wisdom->count; i++) free(wisdom->lines[i]);
    free(wisdom->lines);
    *wisdom = (wisdom_list){0};
}

/* Takes over all of the new lines, or none. */
static clfft_ct_status merge_lines(clfft_ct_context *context, char **lines, int count)
{
    wisdom_list *wisdom = &context->wisdom;
    mutex_lock(&context->lock);
    char **grown = realloc(wisdom->lines, (size_t)(wisdom->count + count + 1) * sizeof *grown);
    if (grown) wisdom->lines = grown;
    for (int i = 0, place; grown && i < count; i++) {
        if (find_line(wisdom, lines[i], &place)) free(grown[place]);
        else memmove(grown + place + 1, grown + place, (size_t)(wisdom->count++ - place) * sizeof *grown);
        grown[place] = lines[i];
        lines[i] = NULL;
    }
    mutex_unlock(&context->lock);
    return grown ? CLFFT_CT_OK : NO_HOST_MEMORY();
}

static text subject_of(const clfft_ct_context *context, const fft_problem *problem)
{
    char *key = problem_key(problem);
    text line = {.failed = !key};
    text_add(&line, "%s | %s |", context->info.name + strspn(context->info.name, " "), key ? key : "");
    free(key);
    return line;
}

bool wisdom_recall(clfft_ct_context *context, const fft_problem *problem, device_traits *traits)
{
    text subject = subject_of(context, problem);
    int place;
    mutex_lock(&context->lock);
    const bool found = !subject.failed && find_line(&context->wisdom, subject.chars, &place);
    if (found) traits_parse(context->wisdom.lines[place] + subject.length, true, traits);
    mutex_unlock(&context->lock);
    free(subject.chars);
    return found;
}

clfft_ct_status wisdom_remember(clfft_ct_context *context, const fft_problem *problem, const device_traits *winner)
{
    const device_traits usual = context_traits(context);
    text words = subject_of(context, problem);
    traits_difference(&usual, winner, &words);
    char *line = text_finish(&words);
    const clfft_ct_status status = line ? merge_lines(context, &line, 1) : NO_HOST_MEMORY();
    free(line);
    return status;
}

clfft_ct_status clfft_ct_wisdom_export(clfft_ct_context *context, char **text_out)
{
    REQUIRE(context);
    REQUIRE(text_out);
    text all = {0};
    text_add(&all, HEADING FORMAT_VERSION "\n");
    mutex_lock(&context->lock);
    for (int i = 0; i < context->wisdom.count; i++) text_add(&all, "%s\n", context->wisdom.lines[i]);
    text_add(&all, "end %d\n", context->wisdom.count);
    mutex_unlock(&context->lock);

    char *exported = text_finish(&all);
    if (!exported) return NO_HOST_MEMORY();
    *text_out = exported;
    return CLFFT_CT_OK;
}

typedef struct {
    const char *rest;
    int number;
} line_reader;

/* The next line that is not blank, without the white space round it. It is empty at the end. */
static char *next_line(line_reader *reader)
{
    size_t length = 0;
    const char *start = reader->rest;
    while (!length && *reader->rest) {
        start = reader->rest + strspn(reader->rest, " \t");
        length = strcspn(start, "\r\n");
        reader->rest =
            start + length + (start[length] == '\r' && start[length + 1] == '\n' ? 2 : start[length] != '\0');
        reader->number++;
        while (length && (start[length - 1] == ' ' || start[length - 1] == '\t')) length--;
    }
    char *line = calloc(length + 1, 1);
    return line ? memcpy(line, start, length) : NULL;
}

static clfft_ct_status check_heading(const char *line, int number)
{
    if (strcmp(line, HEADING FORMAT_VERSION) == 0) return CLFFT_CT_OK;
    if (strncmp(line, HEADING, strlen(HEADING)) != 0)
        return INVALID("Wisdom, line %d: it does not start with \"" HEADING FORMAT_VERSION "\".", number);
    return INVALID("Wisdom, line %d: the format is %.20s, but this release reads only format " FORMAT_VERSION ".",
                   number, line + strlen(HEADING));
}

static clfft_ct_status check_entry(const char *line, int number)
{
    device_traits unused = {0};
    char reason[256];
    if (traits_parse(line + subject_length(line), true, &unused) == CLFFT_CT_OK) return CLFFT_CT_OK;
    snprintf(reason, sizeof reason, "%.250s", clfft_ct_last_error());
    return INVALID("Wisdom, line %d: %s", number, reason);
}

static clfft_ct_status check_ending(const char *line, line_reader *reader, int count)
{
    char expected[32];
    snprintf(expected, sizeof expected, "end %d", count);
    if (strcmp(line, expected) != 0)
        return INVALID("Wisdom, line %d: expected \"device | problem | choices\", or \"%s\".",
                       reader->number + !line[0], expected);
    return reader->rest[strspn(reader->rest, " \t\r\n")]
               ? INVALID("Wisdom, line %d: more text follows the end.", reader->number)
               : CLFFT_CT_OK;
}

static clfft_ct_status read_lines(const char *all, wisdom_list *read)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    line_reader reader = {all + (strncmp(all, byte_order_mark, 3) == 0 ? 3 : 0), 0};
    char *line = next_line(&reader);
    clfft_ct_status status = line ? check_heading(line, (int)larger(reader.number, 1)) : NO_HOST_MEMORY();
    free(line);
    while (status == CLFFT_CT_OK) {
        char **grown = realloc(read->lines, (size_t)(read->count + 1) * sizeof *grown);
        if (grown) read->lines = grown;
        if (!grown || !(line = next_line(&reader))) return NO_HOST_MEMORY();
        if (!subject_length(line)) {
            status = check_ending(line, &reader, read->count);
            free(line);
            break;
        }
        grown[read->count++] = line;
        status = check_entry(line, reader.number);
    }
    return status;
}

clfft_ct_status clfft_ct_wisdom_import(clfft_ct_context *context, const char *text_in)
{
    REQUIRE(context);
    REQUIRE(text_in);
    wisdom_list read = {0};
    clfft_ct_status status = read_lines(text_in, &read);
    if (status == CLFFT_CT_OK) status = merge_lines(context, read.lines, read.count);
    free_lines(&read);
    return status;
}

clfft_ct_status clfft_ct_wisdom_save(clfft_ct_context *context, const char *path)
{
    char *all;
    REQUIRE(path);
    TRY(clfft_ct_wisdom_export(context, &all));
    const clfft_ct_status status = replace_file(path, all, strlen(all))
                                       ? CLFFT_CT_OK
                                       : INVALID("Cannot write wisdom to %s: %s.", path, strerror(errno));
    free(all);
    return status;
}

clfft_ct_status clfft_ct_wisdom_load(clfft_ct_context *context, const char *path)
{
    size_t size;
    REQUIRE(path);
    char *all = read_file(path, MAX_FILE_BYTES, &size);
    if (!all && errno == ENOMEM) return NO_HOST_MEMORY();
    if (!all) return INVALID("Cannot read wisdom from %s: %s.", path, strerror(errno));
    const clfft_ct_status status = strlen(all) == size ? clfft_ct_wisdom_import(context, all)
                                                       : INVALID("Wisdom, line 1: %s is not UTF-8 text.", path);
    free(all);
    return status;
}

void clfft_ct_wisdom_forget(clfft_ct_context *context)
{
    if (!context) return;
    mutex_lock(&context->lock);
    free_lines(&context->wisdom);
    mutex_unlock(&context->lock);
}
