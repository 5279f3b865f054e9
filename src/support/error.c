#include "support/error.h"

#include <stdarg.h>
#include <stdio.h>

/* Long enough for a compiler's first few messages. */
static _Thread_local char sentence[4096];

const char *clfft_ct_last_error(void) { return sentence; }

void set_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
}

clfft_ct_status check_reserved(const uint64_t *reserved, size_t bytes, const char *name)
{
    for (size_t i = 0; i < bytes / sizeof *reserved; i++)
        if (reserved[i])
            return INVALID("%s.reserved is not zero: start the struct from zero, or use a library newer than %s.", name,
                           CLFFT_CT_VERSION);
    return CLFFT_CT_OK;
}
