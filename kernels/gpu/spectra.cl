/* What happens to a spectrum while it is in the tile: unpacking a real signal's, packing it again, and filtering it. */

/* Bin k of a row, for k from 0 to the row's length h. The packed spectrum repeats: Z[h] is Z[0]. */
INLINE cplx unpacked_bin(const tile_view *tile, int line, int row, int k)
{
    const int h = (int)PASS->lengths[0];
    const cplx z = spread(*slot(tile, line, row * h + (k == h ? 0 : k)));
    const cplx mirror = spread(*slot(tile, line, mirror_row(row) * h + (k == 0 ? 0 : h - k)));
    return unpack_bins(z, mirror, real_twiddle(PASS, tile->mem, k)).low;
}

INLINE cplx row_phase(const tile_view *tile, int row) { return spread(tile->mem->tables[PASS->row_phases + row]); }

/* A 2D DCT-II has Makhoul's order on both axes. Its last step along the columns, 2 Re(g V[row]) for real
 * data, is g V[row] + conj(g) V[-row] for the complex bins of the rows. */
INLINE cplx finished_bin(const tile_view *tile, int line, int row, int k)
{
    const cplx bin = unpacked_bin(tile, line, row, k);
    if (PASS->row_phases == NO_TABLE) return bin;
    const cplx g = row_phase(tile, row);
    return add(multiply(bin, g), multiply(unpacked_bin(tile, line, mirror_row(row), k), conjugate(g)));
}

INLINE cplx stored_bin(const tile_view *tile, int line, int row, int k)
{
    const int h = (int)PASS->lengths[0];
    return spread(*slot(tile, line, k == h ? spare_point(row) : row * h + k));
}

/* Likewise a 2D DCT-III starts along the columns, with g (x[row] + i x[-row]). */
INLINE cplx started_bin(const tile_view *tile, int line, int row, int k)
{
    const cplx bin = stored_bin(tile, line, row, k);
    if (PASS->row_phases == NO_TABLE || row == 0) return bin;
    return multiply(subtract(bin, times_minus_i(stored_bin(tile, line, mirror_row(row), k))), row_phase(tile, row));
}

/* Point `point` of the line whose DFT is the real output, from the bins in the tile. */
INLINE cplx packed_point(const tile_view *tile, int line, int point)
{
    const int h = (int)PASS->lengths[0], k = coordinate(point, 0);
    const int row = PASS->axis_count == 1 ? 0 : quotient(point, h), other = mirror_row(row);
    cplx bin = started_bin(tile, line, row, k);
    cplx mirror = started_bin(tile, line, other, h - k);

    /* Bins 0 and h are their own mirrors, so only their symmetric part counts: in 1D, the real part. */
    if (k == 0 && row == other) {
        bin.im = mirror.im = 0;
    } else if (k == 0) {
        bin = scale_by(add(bin, conjugate(started_bin(tile, line, other, 0))), (real)0.5f);
        mirror = scale_by(add(mirror, conjugate(started_bin(tile, line, row, h))), (real)0.5f);
    }
    return pack_stored_bins(bin, mirror, real_twiddle(PASS, tile->mem, k));
}

INLINE global const real2 *response_at(const tile_view *tile, int line, int first, int offset)
{
    index_t at = cursor_of(tile, line).filter;
    unrolled_for (int axis = 0; axis < PASS->axis_count; axis++)
        at += (coordinate(first, axis) + coordinate(offset, axis)) * PASS->filter_strides[axis];
    return filter_of(PASS, tile->mem) + at;
}

/* The same for a real convolution, from the packed spectrum in the tile. */
INLINE cplx filtered_point(const tile_view *tile, int line, int point)
{
    const int h = (int)PASS->lengths[0], k = coordinate(point, 0);
    const int row = PASS->axis_count == 1 ? 0 : quotient(point, h);
    const cplx mirror = spread(*slot(tile, line, mirror_row(row) * h + (k == 0 ? 0 : h - k)));
    global const real2 *at = response_at(tile, line, point, 0);
    const bin_pair response = {spread(at[0]), spread(at[h * PASS->filter_strides[0]])};
    return filter_packed(PASS, spread(*slot(tile, line, point)), mirror, real_twiddle(PASS, tile->mem, k), response);
}

/* Multiplies a butterfly's bins by the filter's. Rader's transform also adds x[0] to every result,
 * by way of bin 0, and finds X[0] as x[0] plus the sum of the rest, which is bin 0 as well. */
INLINE void apply_filter(const tile_view *tile, int line, int first, int stride, int radix, cplx *x)
{
    const cplx sum = x[0];
    unrolled_for (int r = 0; r < radix; r++)
        x[r] = filtered(PASS, x[r], spread(*response_at(tile, line, first, r * stride)));
    if (PASS->transform == RADER && first == 0) {
        local real2 *spare = slot(tile, line, spare_point(0));
        const cplx x0 = spread(*spare), bin0 = conjugate(add(x0, sum));
        x[0] = add(x[0], conjugate(x0));
        *spare = make_pair(bin0.re, bin0.im);
    }
}
