/* A work-group's size and its stages, by a model of their cost that was fitted on an H100. */
#include "planner/gpu/gpu.h"

#include <math.h>

/* In instructions for each point. */
static const double cost_of_exchange_and_twiddles = 28;

/* In instructions, for each j of a wide stage: its sum and difference, and what each pair of bins does with them. */
static const double cost_of_term = 14, cost_of_term_for_pair = 4;
/* Where a real line is a single butterfly, a hand also keeps most of its samples in registers, and so has fewer pairs.
 */
enum { MOST_WIDE_PAIRS = 12, MOST_PAIRS_OF_PRIME_REAL_LINE = 9 };
_Static_assert((int)MOST_WIDE_PAIRS <= (int)TABLE_SPARE, "the last hand may read that far past a table's end");

/* Each of these is a fraction of a stage's cost. Large tiles are few on a compute unit whatever their registers, so
 * there crowding matters little. */
static const double price_of_crowding = 0.02, /* for each point that a work-item holds beyond `item_points` */
    price_of_crowding_in_large_tile = 0.007,  /* likewise */
    price_of_spilling = 0.1,                  /* for each register that it lacks */
    price_of_idling = 0.5,                    /* of a wave with no hand, whose turns other groups may fill */
    price_of_unwanted_group = 0.1;            /* for each factor of e between its size and the ideal one */

/* A work-item's addresses and twiddles, in registers. */
enum { STAGE_OVERHEAD_REGISTERS = 24 };

typedef struct {
    const planner *p;
    int64_t tile_points, group;
    double crowding;
    int64_t wave; /* the work-items that are busy if one of them is */
} group_shape;

/* For each point of the tile, if it has so many hands of `size` points, and each takes so many instructions. */
static double cost_of_hands(const group_shape *shape, int64_t hands, int size, double instructions)
{
    const device_traits *traits = shape->p->traits;
    const int64_t rounds = divide_up(hands, shape->group);
    const int64_t working = round_up(hands, shape->wave), idle = rounds * shape->group - working;
    const double busy = ((double)working + price_of_idling * (double)idle) / (double)shape->tile_points;

    const int64_t held = rounds * size, needed = held * point_bytes(shape->p) / 4 + STAGE_OVERHEAD_REGISTERS;
    const int64_t available = smaller(traits->unit_registers / shape->group, traits->item_registers);
    const double crowding = shape->crowding * (double)larger(held - traits->item_points, 0);
    const double spilling = price_of_spilling * (double)larger(needed - available, 0);
    return instructions * busy * (1 + crowding + spilling);
}

static double cost_of_stage(int radix, const void *context)
{
    const group_shape *shape = context;
    return cost_of_hands(shape, shape->tile_points / radix, radix,
                         radix * (cost_of_exchange_and_twiddles + butterfly_operations(radix)));
}

/* Chooses how many pairs of bins a hand has, and returns the stage's cost. Real points halve a hand's sums and its
 * arithmetic, but not its roots. */
static double share_wide_butterflies(const group_shape *shape, const fft_pass *pass, int bins, prime_stage *wide)
{
    const bool is_real = bins < wide->radix;
    const int terms = wide->radix / 2;
    const int most_pairs = is_real && pass->lengths[0] == bins ? MOST_PAIRS_OF_PRIME_REAL_LINE : MOST_WIDE_PAIRS;
    const double parts = is_real ? 0.5 : 1;
    double least = INFINITY;
    for (int pairs = 2; pairs <= most_pairs; pairs++) {
        const int hands = (int)divide_up(terms, pairs);
        const double instructions = terms * (cost_of_term * (1 + parts) / 2 + pairs * cost_of_term_for_pair * parts) +
                                    2 * pairs * cost_of_exchange_and_twiddles * parts;
        const double cost = cost_of_hands(shape, shape->tile_points / bins * hands, 2 * pairs, instructions);
        if (cost < least) least = cost, wide->hands = hands, wide->pairs = pairs;
    }
    return least;
}

static radix_list radices_for(const group_shape *shape, int64_t length)
{
    return cheapest_radices(length, (int)shape->p->traits->max_radix, cost_of_stage, shape);
}

/* The first stage of an odd real line stands for a radix of the bins that it keeps. */
static radix_list radices_after_real_stage(const group_shape *shape, const fft_pass *pass)
{
    const int kept = kept_bins(pass->real_radix);
    const radix_list later = pass->lengths[0] > kept ? radices_for(shape, pass->lengths[0] / kept) : (radix_list){0};
    const double instructions = kept * (cost_of_exchange_and_twiddles + butterfly_operations(pass->real_radix));
    radix_list all = {
        later.count + 1, {kept}, later.cost + cost_of_hands(shape, shape->tile_points / kept, kept, instructions)};
    for (int i = 0; i < later.count; i++) all.radices[i + 1] = later.radices[i];
    return all;
}

typedef struct {
    radix_list by_axis[MAX_AXES], of_rader;
    double cost;
} tile_radices;

/* For a group of that size. It also fills in the counts of the layout's prime stages. */
static tile_radices choose_radices(const planner *p, const draft *made, int64_t group, tile_layout *layout)
{
    const fft_pass *pass = &made->pass;
    const bool is_large = points_in_line(pass) * point_bytes(p) > p->traits->tile_bytes;
    const group_shape shape = {p, layout->lines * points_in_line(pass), group,
                               is_large ? price_of_crowding_in_large_tile : price_of_crowding, p->traits->wave};
    tile_radices chosen = {0};
    int64_t rest = pass->lengths[0];
    for (int i = 0; i < MOST_PRIME_STAGES && made->primes[i]; i++) {
        prime_stage *stage = &layout->primes[i];
        stage->radix = (int)made->primes[i];
        const int bins = prime_bins(pass, layout, i);
        rest /= bins;
        if (i == 0 && made->starts_with_rader) {
            group_shape without_firsts = shape;
            without_firsts.tile_points -= shape.tile_points / bins;
            chosen.of_rader = radices_for(&without_firsts, bins - 1);
            chosen.cost += 2 * chosen.of_rader.cost;
            stage->dft_stages = chosen.of_rader.count;
        } else {
            chosen.cost += share_wide_butterflies(&shape, pass, bins, stage);
        }
    }
    chosen.by_axis[0] =
        has_real_butterfly(pass, layout) ? radices_after_real_stage(&shape, pass) : radices_for(&shape, rest);
    for (int axis = 1; axis < pass->axis_count; axis++) chosen.by_axis[axis] = radices_for(&shape, pass->lengths[axis]);
    for (int axis = 0; axis < pass->axis_count; axis++) chosen.cost += chosen.by_axis[axis].cost;
    return chosen;
}

/* In a user's kernel, we do not know what else the device has to do, so an idle work-item costs as much as a busy one.
 */
radix_list radices_for_lone_tile(const planner *p, const fft_pass *pass, int axis, int64_t group)
{
    const group_shape shape = {p, points_in_line(pass), group, price_of_crowding, .wave = group};
    return cheapest_radices(pass->lengths[axis], (int)p->traits->max_radix, cost_of_stage, &shape);
}

static double cost_with_group(const planner *p, const plan_step *step, int64_t group)
{
    double cost = 0;
    for (int i = 0; i < step->pass_count; i++) {
        tile_layout layout = step->gpu.layouts[i];
        cost += choose_radices(p, first_draft(p, step) + i, group, &layout).cost;
    }
    return cost;
}

/* Whole waves, from a quarter of the ideal size to twice it. A small chain leaves most of the device idle, and waits
 * for each work-item, so those take half as many points. */
int64_t choose_group(const planner *p, const plan_step *step, int64_t tile_points)
{
    const int64_t wave = smaller(p->traits->wave, largest_group(p));
    const double ideal = (double)tile_points / (double)p->traits->item_points * (is_small_chain(p, step) ? 2 : 1);
    int64_t best = wave;
    double least = INFINITY;
    for (int64_t group = wave; group <= largest_group(p) && (group == wave || (double)group <= 2 * ideal);
         group += wave) {
        if (4 * (double)group < fmin(ideal, (double)largest_group(p))) continue;
        const double cost =
            cost_with_group(p, step, group) * (1 + price_of_unwanted_group * fabs(log((double)group / ideal)));
        if (cost < least) least = cost, best = group;
    }
    return best;
}

/* After a real stage, `done` is a multiple of the bins that it kept. Within Rader's stage it is less than those. */
static int64_t add_tile_stage(planner *p, fft_pass *pass, pass_stage stage)
{
    const bool is_thinned = pass->real_radix && stage.axis == 0 && stage.done % kept_bins(pass->real_radix) == 0;
    return add_stage(p, pass, stage,
                     (table_request){TABLE_TILE_STAGE, .real_radix = is_thinned ? pass->real_radix : 0,
                                     .products = p->traits->twiddle_products});
}

/* Stages of different axes commute. A tile starts and ends on a slow axis, where neighbouring
 * work-items take neighbouring points. Only a real stage must come first. */
void add_dft_stages(planner *p, fft_pass *pass, const radix_list *by_axis, tile_layout *layout)
{
    int64_t done[MAX_AXES] = {1, 1, 1};
    for (int i = 0; i < MOST_PRIME_STAGES && layout->primes[i].radix; i++) done[0] *= prime_bins(pass, layout, i);
    const int start = pass->real_radix ? 0 : pass->axis_count - 1;
    const pass_stage first = {start, by_axis[start].radices[0], .done = done[start]};
    done[start] = add_tile_stage(p, pass, has_real_butterfly(pass, layout) ? real_stage(pass, 1) : first);
    for (int axis = 0; axis < pass->axis_count; axis++)
        for (int i = axis == start; i < by_axis[axis].count; i++)
            done[axis] = add_tile_stage(p, pass, (pass_stage){axis, by_axis[axis].radices[i], .done = done[axis]});
    layout->dft_stages = pass->stage_count;
    if (layout->dft_stages > MOST_DFT_STAGES) give_up(p, "a tile has too many stages");
}

/* A convolution comes back through the radices of the stages from `first` on, in reverse. */
static void add_return_stages(planner *p, fft_pass *pass, int first)
{
    int64_t done[MAX_AXES] = {1, 1, 1};
    for (int i = pass->stage_count - 1; i >= first; i--) {
        const pass_stage mirror = pass->stages[i];
        done[mirror.axis] = add_tile_stage(p, pass, (pass_stage){mirror.axis, mirror.radix, .done = done[mirror.axis]});
    }
}

static void add_rader_stages(planner *p, fft_pass *pass, const radix_list *radices)
{
    const int first = pass->stage_count;
    for (int64_t i = 0, done = 1; i < radices->count; i++)
        done = add_tile_stage(p, pass, (pass_stage){.radix = radices->radices[i], .done = done});
    add_return_stages(p, pass, first);
}

void note_butterfly_points(const fft_pass *pass, const tile_layout *layout, plan_step *step)
{
    const int group = (int)step->group;
    int64_t *most = &step->gpu.butterfly_points;
    for (int i = 0; i < pass->stage_count; i++) {
        const deal d = deal_before(pass, layout, i);
        *most = larger(*most, d.size * rounds_in(pass, layout, d, group));
    }

    /* Beside its sums, a wide stage holds bin 0, and a root for each pair. */
    for (int i = 0; i < MOST_PRIME_STAGES; i++) {
        const deal wide = wide_deal(pass, layout, i);
        const int parts = i == 0 && pass->real_radix ? 2 : 1;
        *most =
            larger(*most, (wide.size + parts) * rounds_in(pass, layout, wide, group) / parts + layout->primes[i].pairs);
    }
}

static void add_prime_tables(planner *p, const fft_pass *pass, tile_layout *layout, int number)
{
    prime_stage *stage = &layout->primes[number];
    table_list *tables = &p->plan->tables;
    stage->generator = (int)generator_of(stage->radix);
    stage->powers = table_add(tables, (table_request){TABLE_POWERS, .n = stage->radix});
    if (is_wide_stage(stage)) {
        const table_request twiddles = {TABLE_STAGE, .rows = stage->radix, .columns = prime_bins(pass, layout, 0),
                                        .real_radix = pass->real_radix};
        stage->roots = table_add(tables, (table_request){TABLE_ROOTS_AT_POWERS, .n = stage->radix});
        if (number > 0) stage->twiddles = table_add(tables, twiddles);
    } else {
        stage->spectrum =
            table_add(tables, (table_request){TABLE_RADER_FILTER, .n = stage->radix, .real_radix = pass->real_radix});
        if (pass->real_radix)
            stage->real_twiddles = table_add(tables, (table_request){TABLE_HALF_TURN, .n = stage->radix / 2});
    }
}

void choose_stages_for_tile(planner *p, draft *made, tile_layout *layout, plan_step *step)
{
    fft_pass *pass = &made->pass;
    const tile_radices chosen = choose_radices(p, made, step->group, layout);
    add_dft_stages(p, pass, chosen.by_axis, layout);
    if (has_two_dfts(pass)) add_return_stages(p, pass, 0);
    add_rader_stages(p, pass, &chosen.of_rader);
    for (int i = 0; i < MOST_PRIME_STAGES && made->primes[i]; i++) add_prime_tables(p, pass, layout, i);
    if (p->status != CLFFT_CT_OK) return;
    choose_transfers(p, made, step->group, layout);
    note_butterfly_points(pass, layout, step);
    choose_padding(p, pass, step, layout);

    if (!keeps_its_hands(pass, layout) || layout->in.by_rows || layout->out.by_rows)
        step->gpu.tile_slots = larger(step->gpu.tile_slots, layout->lines * layout->line_pitch);
}
