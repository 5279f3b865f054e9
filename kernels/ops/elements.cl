/* Reading and writing one element, in every format. */
#pragma once
#include "common/arguments.cl"
#include "common/complex.cl"
#include "ops/rules.cl"
#include "ops/streams.cl"

/* ops/callbacks.cl defines these, after the user's source. */
#if LOAD_CALLBACK || STORE_CALLBACK
#define CALLBACK_TYPES global void *, global void *, global void *, global void *, local void *
INLINE real2 clfft_ct_call_load(global void *, global void *, int64, CALLBACK_TYPES);
INLINE void clfft_ct_call_store(global void *, global void *, int64, real2, CALLBACK_TYPES);
#endif

#if CALLBACK_LOCAL_BYTES
#define CALLBACK_MEMORY mem->user_0, mem->user_1, mem->user_2, mem->user_3, mem->callback_memory
#else
#define CALLBACK_MEMORY mem->user_0, mem->user_1, mem->user_2, mem->user_3, 0
#endif

INLINE global char *plane_of(constant pass_side *side, const memory *mem, bool imaginary)
{
    if (side->buffer == BUFFER_SCRATCH) return (global char *)(mem->scratch + side->base);
    if (side->buffer == BUFFER_INPUT) return imaginary ? mem->in_imag : mem->in;
    return imaginary ? mem->out_imag : mem->out;
}

INLINE real read_number(constant pass_side *side, global const char *plane, index_t i)
{
    if (USES_CONVERSIONS && side->storage == STORAGE_HALF) return vload_half(0, (global const half *)plane + i);
    if (USES_CONVERSIONS && side->storage == STORAGE_INT16) return ((global const short *)plane)[i];
    return load_real((global const real *)plane + i, side->stream);
}

INLINE void write_number(constant pass_side *side, global char *plane, index_t i, real value)
{
    if (USES_CONVERSIONS && side->storage == STORAGE_HALF) vstore_half((float)value, 0, (global half *)plane + i);
    else store_real((global real *)plane + i, value, side->stream);
}

/* A GPU moves a pair in one access. On a CPU the array may be the caller's own, aligned to one real. */
#define MOVES_IN_PAIRS(side) (ALIGNED_PAIRS && (!USES_CONVERSIONS || (side)->storage == STORAGE_REAL))

INLINE real2 read_element(constant pass_side *side, const memory *mem, index_t i)
{
    global const char *plane = plane_of(side, mem, false);
#if LOAD_CALLBACK
    if (side->callback) return clfft_ct_call_load(mem->in, mem->in_imag, mem->in_index + i, CALLBACK_MEMORY);
#endif
    if (USES_SINGLE_REALS && side->element == ELEMENT_REAL) return make_pair(read_number(side, plane, i), 0);
    if (USES_SINGLE_REALS && side->element == ELEMENT_SPLIT)
        return make_pair(read_number(side, plane, i), read_number(side, plane_of(side, mem, true), i));
    if (!MOVES_IN_PAIRS(side)) return make_pair(read_number(side, plane, 2 * i), read_number(side, plane, 2 * i + 1));
    return load_pair((global const real2 *)plane + i, side->stream);
}

INLINE void write_element(constant pass_side *side, const memory *mem, index_t i, real2 value)
{
    global char *plane = plane_of(side, mem, false);
#if STORE_CALLBACK
    if (side->callback) {
        clfft_ct_call_store(mem->out, mem->out_imag, mem->out_index + i, value, CALLBACK_MEMORY);
        return;
    }
#endif
    if (USES_SINGLE_REALS && !has_two_parts(side->element)) {
        write_number(side, plane, i, value.x);
    } else if (USES_SINGLE_REALS && side->element == ELEMENT_SPLIT) {
        write_number(side, plane, i, value.x);
        write_number(side, plane_of(side, mem, true), i, value.y);
    } else if (!MOVES_IN_PAIRS(side)) {
        write_number(side, plane, 2 * i, value.x);
        write_number(side, plane, 2 * i + 1, value.y);
    } else {
        store_pair((global real2 *)plane + i, value, side->stream);
    }
}

/* A choice, not a product: an ignored part may be NaN. */
INLINE real with_sign(real value, int sign) { return sign == 0 ? 0 : sign < 0 ? -value : value; }

INLINE real2 read_position(constant pass_side *side, const memory *mem, cursor line, index_t position)
{
    if (!(USES_RULES || USES_MAPS) || is_plain(side))
        return read_element(side, mem, line.address + (position + line.slide) * side->axes[0].stride);
    const place at = locate(side, line, position);
    const index_t stride = side->axes[0].stride;
    real2 value = make_pair(0, 0);
    if (at.re_sign) value = read_element(side, mem, line.address + at.re * stride);
    if (at.im_sign && side->element == ELEMENT_REAL) value.y = read_element(side, mem, line.address + at.im * stride).x;
    return make_pair(with_sign(value.x, at.re_sign), with_sign(value.y, at.im_sign));
}

INLINE void write_position(constant pass_side *side, const memory *mem, cursor line, index_t position, real2 value)
{
    if (!(USES_RULES || USES_MAPS) || is_plain(side)) {
        write_element(side, mem, line.address + (position + line.slide) * side->axes[0].stride, value);
        return;
    }
    const place at = locate(side, line, position);
    const index_t stride = side->axes[0].stride;
    value = make_pair(with_sign(value.x, at.re_sign), with_sign(value.y, at.im_sign));
    if (at.re_sign) write_element(side, mem, line.address + at.re * stride, value);
    if (at.im_sign && side->element == ELEMENT_REAL)
        write_element(side, mem, line.address + at.im * stride, make_pair(value.y, 0));
}
