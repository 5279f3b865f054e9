#include "complaints.h"

#include <stdio.h>
#include <string.h>

static FILE *real_stderr;
static char complaint[256];

void capture_complaints(void)
{
    FILE *capture = fmemopen(complaint, sizeof complaint, "w");
    require(capture);
    complaint[0] = '\0';
    real_stderr = stderr;
    stderr = capture;
}

bool complained_only_on_failure(bool succeeded)
{
    fclose(stderr);
    stderr = real_stderr;
    require(succeeded == !complaint[0]);
    return succeeded;
}

bool may_need_a_long_window(const char *text)
{
    if (!strcasestr(text, "stft")) return false;
    while (*text && strspn(text, "0123456789") < 6) text++;
    return *text;
}
