/* Chooses how the lines of one axis are transformed, and finishes each pass that results. */
#include "planner/planner.h"

bool line_fits(const planner *p, const draft *pass, int64_t points)
{
    return points <= MAX_RADIX || pass->is_column_pass || p->family->line_fits(p, pass, points);
}

/* A real DFT is also a complex one with no imaginary parts. That is twice the work, but needs no even length. */
void make_complex(draft *pass)
{
    fft_pass *made = &pass->pass;
    if (made->transform == REAL_TO_BINS) made->out.axes[0].end = made->out.period / 2 + 1;
    if (is_real_transform(made->transform)) made->transform = made->transform == REAL_CONVOLVE ? CONVOLVE : COMPLEX_DFT;
}

/* Lets a side read each two neighbouring reals as one complex number, if they are always aligned so. */
static void pair_up(const planner *p, draft *made, int side)
{
    fft_pass *pass = &made->pass;
    pass_side *reals = side_at(pass, side);
    axis_map *map = &reals->axes[0];
    index_t *halved[8 + 2 * MAX_LOOPS] = {
        &map->first, &map->end, &map->shift, &map->wrap, &map->count, &made->runs[side].first, &made->runs[side].count};
    int count = 7;
    for (int a = 1; a < pass->axis_count; a++) halved[count++] = &reals->axes[a].stride;
    for (int i = 0; i < pass->loop_count; i++) {
        if (pass->loops[i].length == 1) continue;
        halved[count++] = &step_at(&pass->loops[i], side)->address;
        halved[count++] = &step_at(&pass->loops[i], side)->slide;
    }

    bool aligned = reals->buffer == BUFFER_SCRATCH || p->problem->arrays[reals->buffer].info.offset % 2 == 0;
    for (int i = 0; i < count; i++) aligned = aligned && *halved[i] % 2 == 0;
    if (!aligned || reals->rule != RULE_PLAIN || reals->callback || reals->factors != NO_TABLE || map->step != 1 ||
        map->stride != 1)
        return;
    for (int i = 0; i < count; i++) *halved[i] /= 2;
    reals->paired = true;
    reals->element = ELEMENT_COMPLEX;
}

/* A real pass meets only bins 0 to n/2, and itself drops what a real signal cannot have. */
static void simplify_bins(pass_side *bins)
{
    if (bins->rule != RULE_HERMITIAN || bins->element == ELEMENT_REAL) return;
    bins->rule = RULE_PLAIN;
    bins->axes[0].end = bins->axes[0].count;
    bins->axes[0].count = 0;
}

static void pack_reals(planner *p, draft *made)
{
    fft_pass *pass = &made->pass;
    pass->real_twiddles = table_add(&p->plan->tables, (table_request){TABLE_HALF_TURN, .n = data_points(pass)});
    if (takes_samples(pass->transform)) pair_up(p, made, IN);
    else simplify_bins(&pass->in);
    if (gives_samples(pass->transform)) pair_up(p, made, OUT);
    else simplify_bins(&pass->out);
}

static void finish_pass(planner *p, draft *pass)
{
    for (int side = IN; side <= OUT; side++) {
        const table_request *factors = &pass->factors[side];
        if (factors->phase.period || factors->window || factors->chirp)
            side_at(&pass->pass, side)->factors = table_add(&p->plan->tables, *factors);
    }
    if (pass->chirp_filter.n) pass->pass.filter = table_add(&p->plan->tables, pass->chirp_filter);
    const bool is_real = is_real_transform(pass->pass.transform);
    pass->pass.lengths[0] = is_real ? pass->dft_length / 2 : pass->dft_length;
    if (is_real) pack_reals(p, pass);
    if (pass->pass.real_radix) simplify_bins(side_at(&pass->pass, pass->pass.transform == ODD_TO_BINS ? OUT : IN));
    add_draft(p, pass);
}

/* Makes an odd real line the points that its first stage keeps, unless the family must transform all of them. A lone
 * butterfly gains nothing by it. */
static bool try_real_stage(const planner *p, draft *pass)
{
    const int transform = pass->pass.transform;
    const int64_t n = pass->dft_length;
    const bool is_odd_real = n % 2 && (transform == REAL_TO_BINS || transform == BINS_TO_REAL),
               is_joined = pass->pass.axis_count > 1;
    if (n <= MAX_RADIX && !is_joined) return false;
    if (!is_odd_real || !p->family->has_real_stage || n > INT32_MAX) return false;

    draft real = *pass;
    real.pass.transform = transform == REAL_TO_BINS ? ODD_TO_BINS : BINS_TO_ODD;
    real.pass.real_radix = pass->primes[0] ? (int)pass->primes[0] : choose_real_radix(p, n);
    real.dft_length = n / real.pass.real_radix * kept_bins(real.pass.real_radix);
    if (!is_joined && !line_fits(p, &real, real.dft_length)) return false;
    *pass = real;
    return true;
}

void plan_line(planner *p, draft pass)
{
    const int64_t length = pass.dft_length;
    const bool packs = is_real_transform(pass.pass.transform) && length % 2 == 0;
    const int64_t points = packs ? length / 2 : length;
    if (p->status != CLFFT_CT_OK) return;

    if (!choose_prime_stages(p, &pass, points)) {
        plan_prime_line(p, pass);
    } else if (try_real_stage(p, &pass) || pass.pass.axis_count > 1 || line_fits(p, &pass, points)) {
        if (!packs) make_complex(&pass);
        explain_prime_stages(p, &pass);
        finish_pass(p, &pass);
    } else {
        plan_split_line(p, pass);
    }
}
