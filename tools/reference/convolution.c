/* Convolution and correlation as direct sums. */
#include "definition.h"

#include <stdlib.h>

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
    reference_expected in_space = {.count = reference_count(filter)};
    if (problem->filter.spectrum) {
        clfft_ct_problem inverse = spectrum_to_filter(problem);
        reference_expect_all(&inverse, CLFFT_CT_INVERSE, filter, NULL, &in_space);
    }
    reference_value *taps = reference_allocate(in_space.count, sizeof *taps);
    for (int64_t i = 0; i < in_space.count; i++) {
        taps[i] = problem->filter.spectrum ? in_space.values[i] : reference_get(filter, i);
        if (problem->filter.correlate) taps[i] = conjl(taps[i]);
    }
    reference_expected_free(&in_space);
    return taps;
}

/* Tap j of output k meets the signal at k + j + lead when correlating, and at k - j + lead otherwise. */
static int64_t lead(const clfft_ct_filter *filter, int64_t taps)
{
    if (filter->mode == CLFFT_CT_CIRCULAR) return 0;
    int64_t first = filter->mode == CLFFT_CT_FULL ? 0 : filter->mode == CLFFT_CT_SAME ? (taps - 1) / 2 : taps - 1;
    return filter->correlate ? first - (taps - 1) : first;
}

/* Where the signal is stored at `index` + lead, or -1 if it is zero there. */
static int64_t signal_at(const clfft_ct_filter *filter, const axis *line, int64_t index)
{
    index += lead(filter, line->taps);
    return stored_index(&line->in, filter->mode == CLFFT_CT_CIRCULAR ? (index + line->length) % line->length : index);
}

/* Outputs that differ only along the last axis, and so can share one reading of each row. */
typedef struct group {
    int64_t k[CLFFT_CT_MAX_RANK], count;
    const int64_t *along_last;
    reference_value *sums;
} group;

static void add_row(const definition *job, const group *outputs, int64_t place, const reference_value *taps)
{
    const clfft_ct_filter *filter = &job->problem->filter;
    const axis *line = &job->geometry.axes[job->geometry.axis_count - 1];
    int64_t first = INT64_MAX, last = 0, step = filter->correlate ? 1 : -1;
    for (int64_t i = 0; i < outputs->count; i++) {
        first = least(first, outputs->along_last[i] + least(0, step * (line->taps - 1)));
        last = most(last, outputs->along_last[i] + most(0, step * (line->taps - 1)));
    }
    reference_value *row = reference_allocate(last - first + 1, sizeof *row);
    for (int64_t j = first; j <= last; j++) {
        int64_t index = signal_at(filter, line, j);
        if (index >= 0) row[j - first] = reference_get(job->input, place + index * line->in.stride);
    }
    for (int64_t i = 0; i < outputs->count; i++)
        outputs->sums[i] += reference_dot(row + (outputs->along_last[i] - first), step, taps, line->taps);
    free(row);
}

/* Adds the terms over the axes from `level` on. `tap` is row-major over the axes before. */
static void add_from(const definition *job, const group *outputs, int level, int64_t place, int64_t tap)
{
    const clfft_ct_filter *filter = &job->problem->filter;
    const axis *line = &job->geometry.axes[level];
    if (level == job->geometry.axis_count - 1) {
        add_row(job, outputs, place, job->taps + tap * line->taps);
        return;
    }
    for (int64_t j = 0; j < line->taps; j++) {
        int64_t index = signal_at(filter, line, outputs->k[level] + (filter->correlate ? j : -j));
        if (index >= 0) add_from(job, outputs, level + 1, place + index * line->in.stride, tap * line->taps + j);
    }
}

void reference_convolve_block(const definition *job, const block *part, reference_value *values)
{
    const int last = job->geometry.axis_count - 1;
    const int64_t row = part->wanted[last].count;
    /* Outputs that lie further apart than the filter is long have nothing to share. */
    const int64_t size = row * job->geometry.axes[last].taps < job->geometry.axes[last].length ? 1 : 32;
    const int64_t groups_in_row = divide_up(row, size);
    int64_t terms = part->count;
    for (int a = 0; a <= last; a++) terms *= job->geometry.axes[a].taps;
#pragma omp parallel for if (terms > PARALLEL_TERMS)
    for (int64_t g = 0; g < part->count / row * groups_in_row; g++) {
        int64_t column = g % groups_in_row * size, ordinal = g / groups_in_row * row + column;
        group outputs = {.count = least(size, row - column),
                         .along_last = part->wanted[last].indices + column,
                         .sums = values + ordinal};
        selected_indices(part, last + 1, ordinal, outputs.k);
        add_from(job, &outputs, 0, part->in_place, job->problem->filter.per_item ? part->item : 0);
    }
}
