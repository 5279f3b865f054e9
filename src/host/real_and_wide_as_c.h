/* The host's stages for odd real lines (kernels/ops/odd_real.cl) and for large primes (kernels/radix/wide.cl). They are
 * Stockham's, as the others are. A line's samples lie in the plane of its real parts. */

INLINE void run_real_butterflies(const real *samples, work_line to, index_t butterflies, int radix,
                                 const real *restrict roots)
{
    independent_for (index_t i = 0; i < butterflies; i++) {
        cplx x[MAX_RADIX];
        unrolled_for (int r = 0; r < radix; r++) x[r] = make(samples[i + r * butterflies], 0);
        dft_small(x, 1, radix, roots, 1);
        unrolled_for (int k = 0; k < kept_bins(radix); k++) put_point(to, i * kept_bins(radix) + k, x[k]);
    }
}

#define REAL_STAGE_OF_RADIX(name, radix_)                                                                              \
    APART void name(real *from, real *to, index_t plane, index_t length, const pass_stage *stage,                      \
                    const host_launch *launch)                                                                         \
    {                                                                                                                  \
        run_real_butterflies(from, line_at(to, plane), length / stage->radix, radix_,                                  \
                             (const real *)launch->roots + stage->roots);                                              \
    }
REAL_STAGE_OF_RADIX(real_stage_3, 3)
REAL_STAGE_OF_RADIX(real_stage_5, 5)
REAL_STAGE_OF_RADIX(real_stage_7, 7)
REAL_STAGE_OF_RADIX(real_stage_11, 11)
REAL_STAGE_OF_RADIX(real_stage_13, 13)
REAL_STAGE_OF_RADIX(real_stage_any, stage->real_radix)

INLINE void run_wide_butterflies(work_line from, work_line to, index_t butterflies, const pass_stage *stage,
                                 const real2 *tables, bool is_real)
{
    const index_t done = stage->done;
    for (index_t i = 0; i < butterflies; i++) {
        const index_t k = i % done;
        cplx x[MAX_WIDE_RADIX];
        x[0] = is_real ? make(from.re[i], 0) : point_at(from, i);
        for (int r = 1; r < butterfly_radix(stage); r++) {
            x[r] = is_real ? make(from.re[i + r * butterflies], 0) : point_at(from, i + r * butterflies);
            if (done > 1) x[r] = multiply(x[r], spread(tables[stage->twiddles + r * done + k]));
        }
        dft_wide(x, butterfly_radix(stage), is_real, as_ints(tables + stage->powers), tables + stage->roots);
        for (int r = 0; r < stage->radix; r++) put_point(to, (i - k) * stage->radix + k + r * done, x[r]);
    }
}

APART void wide_stage(real *from, real *to, index_t plane, index_t length, const pass_stage *stage,
                      const host_launch *launch)
{
    const work_line points = line_at(from, plane), bins = line_at(to, plane);
    if (stage->real_radix) run_wide_butterflies(points, bins, length / stage->radix, stage, launch->tables, true);
    else run_wide_butterflies(points, bins, length / stage->radix, stage, launch->tables, false);
}

/* NULL unless the stage is real or wide. */
INLINE stage_function *find_real_or_wide_stage(const pass_stage *stage)
{
    static stage_function *const real_stages[MAX_RADIX] = {
        [3] = real_stage_3, [5] = real_stage_5, [7] = real_stage_7, [11] = real_stage_11, [13] = real_stage_13};
    if (is_wide(stage)) return wide_stage;
    if (!stage->real_radix) return NULL;
    return real_stages[stage->real_radix] ? real_stages[stage->real_radix] : real_stage_any;
}

APART void turn_bins_to_samples(work_line line, index_t n)
{
    independent_for (index_t k = 1; k <= n / 2; k++) {
        const cplx bin = point_at(line, k);
        line.re[k] = sum_of_parts(bin), line.re[n - k] = difference_of_parts(bin);
    }
}

APART void sort_odd_results(const fft_pass *restrict pass, const int *order, work_line from, work_line to)
{
    const int count = (int)side_positions(pass, true);
    for (int j = 0; j < count; j++)
        put_point(to, j, odd_result(pass, j, order[j], point_at(from, slot_in_entry(order[j]))));
}
