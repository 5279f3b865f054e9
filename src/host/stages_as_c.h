/* One DFT in each lane. As in kernels/cpu/stages.cl, the stages work in place and leave the bins digit-reversed. But
 * here the first stage to run fetches its points from wherever they are, and the last puts its bins in order. */

/* Where the points of LANES DFTs lie: in a work area, or in an array where each is LANES complex numbers in a row. */
typedef struct {
    real *start;
    index_t step; /* reals from one point to the next in an array, or 0 for a work area */
} point_set;

INLINE point_set in_area(cplx *area) { return (point_set){(real *)area, 0}; }
INLINE point_set in_array(const real *start, index_t step) { return (point_set){(real *)start, step}; }

/* What an array's numbers are multiplied by: the imaginary parts that are read, and both parts that are written. */
typedef struct {
    real in_sign, out_re, out_im;
} array_factors;

/* What the stages of one call share. */
typedef struct {
    const real2 *tables;
    array_factors factors;
    pair_mask live; /* the lanes that an array has */
} stage_setting;

INLINE cplx read_points(const real *from) { return read_live_points(from, mask_for_points(LANES)); }
INLINE void write_points(real *to, cplx value) { write_live_points(to, value, mask_for_points(LANES)); }

INLINE cplx scaled_parts(cplx value, real re_factor, real im_factor)
{
    return make(value.re * re_factor, value.im * im_factor);
}

INLINE void take_points(const stage_setting *setting, point_set from, index_t first, index_t apart, cplx *x, int radix)
{
    if (from.step) {
        const pair_mask live = setting->live;
        const real *point = from.start + first * from.step, sign = setting->factors.in_sign;
        unrolled_for (int r = 0; r < radix; r++, point += apart * from.step) {
            x[r] = read_live_points(point, live);
            x[r].im *= sign;
        }
    } else {
        const cplx *point = (const cplx *)from.start + first;
        unrolled_for (int r = 0; r < radix; r++, point += apart) x[r] = make(point->re, point->im);
    }
}

INLINE void put_bins(const stage_setting *setting, point_set to, index_t first, index_t apart, const cplx *x, int radix)
{
    if (to.step) {
        const pair_mask live = setting->live;
        const array_factors factors = setting->factors;
        real *bin = to.start + first * to.step;
        unrolled_for (int r = 0; r < radix; r++, bin += apart * to.step)
            write_live_points(bin, scaled_parts(x[r], factors.out_re, factors.out_im), live);
    } else {
        cplx *bin = (cplx *)to.start + first;
        unrolled_for (int r = 0; r < radix; r++, bin += apart) bin->re = x[r].re, bin->im = x[r].im;
    }
}

INLINE void put_twiddled(cplx *to, index_t apart, const cplx *x, const real2 *twiddles, int radix)
{
    to->re = x[0].re, to->im = x[0].im;
    unrolled_for (int r = 1; r < radix; r++) *(to += apart) = multiply(x[r], spread(twiddles[r]));
}

INLINE void any_butterfly(const real2 *tables, const lane_stage *stage, cplx *x, int radix, bool is_unrolled)
{
    const real2 *roots = tables + stage->roots;
    if (is_unrolled) butterfly(x, radix, &roots->x);
    else if (radix <= MAX_RADIX) dft_odd(x, 1, radix, &roots->x, 1);
    else dft_wide(x, radix, false, as_ints(tables + stage->powers), roots);
}

/* Its butterflies' points lie `span` apart, and their results stay in those places of a work area. */
INLINE void run_twiddled_stage(const lane_stage *stage, const stage_setting *setting, point_set from, point_set to,
                               cplx *x, int radix, bool is_unrolled)
{
    const index_t span = stage->span;
    for (index_t start = 0; start < stage->butterflies * radix; start += span * radix) {
        for (index_t k = 0; k < span; k++) {
            take_points(setting, from, start + k, span, x, radix);
            any_butterfly(setting->tables, stage, x, radix, is_unrolled);
            put_twiddled((cplx *)to.start + start + k, span, x, setting->tables + stage->twiddles + k * radix, radix);
        }
    }
}

/* Butterfly k of the last stage to run gives bins k, k + length / radix, and so on. */
INLINE void run_last_stage(const lane_stage *stage, const stage_setting *setting, point_set from, point_set to, cplx *x,
                           int radix, bool is_unrolled)
{
    for (index_t k = 0, first = 0;; first = as_ints(setting->tables + stage->bin_order)[k]) {
        take_points(setting, from, first, 1, x, radix);
        any_butterfly(setting->tables, stage, x, radix, is_unrolled);
        put_bins(setting, to, k, stage->butterflies, x, radix);
        if (++k == stage->butterflies) return;
    }
}

typedef void stage_function(const lane_stage *stage, const stage_setting *setting, point_set from, point_set to);

#define DEFINE_STAGE(kind, name, radix, room, is_unrolled)                                                             \
    APART void kind##_of_##name(const lane_stage *stage, const stage_setting *setting, point_set from, point_set to)   \
    {                                                                                                                  \
        cplx x[room];                                                                                                  \
        run_##kind(stage, setting, from, to, x, radix, is_unrolled);                                                   \
    }
#define DEFINE_UNROLLED_STAGE(kind, radix) DEFINE_STAGE(kind, radix, radix, radix, true)
#define NAME_UNROLLED_STAGE(kind, radix) [radix] = (any_function *)kind##_of_##radix,

// clang-format off
#define UNROLLED_RADICES(DO, kind)                                                                                     \
    DO(kind, 2) DO(kind, 3) DO(kind, 4) DO(kind, 5) DO(kind, 6) DO(kind, 7) DO(kind, 8) DO(kind, 9) DO(kind, 10)       \
    DO(kind, 11) DO(kind, 12) DO(kind, 13) DO(kind, 14) DO(kind, 15) DO(kind, 16)

UNROLLED_RADICES(DEFINE_UNROLLED_STAGE, twiddled_stage)
UNROLLED_RADICES(DEFINE_UNROLLED_STAGE, last_stage)
DEFINE_UNROLLED_STAGE(last_stage, 1)
DEFINE_STAGE(twiddled_stage, prime, stage->radix, MAX_WIDE_RADIX, false)
DEFINE_STAGE(last_stage, prime, stage->radix, MAX_WIDE_RADIX, false)

#define TWIDDLED_STAGES {(any_function *)twiddled_stage_of_prime, UNROLLED_RADICES(NAME_UNROLLED_STAGE, twiddled_stage)}
#define LAST_STAGES                                                                                                    \
    {(any_function *)last_stage_of_prime, NAME_UNROLLED_STAGE(last_stage, 1) UNROLLED_RADICES(NAME_UNROLLED_STAGE, last_stage)}
// clang-format on

/* The stages work in `area`, which may be where the points come from but not where they go. */
INLINE void run_dft(const lane_dft *dft, const stage_setting *setting, point_set from, cplx *area, point_set to)
{
    for (const lane_stage *stage = dft->stages + dft->stage_count - 1; stage > dft->stages; stage--) {
        ((stage_function *)stage->run)(stage, setting, from, in_area(area));
        from = in_area(area);
    }
    ((stage_function *)dft->stages[0].run)(dft->stages, setting, from, to);
}
