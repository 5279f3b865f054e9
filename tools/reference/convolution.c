/* Convolution and correlation as direct sums. */
#include "definition.h"

/* The transform that turns the filters' spectra back into filters. */
static clfft_ct_problem spectrum_to_filter(const clfft_ct_problem *problem)
{
    geometry g = reference_geometry(problem);
    clfft_ct_problem inverse = {.kind = problem->kind == CLFFT_CT_CONV ? CLFFT_CT_C2C : CLFFT_CT_C2R,
                                .precision = problem->precision,
                                .rank = g.axis_count,
                                .batch = problem->filter.per_item ? problem->batch : 1,
                                .normalization = CLFFT_CT_SCALE_INVERSE};
    for (int a = 0; a < g.axis_count; a++) inverse.shape[a] = g.axes[a].taps;
    return inverse;
}

reference_array reference_describe_filter(const clfft_ct_problem *problem)
{
    clfft_ct_problem inverse = spectrum_to_filter(problem);
    reference_array spectrum, filter;
    reference_describe(&inverse, &spectrum, &filter);
    return problem->filter.spectrum ? spectrum : filter;
}

reference_value *reference_taps(const clfft_ct_problem *problem, const reference_array *filter)
{
    reference_value *taps;
    if (problem->filter.spectrum) {
        clfft_ct_problem inverse = spectrum_to_filter(problem);
        reference_expected in_space;
        reference_expect_all(&inverse, CLFFT_CT_INVERSE, filter, NULL, &in_space);
        taps = in_space.values;
        in_space.values = NULL;
        reference_expected_free(&in_space);
    } else {
        int64_t count = reference_count(filter);
        taps = reference_allocate(count, sizeof *taps);
        for (int64_t i = 0; i < count; i++) taps[i] = reference_get(filter, i);
    }
    return taps;
}

/* The index of the signal that tap j meets in output k. It may lie outside, where all is zero. */
static int64_t signal_index(const clfft_ct_filter *filter, const axis *line, int64_t k, int64_t j)
{
    int64_t n = line->length, m = line->taps;
    if (filter->mode == CLFFT_CT_CIRCULAR) {
        int64_t index = filter->correlate ? k + j : k + n - j;
        return index < n ? index : index - n;
    }
    if (filter->mode == CLFFT_CT_SAME) k += (m - 1) / 2;
    if (filter->mode == CLFFT_CT_VALID) k += m - 1;
    return k - (filter->correlate ? m - 1 - j : j);
}

/* The terms of output k over the axes from `level` on. `tap` is row-major over the axes before. */
static reference_value sum_from(const definition *job, const int64_t *k, int level, int64_t place, int64_t tap)
{
    const clfft_ct_filter *filter = &job->problem->filter;
    const axis *line = &job->geometry.axes[level];
    reference_value sum = 0;
    for (int64_t j = 0; j < line->taps; j++) {
        int64_t index = stored_index(&line->in, signal_index(filter, line, k[level], j));
        int64_t from = place + index * line->in.stride, t = tap * line->taps + j;
        if (index < 0) continue;
        if (level < job->geometry.axis_count - 1) sum += sum_from(job, k, level + 1, from, t);
        else sum += reference_get(job->input, from) * (filter->correlate ? conjl(job->taps[t]) : job->taps[t]);
    }
    return sum;
}

void reference_convolve_block(const definition *job, const block *part, reference_value *values)
{
    int64_t terms = part->count;
    for (int a = 0; a < job->geometry.axis_count; a++) terms *= job->geometry.axes[a].taps;
#pragma omp parallel for if (terms > PARALLEL_TERMS)
    for (int64_t i = 0; i < part->count; i++) {
        int64_t k[CLFFT_CT_MAX_RANK] = {0};
        selected_indices(part, job->geometry.axis_count, i, k);
        values[i] = sum_from(job, k, 0, part->in_place, job->problem->filter.per_item ? part->item : 0);
    }
}
