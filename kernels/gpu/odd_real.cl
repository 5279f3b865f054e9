/* A real DFT of odd length, in either direction, as ops/odd_real.cl explains. */
#include "core/fft.cl"
#include "gpu/transfer.cl"
#include "ops/odd_real.cl"

/* On the way back, each bin but bin 0 gives two samples. */
INLINE void share_samples(tile_view *tile, const line_range *lines)
{
    const deal d = loading_deal();
    cplx numbers[2 * ITEM_POINTS];
    load_rows(lines, numbers, d);
    start_writing(tile);
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        const hand mine = hand_by_rows(d, round);
        if (!mine.exists) continue;

        local real *samples = shared_samples(tile, 0, mine.line, 0);
        const bool gives_two = PASS->transform == BINS_TO_ODD && mine.number > 0;
        samples[mine.number] = gives_two ? sum_of_parts(numbers[round]) : numbers[round].re;
        if (gives_two) samples[odd_length(PASS) - mine.number] = difference_of_parts(numbers[round]);
    }
    start_reading(tile);
}

INLINE real take_sample(const tile_view *tile, const line_range *lines, hand mine, int offset)
{
    if (LAYOUT->in.by_rows) return shared_samples(tile, 0, mine.line, 0)[mine.number + offset];
    if (!may_load(lines, mine.line)) return 0;
    return load_point(lines->mem, cursor_of(lines, mine.line).in, mine.number, offset).re;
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
            unrolled_for (int r = 0; r < radix; r++) samples[r] = make(take_sample(tile, lines, mine, r * d.hands), 0);
        else clear_points(samples, radix);
    }
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        if (!hand_in_turn(d, round).exists) continue;
        butterfly(points + round * radix, radix, roots_of_unity + PASS->stages[0].roots);
        unrolled_for (int k = 0; k < d.size; k++) x[round * d.size + k] = points[round * radix + k];
    }
}

/* Bin k, with k at most n/2. On the way back it gives two samples. */
INLINE void store_bin(const line_range *lines, int line, int k, cplx bin)
{
    const hand itself = {true, line, k}, mirror = {true, line, odd_length(PASS) - k};
    if (k == 0) bin.im = 0;
    store_number(lines, itself, PASS->transform == ODD_TO_BINS ? bin : make(difference_of_parts(bin), 0));
    if (PASS->transform == BINS_TO_ODD && k > 0) store_number(lines, mirror, make(sum_of_parts(bin), 0));
}

/* Each point goes to the place of its bin: in local memory if the tile is stored by rows, and otherwise in the array. A
 * hand spans the line, so only its middle point can be on either side of n/2. */
INLINE void place_bins(const tile_view *tile, const line_range *lines, const cplx *x)
{
    const deal d = output_deal(FIRST_DFT);
    const int n = odd_length(PASS);
    unrolled_for (int round = 0; round < rounds_of(d); round++) {
        const hand mine = hand_in_turn(d, round);
        if (LAYOUT->out.by_rows ? !mine.exists : !is_stored(lines, mine)) continue;
        unrolled_for (int r = 0; r < d.size; r++) {
            const int bin = bin_of_point(PASS, mine.number) + r * (n / d.size);
            const bool is_mirrored = r == d.size / 2 ? 2 * bin > n : r > d.size / 2;
            if (is_mirrored && repeats_its_mirror(PASS, mine.number)) continue;

            const int k = is_mirrored ? n - bin : bin;
            const cplx value = is_mirrored ? conjugate(x[round * d.size + r]) : x[round * d.size + r];
            if (LAYOUT->out.by_rows) *slot_in_row(tile, d.exchange_number, mine.line, 0, k) = part_of(tile, value);
            else store_bin(lines, mine.line, k, value);
        }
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
        if (is_stored(lines, mine)) store_bin(lines, mine.line, mine.number, x[round]);
    }
}

INLINE void transform_tile(tile_view *tile, const line_range *lines)
{
    cplx x[ITEM_POINTS] = {0};
    if (LAYOUT->in.by_rows) share_samples(tile, lines);
    if (has_real_butterfly(PASS, LAYOUT)) {
        run_real_stage(tile, lines, x);
        RUN_LATER_STAGES(FIRST_DFT, LAYOUT->dft_stages);
    } else {
        fft(tile, x, FIRST_DFT);
    }
    if (LAYOUT->out.by_rows) store_bins_by_rows(tile, lines, x);
    else place_bins(tile, lines, x);
}
