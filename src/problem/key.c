/* A problem as one line of text. Users keep these in wisdom, so a spelling never changes; a new field
 * is written only where it differs from its default. */
#include "problem/problem.h"
#include "support/text.h"

static void add_unless_zero(text *key, const char *name, int64_t value)
{
    if (value) text_add(key, ",%s=%" PRId64, name, value);
}

static void add_stored(text *key, const stored_dimension *stored)
{
    text_add(key, ":%" PRId64 "*%" PRId64, stored->extent, stored->stride);
    add_unless_zero(key, "shift", stored->shift);
    add_unless_zero(key, "wrap", stored->wrap);
    add_unless_zero(key, "slide", stored->slide);
}

static void add_array(text *key, const stored_array *array)
{
    static const char *const elements[] = {"complex", "split", "real", "magnitude", "power"};
    static const char *const storages[] = {"", "-f16", "-int16"};
    text_add(key, " %s%s%s%s", elements[array->element], storages[array->storage], array->callback ? "-callback" : "",
             array->info.offset % 2 ? "-odd" : "");
}

char *problem_key(const fft_problem *problem)
{
    static const char *const kinds[] = {"c2c", "r2c", "c2r", "r2r", "conv", "rconv", "stft", "istft"};
    text key = {0};
    text_add(&key, "%s %s%s", kinds[problem->kind], problem->is_double ? "f64" : "f32",
             problem->in_place ? " in-place" : "");
    add_array(&key, &problem->arrays[IN]);
    add_array(&key, &problem->arrays[OUT]);
    for (int d = 0; d < problem->rank; d++) {
        const dimension *dim = &problem->dims[d];
        text_add(&key, " %" PRId64, dim->length);
        add_unless_zero(&key, "r2r", dim->r2r);
        add_unless_zero(&key, "window", dim->window != NULL);
        add_unless_zero(&key, "filter", dim->filter_length);
        add_stored(&key, &dim->stored[IN]);
        add_stored(&key, &dim->stored[OUT]);
    }
    for (int i = 0; i < problem->axis_count; i++) text_add(&key, "%s%d", i ? "," : " axes=", problem->axes[i]);
    add_unless_zero(&key, "mode", problem->filter.mode);
    add_unless_zero(&key, "correlate", problem->filter.correlate);
    add_unless_zero(&key, "per-item", problem->filter.per_item);
    return text_finish(&key);
}
