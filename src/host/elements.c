#include "host/arrays.h"

#include <string.h>

/* The fastest dimensions that are contiguous make one run. Returns how many dimensions are left. */
static int find_runs(const clfft_ct_array_info *info, int64_t *run)
{
    int d = info->rank;
    for (*run = 1; d > 0 && (info->shape[d - 1] == 1 || info->strides[d - 1] == *run); d--) *run *= info->shape[d - 1];
    return d;
}

bool has_no_gaps(const stored_array *array)
{
    int64_t run;
    return find_runs(&array->info, &run) == 0;
}

static void copy_runs(const clfft_ct_array_info *info, int d, int outer, size_t run_bytes, char *to, const char *from)
{
    if (d == outer) {
        memcpy(to, from, run_bytes);
        return;
    }
    const int64_t step = info->strides[d] * (int64_t)info->element_bytes;
    for (int64_t i = 0; i < (step ? info->shape[d] : 1); i++)
        copy_runs(info, d + 1, outer, run_bytes, to + i * step, from + i * step);
}

void copy_elements(const stored_array *array, char *to, const char *from)
{
    const clfft_ct_array_info *info = &array->info;
    int64_t run;
    const int outer = find_runs(info, &run);
    const size_t start = (size_t)info->offset * info->element_bytes;
    copy_runs(info, 0, outer, (size_t)run * info->element_bytes, to + start, from + start);
}
