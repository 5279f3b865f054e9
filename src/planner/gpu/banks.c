/* Chooses the padding of a tile in local memory, by counting the bank conflicts that each choice gives. */
#include "planner/gpu/gpu.h"

#include <math.h>

enum { SAMPLED_ITEMS = 64, MOST_BANKS = 64, MOST_PADDINGS = MOST_BANKS + 1, MOST_DEALS = 5 };

/* With so many groups on a compute unit, it hardly matters if padding costs one of them. */
enum { PLENTY_OF_GROUPS = 5 };

/* In turns of the banks. Padding that is out of step with the hands costs instructions for every address. */
static const double price_of_computed_addresses = 0.4, price_of_doubling_the_tile = 4, price_of_halving_the_groups = 4;

typedef struct {
    const planner *p;
    const fft_pass *pass;
    const tile_layout *layout;
    int64_t slot_bytes;
    int64_t most_groups; /* that a compute unit has registers for, or use for */
    int items;
    int banks;         /* the slots that can be served at once, if no two are in one bank */
    int fewest_slots;  /* of a line */
    int longest_pitch; /* that there is room for */
} tile_in_banks;

/* The deals that write or read one exchange. */
typedef struct {
    deal deals[MOST_DEALS];
    int count;
    bool is_by_rows, has_spares;
} exchange_deals;

/* Where a work-item starts in a deal by rows. */
static cell first_place(const tile_in_banks *tile, deal d, int item)
{
    const int width = row_width(tile->pass, d);
    if (d.patch->columns) return place_in_patch(d, item);
    return (cell){item / d.hands, item % d.hands / width, item % width};
}

/* The slot of the first number that a work-item takes. Samples are two to a slot. */
static int first_slot(const tile_in_banks *tile, deal d, int item, int line_pitch, padding pad)
{
    const int length = (int)tile->pass->lengths[0], lines = tile->layout->lines;
    if (d.patch) {
        const cell place = first_place(tile, d, item);
        const int column = row_width(tile->pass, d) > length + 1 ? place.column / 2 : place.column;
        return place.line * line_pitch + place.row * (length + pad.slots) + column;
    }
    const int line = d.across ? item % lines : item / d.hands, hand = d.across ? item / lines : item % d.hands;
    return line * line_pitch + padded(first_point(d, hand), pad);
}

/* The turns that the banks take for each access, as the work-items touch their hands' first points. */
static double turns_for(const tile_in_banks *tile, deal d, int line_pitch, padding pad)
{
    const int in_patch = d.patch ? d.patch->columns * d.patch->rows * d.patch->lines : 0;
    const int items = (int)smaller(tile->items, in_patch ? in_patch : tile->layout->lines * d.hands);
    int turns = 0, accesses = 0;
    for (int first = 0; first < items; first += tile->banks, accesses++) {
        int waiting[MOST_BANKS] = {0}, latest[MOST_BANKS], most = 0;
        for (int item = first; item < first + tile->banks && item < items; item++) {
            const int slot = first_slot(tile, d, item, line_pitch, pad), bank = slot % tile->banks;
            if (!waiting[bank] || latest[bank] != slot) most = (int)larger(most, ++waiting[bank]);
            latest[bank] = slot;
        }
        turns += most;
    }
    return (double)turns / accesses + (d.patch || pads_in_step(d, pad) ? 0 : price_of_computed_addresses);
}

/* Whether a stage finds its hands in registers, as the first stage of a convolution's second DFT does. */
static bool turns_round(const fft_pass *pass, const tile_layout *layout, int stage)
{
    if (has_rader_stage(layout)) return stage == layout->dft_stages + layout->primes[0].dft_stages;
    return stage == layout->dft_stages && has_two_dfts(pass) && pass->transform != REAL_CONVOLVE;
}

/* Every hand of a wide butterfly starts on that butterfly's first point. */
static deal wide_reading(const fft_pass *pass, const tile_layout *layout)
{
    const deal shares = wide_deal(pass, layout, 0);
    return (deal){shares.hands, .size = 0, .stride = shares.hands / layout->primes[0].hands};
}

/* Exchange 0 also serves the stages of primes. No padding would help Rader's order. */
static exchange_deals deals_in(const fft_pass *pass, const tile_layout *layout, int exchange)
{
    const int last = last_exchange(pass, layout);
    exchange_deals of = {.is_by_rows = exchange == 0 || exchange == last || exchange == layout->dft_stages,
                         .has_spares = exchange == 0 && takes_spare(pass->transform)};
    if (exchange == 0) {
        if (layout->in.by_rows) of.deals[of.count++] = side_deal(pass, layout, false);
        if (layout->primes[0].radix) of.deals[of.count++] = prime_deal(pass, layout);
        if (is_wide_stage(layout->primes)) of.deals[of.count++] = wide_reading(pass, layout);
        if (of.count && !has_real_butterfly(pass, layout)) of.deals[of.count++] = deal_before(pass, layout, 0);
    } else if (exchange == last && layout->out.by_rows) {
        of.deals[of.count++] = deal_after(pass, layout, exchange - 1);
        of.deals[of.count++] = side_deal(pass, layout, true);
    } else if (exchange != last && exchange < pass->stage_count && !turns_round(pass, layout, exchange)) {
        of.deals[of.count++] = deal_after(pass, layout, exchange - 1);
        of.deals[of.count++] = deal_before(pass, layout, exchange);
    }
    return of;
}

/* Rows may be any distance apart, and a row of bins has its spare at its end. Between two stages there may be no
 * padding, a slot for each round of the banks or every other, or a few for each span that a hand writes. */
static int list_paddings(const tile_in_banks *tile, const exchange_deals *of, padding *pads)
{
    const int banks = tile->banks, length = (int)tile->pass->lengths[0];
    int count = 0;
    if (of->is_by_rows && rows_in_line(tile->pass) > 1) {
        for (int slots = of->has_spares; slots < (of->count ? banks : 1) + of->has_spares; slots++)
            pads[count++] = (padding){slots, length};
        return count;
    }
    pads[count++] = (padding){0};
    if (of->is_by_rows || !of->count) return count;
    const int stride = of->deals[0].stride, span = stride * of->deals[0].size;
    pads[count++] = (padding){1, banks}, pads[count++] = (padding){1, 2 * banks};
    if (stride >= banks) return count;
    pads[count++] = (padding){1, span}, pads[count++] = (padding){stride, span};
    pads[count++] = (padding){(stride - span % banks + banks) % banks, span};
    return count;
}

/* The shortest pitch that holds a line, and that leaves this remainder on division by the banks. */
static int pitch_for(const tile_in_banks *tile, const exchange_deals *of, padding pad, int remainder)
{
    const int slots = (int)larger(padded(line_points(tile->pass) - 1, pad) + 1 + of->has_spares, tile->fewest_slots);
    return tile->layout->lines == 1 ? slots : slots + (remainder - slots % tile->banks + tile->banks) % tile->banks;
}

static double groups_with_pitch(const tile_in_banks *tile, int pitch)
{
    return (double)clamped(groups_by_memory(tile->p, tile->layout->lines * pitch * tile->slot_bytes), 1,
                           tile->most_groups);
}

static double cost_of_pitch(const tile_in_banks *tile, int pitch)
{
    return price_of_doubling_the_tile * pitch / tile->fewest_slots +
           price_of_halving_the_groups * groups_with_pitch(tile, tile->fewest_slots) / groups_with_pitch(tile, pitch);
}

/* Gives one exchange its best padding, and makes the pitch long enough for it. Returns its turns. */
static double pad_exchange(const tile_in_banks *tile, int exchange, int remainder, tile_layout *chosen)
{
    const exchange_deals of = deals_in(tile->pass, tile->layout, exchange);
    padding pads[MOST_PADDINGS], *best = &chosen->paddings[exchange];
    double least = INFINITY, turns_of_best = INFINITY;
    for (int i = 0, count = list_paddings(tile, &of, pads); i < count && turns_of_best > of.count; i++) {
        const int pitch = (int)larger(pitch_for(tile, &of, pads[i], remainder), chosen->line_pitch);
        if (i > 0 && pitch > tile->longest_pitch) continue;
        double turns = 0;
        for (int d = 0; d < of.count; d++) turns += turns_for(tile, of.deals[d], pitch, pads[i]);
        const double cost = turns + cost_of_pitch(tile, pitch);
        if (cost < least) least = cost, turns_of_best = turns, *best = pads[i];
    }
    chosen->line_pitch = (int)larger(chosen->line_pitch, pitch_for(tile, &of, *best, remainder));
    return turns_of_best;
}

void choose_padding(const planner *p, const fft_pass *pass, const plan_step *step, tile_layout *layout)
{
    const bool in_halves = step->gpu.in_halves;
    const int64_t fewest =
        pass->real_radix && in_halves ? rows_in_line(pass) * (odd_length(pass) + 1) : points_with_spares(pass);
    const tile_layout unpadded = *layout;
    const int64_t bytes = slot_bytes(p, in_halves);
    const tile_in_banks tile = {p,
                                pass,
                                &unpadded,
                                bytes,
                                .most_groups = smaller(groups_by_registers(p, step), PLENTY_OF_GROUPS),
                                .items = (int)smaller(step->group, SAMPLED_ITEMS),
                                .banks = (int)clamped(p->traits->bank_bytes / bytes, 1, MOST_BANKS),
                                .fewest_slots = (int)fewest,
                                .longest_pitch = (int)(local_slots(p, in_halves) / layout->lines)};
    double least = INFINITY;
    for (int extra = 0; extra < (layout->lines > 1 ? tile.banks : 1); extra++) {
        tile_layout candidate = unpadded;
        double cost = 0;
        for (int exchange = 0; exchange <= pass->stage_count; exchange++)
            cost += pad_exchange(&tile, exchange, (tile.fewest_slots + extra) % tile.banks, &candidate);
        cost += cost_of_pitch(&tile, candidate.line_pitch);
        if (cost < least && (!extra || candidate.line_pitch <= tile.longest_pitch)) least = cost, *layout = candidate;
    }
}
