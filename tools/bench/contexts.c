#include "contexts.h"

#include "complain.h"
#include "wisdom_file.h"

#include <stdlib.h>
#include <string.h>

static bool set_common_traits(const context_set *set, clfft_ct_context *context)
{
    if (set->stays_on_device && !library_ok(clfft_ct_context_set_traits(context, "host_points=0"))) return false;
    return !set->imitated || library_ok(clfft_ct_context_set_traits(context, set->imitated));
}

bool contexts_open(context_set *set, const char *device, const char *imitated, bool stays_on_device, const char *wisdom)
{
    *set = (context_set){.imitated = imitated, .stays_on_device = stays_on_device};
    if (!library_ok(clfft_ct_context_create(device, &set->plain)) || !set_common_traits(set, set->plain)) return false;
    set->queue = clfft_ct_context_queue(set->plain);
    return library_ok(clfft_ct_context_describe(set->plain, &set->device)) &&
           (!wisdom || library_ok(clfft_ct_wisdom_load(set->plain, wisdom)));
}

void contexts_close(context_set *set)
{
    for (int i = 0; i < set->variant_count; i++) clfft_ct_context_destroy(set->variants[i].context);
    clfft_ct_context_destroy(set->plain);
    free(set->variants);
}

clfft_ct_context *contexts_get(context_set *set, const char *traits)
{
    if (!traits) return set->plain;
    for (int i = 0; i < set->variant_count; i++)
        if (strcmp(set->variants[i].traits, traits) == 0) return set->variants[i].context;

    clfft_ct_context *context = NULL;
    if (!library_ok(set->queue ? clfft_ct_context_adopt(set->queue, &context)
                               : clfft_ct_context_create("host", &context)) ||
        !set_common_traits(set, context) || !library_ok(clfft_ct_context_set_traits(context, traits)) ||
        !share_wisdom(set->plain, context)) {
        clfft_ct_context_destroy(context);
        return NULL;
    }
    set->variants = allocated(reallocarray(set->variants, (size_t)set->variant_count + 1, sizeof *set->variants));
    set->variants[set->variant_count++] = (variant_context){traits, context};
    return context;
}

bool contexts_save_wisdom(const context_set *set, clfft_ct_context *learner, const char *path)
{
    return (learner == set->plain || share_wisdom(learner, set->plain)) && update_wisdom_file(set->plain, path);
}
