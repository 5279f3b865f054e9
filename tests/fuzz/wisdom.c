/* Any text as wisdom, into a context that has some already. */
#include "input.h"
#include "wisdom_text.h"

#include <stdlib.h>
#include <string.h>

static const char earlier[] = "clfft-ct wisdom 1\na | b | fuse=0\na | d | split=4\nend 2\n";

static void check_accepted(clfft_ct_context *context, const char *text)
{
    char *merged = exported_wisdom(context);
    require(strstr(merged, "\na | b |") && strstr(merged, "\na | d |"));
    assert_ok(clfft_ct_wisdom_import(context, text));
    assert_wisdom(context, merged);

    clfft_ct_wisdom_forget(context);
    assert_ok(clfft_ct_wisdom_import(context, merged));
    assert_wisdom(context, merged);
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
        assert_wisdom(context, earlier);
    } else {
        check_accepted(context, text);
    }
    clfft_ct_context_destroy(context);
    free(text);
    return 0;
}
