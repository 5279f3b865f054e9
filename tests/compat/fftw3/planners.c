/* Each basic and advanced planner, in and out of place, on FFTW and on us. */
#include "libraries.h"

#include <fftw3.h>
#include <stdlib.h>
#include <string.h>

enum { REALS = 8192, POINTS = 3 * 4 * 5, FLAGS = FFTW_ESTIMATE };
static const int n[] = {3, 4, 5}, room[] = {0, 5, 6};
static const int kinds[] = {FFTW_REDFT10, FFTW_RODFT01, FFTW_R2HC};
static const char *const kind_names[] = {"dft", "dft_r2c", "dft_c2r", "r2r"};

typedef enum { ANY_RANK, RANK_1, RANK_2, RANK_3, MANY, MANY_IN_ROOMS, FORM_COUNT } form;

#define LIST(...) __VA_ARGS__
#define PLAN(types, ...) CALL(which, is_double, name, void *, (LIST types, unsigned))(__VA_ARGS__, FLAGS)

/* `types` and the rest are what comes before the sign or the kinds. */
#define PLAN_ANY_KIND(types, kind_types, kind_values, ...)                                                             \
    (kind == CLFFT_CT_C2C   ? PLAN((LIST types, int), __VA_ARGS__, FFTW_BACKWARD)                                      \
     : kind == CLFFT_CT_R2R ? PLAN((LIST types, LIST kind_types), __VA_ARGS__, LIST kind_values)                       \
                            : PLAN(types, __VA_ARGS__))

static void *plan(library which, bool is_double, clfft_ct_kind kind, form how, void *in, void *out)
{
    static const char *const endings[FORM_COUNT] = {"", "_1d", "_2d", "_3d", "", ""};
    char name[64];
    snprintf(name, sizeof name, "plan_%s%s%s", how >= MANY ? "many_" : "", kind_names[kind], endings[how]);
    if (how == ANY_RANK)
        return PLAN_ANY_KIND((int, const int *, void *, void *), (const void *), (kinds), 3, n, in, out);
    if (how == RANK_1) return PLAN_ANY_KIND((int, void *, void *), (int), (kinds[0]), n[2], in, out);
    if (how == RANK_2)
        return PLAN_ANY_KIND((int, int, void *, void *), (int, int), (kinds[0], kinds[1]), n[0], n[1], in, out);
    if (how == RANK_3)
        return PLAN_ANY_KIND((int, int, int, void *, void *), (int, int, int), (kinds[0], kinds[1], kinds[2]), n[0],
                             n[1], n[2], in, out);

    /* In place, the real side of a real DFT counts twice as many elements over the same memory. */
    const int in_scale = in == out && kind == CLFFT_CT_R2C ? 2 : 1,
              out_scale = in == out && kind == CLFFT_CT_C2R ? 2 : 1;
    const int in_room[] = {0, room[1], room[2] * in_scale}, out_room[] = {0, room[1], room[2] * out_scale};
    return PLAN_ANY_KIND((int, const int *, int, void *, const int *, int, int, void *, const int *, int, int),
                         (const void *), (kinds), 3, n, 2, in, how == MANY ? NULL : in_room, in == out ? 1 : 2,
                         200 * in_scale, out, how == MANY ? NULL : out_room, in == out ? 1 : 3,
                         (in == out ? 200 : 300) * out_scale);
}

static void compare(bool is_double, clfft_ct_kind kind, form how, bool in_place)
{
    const int out_place = in_place ? 0 : REALS / 2;
    arena results[2], before = arena_create(is_double, REALS, how);
    for (library which = THEIRS; which <= OURS; which++) {
        results[which] = arena_create(is_double, REALS, how);
        void *made = plan(which, is_double, kind, how, results[which].bytes, arena_address(&results[which], out_place));
        require(made);
        CALL(which, is_double, "execute", void, (void *))(made);
        CALL(which, is_double, "destroy_plan", void, (void *))(made);
    }
    /* All that either wrote, but for the padding of a C2R's rows, where FFTW leaves its work. */
    const int last = how == RANK_2 ? n[1] : n[2], pitch = how == MANY_IN_ROOMS ? 2 * room[2] : 2 * (last / 2 + 1);
    bool compared[REALS] = {0};
    for (int place = out_place; place < REALS; place++) {
        const double old = arena_get(&before, place);
        compared[place] = (arena_get(&results[THEIRS], place) != old || arena_get(&results[OURS], place) != old) &&
                          !(in_place && kind == CLFFT_CT_C2R && place % 400 % pitch >= last);
    }
    require(memchr(compared, true, REALS));
    if (!results_agree(results, compared, POINTS))
        fail_msg("%s, form %d, in place %d", kind_names[kind], how, in_place);
    arena_free(&results[THEIRS]), arena_free(&results[OURS]), arena_free(&before);
}

TEST(every_planner_agrees)
{
    for (clfft_ct_kind kind = CLFFT_CT_C2C; kind <= CLFFT_CT_R2R; kind++)
        for (form how = ANY_RANK; how < FORM_COUNT; how++)
            for (int variant = 0; variant < 4; variant++) compare(variant & 1, kind, how, variant & 2);
}

RUN_TESTS(cmocka_unit_test(every_planner_agrees))
