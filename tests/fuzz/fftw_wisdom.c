/* Any bytes as the FFTW library's wisdom, when it has some already. */
#include "input.h"

#include <fftw3.h>
#include <stdlib.h>
#include <string.h>

static const char earlier[] = "(clfft-ct fftw_wisdom 1\nmeasure c2c forward dft:8:1:1\n"
                              "clfft-ct wisdom 1\na | b | fuse=0\nend 1\n)\n";

static int next_byte(void *bytes) { return ((byte_stream *)bytes)->left ? (int)take_byte(bytes) : EOF; }

static char *exported(void)
{
    char *text = fftw_export_wisdom_to_string();
    require(text);
    return text;
}

static void check_round_trip(const char *text)
{
    fftw_forget_wisdom();
    require(fftw_import_wisdom_from_string(text));
    char *again = exported();
    require(strcmp(again, text) == 0);
    free(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    byte_stream bytes = {data, size};
    fftw_forget_wisdom();
    require(fftw_import_wisdom_from_string(earlier));
    const bool taken = fftw_import_wisdom(next_byte, &bytes);
    char *merged = exported();
    if (taken) {
        require(bytes.next[-1] == ')' && strstr(merged, " c2c forward dft:8:1:1\n"));
        check_round_trip(merged);
    } else {
        require(strcmp(merged, earlier) == 0);
    }
    free(merged);
    return 0;
}
