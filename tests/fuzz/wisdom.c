/* Any text as wisdom, into a context that has some already. */
#include "input.h"

#include <stdlib.h>
#include <string.h>

static const char earlier[] = "clfft-ct wisdom 1\na | b | fuse=0\na | d | split=4\nend 2\n";

static char *exported(clfft_ct_context *context)
{
    char *text;
    assert_ok(clfft_ct_wisdom_export(context, &text));
    return text;
}

static void require_wisdom(clfft_ct_context *context, const char *expected)
{
    char *text = exported(context);
    require(strcmp(text, expected) == 0);
    free(text);
}

static void check_accepted(clfft_ct_context *context, const char *text)
{
    char *merged = exported(context);
    require(strstr(merged, "\na | b |") && strstr(merged, "\na | d |"));
    assert_ok(clfft_ct_wisdom_import(context, text));
    require_wisdom(context, merged);

    clfft_ct_wisdom_forget(context);
    assert_ok(clfft_ct_wisdom_import(context, merged));
    require_wisdom(context, merged);
    free(merged);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = text_of(data, size);
    clfft_ct_context *context;
    assert_ok(clfft_ct_context_create("host", &context));
    assert_ok(clfft_ct_wisdom_import(context, earlier));
    if (is_refused(clfft_ct_wisdom_import(context, text))) {
        require(strstr(clfft_ct_last_error(), "Wisdom, line "));
        require_wisdom(context, earlier);
    } else {
        check_accepted(context, text);
    }
    clfft_ct_context_destroy(context);
    free(text);
    return 0;
}
