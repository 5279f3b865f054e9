/* Any text as traits. */
#include "planner/traits.h"
#include "input.h"

#include <stdlib.h>
#include <string.h>

static bool are_equal(const device_traits *a, const device_traits *b) { return memcmp(a, b, sizeof *a) == 0; }

/* Wisdom is written as a difference, so that must read back as the same traits. */
static void check_round_trip(const device_traits *before, const device_traits *after, bool choices_only)
{
    text words = {0};
    traits_difference(before, after, &words);
    char *pairs = text_finish(&words);
    device_traits again = *before;
    assert_ok(traits_parse(pairs, choices_only, &again));
    require(are_equal(&again, after));
    free(pairs);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *pairs = text_of(data, size);
    const device_traits before = traits_of_host();
    for (int choices_only = 0; choices_only <= 1; choices_only++) {
        device_traits after = before;
        if (is_refused(traits_parse(pairs, choices_only, &after))) require(are_equal(&after, &before));
        else check_round_trip(&before, &after, choices_only);
        require(!choices_only || memcmp(&after, &before, offsetof(device_traits, fuse)) == 0);
    }
    free(pairs);
    return 0;
}
