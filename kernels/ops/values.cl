/* The arithmetic that rides along with a pass's loads and stores: conjugation, factors and scaling. */
#pragma once
#include "ops/elements.cl"
#include "ops/real.cl"
#if HAS_LANES
#include "cpu/vectors.cl"
#endif

#if !HAS_LANES
/* A CPU has its own version, in which lane l reads at[l * lane_step]: cpu/vectors.cl. */
INLINE cplx table_value(global const real2 *at, index_t lane_step, int live) { return spread(*at); }
#endif

/* In a four-step split of length n, point k of column c is multiplied by exp(-2 pi i k c / n). A table
 * of those would be as large as the data, so it holds the rows k below `fine_rows`, then the multiples
 * of `fine_rows`, and each twiddle is a product of two entries.
 *
 * `known` is a part of k that the compiler knows. Work-items whose points are `fine_rows` apart then
 * load their fine entry only once. */
INLINE cplx four_step_twiddle(constant pass_side *side, const memory *mem, cursor line, cursor lane_step, int live,
                              index_t k, int known)
{
    const count_t rows = (count_t)side->fine_rows;
    if ((count_t)known % rows != 0) known = 0;
    const count_t rest = (count_t)(k - known);
    const index_t fine = (index_t)(rest % rows), coarse = (index_t)(rest / rows) + known / side->fine_rows;
    global const real2 *column = mem->tables + side->twiddles + line.column;
    return multiply(table_value(column + fine * side->columns, lane_step.column, live),
                    table_value(column + (side->fine_rows + coarse) * side->columns, lane_step.column, live));
}

/* Where a tile has only the first radix of its last axis, the twiddles of that stage are the same all along a row. */
INLINE cplx with_row_twiddle(constant pass_side *side, const memory *mem, cursor line, cplx value)
{
    if (side->row_twiddles == NO_TABLE) return value;
    return multiply(value, spread(mem->tables[side->row_twiddles + line.column]));
}

/* A window, a chirp, a cosine transform's phase, or their product. Zeros follow the table's end. */
INLINE cplx factor_at(constant pass_side *side, const memory *mem, cursor lane_step, int live, index_t position)
{
    const index_t end = side->axes[0].end;
    return table_value(mem->tables + side->factors + (end && position > end ? end : position), lane_step.position,
                       live);
}

/* Factors for a point's imaginary part, and for both parts. */
INLINE real conjugating_sign(constant pass_side *side) { return side->conjugate ? -1 : 1; }
INLINE real directing_sign(constant pass_side *side, const memory *mem) { return side->directed ? mem->direction : 1; }
INLINE real scale_of(constant pass_side *side, const memory *mem) { return side->scaled ? mem->scale : 1; }

INLINE real headroom_of(constant fft_pass *pass) { return pass->transform == BINS_TO_REAL ? PACKING_HEADROOM : 1; }

/* From what was read at a position to what the DFT takes. `live` lanes hold lines, which lie `lane_step` apart. */
INLINE cplx after_load(constant fft_pass *pass, const memory *mem, cursor line, cursor lane_step, int live,
                       index_t position, int known, cplx value)
{
    constant pass_side *side = &pass->in;
    value.im *= conjugating_sign(side) * directing_sign(side, mem);
    if (USES_FACTORS && side->factors != NO_TABLE) {
        const cplx factor = factor_at(side, mem, lane_step, live, position);
        const bool is_sample = side->element == ELEMENT_REAL && is_sample_rule(side->rule);
        value = is_sample ? make(value.re * factor.re, value.re * factor.im) : multiply(value, factor);
    }
    if (USES_FOUR_STEP && side->twiddles != NO_TABLE) {
        const bool mirrored = side->rule == RULE_HERMITIAN && 2 * position > side->period;
        const cplx twiddle = four_step_twiddle(side, mem, line, lane_step, live,
                                               mirrored ? side->period - position : position, mirrored ? 0 : known);
        value = multiply(value, mirrored ? conjugate(twiddle) : twiddle);
    }
    return USES_ROW_TWIDDLES ? with_row_twiddle(side, mem, line, value) : value;
}

/* From what the DFT gave to what is written at a position. */
INLINE cplx before_store(constant fft_pass *pass, const memory *mem, cursor line, cursor lane_step, int live,
                         index_t position, int known, cplx value)
{
    constant pass_side *side = &pass->out;
    value = scale_by(value, headroom_of(pass));
    value.im *= conjugating_sign(side);
    if (USES_ROW_TWIDDLES) value = with_row_twiddle(side, mem, line, value);
    if (USES_FOUR_STEP && side->twiddles != NO_TABLE && counts(&side->axes[0], position))
        value = multiply(value, four_step_twiddle(side, mem, line, lane_step, live, position, known));
    if (USES_FACTORS && side->factors != NO_TABLE)
        value = multiply(value, factor_at(side, mem, lane_step, live, position));
    const real scale = scale_of(side, mem);
    value = make(value.re * scale, value.im * (scale * directing_sign(side, mem)));
    if (side->element == ELEMENT_POWER) value.re = value.re * value.re + value.im * value.im;
    if (USES_CONVERSIONS && side->element == ELEMENT_MAGNITUDE) value.re = magnitude(value);
    return value;
}

#if !HAS_LANES
INLINE cplx load_value(constant fft_pass *pass, const memory *mem, cursor line, index_t point, int known)
{
    const index_t position = position_of(&pass->in, line, point);
    return after_load(pass, mem, line, line, 1, position, known, spread(read_position(&pass->in, mem, line, position)));
}

INLINE void store_value(constant fft_pass *pass, const memory *mem, cursor line, index_t point, int known, cplx value)
{
    const index_t position = position_of(&pass->out, line, point);
    value = before_store(pass, mem, line, line, 1, position, known, value);
    write_position(&pass->out, mem, line, position, make_pair(value.re, value.im));
}

/* A point is one element, or two samples that may lie apart. */
INLINE cplx load_packed(constant fft_pass *pass, const memory *mem, cursor line, index_t j, int known)
{
    if (USES_SINGLE_REALS && loads_samples(pass))
        return make(load_value(pass, mem, line, 2 * j, 0).re, load_value(pass, mem, line, 2 * j + 1, 0).re);
    return load_value(pass, mem, line, j, known);
}

INLINE void store_packed(constant fft_pass *pass, const memory *mem, cursor line, index_t k, int known, cplx value)
{
    if (!USES_SINGLE_REALS || !stores_samples(pass)) {
        store_value(pass, mem, line, k, known, value);
    } else {
        store_value(pass, mem, line, 2 * k, 0, make(value.re, 0));
        store_value(pass, mem, line, 2 * k + 1, 0, make(value.im, 0));
    }
}
#endif
