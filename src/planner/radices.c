/* Lengths, their factors, and what butterflies cost. */
#include "planner/planner.h"

#include <math.h>

int64_t without_small_factors(const planner *p, int64_t n)
{
    for (int factor = 2; factor <= p->traits->largest_prime; factor++)
        while (n % factor == 0) n /= factor;
    return n;
}

bool is_smooth(const planner *p, int64_t n) { return without_small_factors(p, n) == 1; }

/* What a length costs for each point, in units of one radix-2 stage. An odd prime p does the work of log2(p) such
 * stages, a little less well, and its butterfly's multiplications grow with p. */
static const double load_and_store_work = 6, odd_stage_work = 1.1, multiplication_work = 0.08;

double work_for_length(int64_t n)
{
    double work = load_and_store_work;
    for (int64_t factor = 2, rest = n; factor < MAX_RADIX; factor++)
        for (; rest % factor == 0; rest /= factor)
            work += factor == 2 ? 1 : odd_stage_work * log2((double)factor) + multiplication_work * (double)factor;
    return (double)n * work;
}

/* Long lengths are split, and split best into multiples of 16. Any length must be even, for real data. */
static int64_t wanted_multiple(int64_t length)
{
    if (length > 32768) return 16 * 16;
    if (length > 128) return 16;
    return length > 1 ? 2 : 1;
}

int64_t cheapest_length(int64_t at_least)
{
    int64_t best = 2 * power_of_two_below(2 * at_least);
    for (int64_t sevens = wanted_multiple(at_least); sevens < 2 * at_least; sevens *= 7)
        for (int64_t fives = sevens; fives < 2 * at_least; fives *= 5)
            for (int64_t threes = fives; threes < 2 * at_least; threes *= 3) {
                int64_t n = threes;
                while (n < at_least) n *= 2;
                if (work_for_length(n) < work_for_length(best)) best = n;
            }
    return best;
}

static double small_dft_operations(int n)
{
    const int half = n / 2;
    return n == 2 ? 4 : n == 4 ? 16 : n == 8 ? 52 : 4 * half * half + 10 * half;
}

/* Real additions and multiplications for each point, as kernels/radix/butterfly.cl does them. */
double butterfly_operations(int radix)
{
    const int rows = rows_of(radix), columns = radix / rows;
    return (columns * small_dft_operations(rows) + rows * small_dft_operations(columns) +
            (are_coprime(rows, columns) ? 0 : 4 * (rows - 1) * (columns - 1))) /
           radix;
}

typedef struct {
    double costs[MAX_RADIX + 1];
    radix_list partial, best;
} radix_search;

static void search_radices(radix_search *search, int64_t rest, int largest, double cost)
{
    if (cost >= search->best.cost) return;
    if (rest == 1) search->best = search->partial, search->best.cost = cost;
    for (int radix = (int)smaller(largest, rest); radix > 1; radix--) {
        if (rest % radix) continue;
        search->partial.radices[search->partial.count++] = radix;
        search_radices(search, rest / radix, radix, cost + search->costs[radix]);
        search->partial.count--;
    }
}

static bool is_composite(int radix) { return radix > 3 && (radix % 2 == 0 || radix % 3 == 0 || radix == 25); }

/* The largest radix comes first. A prime may pass `max_radix`. A length of 1 has one stage, of radix 1. */
radix_list cheapest_radices(int64_t n, int max_radix, stage_cost cost, const void *context)
{
    if (n == 1) return (radix_list){1, {1}, cost(1, context)};
    radix_search search = {.best.cost = INFINITY};
    for (int radix = 2; radix <= MAX_RADIX; radix++)
        search.costs[radix] = n % radix || (radix > max_radix && is_composite(radix)) ? INFINITY : cost(radix, context);
    search_radices(&search, n, MAX_RADIX, 0);
    return search.best;
}

/* In operations for each point, on any device. */
static const double cost_of_moving_points = 20;

static double cost_of_any_stage(int radix, const void *unused)
{
    (void)unused;
    return radix == 1 ? 0 : cost_of_moving_points + butterfly_operations(radix);
}

/* The first radix of an odd real line of n samples. A larger one keeps a smaller share of the points, and a real
 * butterfly may be twice as large as a complex one. */
int choose_real_radix(const planner *p, int64_t n)
{
    int best = 0;
    double least = INFINITY;
    for (int radix = 3; radix <= MAX_RADIX; radix += 2) {
        if (n % radix || (radix > 2 * p->traits->max_radix && is_composite(radix))) continue;
        const radix_list later = cheapest_radices(n / radix, (int)p->traits->max_radix, cost_of_any_stage, NULL);
        const double cost = (cost_of_any_stage(radix, NULL) + later.cost) * kept_bins(radix) / radix;
        if (cost < least) least = cost, best = radix;
    }
    return best;
}

/* The points that a smooth real line of 2 samples or more becomes. */
int64_t points_for_samples(const planner *p, int64_t n)
{
    if (n % 2 == 0) return n / 2;
    const int radix = choose_real_radix(p, n);
    return n / radix * kept_bins(radix);
}

void add_wide_tables(planner *p, pass_stage *stage)
{
    const int radix = butterfly_radix(stage);
    stage->roots = table_add(&p->plan->tables, (table_request){TABLE_ROOTS_AT_POWERS, .n = radix});
    stage->powers = table_add(&p->plan->tables, (table_request){TABLE_POWERS, .n = radix});
}

int64_t add_stage(planner *p, fft_pass *pass, pass_stage stage, table_request twiddles)
{
    if (pass->stage_count == MAX_STAGES) give_up(p, "a line has too many factors"), pass->stage_count--;
    if (is_wide(&stage)) add_wide_tables(p, &stage);
    else stage.roots = roots_start(butterfly_radix(&stage));
    twiddles.rows = butterfly_radix(&stage), twiddles.columns = stage.done;
    if (stage.done > 1) stage.twiddles = table_add(&p->plan->tables, twiddles);
    pass->stages[pass->stage_count++] = stage;
    return stage.done * stage.radix;
}

pass_stage real_stage(const fft_pass *pass, int64_t done)
{
    return (pass_stage){.radix = kept_bins(pass->real_radix), .real_radix = pass->real_radix, .done = done};
}

/* For a CPU: one for each large prime but that of the real stage. Returns `done` as they leave it. */
int64_t add_wide_stages(planner *p, draft *made, int64_t done, table_request twiddles)
{
    for (int i = made->pass.real_radix ? 1 : 0; i < MOST_PRIME_STAGES && made->primes[i]; i++)
        done = add_stage(p, &made->pass, (pass_stage){.radix = (int)made->primes[i], .done = done}, twiddles);
    return done;
}
