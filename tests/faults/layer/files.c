/* Files, and streams in memory. */
#include "parts.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static int give_error(void)
{
    if (armed_fault.manner == BY_KILLING) raise(SIGKILL);
    errno = armed_fault.error_number;
    return -1;
}

int WRAPPED(mkdir)(const char *path, mode_t mode) { return FAILS(FILE_CALLS) ? give_error() : mkdir(path, mode); }
int WRAPPED(rename)(const char *from, const char *to) { return FAILS(FILE_CALLS) ? give_error() : rename(from, to); }
int WRAPPED(fflush)(FILE *file) { return FAILS(FILE_CALLS) ? give_error() : fflush(file); }

/* No test outlives a power cut, so none need wait for the disk. */
int WRAPPED(fsync)(int descriptor)
{
    (void)descriptor;
    return FAILS(FILE_CALLS) ? give_error() : 0;
}

FILE *WRAPPED(fopen)(const char *path, const char *mode)
{
    return FAILS(FILE_CALLS) && give_error() ? NULL : HOLD(fopen(path, mode));
}

size_t WRAPPED(fwrite)(const void *data, size_t size, size_t count, FILE *file)
{
    if (fileno(file) <= STDERR_FILENO || !FAILS(FILE_CALLS)) return fwrite(data, size, count, file);
    const size_t written = fwrite(data, size, count / 2, file);
    fflush(file);
    give_error();
    return written;
}

FILE *WRAPPED(open_memstream)(char **text, size_t *size)
{
    return FAILS(ALLOCATIONS) ? NULL : HOLD(open_memstream(text, size), .stream_text = text);
}

/* Closing a stream in memory allocates its final text. If that fails, glibc gives NULL, and no error. */
int WRAPPED(fclose)(FILE *file)
{
    char **text = let_go(file).stream_text;
    const int result = fclose(file);
    if (text && FAILS(ALLOCATIONS)) layer_free(*text), *text = NULL;
    if (text) HOLD(*text);
    return result;
}
