/* A line that is one butterfly needs no work area and no loops, whose setting up would cost more than its arithmetic.
 * This is compiled for each such length, so that the line stays in registers. */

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

#define SHORT_LENGTHS(DO) DO(2) DO(3) DO(4) DO(5) DO(6) DO(7) DO(8) DO(9) DO(10) DO(12) DO(14) DO(15) DO(16)

#define DEFINE_SHORT_LINES(length)                                                                                     \
    APART void short_lines_##length(const fft_pass *restrict pass, const memory *restrict mem,                         \
                                    const host_launch *restrict launch)                                                \
    {                                                                                                                  \
        transform_short_lines(pass, mem, launch, length);                                                              \
    }
SHORT_LENGTHS(DEFINE_SHORT_LINES)

#define NAME_SHORT_LINES(length) [length] = short_lines_##length,
static lines_function *const short_lines[MAX_RADIX + 1] = {SHORT_LENGTHS(NAME_SHORT_LINES)};

/* NULL unless the pass is of such lines. */
INLINE lines_function *find_short_lines(const fft_pass *pass)
{
    const bool suits =
        pass->lengths[0] <= MAX_RADIX && pass->transform < CONVOLVE && is_one_run(&pass->in) && is_one_run(&pass->out);
    return suits ? short_lines[pass->lengths[0]] : NULL;
}
