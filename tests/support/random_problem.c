#include "random_problem.h"

#include "rows.h"

typedef struct dice {
    uint64_t seed, throws;
} dice;

static int between(dice *d, int64_t low, int64_t high)
{
    return (int)(low + (int64_t)(reference_random(d->seed, d->throws++) % (uint64_t)(high - low + 1)));
}

/* One of an enumeration's values. */
static unsigned among(dice *d, unsigned first, unsigned last) { return (unsigned)between(d, first, last); }

static bool one_in(dice *d, int n) { return between(d, 1, n) == 1; }

static void shuffle(dice *d, int *order, int count)
{
    for (int i = 0; i < count; i++) {
        int j = between(d, 0, i);
        order[i] = i;
        order[i] = order[j];
        order[j] = i;
    }
}

static int transformed_count(const clfft_ct_problem *p) { return p->axis_count ? p->axis_count : p->rank; }
static int transformed_axis(const clfft_ct_problem *p, int a)
{
    return p->axis_count ? (p->axes[a] + p->rank) % p->rank : a;
}

static void choose_shape(dice *d, clfft_ct_problem *p)
{
    static const int longest[CLFFT_CT_MAX_RANK + 1] = {0, 600, 48, 14, 7, 5, 4, 3, 3};
    p->rank = one_in(d, 8) ? between(d, 4, CLFFT_CT_MAX_RANK) : between(d, 1, 3);
    for (int a = 0; a < p->rank; a++) p->shape[a] = between(d, 1, longest[p->rank]);
    if (one_in(d, 2)) return;
    int order[CLFFT_CT_MAX_RANK] = {0};
    shuffle(d, order, p->rank);
    p->axis_count = between(d, 1, p->rank);
    for (int a = 0; a < p->axis_count; a++) p->axes[a] = order[a] - (one_in(d, 4) ? p->rank : 0);
}

/* An output may be cut to half at most, since a bound on the whole says little of a few values. */
static void choose_axis_options(dice *d, clfft_ct_problem *p, int axis, bool halved)
{
    int64_t n = p->shape[axis];
    int64_t inputs = halved && p->kind == CLFFT_CT_C2R ? n / 2 + 1 : n;
    int64_t outputs = halved && p->kind == CLFFT_CT_R2C ? n / 2 + 1 : n;
    if (p->kind == CLFFT_CT_R2R) p->r2r[axis] = among(d, n > 1 ? CLFFT_CT_DCT1 : CLFFT_CT_DCT2, CLFFT_CT_HC2R);
    if (p->kind <= CLFFT_CT_R2C && !p->input.centered && one_in(d, 6)) p->window[axis] = taper;
    if (p->in_place) return;
    if (!p->input.centered && one_in(d, 6)) p->input.extent[axis] = between(d, 1, inputs + 3);
    if (!p->output.centered && one_in(d, 6)) p->output.extent[axis] = between(d, (outputs + 1) / 2, outputs + 3);
}

static void choose_transform(dice *d, clfft_ct_problem *p)
{
    choose_shape(d, p);
    p->in_place = one_in(d, 3);
    p->normalization = among(d, CLFFT_CT_SCALE_NONE, CLFFT_CT_SCALE_UNITARY);
    p->input.centered = (p->kind == CLFFT_CT_C2C || p->kind == CLFFT_CT_C2R) && one_in(d, 8);
    p->output.centered = p->kind <= CLFFT_CT_R2C && one_in(d, 8);
    for (int a = 0, count = transformed_count(p); a < count; a++)
        choose_axis_options(d, p, transformed_axis(p, a), a == count - 1);
}

static void choose_convolution(dice *d, clfft_ct_problem *p)
{
    do {
        *p = (clfft_ct_problem){.kind = p->kind, .precision = p->precision};
        choose_shape(d, p);
    } while (p->rank > 3);
    clfft_ct_filter *filter = &p->filter;
    filter->mode = among(d, CLFFT_CT_CIRCULAR, CLFFT_CT_VALID);
    filter->correlate = one_in(d, 2);
    filter->per_item = one_in(d, 3);
    filter->spectrum = one_in(d, 4);
    filter->rank = one_in(d, 5) ? 0 : transformed_count(p);
    bool may_be_longer = filter->mode == CLFFT_CT_FULL || filter->mode == CLFFT_CT_SAME;
    for (int a = 0; a < filter->rank; a++)
        filter->shape[a] = between(d, 1, p->shape[transformed_axis(p, a)] + (may_be_longer ? 3 : 0));
    p->in_place = (filter->mode == CLFFT_CT_CIRCULAR || filter->mode == CLFFT_CT_SAME) && one_in(d, 3);
}

static void choose_frames(dice *d, clfft_ct_problem *p)
{
    p->rank = 1;
    p->frames.length = between(d, 2, 80);
    p->frames.hop = between(d, 1 + p->frames.length / 8, p->frames.length);
    p->frames.unpadded = one_in(d, 3);
    p->shape[0] = p->frames.length + p->frames.hop * between(d, 0, 12);
    /* Without padding, the inverse has nothing to say of samples past the last whole frame. */
    if (p->kind == CLFFT_CT_STFT || !p->frames.unpadded) p->shape[0] += between(d, 0, p->frames.hop);
    if (!one_in(d, 4)) p->window[0] = taper;
}

static void choose_formats(dice *d, clfft_ct_problem *p, bool complex_in, bool complex_out)
{
    if (complex_in && (complex_out || !p->in_place) && one_in(d, 4)) p->input.format = CLFFT_CT_SPLIT;
    if (p->in_place) {
        p->output.format = p->input.format;
        return;
    }
    if (p->precision != CLFFT_CT_F16 && one_in(d, 10)) p->input.format = CLFFT_CT_INT16;
    if (complex_out && one_in(d, 4)) p->output.format = CLFFT_CT_SPLIT;
    /* Powers span more than a half can hold. */
    if (complex_out && one_in(d, 8))
        p->output.format = p->precision == CLFFT_CT_F16 || one_in(d, 2) ? CLFFT_CT_MAGNITUDE : CLFFT_CT_POWER;
}

/* Nests the axes, the batch among them, in any order, with gaps, and some backwards. */
static void choose_strides(dice *d, clfft_ct_layout *layout, const clfft_ct_array_info *array)
{
    int order[CLFFT_CT_MAX_RANK + 1] = {0};
    shuffle(d, order, array->rank);
    int64_t span = between(d, 1, 2);
    for (int i = 0; i < array->rank; i++) {
        int a = order[i];
        int64_t *stride = a ? &layout->strides[a - 1] : &layout->distance;
        *stride = one_in(d, 4) ? -span : span;
        if (*stride < 0) layout->offset += span * (array->shape[a] - 1);
        span = span * array->shape[a] + between(d, 0, 2);
    }
}

static void choose_layout(dice *d, clfft_ct_layout *layout, const clfft_ct_array_info *array)
{
    if (one_in(d, 2)) layout->offset = between(d, 1, 9);
    if (one_in(d, 2)) choose_strides(d, layout, array);
    else if (array->rank > 2 && one_in(d, 2)) layout->pitch = array->shape[array->rank - 1] + between(d, 0, 5);
}

static void choose_layouts(dice *d, clfft_ct_problem *p)
{
    clfft_ct_array_info in, out;
    /* Planning will report a refusal, with the whole problem. */
    if (clfft_ct_problem_arrays(p, &in, &out) != CLFFT_CT_OK) return;
    choose_formats(d, p, in.is_complex, out.is_complex);
    if (!p->in_place) {
        choose_layout(d, &p->input, &in);
        choose_layout(d, &p->output, &out);
    } else if (in.is_complex == out.is_complex) {
        bool centered = p->output.centered;
        choose_layout(d, &p->input, &in);
        p->output = p->input;
        p->output.centered = centered;
    } else {
        int offset = between(d, 0, 4);
        p->input.offset = in.is_complex ? offset : 2 * offset;
        p->output.offset = in.is_complex ? 2 * offset : offset;
    }
}

clfft_ct_problem random_problem(uint64_t seed)
{
    dice d = {seed, 0};
    clfft_ct_problem p = {.kind = among(&d, CLFFT_CT_C2C, one_in(&d, 2) ? CLFFT_CT_R2R : CLFFT_CT_ISTFT)};
    p.precision = one_in(&d, 8) ? CLFFT_CT_F16 : among(&d, CLFFT_CT_F32, CLFFT_CT_F64);
    if (p.kind <= CLFFT_CT_R2R) choose_transform(&d, &p);
    else if (p.kind <= CLFFT_CT_REAL_CONV) choose_convolution(&d, &p);
    else choose_frames(&d, &p);
    p.batch = between(&d, 1, 5);
    if (one_in(&d, 4)) p.scale = -0.75;
    choose_layouts(&d, &p);
    return p;
}
