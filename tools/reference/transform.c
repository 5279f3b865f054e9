/* Fourier, cosine, sine and Hartley transforms, one axis after another. Along an axis of period P
 * each is a part (whole, real or imaginary) of
 *
 *     sum over j of weight[j] * x[j] * exp(sign * 2 pi i * (j + a/2) * (k + b/2) / P)
 */
#include "definition.h"

#include <stdlib.h>

static const struct {
    int a, b;
} half_steps[CLFFT_CT_HC2R + 1] = {
    [CLFFT_CT_DCT2] = {1, 0}, [CLFFT_CT_DCT3] = {0, 1}, [CLFFT_CT_DCT4] = {1, 1}, [CLFFT_CT_DST1] = {2, 2},
    [CLFFT_CT_DST2] = {1, 2}, [CLFFT_CT_DST3] = {2, 1}, [CLFFT_CT_DST4] = {1, 1},
};

static reference_value r2r_weight(clfft_ct_r2r_kind kind, int64_t j, int64_t n)
{
    switch (kind) {
    case CLFFT_CT_DCT1: return j == 0 || j == n - 1 ? 1 : 2;
    case CLFFT_CT_DCT3: return j == 0 ? 1 : 2;
    case CLFFT_CT_DST3: return j == n - 1 ? 1 : 2;
    case CLFFT_CT_DHT:
    case CLFFT_CT_R2HC: return 1;
    case CLFFT_CT_HC2R: return 2 * j <= n ? bin_multiplicity(j, n) : complex_of(0, -2);
    default: return 2;
    }
}

static long double r2r_part(clfft_ct_r2r_kind kind, int64_t k, int64_t n, reference_value sum)
{
    if (kind == CLFFT_CT_DHT) return creall(sum) + cimagl(sum);
    bool is_sine = (kind >= CLFFT_CT_DST1 && kind <= CLFFT_CT_DST4) || (kind == CLFFT_CT_R2HC && 2 * k > n);
    return is_sine ? cimagl(sum) : creall(sum);
}

/* C2R is the real part of a sum in which bins count for their mirror images. That drops just what
 * FFTW drops: the imaginary parts of DC and Nyquist after the other axes have been transformed. */
static void weigh(const definition *job, const axis *line, int64_t j, reference_value *row, int64_t columns)
{
    reference_value weight;
    if (line->r2r) weight = r2r_weight(line->r2r, j, line->length);
    else if (line->window) weight = line->window[j];
    else if (line->halved && job->problem->kind == CLFFT_CT_C2R) weight = bin_multiplicity(j, line->length);
    else return;
    for (int64_t c = 0; c < columns; c++) row[c] *= weight;
}

/* The lines along one axis, side by side: at[j][column]. */
typedef struct lines {
    reference_value *at;
    int64_t length, columns;
} lines;

/* Outputs that are congruent modulo n/S have the same root at every S-th input, so they share the
 * sums y[r] = sum over q of x[r + S*q] * w^(S*q*k), and each is then a sum of only S terms. */
static lines fold(const roots *table, lines x, int64_t length, int64_t step)
{
    lines y = {reference_allocate(length * x.columns, sizeof *y.at), length, x.columns};
#pragma omp parallel for if (x.length * x.columns > PARALLEL_TERMS)
    for (int64_t i = 0; i < length * x.columns; i++) {
        int64_t terms = divide_up(x.length - i / x.columns, length);
        y.at[i] = reference_phase_sum(table, x.at + i, length * x.columns, terms, 0, length * step);
    }
    free(x.at);
    return y;
}

static void transform_from(const definition *job, const block *part, int level, int64_t place, reference_value *out);

/* The input of one axis: the array's own elements for the last, and the next axis's output for others. */
static lines gather(const definition *job, const block *part, int level, int64_t place)
{
    const axis *line = &job->geometry.axes[level];
    lines x = {.length = job->problem->kind == CLFFT_CT_C2R ? line->in.length : line->length, .columns = 1};
    int64_t points = x.length;
    for (int a = level + 1; a < job->geometry.axis_count; a++) {
        x.columns *= part->wanted[a].count;
        points *= job->geometry.axes[a].length;
    }
    x.at = reference_allocate(x.length * x.columns, sizeof *x.at);
#pragma omp parallel for if (points > PARALLEL_TERMS / 16)
    for (int64_t j = 0; j < x.length; j++) {
        int64_t index = stored_index(&line->in, part->line_start + j), from = place + index * line->in.stride;
        if (index < 0) continue;
        if (level == job->geometry.axis_count - 1) x.at[j] = reference_get(job->input, from);
        else transform_from(job, part, level + 1, from, x.at + j * x.columns);
        weigh(job, line, j, x.at + j * x.columns, x.columns);
    }
    return x;
}

/* Transforms the axes from `level` on, for the part of the input that starts at `place`. */
static void transform_from(const definition *job, const block *part, int level, int64_t place, reference_value *out)
{
    const axis *line = &job->geometry.axes[level];
    const selection *wanted = &part->wanted[level];
    const roots *table = &job->roots[level];
    lines x = gather(job, part, level, place);
    if (wanted->fold < x.length) x = fold(table, x, wanted->fold, job->sign * 4 * wanted->indices[0]);
#pragma omp parallel for if (wanted->count * x.columns * x.length > PARALLEL_TERMS)
    for (int64_t i = 0; i < wanted->count * x.columns; i++) {
        int64_t k = wanted->indices[i / x.columns], frequency = job->sign * (2 * k + half_steps[line->r2r].b);
        reference_value sum = reference_phase_sum(table, x.at + i % x.columns, x.columns, x.length,
                                                  half_steps[line->r2r].a * frequency, 2 * frequency);
        out[i] = line->r2r ? r2r_part(line->r2r, k, line->length, sum) : sum;
    }
    free(x.at);
}

void reference_transform_block(const definition *job, const block *part, reference_value *values)
{
    transform_from(job, part, 0, part->in_place, values);
    if (job->problem->kind == CLFFT_CT_C2R)
        for (int64_t i = 0; i < part->count; i++) values[i] = creall(values[i]);
}
