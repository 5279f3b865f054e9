#include "wisdom_text.h"

#include <stdlib.h>
#include <string.h>

char *exported_wisdom(clfft_ct_context *context)
{
    char *text;
    assert_ok(clfft_ct_wisdom_export(context, &text));
    return text;
}

/* The fuzzers call this too, outside any test of cmocka's. */
void assert_wisdom(clfft_ct_context *context, const char *expected)
{
    char *text = exported_wisdom(context);
    if (strcmp(text, expected) != 0) stop_test(expected, text, __FILE__, __LINE__);
    free(text);
}
