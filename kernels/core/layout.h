/* How a work-group holds a tile: a few whole lines, which stay on chip from their load to their store.
 * The planner reads this file too, so it is both C and OpenCL C.
 *
 * The points of a line are numbered with axis 0 fastest. They live in the work-items' registers, and are
 * dealt out like cards. A hand is the points of one butterfly, and a deal says which points make each hand.
 */
#pragma once
#include "common/pass.h"

/* The part of a tile that its work-items cover at once, with one number each. Moving it over the tile, round by round,
 * changes every address by a constant. Without one, which is when all three are 0, they take the tile's numbers in
 * one run. That costs divisions, but keeps each round on whole cache lines. */
typedef struct {
    int columns, rows, lines;
} patch;

/* The place of one number in a tile. */
typedef struct {
    int line, row, column;
} cell;

/* Each line has `hands` hands. Each of those has `size` points, which lie `stride` apart. */
typedef struct {
    int hands, size, stride;
    int across;          /* neighbouring work-items take the same hand of neighbouring lines, not neighbouring hands */
    int exchange_number; /* whose padding its slots have. Exchange i comes just before stage i. */
    constant patch *patch; /* in a deal by rows, whose hands are single numbers in the order of memory; otherwise 0 */
} deal;

/* How a tile meets device memory on one side. */
typedef struct {
    int by_rows; /* it moves in the order of memory, and an exchange leads to or from the butterflies' order */
    int across;
    patch patch;
} tile_side;

/* A stage for a large prime factor. It comes before those of the pass: wide_stage.cl or rader_stage.cl. */
typedef struct {
    int radix;      /* 0 if there is none */
    int generator;  /* g, whose powers are 1 to radix - 1 */
    index_t powers; /* a table: [c] is g^c */

    /* Of a wide stage. */
    int hands, pairs; /* each butterfly is shared among so many hands, of so many pairs of bins */
    index_t roots;    /* a table: [c] is the root of unity g^c */
    index_t twiddles; /* a table, as a pass_stage has, unless it is the first stage */

    /* Of Rader's. */
    int dft_stages;        /* in each of its two DFTs, whose stages are listed after the pass's own */
    index_t spectrum;      /* a table: the filter of its convolution */
    index_t real_twiddles; /* a table, if its samples are real */
} prime_stage;

INLINE bool is_wide_stage(constant prime_stage *stage) { return stage->pairs > 0; }
INLINE bool is_rader_stage(constant prime_stage *stage) { return stage->dft_stages > 0; }

enum { MOST_PRIME_STAGES = 2 };

/* Idle slots of local memory, so many after `every` points. */
typedef struct {
    int slots, every;
} padding;

typedef struct {
    int lines;
    prime_stage primes[MOST_PRIME_STAGES];
    patch prime_patch;      /* in which they take their points */
    int dft_stages;         /* in one DFT. A convolution has as many again, for the way back. */
    int across[STAGE_ROOM]; /* of each stage's deals */
    tile_side in, out;
    int line_pitch; /* slots from one line to the next */
    padding paddings[STAGE_ROOM + 1];
} tile_layout;

/* As many as core/stages.cl spells out. */
enum { MOST_DFT_STAGES = 12 };

/* Dividing by a constant is cheaper without a sign. */
INLINE int quotient(int a, int b) { return (int)((unsigned)a / (unsigned)b); }
INLINE int modulo(int a, int b) { return (int)((unsigned)a % (unsigned)b); }
INLINE int parts_in(int whole, int part) { return (whole + part - 1) / part; }

/* Points from one to its neighbour along an axis. An axis that the pass does not have is of length 1. */
INLINE int points_below(constant fft_pass *pass, int axis)
{
    return (int)((axis > 0 ? pass->lengths[0] : 1) * (axis > 1 ? pass->lengths[1] : 1));
}

/* A row is a run along axis 0. A line of one axis is one row. */
INLINE int rows_in_line(constant fft_pass *pass) { return (int)(pass->lengths[1] * pass->lengths[2]); }
INLINE int line_points(constant fft_pass *pass) { return (int)pass->lengths[0] * rows_in_line(pass); }

/* ---- The deals of the butterflies ---- */

/* The bins that a prime's butterfly gives, or 1 where there is no such stage. */
INLINE int prime_bins(constant fft_pass *pass, constant tile_layout *layout, int number)
{
    const int radix = layout->primes[number].radix, bins = number == 0 && pass->real_radix ? kept_bins(radix) : radix;
    return bins > 1 ? bins : 1;
}

/* Whether the real stage of an odd line is the first of the pass's own, and not a prime's. */
INLINE bool has_real_butterfly(constant fft_pass *pass, constant tile_layout *layout)
{
    return pass->real_radix && !layout->primes[0].radix;
}

INLINE bool is_within_rader(constant tile_layout *layout, int number)
{
    return is_rader_stage(layout->primes) && number >= layout->dft_stages;
}

/* Points from one to its neighbour along a stage's axis. Rader's transforms lie side by side, as columns do. */
INLINE int points_apart(constant fft_pass *pass, constant tile_layout *layout, int number)
{
    if (USES_PRIME_STAGES && is_within_rader(layout, number)) return line_points(pass) / prime_bins(pass, layout, 0);
    return points_below(pass, pass->stages[number].axis);
}

/* Stockham's ordering, as in portable/stockham.cl: a butterfly takes points that lie length/radix apart along its
 * axis, and its results belong `done` apart. Each of Rader's transforms leaves one point out. */
INLINE deal deal_before(constant fft_pass *pass, constant tile_layout *layout, int number)
{
    constant pass_stage *stage = &pass->stages[number];
    const int apart = points_apart(pass, layout, number),
              left_out = USES_PRIME_STAGES && is_within_rader(layout, number) ? apart : 0;
    const int hands = (line_points(pass) - left_out) / stage->radix;
    const int stride = left_out ? hands : apart * (int)pass->lengths[stage->axis] / stage->radix;
    const deal taken = {hands, stage->radix, stride, layout->across[number], number};
    return taken;
}

INLINE deal deal_after(constant fft_pass *pass, constant tile_layout *layout, int number)
{
    deal given = deal_before(pass, layout, number);
    given.stride = points_apart(pass, layout, number) * (int)pass->stages[number].done;
    given.exchange_number++;
    return given;
}

/* Hand i starts here. With k = i % stride, this is Stockham's (i - k) * radix + k. If the points of one hand span the
 * whole line, it is just i. */
INLINE int first_point(deal d, int i)
{
    return d.stride == d.hands ? i : quotient(i, d.stride) * d.stride * d.size + modulo(i, d.stride);
}

/* These hands hold results, which lie no fixed stride apart. */
INLINE deal wide_deal(constant fft_pass *pass, constant tile_layout *layout, int number)
{
    constant prime_stage *wide = &layout->primes[number];
    const int butterflies = line_points(pass) / prime_bins(pass, layout, number);
    const deal shares = {butterflies * wide->hands, 2 * wide->pairs};
    return shares;
}

/* ---- The deals by rows ---- */

/* The exchange that follows a pass's last stage. */
INLINE int last_exchange(constant fft_pass *pass, constant tile_layout *layout)
{
    return has_two_dfts(pass) ? 2 * layout->dft_stages : layout->dft_stages;
}

INLINE int row_width(constant fft_pass *pass, deal by_rows) { return by_rows.hands / rows_in_line(pass); }

/* The numbers in a row on one side: its points, its bins, or its samples if those lie apart. The samples that an odd
 * line gives come two from each bin. */
INLINE int side_width(constant fft_pass *pass, bool out)
{
    if (pass->transform == BINS_TO_ODD) return (int)side_positions(pass, false);
    return (int)side_positions(pass, out) * ((out ? stores_samples(pass) : loads_samples(pass)) ? 2 : 1);
}

INLINE deal side_deal(constant fft_pass *pass, constant tile_layout *layout, bool out)
{
    constant tile_side *side = out ? &layout->out : &layout->in;
    const int numbers = rows_in_line(pass) * side_width(pass, out), exchange = out ? last_exchange(pass, layout) : 0;
    const deal in_order = {numbers, 1, 1, side->across, exchange, &side->patch};
    return in_order;
}

/* A prime's stage takes the points in order. */
INLINE deal prime_deal(constant fft_pass *pass, constant tile_layout *layout)
{
    const deal in_order = {line_points(pass), 1, 1, layout->in.across, 0, &layout->prime_patch};
    return in_order;
}

/* How a DFT takes its points. */
INLINE deal first_deal(constant fft_pass *pass, constant tile_layout *layout, int first_stage)
{
    if (USES_PRIME_STAGES && layout->primes[0].radix) return prime_deal(pass, layout);
    return deal_before(pass, layout, first_stage);
}

/* A work-item's own place in the patch. */
INLINE cell place_in_patch(deal d, int id)
{
    constant patch *size = d.patch;
    const int rest = d.across ? quotient(id, size->lines) : id;
    const int line = modulo(d.across ? id : quotient(id, size->columns * size->rows), size->lines);
    const cell place = {line, modulo(quotient(rest, size->columns), size->rows), modulo(rest, size->columns)};
    return place;
}

/* The turns in which so many work-items take all the hands of a tile. */
INLINE int rounds_in(constant fft_pass *pass, constant tile_layout *layout, deal d, int group)
{
    if (!USES_ROWS || !d.patch || !d.patch->columns) return parts_in(layout->lines * d.hands, group);
    return parts_in(row_width(pass, d), d.patch->columns) * parts_in(rows_in_line(pass), d.patch->rows) *
           parts_in(layout->lines, d.patch->lines);
}

/* ---- Local memory and tables ---- */

/* Local memory has banks, and work-items that meet in one bank take turns. Neighbouring hands often start a power of
 * two apart, which would be one bank: idle slots now and then spread them out. An exchange that is also read or written
 * by rows has them only at the ends of rows. */
INLINE int padded(int point, padding pad) { return pad.slots ? point + quotient(point, pad.every) * pad.slots : point; }

/* Whether padded(first + offset) is padded(first) + padded(offset) for every point of every hand. It is if the offsets
 * are whole runs of `every`, or if `first` and a part of a run never add up to the next idle slot. */
INLINE bool pads_in_step(deal d, padding pad)
{
    const int span = d.stride * d.size;
    if (!pad.slots || d.stride % pad.every == 0 || pad.every % span == 0) return true;
    return pad.every % d.stride == 0 && span % pad.every == 0;
}

/* Loading a twiddle costs more than multiplying two, so with `products` a stage's table has only the rows
 * w^1, w^2, w^3, w^4, w^8, w^12 and so on. Otherwise it has every row from w^1 on. This finds the row of w^r. */
INLINE int twiddle_row(int r, bool products) { return products && r > 4 ? 2 + r / 4 : r - 1; }
