/* Chooses the padding of a tile in local memory, by counting the bank conflicts that each choice gives. */
#include "planner/gpu.h"

#include <math.h>

/* The banks serve this many bytes at once, if no two are in one bank. */
enum { BANK_ROW_BYTES = 128, SAMPLED_ITEMS = 96 };

typedef struct {
    const fft_pass *pass;
    int items, banks;
    int pad_every, line_pitch;
} tile_layout;

static int padded(const tile_layout *tile, int point)
{
    return tile->pad_every ? point + point / tile->pad_every : point;
}

/* The turns that the banks take for each access, as the work-items touch their butterflies' first points. */
static double turns_for(const tile_layout *tile, int stride, int radix, bool across)
{
    const int lines = tile->pass->tile_lines, tasks = (int)points_in_line(tile->pass) / radix;
    const int items = (int)smaller(tile->items, lines * tasks);
    int turns = 0, accesses = 0;
    for (int first = 0; first < items; first += tile->banks, accesses++) {
        int waiting[BANK_ROW_BYTES / 8] = {0}, most = 0;
        for (int item = first; item < first + tile->banks && item < items; item++) {
            const int line = across ? item % lines : item / tasks, task = across ? item / lines : item % tasks;
            const int slot = line * tile->line_pitch + padded(tile, task / stride * stride * radix + task % stride);
            most = (int)larger(most, ++waiting[slot % tile->banks]);
        }
        turns += most;
    }

    /* Padding that is out of step with the butterfly costs instructions for every address. */
    return (double)turns / accesses + (pads_in_step(tile->pad_every, stride, radix) ? 0 : 0.4);
}

static double turns_in_pass(const tile_layout *tile)
{
    const fft_pass *pass = tile->pass;
    double turns = 0;
    for (int i = 0; i < pass->stage_count; i++) {
        const pass_stage *stage = &pass->stages[i];
        if (i > 0 || pass->in.staged)
            turns += turns_for(tile, (int)stride_in_stage(pass, i, false), stage->radix, stage->across);
        if (i < pass->stage_count - 1 || pass->out.staged)
            turns += turns_for(tile, (int)stride_in_stage(pass, i, true), stage->radix, stage->across);
    }
    if (pass->in.staged) turns += turns_for(tile, 1, 1, pass->in.staged == STAGED_ACROSS);
    if (pass->out.staged) turns += turns_for(tile, 1, 1, pass->out.staged == STAGED_ACROSS);
    return turns;
}

void choose_padding(const planner *p, fft_pass *pass, int group, int64_t most_slots)
{
    tile_layout tile = {pass, (int)smaller(group, SAMPLED_ITEMS), (int)(BANK_ROW_BYTES / point_bytes(p)), 0, 0};
    int pads[3 + MAX_STAGES] = {0, tile.banks, 2 * tile.banks}, pad_count = 3;
    for (int i = 0; i < pass->stage_count; i++) {
        const int span = (int)stride_in_stage(pass, i, true) * pass->stages[i].radix;
        if (span >= 4 && span <= 64 && span != tile.banks) pads[pad_count++] = span;
    }

    double least = INFINITY;
    for (int i = 0; i < pad_count; i++) {
        tile.pad_every = pads[i];
        const int tightest = padded(&tile, (int)points_with_spares(pass) - 1) + 1;
        for (int extra = 0; extra < (pass->tile_lines > 1 ? tile.banks : 1); extra++) {
            tile.line_pitch = tightest + extra;
            if (pass->tile_lines * tile.line_pitch > most_slots && (i || extra)) break;
            const double cost = turns_in_pass(&tile) + (double)tile.line_pitch / (double)points_in_line(pass);
            if (cost < least) least = cost, pass->pad_every = tile.pad_every, pass->line_pitch = tile.line_pitch;
        }
    }
}
