/* Checks a caller's problem and fills in its defaults. */
#include "problem/problem.h"

#include <float.h>
#include <math.h>

static const char *const side_names[] = {"input", "output"};

static clfft_ct_status check_choice(const char *field, int value, int last)
{
    return value >= 0 && value <= last ? CLFFT_CT_OK
                                       : INVALID("%s is %d, but must be from 0 to %d.", field, value, last);
}

static clfft_ct_status check_choices(const clfft_ct_problem *given)
{
    CHECK_RESERVED(given, "problem");
    CHECK_RESERVED(&given->input, "input");
    CHECK_RESERVED(&given->output, "output");
    CHECK_RESERVED(&given->filter, "filter");
    CHECK_RESERVED(&given->frames, "frames");
    CHECK_RESERVED(&given->callbacks, "callbacks");
    TRY(check_choice("kind", (int)given->kind, CLFFT_CT_ISTFT));
    TRY(check_choice("precision", (int)given->precision, CLFFT_CT_F16));
    TRY(check_choice("normalization", (int)given->normalization, CLFFT_CT_SCALE_UNITARY));
    TRY(check_choice("algorithm", (int)given->algorithm, CLFFT_CT_ADAPTIVE));
    TRY(check_choice("input.format", (int)given->input.format, CLFFT_CT_POWER));
    TRY(check_choice("output.format", (int)given->output.format, CLFFT_CT_POWER));
    TRY(check_choice("filter.mode", (int)given->filter.mode, CLFFT_CT_VALID));
    if (!isfinite(given->scale)) return INVALID("scale is not a finite number.");
    if (!(given->measure_seconds >= 0)) return INVALID("measure_seconds must be 0 or more.");
    return CLFFT_CT_OK;
}

static clfft_ct_status resolve_shape(const clfft_ct_problem *given, fft_problem *problem)
{
    if (given->rank < 1 || given->rank > CLFFT_CT_MAX_RANK)
        return INVALID("rank is %d, but must be from 1 to %d.", given->rank, CLFFT_CT_MAX_RANK);
    if (given->batch < 0 || given->batch > MAX_ELEMENTS)
        return INVALID("batch is %" PRId64 ", but must be from 0 to 2^48.", given->batch);

    problem->rank = given->rank + 1;
    int64_t elements = problem->dims[0].length = larger(given->batch, 1);
    for (int i = 0; i < given->rank; i++) {
        const int64_t length = problem->dims[i + 1].length = given->shape[i];
        if (length < 1) return INVALID("shape[%d] is %" PRId64 ", but must be at least 1.", i, length);
        if (length > MAX_ELEMENTS / elements)
            return INVALID("shape[%d] is %" PRId64
                           ", which makes shape times batch overflow the limit of 2^48 elements.",
                           i, length);
        elements *= length;
    }
    return CLFFT_CT_OK;
}

static clfft_ct_status resolve_r2r(const clfft_ct_problem *given, int axis, dimension *dim)
{
    dim->r2r = given->r2r[axis];
    if (dim->r2r < CLFFT_CT_DCT1 || dim->r2r > CLFFT_CT_HC2R)
        return INVALID("r2r[%d] is %d, but each transformed axis of an R2R needs a kind from 1 to %d.", axis,
                       (int)dim->r2r, CLFFT_CT_HC2R);
    if (dim->r2r == CLFFT_CT_DCT1 && dim->length == 1)
        return INVALID("shape[%d] is 1, but r2r[%d] is a DCT-I, which needs a length of at least 2.", axis, axis);
    return CLFFT_CT_OK;
}

static clfft_ct_status resolve_axes(const clfft_ct_problem *given, fft_problem *problem)
{
    TRY(check_choice("axis_count", given->axis_count, given->rank));
    problem->axis_count = given->axis_count ? given->axis_count : given->rank;
    for (int i = 0; i < problem->axis_count; i++) {
        const int named = given->axis_count ? given->axes[i] : i, axis = named < 0 ? named + given->rank : named;
        if (axis < 0 || axis >= given->rank)
            return INVALID("axes[%d] is %d, but must be from %d to %d.", i, named, -given->rank, given->rank - 1);
        dimension *dim = &problem->dims[axis + 1];
        if (dim->transformed) return INVALID("axes[%d] is a repeat of axis %d.", i, axis);
        dim->transformed = true;
        problem->axes[i] = axis + 1;
        if (given->kind == CLFFT_CT_R2R) TRY(resolve_r2r(given, axis, dim));
    }
    return CLFFT_CT_OK;
}

/* The side that holds only bins 0..n/2 of the last transformed axis, or -1. */
static int halved_side(clfft_ct_kind kind)
{
    if (kind == CLFFT_CT_R2C || kind == CLFFT_CT_STFT) return OUT;
    return is_inverse(kind) ? IN : -1;
}

static clfft_ct_status resolve_format(const clfft_ct_problem *given, int side, clfft_ct_format format,
                                      stored_array *array)
{
    const bool is_complex =
        given->kind == CLFFT_CT_C2C || given->kind == CLFFT_CT_CONV || halved_side(given->kind) == side;
    array->storage = given->precision == CLFFT_CT_F16 ? STORAGE_HALF : STORAGE_REAL;
    array->element = is_complex ? ELEMENT_COMPLEX : ELEMENT_REAL;
    if (format == CLFFT_CT_NATIVE) return CLFFT_CT_OK;
    if (format == CLFFT_CT_INT16) {
        array->storage = STORAGE_INT16;
        return side == IN ? CLFFT_CT_OK : INVALID("output.format is INT16, which only an input can be.");
    }
    if (!is_complex)
        return INVALID("%s.format is for complex data, but the %s is real.", side_names[side], side_names[side]);
    if (format != CLFFT_CT_SPLIT && side == IN)
        return INVALID("input.format is MAGNITUDE or POWER, which only an output can be.");
    array->element = format == CLFFT_CT_SPLIT   ? ELEMENT_SPLIT
                     : format == CLFFT_CT_POWER ? ELEMENT_POWER
                                                : ELEMENT_MAGNITUDE;
    return CLFFT_CT_OK;
}

static bool is_halved(const fft_problem *problem, int side, int d)
{
    return halved_side(problem->kind) == side && d == problem->halved_axis;
}

/* How much of dimension d a side would hold with no padding or cropping. */
static int64_t natural_extent(const fft_problem *problem, int side, int d)
{
    const dimension *dim = &problem->dims[d];
    if (is_halved(problem, side, d)) return dim->length / 2 + 1;
    return side == OUT && dim->results ? dim->results : dim->length;
}

static clfft_ct_status resolve_extent(const clfft_ct_layout *layout, int side, int axis, bool transformed,
                                      int64_t *extent)
{
    const int64_t given = axis < 0 ? 0 : layout->extent[axis];
    if (given < 0 || given > MAX_ELEMENTS)
        return INVALID("%s.extent[%d] is %" PRId64 ", but must be from 0 to 2^48.", side_names[side], axis, given);
    if (given && given != *extent && !transformed)
        return INVALID("%s.extent[%d] is %" PRId64 ", but only a transformed axis can be padded or cut.",
                       side_names[side], axis, given);
    if (given) *extent = given;
    return CLFFT_CT_OK;
}

/* The signal of a short-time transform: one axis, along which the frames slide. */
static clfft_ct_status resolve_signal(const clfft_ct_problem *given, const clfft_ct_layout *layout, int side,
                                      fft_problem *problem)
{
    stored_array *array = &problem->arrays[side];
    array->info = (clfft_ct_array_info){.rank = 2, .shape = {problem->dims[0].length, given->shape[0]}};
    TRY(resolve_extent(layout, side, 0, true, &array->info.shape[1]));
    TRY(resolve_layout(layout, side_names[side], number_bytes(problem, array->storage), 0, array));

    problem->dims[0].stored[side] =
        (stored_dimension){.extent = array->info.shape[0], .stride = array->info.strides[0]};
    problem->dims[1].stored[side] = (stored_dimension){.extent = problem->dims[1].length, .slide = given->frames.hop};
    problem->dims[2].stored[side] =
        (stored_dimension){.extent = smaller(array->info.shape[1], given->shape[0]),
                           .stride = array->info.strides[1],
                           .shift = given->frames.unpadded ? 0 : -(given->frames.length / 2)};
    return CLFFT_CT_OK;
}

static clfft_ct_status resolve_array(const clfft_ct_problem *given, int side, fft_problem *problem)
{
    const clfft_ct_layout *layout = side == IN ? &given->input : &given->output;
    stored_array *array = &problem->arrays[side];
    TRY(resolve_format(given, side, layout->format, array));
    if (layout->centered && !is_plain_dft(given->kind))
        return INVALID("%s.centered is only for C2C, R2C and C2R.", side_names[side]);
    if (has_frames(problem) && halved_side(problem->kind) != side) return resolve_signal(given, layout, side, problem);

    array->info.rank = problem->rank;
    for (int d = 0; d < problem->rank; d++) {
        array->info.shape[d] = natural_extent(problem, side, d);
        TRY(resolve_extent(layout, side, d - 1, problem->dims[d].transformed, &array->info.shape[d]));
    }
    const bool padded = given->in_place && halved_side(given->kind) == !side;
    TRY(resolve_layout(layout, side_names[side], number_bytes(problem, array->storage),
                       padded ? problem->halved_axis : 0, array));

    for (int d = 0; d < problem->rank; d++) {
        dimension *dim = &problem->dims[d];
        const bool centered = layout->centered && dim->transformed && !is_halved(problem, side, d);
        dim->stored[side] =
            (stored_dimension){.extent = smaller(array->info.shape[d], natural_extent(problem, side, d)),
                               .stride = array->info.strides[d],
                               .shift = centered ? dim->length / 2 : 0,
                               .wrap = centered ? dim->length : 0};
    }
    return CLFFT_CT_OK;
}

static bool is_cosine_or_sine(clfft_ct_r2r_kind kind)
{
    return kind && kind != CLFFT_CT_DHT && kind != CLFFT_CT_R2HC && kind != CLFFT_CT_HC2R;
}

int64_t logical_length(const dimension *axis)
{
    if (axis->r2r == CLFFT_CT_DCT1) return 2 * (axis->length - 1);
    if (axis->r2r == CLFFT_CT_DST1) return 2 * (axis->length + 1);
    return is_cosine_or_sine(axis->r2r) ? 2 * axis->length : axis->length;
}

clfft_ct_status check_factor(const fft_problem *problem, const char *name, double factor)
{
    const double least = problem->is_double ? DBL_MIN : FLT_MIN, most = problem->is_double ? DBL_MAX : FLT_MAX;
    if (fabs(factor) >= least && fabs(factor) <= most) return CLFFT_CT_OK;
    return INVALID("%s is %g, but its size must be from %g to %g in this precision.", name, factor, least, most);
}

static clfft_ct_status resolve_scale(const clfft_ct_problem *given, fft_problem *problem)
{
    if (given->normalization && (is_convolution(problem) || given->kind == CLFFT_CT_ISTFT))
        return INVALID(
            "normalization must be NONE for a convolution or an inverse STFT; `scale` multiplies the result.");
    double points = 1;
    for (int i = 0; i < problem->axis_count; i++) points *= (double)logical_length(&problem->dims[problem->axes[i]]);

    const double forward[] = {1, 1, points, sqrt(points)}, inverse[] = {1, points, 1, sqrt(points)};
    const double scale = ldexp(given->scale != 0 ? given->scale : 1, -problem->window_exponent);
    problem->forward_scale = scale / forward[given->normalization];
    problem->inverse_scale = scale / (given->kind == CLFFT_CT_ISTFT ? points : inverse[given->normalization]);
    problem->scaled = problem->forward_scale != 1 || problem->inverse_scale != 1;
    if (given->scale == DBL_TRUE_MIN) {
        problem->forward_scale = problem->inverse_scale = 0;
        return CLFFT_CT_OK;
    }

    const char *name = problem->window_exponent ? "scale, over the window's size," : "scale, once normalised,";
    if (!is_inverse(given->kind)) TRY(check_factor(problem, name, problem->forward_scale));
    if (is_inverse(given->kind) || given->kind == CLFFT_CT_C2C)
        TRY(check_factor(problem, name, problem->inverse_scale));
    return CLFFT_CT_OK;
}

fft_problem copy_of_output(const fft_problem *problem)
{
    fft_problem copy = {.is_double = problem->is_double,
                        .rank = problem->rank,
                        .arrays = {problem->arrays[OUT], problem->arrays[OUT]},
                        .forward_scale = 1,
                        .algorithm = problem->algorithm == CLFFT_CT_TUNED ? CLFFT_CT_TUNED : CLFFT_CT_PORTABLE};
    for (int d = 0; d < problem->rank; d++) {
        const dimension *dim = &problem->dims[d];
        const stored_dimension stored = {.extent = dim->stored[OUT].extent, .stride = dim->stored[OUT].stride};
        copy.dims[d] =
            (dimension){.length = stored.extent, .transformed = dim->transformed, .stored = {stored, stored}};
    }
    return copy;
}

clfft_ct_status problem_resolve(const clfft_ct_problem *given, fft_problem *problem)
{
    if (!given) return INVALID("`problem` is NULL.");
    TRY(check_choices(given));
    *problem = (fft_problem){.kind = given->kind,
                             .is_double = given->precision == CLFFT_CT_F64,
                             .in_place = given->in_place,
                             .algorithm = given->algorithm};
    TRY(resolve_shape(given, problem));
    TRY(resolve_axes(given, problem));
    if (is_convolution(problem)) TRY(resolve_filter(given, problem));
    if (has_frames(problem)) TRY(resolve_frames(given, problem));
    if (halved_side(given->kind) >= 0 || given->kind == CLFFT_CT_REAL_CONV)
        problem->halved_axis = problem->axes[problem->axis_count - 1];
    TRY(resolve_array(given, IN, problem));
    TRY(resolve_array(given, OUT, problem));
    for (int side = IN; side <= OUT; side++) TRY(check_unstored_reach(problem, side, side_names[side]));
    TRY(check_no_overlap(&problem->arrays[OUT].info));
    TRY(resolve_windows(given, problem));
    TRY(resolve_callbacks(given, problem));
    return resolve_scale(given, problem);
}

clfft_ct_status clfft_ct_problem_arrays(const clfft_ct_problem *problem, clfft_ct_array_info *input,
                                        clfft_ct_array_info *output)
{
    fft_problem resolved;
    TRY(problem_resolve(problem, &resolved));
    if (input) *input = resolved.arrays[IN].info;
    if (output) *output = resolved.arrays[OUT].info;
    return CLFFT_CT_OK;
}
