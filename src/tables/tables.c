#include "tables/tables.h"

#include "support/integers.h"
#include "tables/roots.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int64_t entries_in(const table_request *table)
{
    switch (table->kind) {
    case TABLE_STAGE: return table->rows * table->columns;
    case TABLE_TILE_STAGE: return (twiddle_row((int)table->rows - 1, table->products) + 1) * table->columns;
    case TABLE_FOUR_STEP: return (table->fine_rows + divide_up(table->rows, table->fine_rows)) * table->columns;
    case TABLE_MATRIX: return table->rows * (table->lanes + divide_up(table->columns, table->lanes));
    case TABLE_CHIRP_FILTER: return table->padded;
    case TABLE_ROOTS: return roots_start(MAX_RADIX + 1) / 2;
    default: return table->n + 1;
    }
}

static int64_t room_for(const table_request *table) { return round_up(entries_in(table), TABLE_SPARE) + TABLE_SPARE; }

static bool same_request(const table_request *a, const table_request *b)
{
    return a->kind == b->kind && a->n == b->n && a->rows == b->rows && a->columns == b->columns &&
           a->fine_rows == b->fine_rows && a->padded == b->padded && a->split_rows == b->split_rows &&
           a->real_radix == b->real_radix && a->lanes == b->lanes && a->products == b->products &&
           a->counts_mirrors == b->counts_mirrors && a->doubles == b->doubles && a->window == b->window &&
           a->window_exponent == b->window_exponent && a->chirp == b->chirp && !a->phase.period && !b->phase.period &&
           memcmp(a->radices, b->radices, sizeof a->radices) == 0;
}

int64_t table_add(table_list *tables, table_request request)
{
    for (int i = 0; i < tables->count; i++)
        if (same_request(&tables->requests[i], &request)) return tables->requests[i].offset;
    table_request *grown = realloc(tables->requests, (size_t)(tables->count + 1) * sizeof *grown);
    if (!grown) {
        tables->failed = true;
        return 0;
    }
    request.offset = tables->size;
    tables->size += room_for(&request);
    tables->requests = grown;
    grown[tables->count++] = request;
    return request.offset;
}

typedef struct {
    void *start;
    bool is_double;
} table_writer;

static void put_real(table_writer to, int64_t i, long double value)
{
    if (to.is_double) ((double *)to.start)[i] = (double)value;
    else ((float *)to.start)[i] = (float)value;
}

static void put(table_writer to, int64_t i, precise_complex value)
{
    put_real(to, 2 * i, value.re), put_real(to, 2 * i + 1, value.im);
}

/* A vector has its real parts first. The last vector of columns overlaps the one before. */
static void fill_matrix(table_writer to, const table_request *table)
{
    const int64_t rows = table->rows, lanes = table->lanes;
    const circle roots = circle_of(rows * table->columns, to.is_double, entries_in(table));
    for (int64_t k = 0; k < rows; k++) {
        for (int64_t lane = 0; lane < lanes; lane++) {
            const precise_complex root = unit_root(&roots, k * lane);
            put_real(to, 2 * k * lanes + lane, root.re), put_real(to, (2 * k + 1) * lanes + lane, root.im);
        }
        for (int64_t c = 0; c < table->columns; c += lanes)
            put(to, rows * (lanes + c / lanes) + k, unit_root(&roots, k * clamped(table->columns - lanes, 0, c)));
    }
    free(roots.fine);
}

/* Row r is the powers of root r, up to `fine_rows`. The rows after those go by multiples of it. */
static void fill_four_step(table_writer to, const table_request *table)
{
    const int64_t columns = table->columns, fine_rows = table->fine_rows;
    const circle roots = circle_of(table->n, to.is_double, entries_in(table));
    for (int64_t row = 0; row < entries_in(table) / columns; row++) {
        const int64_t multiple = row < fine_rows ? row : (row - fine_rows) * fine_rows;
        for (int64_t c = 0; c < columns; c++) put(to, row * columns + c, unit_root(&roots, multiple * c));
    }
    free(roots.fine);
}

/* The k of a stage's column. */
static int64_t bin_of_column(const table_request *table, int64_t column)
{
    return table->real_radix ? bin_of_point(table->real_radix, column) : column;
}

/* In a tile's table, powers that share a row leave it to the lowest of them. */
static void fill_stage(table_writer to, const table_request *table)
{
    const bool is_for_tile = table->kind == TABLE_TILE_STAGE;
    const circle roots = circle_of(table->rows * bin_of_column(table, table->columns), to.is_double, entries_in(table));
    for (int r = is_for_tile; r < table->rows; r++) {
        const int row = is_for_tile ? twiddle_row(r, table->products) : r;
        if (is_for_tile && row == twiddle_row(r - 1, table->products)) continue;
        for (int64_t c = 0; c < table->columns; c++)
            put(to, row * table->columns + c, unit_root(&roots, r * bin_of_column(table, c)));
    }
    free(roots.fine);
}

/* The first `count` of the n-th roots, from entry `start` on. */
static void fill_roots(table_writer to, int64_t start, int64_t count, int64_t n)
{
    const circle roots = circle_of(n, to.is_double, count);
    for (int64_t k = 0; k < count; k++) put(to, start + k, unit_root(&roots, k));
    free(roots.fine);
}

/* The chirp's exponent j^2 mod 2n, stepped as (j+1)^2 = j^2 + 2j + 1 so that it stays exact and small. */
static int64_t next_square(int64_t square, int64_t j, int64_t n) { return (square + 2 * j + 1) % (2 * n); }

static precise_complex phase_at(const phase_ramp *phase, const circle *roots, int64_t position, int64_t n)
{
    if (!phase->period) return (precise_complex){1, 0};
    if (phase->middle != 0 && 2 * position == n) return (precise_complex){phase->middle, 0};
    const bool folded = phase->folds && 2 * position > n;
    const precise_complex root = unit_root(roots, phase->slope * (folded ? n - position : position) + phase->start);
    return (precise_complex){phase->size * root.re, phase->size * (folded ? -root.im : root.im)};
}

static void fill_factors(table_writer to, const table_request *table)
{
    const circle phases = circle_of(table->phase.period, to.is_double, table->phase.period ? table->n : 0),
                 chirps = circle_of(2 * table->n, to.is_double, table->chirp ? table->n : 0);
    for (int64_t j = 0, square = 0; j < table->n; square = next_square(square, j++, table->n)) {
        precise_complex factor = phase_at(&table->phase, &phases, j, table->n);
        if (table->window)
            factor = product(factor, (precise_complex){ldexp(table->window[j], -table->window_exponent), 0});
        if (table->chirp) factor = product(factor, unit_root(&chirps, table->chirp * square));
        if (table->doubles) factor = product(factor, (precise_complex){2, 0});
        if (table->counts_mirrors && 2 * j % table->n) factor = product(factor, (precise_complex){2, 0});
        put(to, j, factor);
    }
    free(phases.fine);
    free(chirps.fine);
}

/* The conjugate chirp, at every difference between an output's position and an input's. */
static void chirp_weights(table_writer weights, const table_request *table, bool is_double)
{
    const circle chirps = circle_of(2 * table->n, is_double, table->n);
    for (int64_t j = 0, square = 0; j < table->n; square = next_square(square, j++, table->n)) {
        const precise_complex weight = unit_root(&chirps, -square);
        if (j < table->rows) put(weights, j, weight);
        if (j > 0 && j < table->columns) put(weights, table->padded - j, weight);
    }
    free(chirps.fine);
}

int64_t generator_of(int64_t p)
{
    for (int64_t g = 2;; g++) {
        int64_t order = 1;
        for (int64_t power = g; power != 1; power = power * g % p) order++;
        if (order == p - 1) return g;
    }
}

/* Input g^q is point q, output g^-q is point q, and the weight at q is the root of unity g^-q.
 * Position 0 is the spare point. */
static void fill_rader(table_writer to, table_kind kind, int64_t p)
{
    int32_t *order = to.start;
    const int64_t g = generator_of(p);
    const circle roots = circle_of(p, true, kind == TABLE_RADER_FILTER ? p : 0);
    if (kind != TABLE_RADER_FILTER) order[0] = (int32_t)(p - 1);
    for (int64_t q = 0, power = 1; q < p - 1; q++, power = power * g % p) {
        const int64_t minus_q = q ? p - 1 - q : 0;
        if (kind == TABLE_RADER_FILTER) put(to, minus_q, unit_root(&roots, power));
        else order[power] = (int32_t)(kind == TABLE_RADER_LOAD_ORDER ? q : minus_q);
    }
    free(roots.fine);
}

static precise_complex entry_of(const double *pairs, int64_t i)
{
    return (precise_complex){pairs[2 * i], pairs[2 * i + 1]};
}

/* A long DFT needs several times its size in work areas and twiddles. As a nearly square matrix it needs next to none.
 */
static int64_t rows_for_dft(int64_t n)
{
    int64_t rows = n > 65536 ? (int64_t)sqrt((double)n) : 1;
    while (n % rows) rows--;
    return rows;
}

/* The four steps of planner/split.c but the last, so bin k is left in row k % rows and column k / rows. */
static clfft_ct_status dft_as_matrix(double *matrix, int64_t rows, int64_t columns, dft_function dft)
{
    if (rows > 1) TRY(dft(matrix, rows, columns, 0));
    const circle roots = circle_of(rows * columns, true, (rows - 1) * columns);
    for (int64_t row = 1; row < rows; row++)
        for (int64_t column = 0, i = row * columns; column < columns; column++, i++)
            put((table_writer){matrix, true}, i, product(entry_of(matrix, i), unit_root(&roots, row * column)));
    free(roots.fine);
    return dft(matrix, rows, columns, 1);
}

/* kernels/core/real_rader_stage.cl */
static void make_weights_real(double *weights, int64_t n)
{
    for (int64_t i = 0; i < n; i++) weights[2 * i] = weights[2 * i] + weights[2 * i + 1], weights[2 * i + 1] = 0;
}

/* The spectrum of the weights, with the 1/n of the convolution's inverse DFT. It is halved, and the results doubled
 * again, since a sum inside that DFT's last butterflies can be a third larger than any result. */
static clfft_ct_status fill_filter(table_writer to, const table_request *table, dft_function dft)
{
    const int64_t n = table->kind == TABLE_CHIRP_FILTER ? table->padded : table->n - 1;
    double *weights = calloc((size_t)n, 2 * sizeof *weights);
    if (!weights) return NO_HOST_MEMORY();
    if (table->kind == TABLE_CHIRP_FILTER) chirp_weights((table_writer){weights, true}, table, to.is_double);
    else fill_rader((table_writer){weights, true}, table->kind, table->n);
    if (table->real_radix) make_weights_real(weights, n);

    const int64_t rows = rows_for_dft(n), columns = n / rows, split_rows = larger(table->split_rows, 1);
    const clfft_ct_status status = dft_as_matrix(weights, rows, columns, dft);
    for (int64_t i = 0; i < n; i++) {
        const int64_t k = i % columns * rows + i / columns;
        put(to, k % split_rows * (n / split_rows) + k / split_rows,
            product(entry_of(weights, i), (precise_complex){0.5L / (long double)n, 0}));
    }
    free(weights);
    return status;
}

static void fill_at_powers(table_writer to, const table_request *table)
{
    const int64_t g = generator_of(table->n);
    const circle roots = {.n = table->n, .is_double = to.is_double};
    for (int64_t c = 0, power = 1; c < entries_in(table); c++, power = power * g % table->n) {
        if (table->kind == TABLE_POWERS) ((int32_t *)to.start)[c] = (int32_t)power;
        else put(to, c, unit_root(&roots, power));
    }
}

/* Stages that run from the last to the first leave point k where its digits, reversed, say. */
static int32_t place_of_point(const table_request *table, int64_t points, int64_t k)
{
    int64_t rest = k, span = points, place = 0;
    for (int stage = MAX_STAGES - 1; stage >= 0; stage--) {
        const int64_t radix = table->radices[stage];
        if (radix) span /= radix, place += rest % radix * span, rest /= radix;
    }
    return (int32_t)(place + rest);
}

static void fill_bin_order(int32_t *order, const table_request *table)
{
    const int radix = table->real_radix ? table->real_radix : 1, kept = kept_bins(radix);
    const int64_t n = table->n, points = n / radix * kept;
    for (int64_t point = 0; point < points; point++) {
        const int64_t k = bin_of_column(table, point);
        order[k] = place_of_point(table, points, point);
        if (k % radix) order[n - k] = ~order[k];
    }
    order[n] = (int32_t)n;
}

static clfft_ct_status fill(table_writer to, const table_request *table, dft_function dft)
{
    switch (table->kind) {
    case TABLE_STAGE:
    case TABLE_TILE_STAGE: fill_stage(to, table); break;
    case TABLE_POWERS:
    case TABLE_ROOTS_AT_POWERS: fill_at_powers(to, table); break;
    case TABLE_HALF_TURN: fill_roots(to, 0, table->n + 1, 2 * table->n); break;
    case TABLE_ROOTS_OF_RADIX: fill_roots(to, 0, table->n, table->n); break;
    case TABLE_MATRIX: fill_matrix(to, table); break;
    case TABLE_FOUR_STEP: fill_four_step(to, table); break;
    case TABLE_FACTORS: fill_factors(to, table); break;
    case TABLE_CHIRP_FILTER:
    case TABLE_RADER_FILTER: return fill_filter(to, table, dft);
    case TABLE_RADER_LOAD_ORDER:
    case TABLE_RADER_STORE_ORDER: fill_rader(to, table->kind, table->n); break;
    case TABLE_BIN_ORDER: fill_bin_order(to.start, table); break;
    case TABLE_ROOTS:
        for (int radix = 1; radix <= MAX_RADIX; radix++) fill_roots(to, roots_start(radix) / 2, radix, radix);
        break;
    }
    return CLFFT_CT_OK;
}

static bool is_filter(const table_request *table)
{
    return table->kind == TABLE_CHIRP_FILTER || table->kind == TABLE_RADER_FILTER;
}

/* Filters come first, so that their working memory is gone before the pages of the other tables are touched. */
clfft_ct_status tables_compute(const table_list *tables, bool is_double, dft_function dft, void *contents)
{
    const size_t entry_bytes = 2 * (is_double ? sizeof(double) : sizeof(float));
    for (int filters = 1; filters >= 0; filters--) {
        for (int i = 0; i < tables->count; i++) {
            const table_request *table = &tables->requests[i];
            if (is_filter(table) != filters) continue;
            char *start = (char *)contents + (size_t)table->offset * entry_bytes;
            memset(start, 0, (size_t)room_for(table) * entry_bytes);
            TRY(fill((table_writer){start, is_double}, table, dft));
        }
    }
    return CLFFT_CT_OK;
}
