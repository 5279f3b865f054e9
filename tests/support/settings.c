#include "settings.h"

#include "suite.h"

#include <stdlib.h>
#include <string.h>

/* With `trusted`, a wrong kernel fails its test instead of giving way to a plainer one. */
static struct entry {
    const char *name, *traits;
    clfft_ct_context *context;
} entries[] = {
    {.name = "host", .traits = ""},
    {.name = "portable", .traits = ""},
    {.name = "textbook", .traits = ""},
    {.name = "tuned", .traits = ""},
    {.name = "gpu", .traits = "trusted=1 gpu_kernels=1 local_bytes=32768 group_size=256 wide_radix=127"},
    {.name = "gpu_split",
     .traits = "trusted=1 gpu_kernels=1 local_bytes=2048 halves=0 group_size=64 chain=1 chain_min_bytes=0"},
    {.name = "cpu_split", .traits = "gpu_kernels=0 local_bytes=8192 lanes=4 wide_radix=127"},
    {.name = "unfused", .traits = "fuse=0"},
    {.name = "chunked", .traits = "scratch_bytes=4096"},
    {.name = "no_f64", .traits = "f64=0"},
    {.name = "halves", .traits = "trusted=1 gpu_kernels=1 local_bytes=32768 group_size=256 wide_radix=127 halves=2"},
    {.name = "standard", .traits = "extensions=0"},
    {.name = "host_avx2", .traits = "lanes=8"},
    {.name = "host_baseline", .traits = "lanes=4"},
};
_Static_assert(1 << COUNT(entries) == SETTINGS_END, "one entry for each setting, in order");

static struct entry *entry_of(setting which) { return &entries[__builtin_ctz(which)]; }

setting next_setting(unsigned set, unsigned previous)
{
    unsigned next = previous ? 2 * previous : 1;
    while (next < SETTINGS_END && !(set & next)) next *= 2;
    return (setting)next;
}

const char *setting_name(setting which) { return entry_of(which)->name; }
const char *setting_traits(setting which) { return entry_of(which)->traits; }

clfft_ct_algorithm setting_algorithm(setting which)
{
    if (which == TEXTBOOK) return CLFFT_CT_TEXTBOOK;
    return which & UNTUNED ? CLFFT_CT_PORTABLE : CLFFT_CT_TUNED;
}

static setting setting_named(const char *name, size_t length)
{
    FOR_SETTINGS(each, SETTINGS_END - 1)
    if (strlen(setting_name(each)) == length && !strncmp(setting_name(each), name, length)) return each;
    stop_test("CLFFT_CT_TEST_SETTINGS names an unknown setting", name, __FILE__, __LINE__);
}

unsigned settings_from_environment(unsigned otherwise)
{
    const char *list = getenv("CLFFT_CT_TEST_SETTINGS");
    unsigned set = 0;
    while (list && *list) {
        size_t length = strcspn(list, ",");
        set |= setting_named(list, length);
        list += length + (list[length] == ',');
    }
    return set ? set : otherwise;
}

bool setting_suits(setting which, const clfft_ct_problem *problem)
{
    clfft_ct_device_info device = device_of(context_for(which));
    if (which == CPU_SPLIT && device.type == CLFFT_CT_GPU) return false;
    if (which & HOSTS && problem->callbacks.source) return false;
    return problem->precision != CLFFT_CT_F64 || (device.has_f64 && which != NO_F64);
}

clfft_ct_context *context_for(setting which)
{
    struct entry *entry = entry_of(which);
    if (entry->context) return entry->context;
    clfft_ct_context *context;
    assert_ok(clfft_ct_context_create(which & HOSTS ? "host" : NULL, &context));
    if (*entry->traits) assert_ok(clfft_ct_context_set_traits(context, entry->traits));
    return entry->context = context;
}

clfft_ct_device_info device_of(const clfft_ct_context *context)
{
    clfft_ct_device_info device = {0};
    assert_ok(clfft_ct_context_describe(context, &device));
    return device;
}
