/* A length with a large prime factor has no small butterflies, but its DFT is also a convolution, which
 * can be given a length that does.
 *
 * Rader's algorithm (kernels/core/rader_stage.cl) makes a prime n a circular convolution of n - 1. Bluestein's
 * (kernels/gpu/convolution.cl) makes any n a linear one, which may be padded at will. That doubles the line and then
 * transforms it twice, so where it can, a large prime takes a stage of its own and leaves the other factors theirs.
 */
#include "planner/planner.h"

static int64_t least_factor(int64_t n)
{
    for (int64_t factor = 2; factor * factor <= n; factor++)
        if (n % factor == 0) return factor;
    return n;
}

static bool is_prime(int64_t n) { return least_factor(n) == n; }

static void use_rader(planner *p, draft *pass, int64_t n)
{
    table_list *tables = &p->plan->tables;
    pass->pass.transform = RADER;
    pass->dft_length = n - 1;
    pass->pass.filter = table_add(tables, (table_request){TABLE_RADER_FILTER, .n = n});
    pass->pass.load_order = table_add(tables, (table_request){TABLE_RADER_LOAD_ORDER, .n = n});
    pass->pass.store_order = table_add(tables, (table_request){TABLE_RADER_STORE_ORDER, .n = n});
    EXPLAIN(p, "%" PRId64 " is prime: Rader's algorithm makes it a convolution of %" PRId64 ".\n", n, n - 1);
}

static void explain_bluestein(planner *p, int64_t n, int64_t padded)
{
    EXPLAIN(p,
            "%" PRId64 " has a prime factor above %" PRId64 ": Bluestein's algorithm makes it a convolution of %" PRId64
            ".\n",
            n, p->traits->largest_prime, padded);
}

static void use_bluestein(planner *p, draft *pass, int64_t n, int64_t padded)
{
    fft_pass *made = &pass->pass;
    made->transform = CONVOLVE;
    pass->dft_length = padded;
    pass->chirp_filter = (table_request){TABLE_CHIRP_FILTER, .n = n, .rows = made->out.axes[0].end,
                                         .columns = made->in.axes[0].end, .padded = padded};
    pass->factors[IN].chirp = 1;
    pass->factors[OUT].doubles = true;
    pass->factors[OUT].chirp = made->out.conjugate ? -1 : 1;
    explain_bluestein(p, n, padded);
}

/* A wide stage costs more with each prime, and Rader's stage overtakes it. For a line that is only that prime, so does
 * Bluestein's convolution, which is then at its shortest. */
enum { RADER_BEATS_WIDE = 61, RADER_BEATS_REAL_WIDE = 113, WIDEST_LONE_PRIME = 79 };

/* No chip holds a line with a larger factor, and to find that out should take no time. */
enum { LARGEST_STAGED_FACTOR = 1 << 24 };

static bool suits_rader(const planner *p, int64_t prime) { return p->traits->rader && is_smooth(p, prime - 1); }

/* A CPU would give a prime below MAX_RADIX the very butterfly that `largest_prime` rules out. */
static bool can_be_wide(const planner *p, int64_t prime)
{
    if (!p->family->has_wide_stage || (prime < MAX_RADIX && p->family != &gpu_family)) return false;
    return prime <= smaller(p->traits->wide_radix, MAX_WIDE_RADIX);
}

static bool suits_rader_stage(const planner *p, int64_t prime)
{
    return p->family->has_rader_stage && suits_rader(p, prime);
}

/* On a CPU, Rader's algorithm for a whole line needs no exchanges, and nearly always wins. */
static bool lone_prime_suits_wide_stage(const planner *p, int64_t prime)
{
    return prime <= WIDEST_LONE_PRIME && !(p->family->has_rader && suits_rader(p, prime));
}

/* On a GPU, a real wide stage beats Bluestein's convolution even for a lone prime. */
static bool suits_wide_stage(const planner *p, const draft *pass, int64_t prime, int64_t points)
{
    const bool is_odd_real = is_real_transform(pass->pass.transform) && points == pass->dft_length;
    const bool is_lone = prime == points && !pass->is_part_of_split;
    if (!can_be_wide(p, prime)) return false;
    if (p->family->fills_wide_stage) return p->family->fills_wide_stage(p, pass, prime, points);
    if (is_lone && !(is_odd_real && p->family == &gpu_family)) return lone_prime_suits_wide_stage(p, prime);
    return prime < (is_odd_real ? RADER_BEATS_REAL_WIDE : RADER_BEATS_WIDE) || !suits_rader_stage(p, prime);
}

/* Whether the line needs no convolution of its whole length. If so, it notes the factors that have no butterfly. The
 * larger goes first, and only the first may be Rader's. A line that does not fit is split, with its primes. */
bool choose_prime_stages(const planner *p, draft *pass, int64_t points)
{
    const int64_t rest = without_small_factors(p, points);
    pass->primes[0] = pass->primes[1] = pass->starts_with_rader = 0;
    if (rest == 1) return true;
    if (rest > LARGEST_STAGED_FACTOR) return false;

    const int64_t least = least_factor(rest), second = least < rest ? least : 0, first = second ? rest / second : rest;
    const bool takes_wide_stage = suits_wide_stage(p, pass, first, points);
    if (!is_prime(first) || (second && !can_be_wide(p, second)) || !(takes_wide_stage || suits_rader_stage(p, first)))
        return false;
    if (!line_fits(p, pass, points) && (first > column_limit(p) || first == points)) return false;
    pass->primes[0] = first, pass->primes[1] = second, pass->starts_with_rader = !takes_wide_stage;
    return true;
}

void explain_prime_stages(planner *p, const draft *pass)
{
    for (int i = 0; i < MOST_PRIME_STAGES && pass->primes[i]; i++) {
        EXPLAIN(p, "The prime factor %" PRId64 " takes a stage of its own, ", pass->primes[i]);
        if (i > 0 || !pass->starts_with_rader) EXPLAIN(p, "whose butterflies follow the definition.\n");
        else EXPLAIN(p, "which Rader's algorithm makes a convolution of %" PRId64 ".\n", pass->primes[i] - 1);
    }
}

/* Real samples go two to a point, if the convolution of those points fits the chip. */
static bool try_packing(planner *p, draft pass)
{
    const int64_t n = pass.dft_length, points = n / 2, padded = cheapest_length(2 * points - 2);
    fft_pass *made = &pass.pass;
    made->chirp_points = points;
    if (!p->family->packs_for_bluestein || !is_real_transform(made->transform) || n % 2 || !line_fits(p, &pass, padded))
        return false;

    axis_map *samples = &side_at(made, takes_samples(made->transform) ? IN : OUT)->axes[0];
    if (!samples->end) samples->end = n;
    for (int side = IN; side <= OUT; side++)
        made->chirps[side] = table_add(&p->plan->tables,
                                       (table_request){TABLE_FACTORS, .n = points, .chirp = 1, .doubles = side == OUT});
    made->filter_strides[0] = 1;
    pass.chirp_filter =
        (table_request){TABLE_CHIRP_FILTER, .n = points, .rows = points, .columns = points, .padded = padded};
    pass.dft_length = 2 * padded;
    explain_bluestein(p, n, padded);
    plan_line(p, pass);
    return true;
}

/* A bin and its mirror add up to twice the real part of either. So real samples need only the stored bins, doubled. */
static bool can_skip_mirrors(const fft_pass *pass)
{
    return pass->transform == BINS_TO_REAL && pass->out.element == ELEMENT_REAL;
}

void plan_prime_line(planner *p, draft pass)
{
    const int64_t n = pass.dft_length;
    if (try_packing(p, pass)) return;
    const bool skips_mirrors = can_skip_mirrors(&pass.pass);
    make_complex(&pass);
    axis_map *in = &pass.pass.in.axes[0], *out = &pass.pass.out.axes[0];
    const int64_t inputs = smaller(in->end ? in->end : n, skips_mirrors ? n / 2 + 1 : n);
    const int64_t outputs = out->end ? out->end : n;

    /* The chirp is even, so its two ends may share a place where they reach equally far. */
    const int64_t padded = cheapest_length(larger(inputs + outputs - (inputs == outputs ? 2 : 1), n));
    pass.pass.filter_strides[0] = 1;
    if (p->family->has_rader && suits_rader(p, n) && line_fits(p, &pass, n) && is_prime(n) &&
        work_for_length(n - 1) < work_for_length(padded)) {
        use_rader(p, &pass, n);
    } else {
        pass.factors[IN].counts_mirrors = skips_mirrors;
        in->end = inputs;
        out->end = outputs;
        use_bluestein(p, &pass, n, padded);
    }
    pass.pass.out.conjugate ^= 1;
    plan_line(p, pass);
}
