/* Each peer's error over ours, by precision and by sort of length. */
#include "length_family.h"
#include "report.h"

#include <math.h>

enum { TITLE_WIDTH = 20, CELL_WIDTH = 12 };

typedef struct means {
    double log_sums[PEER_COUNT];
    int cases[PEER_COUNT], total;
} means;

static void add_result(means *m, const result *r)
{
    for (int i = 0; i < PEER_COUNT; i++) {
        if (!has_error(r, OUR_LIBRARY) || !has_error(r, i)) continue;
        m->log_sums[i] += log(r->peers[i].error / r->ours.error);
        m->cases[i]++;
        m->total++;
    }
}

/* The columns are the peers that are in `all`. */
static void print_row(FILE *stream, const char *precision, const char *lengths, const means *row, const means *all)
{
    if (!row->total) return;
    fprintf(stream, "%-4s%-*s", precision, TITLE_WIDTH - 4, lengths);
    for (int i = 0; i < PEER_COUNT; i++) {
        char cell[64] = "-";
        if (row->cases[i])
            snprintf(cell, sizeof cell, "%.2f (%d)", exp(row->log_sums[i] / row->cases[i]), row->cases[i]);
        if (all->cases[i]) fprintf(stream, " %*s", CELL_WIDTH, cell);
    }
    fputc('\n', stream);
}

void error_means_print(FILE *stream, const result *results, int count)
{
    means all = {0}, parts[PRECISIONS][LENGTH_FAMILIES] = {0};
    for (const result *r = results; r < results + count; r++) {
        add_result(&all, r);
        add_result(&parts[r->c->problem.precision][length_family_of(&r->c->problem)], r);
    }
    if (!all.total) return;
    fprintf(stream, "\nGeometric means of each peer's error over ours (and the cases in each):\n%*s", TITLE_WIDTH, "");
    for (int i = 0; i < PEER_COUNT; i++)
        if (all.cases[i]) fprintf(stream, " %*s", CELL_WIDTH, peer_titles[i]);
    fputc('\n', stream);
    for (int precision = 0; precision < PRECISIONS; precision++)
        for (int family = 0; family < LENGTH_FAMILIES; family++)
            print_row(stream, precision_names[precision], length_family_names[family], &parts[precision][family], &all);
    print_row(stream, "all", "", &all, &all);
}
