/* Between the bins of a real signal and the DFT of its packed samples, whose formulas are in ops/real.cl.
 *
 * Each result needs a point and its mirror, which another work-item holds, so all the points are shared first. The
 * formulas are linear. With IN_HALVES they are therefore applied to each part alone, and the two results added.
 */
#pragma once
#include "core/fft.cl"
#include "core/rows.cl"
#include "ops/real.cl"

/* Z[h-k], of the mirror row. The packed spectrum repeats: Z[h] is Z[0]. */
INLINE cplx shared_mirror(const tile_view *tile, int exchange, cell at)
{
    return shared_point(tile, exchange, (cell){at.line, mirror_row(at.row), mirror_index(at.column, row_length())});
}

INLINE cell in_mirror_row(cell at) { return (cell){at.line, mirror_row(at.row), at.column}; }

INLINE cplx half_turn_twiddle(const tile_view *tile, int k) { return spread(tile->tables[PASS->real_twiddles + k]); }
INLINE cplx row_phase(const tile_view *tile, int row) { return spread(tile->tables[PASS->row_phases + row]); }

/* ---- From points to bins. A row of h points has bins 0 to h. ---- */

INLINE cplx unpacked_bin(const tile_view *tile, cell at)
{
    const int exchange = last_exchange(PASS, LAYOUT), k = at.column;
    const cplx z = shared_point(tile, exchange, (cell){at.line, at.row, k == row_length() ? 0 : k});
    return unpack_bins(z, shared_mirror(tile, exchange, at), half_turn_twiddle(tile, k)).low;
}

/* One bin, once the result of fft() is shared.
 *
 * A 2D DCT-II has Makhoul's order on both axes. Its last step along the columns, 2 Re(g V[row]) for real
 * data, is g V[row] + conj(g) V[-row] for the complex bins of the rows. */
INLINE cplx finished_bin(const tile_view *tile, cell at)
{
    const cplx bin = unpacked_bin(tile, at);
    if (PASS->row_phases == NO_TABLE) return bin;
    const cplx g = row_phase(tile, at.row);
    return add(multiply(bin, g), multiply(unpacked_bin(tile, in_mirror_row(at)), conjugate(g)));
}

/* ---- From bins to points ---- */

/* Columns 0 and h of the bins are their own mirrors, so only their symmetric part counts. In a line of one row that is
 * the real part, which packed_point() takes by itself. A cosine transform's bins have no other part. */
INLINE void make_ends_symmetric(tile_view *tile)
{
    if (rows_in_line(PASS) == 1 || PASS->row_phases != NO_TABLE) return;
    const deal ends = {2 * rows_in_line(PASS), 1, 1};
    unrolled_for (int round = 0; round < rounds_of(ends); round++) {
        const hand mine = hand_in_turn(ends, round);
        const int row = quotient(mine.number, 2), other = mirror_row(row), k = modulo(mine.number, 2) * row_length();
        if (!mine.exists || row > other) continue;

        const cplx bin = shared_point(tile, 0, (cell){mine.line, row, k});
        const cplx mirror = shared_point(tile, 0, (cell){mine.line, other, k});
        const cplx symmetric = row == other ? make(bin.re, 0) : mean_of(bin, conjugate(mirror));
        *slot_in_row(tile, 0, mine.line, other, k) = part_of(tile, conjugate(symmetric));
        *slot_in_row(tile, 0, mine.line, row, k) = part_of(tile, symmetric);
    }
    start_reading(tile);
}

/* A 2D DCT-III starts along the columns, with g (x[row] + i x[-row]). */
INLINE cplx started_bin(const tile_view *tile, cell at)
{
    const cplx bin = shared_point(tile, 0, at);
    if (PASS->row_phases == NO_TABLE || at.row == 0) return bin;
    return multiply(add(bin, times_i(shared_point(tile, 0, in_mirror_row(at)))), row_phase(tile, at.row));
}

INLINE cplx packed_point(const tile_view *tile, cell at)
{
    const int h = row_length(), k = at.column;
    if (PASS->chirp_points && k >= h) return zero();
    cplx bin = started_bin(tile, at), mirror = started_bin(tile, (cell){at.line, mirror_row(at.row), h - k});
    if (rows_in_line(PASS) == 1 && k == 0) bin.im = mirror.im = 0;
    return pack_stored_bins(bin, mirror, half_turn_twiddle(tile, k));
}

/* Once the bins are shared, x becomes the points whose DFT is the packed samples, as fft() takes them. */
INLINE void take_packed_points(tile_view *tile, cplx *x)
{
    const deal d = input_deal(FIRST_DFT);
    make_ends_symmetric(tile);
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        const hand mine = my_hand(d, round);
        cplx *points = x + round * d.size;
        if (mine.exists)
            unrolled_for (int r = 0; r < d.size; r++)
                add_part(tile, &points[r], packed_point(tile, cell_in_hand(d, mine, r)));
        else clear_points(points, d.size);
    }
}
