/* A real DFT of odd length, in either direction, as ops/odd_real.cl explains. In a 2D or 3D tile the mirror of a bin or
 * of a sample is mirrored on every axis. */
#include "core/fft.cl"
#include "gpu/transfer.cl"
#include "ops/odd_real.cl"

/* A row of n samples has room for one more. */
INLINE local real *row_of_samples(const tile_view *tile, int line, int row)
{
    return shared_samples(tile, 0, line, 0) + row * (odd_length(PASS) + 1);
}

/* Bins 0 of a row and of its mirror are both stored, and only their symmetric part counts. So on the way back sample 0
 * is the mean of what each of them gives, and the mirror's waits as sample n. */
INLINE bool has_two_first_samples(void) { return PASS->transform == BINS_TO_ODD && rows_in_line(PASS) > 1; }

INLINE void share_bin(const tile_view *tile, hand mine, cplx bin)
{
    const int k = mine.number, other = mirror_row(mine.row);
    if (k == 0 && mine.row == other) bin.im = 0;
    row_of_samples(tile, mine.line, mine.row)[k] = sum_of_parts(bin);
    row_of_samples(tile, mine.line, other)[odd_length(PASS) - k] = difference_of_parts(bin);
}

INLINE void stow_samples(tile_view *tile, const line_range *lines)
{
    const deal d = loading_deal();
    cplx numbers[2 * ITEM_POINTS];
    load_rows(lines, numbers, d);
    start_writing(tile);
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        const hand mine = hand_by_rows(d, round);
        if (!mine.exists) continue;
        if (PASS->transform == BINS_TO_ODD) share_bin(tile, mine, numbers[round]);
        else row_of_samples(tile, mine.line, mine.row)[mine.number] = numbers[round].re;
    }
    start_reading(tile);
}

/* Sample r of a butterfly. */
INLINE real take_sample(const tile_view *tile, const line_range *lines, deal d, hand mine, int r)
{
    const int offset = r * d.stride;
    const hand at = {true, mine.line, column_of(mine.number, d.stride) + offset, row_of(mine.number, d.stride), offset};
    if (!LAYOUT->in.by_rows) return load_number(lines, d, at).re;

    local const real *samples = row_of_samples(tile, at.line, at.row);
    if (has_two_first_samples() && at.number == 0) return samples[0] / 2 + samples[odd_length(PASS)] / 2;
    return samples[at.number];
}

/* The first stage's deal has a hand for each butterfly, with room for the bins that are kept. A compiler that sees that
 * the imaginary parts are zero drops half of the arithmetic. */
INLINE void run_real_stage(const tile_view *tile, const line_range *lines, cplx *x)
{
    const deal d = deal_before(PASS, LAYOUT, 0);
    const int radix = PASS->real_radix;
    cplx points[2 * ITEM_POINTS];
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        const hand mine = hand_in_turn(d, round);
        cplx *samples = points + round * radix;
        if (mine.exists)
            unrolled_for (int r = 0; r < radix; r++) samples[r] = make(take_sample(tile, lines, d, mine, r), 0);
        else clear_points(samples, radix);
    }
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        if (!hand_in_turn(d, round).exists) continue;
        butterfly(points + round * radix, radix, roots_of_unity + PASS->stages[0].roots);
        unrolled_for (int k = 0; k < d.size; k++) x[round * d.size + k] = points[round * radix + k];
    }
}

/* A bin whose column is at most n/2. On the way back it gives two samples. */
INLINE void store_bin(const line_range *lines, cell at, cplx bin)
{
    const hand itself = {true, at.line, at.column, at.row};
    const hand mirror = {true, at.line, odd_length(PASS) - at.column, mirror_row(at.row)};
    if (at.column == 0 && rows_in_line(PASS) == 1) bin.im = 0;
    store_number(lines, itself, PASS->transform == ODD_TO_BINS ? bin : make(difference_of_parts(bin), 0));
    if (PASS->transform == BINS_TO_ODD && at.column > 0) store_number(lines, mirror, make(sum_of_parts(bin), 0));
}

/* Point r of a hand goes to the place of its bin: in local memory if the tile is stored by rows, and otherwise in the
 * array. The hand runs down a column, or else its bins lie evenly along its row. In that case only the middle one can
 * be on either side of n/2, and saying so spares the others a test. */
INLINE void place_bin_of_hand(const tile_view *tile, const line_range *lines, deal d, hand mine, int r, cplx point)
{
    const int n = odd_length(PASS), first = cell_in_hand(d, mine, 0).column, row = cell_in_hand(d, mine, r).row;
    const bool spans_row = rows_in_line(PASS) == 1;
    const int k = (int)bin_of_point(PASS->real_radix, first) + (spans_row ? r * (n / d.size) : 0);
    const bool is_mirrored = spans_row && r != d.size / 2 ? r > d.size / 2 : 2 * k > n;
    if (is_mirrored && repeats_its_mirror(PASS, first)) return;

    const cell at = {mine.line, is_mirrored ? mirror_row(row) : row, is_mirrored ? n - k : k};
    const cplx bin = is_mirrored ? conjugate(point) : point;
    if (LAYOUT->out.by_rows) *slot_in_row(tile, d.exchange_number, at.line, at.row, at.column) = part_of(tile, bin);
    else store_bin(lines, at, bin);
}

INLINE void place_bins(const tile_view *tile, const line_range *lines, const cplx *x)
{
    const deal d = output_deal(FIRST_DFT);
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        const hand mine = hand_in_turn(d, round);
        if (LAYOUT->out.by_rows ? !mine.exists : !is_stored(lines, mine)) continue;
        unrolled_for (int r = 0; r < d.size; r++) place_bin_of_hand(tile, lines, d, mine, r, x[round * d.size + r]);
    }
}

INLINE void store_bins_by_rows(tile_view *tile, const line_range *lines, cplx *x)
{
    const deal d = storing_deal();
    for_each_part(tile)
    {
        start_writing(tile);
        place_bins(tile, lines, x);
        start_reading(tile);
        take_points(tile, x, d);
    }
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        const hand mine = hand_by_rows(d, round);
        if (is_stored(lines, mine)) store_bin(lines, cell_in_hand(d, mine, 0), x[round]);
    }
}

INLINE void transform_tile(tile_view *tile, const line_range *lines)
{
    cplx x[ITEM_POINTS] = {0};
    if (LAYOUT->in.by_rows) stow_samples(tile, lines);
    if (has_real_butterfly(PASS, LAYOUT)) {
        run_real_stage(tile, lines, x);
        RUN_LATER_STAGES(FIRST_DFT, LAYOUT->dft_stages);
    } else {
        fft(tile, x, FIRST_DFT);
    }
    if (LAYOUT->out.by_rows) store_bins_by_rows(tile, lines, x);
    else place_bins(tile, lines, x);
}
