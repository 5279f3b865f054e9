#include "complain.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static const char *current_place;
static char latest[1024];

void complain_about(const char *place) { current_place = place; }

bool complain(const char *format, ...)
{
    fprintf(stderr, "%s: ", program_invocation_short_name);
    if (current_place) fprintf(stderr, "%s: ", current_place);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    va_start(arguments, format);
    vsnprintf(latest, sizeof latest, format, arguments);
    va_end(arguments);
    return false;
}

const char *latest_complaint(void) { return latest; }

bool library_ok(clfft_ct_status status) { return status == CLFFT_CT_OK || complain("%s", clfft_ct_last_error()); }

void *allocated(void *memory)
{
    if (memory) return memory;
    complain("out of host memory");
    exit(EXIT_FAILURE);
}

char *format_text(const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return allocated(length < 0 ? NULL : text);
}
