#include "suite.h"

#include "settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A small transform must still test the device's kernels, in every context of every test program. */
__attribute__((constructor)) static void keep_transforms_on_device(void)
{
    const char *own = getenv("CLFFT_CT_TRAITS");
    char *traits;
    require(asprintf(&traits, "host_points=0 %s", own ? own : "") > 0 && setenv("CLFFT_CT_TRAITS", traits, 1) == 0);
    free(traits);
}

void suite_start(int argc, char **argv)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    if (clfft_ct_device_count() == 0) return;
    clfft_ct_device_info device = device_of(context_for(PORTABLE));
    printf("Device: %s (%s)\n", device.name, device.platform);
}

int64_t number_from_environment(const char *name, int64_t otherwise)
{
    const char *text = getenv(name);
    return text && *text ? strtoll(text, NULL, 0) : otherwise;
}

bool is_refusal(clfft_ct_status status, clfft_ct_status expected, const char *word)
{
    if (status == expected && strcasestr(clfft_ct_last_error(), word)) return true;
    printf("Expected status %d and a sentence with \"%s\", but got %d: %s\n", expected, word, status,
           status == CLFFT_CT_OK ? "success" : clfft_ct_last_error());
    return false;
}

void stop_test(const char *what, const char *why, const char *file, int line)
{
    print_error("%s: %s\n", what, why);
    _fail(file, line);
    abort();
}

void *allocate(size_t bytes)
{
    void *memory = calloc(bytes ? bytes : 1, 1);
    require(memory);
    return memory;
}
