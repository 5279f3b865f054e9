#include "problems.h"

#include "random_problem.h"
#include "rows.h"

#include <math.h>

enum { LAYOUT_FIELDS = 8, PIPELINE_FIELDS = 13, TRANSFORM_FIELDS = 13 };

static void set_layout_field(clfft_ct_layout *layout, unsigned field, unsigned axis, int64_t value)
{
    switch (field) {
    case 0: layout->pitch = value; break;
    case 1: layout->strides[axis] = value; break;
    case 2: layout->distance = value; break;
    case 3: layout->offset = value; break;
    case 4: layout->extent[axis] = value; break;
    case 5: layout->format = (clfft_ct_format)value; break;
    case 6: layout->extent[axis] = 1, layout->strides[axis] = value; break;
    default: layout->centered = value; break;
    }
}

static void set_pipeline_field(clfft_ct_problem *p, unsigned field, unsigned axis, int64_t value)
{
    static const double mostly_zeros[COUNT(taper)] = {0, 1, 1, 0, 1};
    switch (field) {
    case 0: p->filter.rank = (int)value; break;
    case 1: p->filter.shape[axis] = value; break;
    case 2: p->filter.mode = (clfft_ct_conv_mode)value; break;
    case 3: p->filter.correlate = value & 1, p->filter.per_item = value & 2, p->filter.spectrum = value & 4; break;
    case 4: p->frames.length = value; break;
    case 5: p->frames.hop = value; break;
    case 6: p->frames.unpadded = value; break;
    case 7: p->window[axis] = value ? taper : NULL; break;
    case 8: p->window[axis] = mostly_zeros; break;
    case 9: p->callbacks.source = " ", p->callbacks.load = "load"; break;
    case 10: p->callbacks.source = " ", p->callbacks.store = "store"; break;
    case 11: p->callbacks = (clfft_ct_callbacks){" ", value & 1 ? "load" : NULL, "store", .local_bytes = 4}; break;
    default: p->callbacks.buffer_count = (int)value; break;
    }
}

static void set_transform_field(clfft_ct_problem *p, unsigned field, unsigned axis, int64_t value)
{
    switch (field) {
    case 0: p->kind = (clfft_ct_kind)value; break;
    case 1: p->precision = (clfft_ct_precision)value; break;
    case 2: p->rank = (int)value; break;
    case 3: p->batch = value; break;
    case 4: p->axis_count = (int)value; break;
    case 5: p->axes[axis] = (int)value; break;
    case 6: p->r2r[axis] = (clfft_ct_r2r_kind)value; break;
    case 7: p->normalization = (clfft_ct_normalization)value; break;
    case 8: p->scale = value == 1 ? NAN : (double)(value % 16) / 4; break;
    case 9: p->in_place = value; break;
    case 10: p->algorithm = (clfft_ct_algorithm)value; break;
    case 11: p->input = p->output = (clfft_ct_layout){0}; break;
    default: p->output = p->input; break;
    }
}

/* The shape matters most, so it takes a third of the changes. */
static void change_field(clfft_ct_problem *p, byte_stream *bytes)
{
    const unsigned field = take_byte(bytes), place = take_byte(bytes);
    const unsigned axis = place % 32 < CLFFT_CT_MAX_RANK ? place % 32 : place % 2;
    const int64_t value = take_number(bytes);
    switch (field % 6) {
    case 0: set_layout_field(&p->input, field / 6 % LAYOUT_FIELDS, axis, value); break;
    case 1: set_layout_field(&p->output, field / 6 % LAYOUT_FIELDS, axis, value); break;
    case 2: set_pipeline_field(p, field / 6 % PIPELINE_FIELDS, axis, value); break;
    case 3: set_transform_field(p, field / 6 % TRANSFORM_FIELDS, axis, value); break;
    default: p->shape[axis] = value; break;
    }
}

clfft_ct_problem take_problem(byte_stream *bytes)
{
    const unsigned high = take_byte(bytes), low = take_byte(bytes);
    clfft_ct_problem p = random_problem(high << 8 | low);
    if (low % 2) p.input = p.output = (clfft_ct_layout){0};
    while (bytes->left) change_field(&p, bytes);

    const bool has_frames = p.kind == CLFFT_CT_STFT || p.kind == CLFFT_CT_ISTFT;
    for (int axis = 0; axis < CLFFT_CT_MAX_RANK; axis++)
        if ((has_frames ? p.frames.length : p.shape[axis]) > (int64_t)COUNT(taper)) p.window[axis] = NULL;
    return p;
}
