/* Setting up loops of unknown length costs a short line more than its arithmetic. So the commonest short lines are
 * compiled with every count known. */

/* One butterfly, which needs no work area. */
INLINE void transform_short_lines(const fft_pass *pass, const memory *mem, const host_launch *launch, int length)
{
    const pass_side *in = &pass->in, *out = &pass->out;
    const real *restrict roots = (const real *)launch->roots + roots_start(length);
    const real in_sign = conjugating_sign(in) * directing_sign(in, mem), scale = scale_of(out, mem),
               out_sign = conjugating_sign(out) * directing_sign(out, mem);
    for (count_t number = 0; number < (count_t)launch->lines; number++) {
        const line_cursor line = find_line(pass, mem, number);
        const real *from = run_start(in, mem, &line.in);
        real *to = run_start(out, mem, &line.out);
        cplx x[MAX_RADIX], y[MAX_RADIX];

        unrolled_for (int j = 0; j < length; j++) y[j] = x[j] = read_point(from, j * in->axes[0].stride, in_sign);
        if (pass->transform == BINS_TO_REAL) {
            const cplx last = read_point(from, length * in->axes[0].stride, 1);
            x[0] = pack_stored_bins(make(y[0].re, 0), make(last.re, 0), real_twiddle(pass, mem, 0));
            unrolled_for (int k = 1; k < length; k++)
                x[k] = pack_stored_bins(y[k], y[length - k], real_twiddle(pass, mem, k));
        }
        butterfly(x, length, roots);
        if (pass->transform == REAL_TO_BINS) {
            unrolled_for (int k = 0; k < length; k++) y[k] = x[k];
            unrolled_for (int k = 0; 2 * k <= length; k++) {
                const bin_pair bins = unpack_bins(y[k], y[(length - k) % length], real_twiddle(pass, mem, k));
                if (k == 0) write_point(to, length * out->axes[0].stride, bins.high, scale, out_sign);
                else x[length - k] = conjugate(bins.high);
                x[k] = bins.low;
            }
        }
        unrolled_for (int k = 0; k < length; k++) write_point(to, k * out->axes[0].stride, x[k], scale, out_sign);
    }
}

/* Two stages, each of which is then a few vector instructions. */
INLINE void transform_in_two_stages(const fft_pass *pass, const memory *mem, const host_launch *launch, int first_radix,
                                    int second_radix)
{
    const real *roots = launch->roots;
    const index_t length = first_radix * second_radix;
    const work_line ends = line_at(mem->scratch + launch->to, length), middle = line_at(ends.re + 2 * length, length);
    for (count_t number = 0; number < (count_t)launch->lines; number++) {
        const line_cursor line = find_line(pass, mem, number);
        load_run(&pass->in, mem, &line.in, ends, length);
        run_butterflies(ends, middle, second_radix, first_radix, 1, NULL, roots + roots_start(first_radix));
        run_butterflies(middle, ends, first_radix, second_radix, first_radix, mem->tables + pass->stages[1].twiddles,
                        roots + roots_start(second_radix));
        store_run(&pass->out, mem, &line.out, ends, length);
    }
}

#define DEFINE_LINES(name, function, ...)                                                                              \
    APART void name(const fft_pass *restrict pass, const memory *restrict mem, const host_launch *restrict launch)     \
    {                                                                                                                  \
        function(pass, mem, launch, __VA_ARGS__);                                                                      \
    }

#define SHORT_LENGTHS(DO) DO(2) DO(3) DO(4) DO(5) DO(6) DO(7) DO(8) DO(9) DO(10) DO(12) DO(14) DO(15) DO(16)
#define DEFINE_SHORT_LINES(length) DEFINE_LINES(short_lines_##length, transform_short_lines, length)
#define NAME_SHORT_LINES(length) [length] = short_lines_##length,
SHORT_LENGTHS(DEFINE_SHORT_LINES)

#define RADIX_PAIRS(DO) DO(4, 4) DO(4, 5) DO(8, 4) DO(8, 8)
#define DEFINE_STAGED_LINES(first, second)                                                                             \
    DEFINE_LINES(staged_lines_##first##_##second, transform_in_two_stages, first, second)
#define NAME_STAGED_LINES(first, second) [first][second] = staged_lines_##first##_##second,
RADIX_PAIRS(DEFINE_STAGED_LINES)

/* NULL unless the pass is of such lines. */
INLINE lines_function *find_short_lines(const fft_pass *pass)
{
    static lines_function *const by_length[] = {SHORT_LENGTHS(NAME_SHORT_LINES)};
    static lines_function *const by_radices[9][9] = {RADIX_PAIRS(NAME_STAGED_LINES)};
    const int first = pass->stages[0].radix, second = pass->stages[1].radix;
    if (convolves(pass->transform) || pass->real_radix || !is_one_run(&pass->in) || !is_one_run(&pass->out))
        return NULL;
    if (pass->transform == COMPLEX_DFT && pass->stage_count == 2 && first <= 8 && second <= 8 &&
        by_radices[first][second])
        return by_radices[first][second];
    return pass->lengths[0] < COUNT_OF(by_length) ? by_length[pass->lengths[0]] : NULL;
}
