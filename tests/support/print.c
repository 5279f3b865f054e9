#include "print.h"

#include <inttypes.h>
#include <stdio.h>

static void print_number(const char *prefix, const char *name, int64_t value)
{
    if (value) printf("%s.%s = %" PRId64 ", ", prefix, name, value);
}

static void print_list(const char *prefix, const char *name, const int64_t *values)
{
    int count = CLFFT_CT_MAX_RANK;
    while (count > 0 && !values[count - 1]) count--;
    if (count) printf("%s.%s = {", prefix, name);
    for (int i = 0; i < count; i++) printf("%" PRId64 "%s", values[i], i < count - 1 ? ", " : "}, ");
}

#define NUMBER(prefix, owner, field) print_number(prefix, #field, (owner)->field)

static void print_layout(const char *prefix, const clfft_ct_layout *layout)
{
    NUMBER(prefix, layout, pitch);
    print_list(prefix, "strides", layout->strides);
    NUMBER(prefix, layout, distance);
    NUMBER(prefix, layout, offset);
    print_list(prefix, "extent", layout->extent);
    NUMBER(prefix, layout, format);
    NUMBER(prefix, layout, centered);
}

static void print_axes(const clfft_ct_problem *problem)
{
    int64_t axes[CLFFT_CT_MAX_RANK], r2r[CLFFT_CT_MAX_RANK];
    for (int a = 0; a < CLFFT_CT_MAX_RANK; a++) {
        axes[a] = problem->axes[a];
        r2r[a] = problem->r2r[a];
        if (problem->window[a]) printf(".window[%d] = taper, ", a);
    }
    NUMBER("", problem, axis_count);
    print_list("", "axes", axes);
    print_list("", "r2r", r2r);
}

static void print_pipeline(const clfft_ct_problem *problem)
{
    NUMBER("", problem, filter.rank);
    print_list("", "filter.shape", problem->filter.shape);
    NUMBER("", problem, filter.mode);
    NUMBER("", problem, filter.correlate);
    NUMBER("", problem, filter.per_item);
    NUMBER("", problem, filter.spectrum);
    NUMBER("", problem, frames.length);
    NUMBER("", problem, frames.hop);
    NUMBER("", problem, frames.unpadded);
    if (problem->callbacks.source) printf("/* with callbacks */");
}

void print_problem(const clfft_ct_problem *problem)
{
    static const char *const kinds[] = {"C2C", "R2C", "C2R", "R2R", "CONV", "REAL_CONV", "STFT", "ISTFT"};
    static const char *const precisions[] = {"F32", "F64", "F16"};
    printf("  {%s, %s, ", (unsigned)problem->kind <= CLFFT_CT_ISTFT ? kinds[problem->kind] : "?",
           (unsigned)problem->precision <= CLFFT_CT_F16 ? precisions[problem->precision] : "?");
    NUMBER("", problem, rank);
    print_list("", "shape", problem->shape);
    NUMBER("", problem, batch);
    print_axes(problem);
    NUMBER("", problem, normalization);
    if (problem->scale != 0) printf(".scale = %g, ", problem->scale);
    NUMBER("", problem, in_place);
    print_layout(".input", &problem->input);
    print_layout(".output", &problem->output);
    print_pipeline(problem);
    puts("}");
}
