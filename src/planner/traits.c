#include "planner/traits.h"

#include <stdlib.h>
#include <string.h>

#define FACT(name, low, high)                                                                                          \
    {                                                                                                                  \
#name, offsetof(device_traits, name), low, high, false                                                         \
    }
#define CHOICE(name, low, high)                                                                                        \
    {                                                                                                                  \
#name, offsetof(device_traits, name), low, high, true                                                          \
    }

static const struct trait {
    const char *name;
    size_t offset;
    int64_t low, high;
    bool is_choice;
} traits_by_name[] = {
    FACT(gpu_kernels, 0, 1),
    FACT(f64, 0, 1),
    FACT(compute_units, 1, 65536),
    FACT(group_size, 1, 65536),
    FACT(lanes, 1, 16),
    FACT(local_bytes, 0, NO_LIMIT),
    FACT(cache_bytes, 0, NO_LIMIT),
    FACT(memory_bytes, 1, NO_LIMIT),
    FACT(buffer_bytes, 1, NO_LIMIT),
    FACT(scratch_bytes, 1, NO_LIMIT),
    FACT(wave, 1, 128),
    FACT(unit_items, 1, 65536),
    FACT(unit_registers, 1024, NO_LIMIT),
    FACT(register_files, 1, 16),
    FACT(item_registers, 32, 1024),
    FACT(unit_local_bytes, 0, NO_LIMIT),
    FACT(group_local_bytes, 0, MIB),
    FACT(bank_bytes, 16, 256),
    FACT(sector_bytes, 16, 256),
    FACT(core_cache_bytes, 1024, MIB *KIB),
    FACT(constant_bytes, 0, NO_LIMIT),
    FACT(largest_prime, 13, 31),
    FACT(shares_memory, 0, 1),
    FACT(disk_cache, NO_DISK_CACHE, ONLY_VERDICTS_ON_DISK),
    FACT(trusted, NO_KERNELS_TRUSTED, CPU_KERNELS_TRUSTED),
    FACT(vector_complex, 0, 1),
    FACT(fragile_barriers, 0, 1),
    FACT(extensions, 0, 1),
    FACT(ptx, 0, 1),
    FACT(builtins, 0, 1),
    FACT(chain, 0, 1),
    FACT(coherent, 0, 1),
    FACT(host_points, 0, NO_LIMIT),
    FACT(compile_points, 0, NO_LIMIT),
    CHOICE(fuse, 0, 1),
    CHOICE(rader, 0, 1),
    CHOICE(wide_radix, 0, 257),
    CHOICE(stream, 0, 1),
    CHOICE(prefetch, 0, 1),
    CHOICE(split, 0, 65536),
    CHOICE(first_radix, 0, 1024),
    CHOICE(line_bytes, 1024, 64 * MIB),
    CHOICE(tile_bytes, 1024, 64 * MIB),
    CHOICE(column_bytes, 16, 1024),
    CHOICE(run_bytes, 0, 1024),
    CHOICE(group, 0, 1024),
    CHOICE(item_points, 2, 64),
    CHOICE(max_radix, 4, 32),
    CHOICE(twiddle_products, 0, 1),
    CHOICE(halves, NEVER_IN_HALVES, ALWAYS_IN_HALVES),
    CHOICE(unit_bytes, 0, NO_LIMIT),
    CHOICE(lag_percent, 0, 1000),
    CHOICE(chain_min_bytes, 0, NO_LIMIT),
};

static int64_t *field_of(device_traits *traits, const struct trait *trait)
{
    return (int64_t *)((char *)traits + trait->offset);
}

static const struct trait *find_trait(const char *name, size_t length)
{
    for (int i = 0; i < COUNT_OF(traits_by_name); i++)
        if (strlen(traits_by_name[i].name) == length && memcmp(traits_by_name[i].name, name, length) == 0)
            return &traits_by_name[i];
    return NULL;
}

static clfft_ct_status parse_pair(const char *pair, size_t length, bool choices_only, device_traits *traits)
{
    static const char imitate[] = "imitate=";
    const size_t name_bytes = strcspn(pair, "=");
    const int shown = (int)smaller((int64_t)length, 80);
    const struct trait *trait = name_bytes < length ? find_trait(pair, name_bytes) : NULL;
    if (!choices_only && strncmp(pair, imitate, strlen(imitate)) == 0)
        return traits_imitate(pair + strlen(imitate), length - strlen(imitate), traits);
    if (!trait || (choices_only && !trait->is_choice))
        return INVALID("\"%.*s\" is not a known trait with a number.", shown, pair);

    char *end;
    const char *digits = pair + name_bytes + 1;
    const int64_t value = strtoll(digits, &end, 10);
    if (end == digits || end != pair + length || value < trait->low || value > trait->high)
        return INVALID("In \"%.*s\", the trait needs a number from %" PRId64 " to %" PRId64 ".", shown, pair,
                       trait->low, trait->high);
    *field_of(traits, trait) = value;
    return CLFFT_CT_OK;
}

clfft_ct_status traits_parse(const char *pairs, bool choices_only, device_traits *traits)
{
    static const char separators[] = " ,\t\r\n";
    device_traits changed = *traits;
    while (*(pairs += strspn(pairs, separators))) {
        const size_t length = strcspn(pairs, separators);
        TRY(parse_pair(pairs, length, choices_only, &changed));
        pairs += length;
    }
    *traits = changed;
    return CLFFT_CT_OK;
}

void traits_difference(const device_traits *from, const device_traits *to, text *pairs)
{
    device_traits before = *from, after = *to;
    for (int i = 0; i < COUNT_OF(traits_by_name); i++) {
        const struct trait *trait = &traits_by_name[i];
        if (*field_of(&before, trait) == *field_of(&after, trait)) continue;
        text_add(pairs, " %s=%" PRId64, trait->name, *field_of(&after, trait));
    }
}

device_traits traits_in_effect(const device_traits *traits)
{
    device_traits effect = *traits;
    if (!traits->extensions) {
        effect.ptx = effect.builtins = effect.chain = 0;
        effect.local_bytes = smaller(traits->local_bytes, traits->standard_local_bytes);
    }
    /* OpenCL 1.2's fences leave a GPU's own caches stale. */
    if (!effect.ptx && !effect.coherent) effect.chain = 0;
    if (traits->trusted == CPU_KERNELS_TRUSTED) effect.trusted = !traits->gpu_kernels;
    return effect;
}
