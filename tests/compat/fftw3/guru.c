/* The same random guru problems on FFTW and on us. CLFFT_CT_TEST_SEED names the first, and CLFFT_CT_TEST_CASES how
 * many. */
#include "child.h"
#include "guru_problem.h"
#include "libraries.h"

#include <stdlib.h>
#include <sys/wait.h>

#define GURU int, const void *, int, const void *

static const char *name_of(const guru_problem *problem, const char *verb)
{
    static const char *const kinds[] = {"dft", "dft_r2c", "dft_c2r", "r2r"};
    static char name[64];
    snprintf(name, sizeof name, "%s_%s%s", verb, problem->split ? "split_" : "", kinds[problem->kind]);
    return name;
}

/* The arrays in the order of FFTW's arguments. Returns how many there are. */
static int list_arrays(const guru_problem *problem, const arena *const memory[2], void *arrays[4])
{
    int count = 0;
    for (int side = IN; side <= OUT; side++) {
        arrays[count++] = arena_address(memory[side], problem->origins[side][0]);
        if (problem->split && problem->kind != (side == IN ? CLFFT_CT_R2C : CLFFT_CT_C2R))
            arrays[count++] = arena_address(memory[side], problem->origins[side][1]);
    }
    return count;
}

static void *plan_on(library which, const guru_problem *p, const arena *const memory[2])
{
    fftw_iodim narrow[MAX_DIMS];
    for (int d = 0; d < MAX_DIMS; d++)
        narrow[d] = (fftw_iodim){(int)p->dims[d].n, (int)p->dims[d].is, (int)p->dims[d].os};
    const int first_loop = p->rank > 0 ? p->rank : 0;
    const void *dims = p->is_wide ? (const void *)p->dims : narrow;
    const void *loops = p->is_wide ? (const void *)(p->dims + first_loop) : narrow + first_loop;
    const char *name = name_of(p, p->is_wide ? "plan_guru64" : "plan_guru");
    void *a[4];
    const int count = list_arrays(p, memory, a);

#define PLAN(types, ...)                                                                                               \
    CALL(which, p->is_double, name, void *, types)(p->rank, dims, p->loop_rank, loops, __VA_ARGS__, p->flags)
    if (count == 4) return PLAN((GURU, void *, void *, void *, void *, unsigned), a[0], a[1], a[2], a[3]);
    if (count == 3) return PLAN((GURU, void *, void *, void *, unsigned), a[0], a[1], a[2]);
    if (p->kind == CLFFT_CT_C2C) return PLAN((GURU, void *, void *, int, unsigned), a[0], a[1], p->sign);
    if (p->kind == CLFFT_CT_R2R) return PLAN((GURU, void *, void *, const void *, unsigned), a[0], a[1], p->kinds);
    return PLAN((GURU, void *, void *, unsigned), a[0], a[1]);
}

static void execute_on_new_arrays(library which, const guru_problem *p, void *plan, const arena *const memory[2])
{
    void *a[4];
    const int count = list_arrays(p, memory, a);
#define EXECUTE(types, ...) CALL(which, p->is_double, name_of(p, "execute"), void, types)(plan, __VA_ARGS__)
    if (count == 4) EXECUTE((void *, void *, void *, void *, void *), a[0], a[1], a[2], a[3]);
    else if (count == 3) EXECUTE((void *, void *, void *, void *), a[0], a[1], a[2]);
    else EXECUTE((void *, void *, void *), a[0], a[1]);
}

/* The case in hand. `spare` starts as the others do, and only FFTW may write to it. */
static struct {
    uint64_t seed;
    guru_problem problem;
    arena results[2], before, spare;
} now;

/* Odd seeds plan on one set of arrays and execute on another. Returns whether there was a plan. */
static bool run(library which, const arena *in, const arena *out)
{
    const arena *const memory[2] = {in, out}, *const other[2] = {in == out ? &now.before : &now.spare, &now.before};
    void *plan = plan_on(which, &now.problem, now.seed % 2 ? other : memory);
    if (!plan) return false;
    if (now.seed % 2) execute_on_new_arrays(which, &now.problem, plan, memory);
    else CALL(which, now.problem.is_double, "execute", void, (void *))(plan);
    CALL(which, now.problem.is_double, "destroy_plan", void, (void *))(plan);
    return true;
}

/* FFTW refuses many rearrangements in place, and gets a few wrong, so it does those out of place. */
static bool run_fftw(void)
{
    if (now.problem.rearranges) now.problem.flags &= ~FFTW_PRESERVE_INPUT;
    return run(THEIRS, now.problem.rearranges ? &now.spare : &now.results[THEIRS], &now.results[THEIRS]);
}

static const char *compare_memory(const guru_problem *problem, const arena results[2], const arena *before)
{
    bool *written = allocate((size_t)problem->reals);
    guru_mark(problem, OUT, written);
    const char *fault = results_agree(results, written, guru_points(problem)) ? NULL : "the values differ";
    if (problem->in_place) guru_mark(problem, IN, written);
    for (int64_t place = 0; place < problem->reals && !fault; place++)
        if (!written[place] && arena_get(&results[OURS], place) != arena_get(before, place))
            fault = "memory outside the output changed";
    free(written);
    return fault;
}

typedef struct {
    int both, neither, unknown, faults;
} tally;

/* FFTW runs in a child, because its planner overflows the stack on some negative strides. */
static void compare(uint64_t seed, tally *counts)
{
    arena *const arenas[] = {&now.results[THEIRS], &now.results[OURS], &now.before, &now.spare};
    now.seed = seed;
    now.problem = guru_random(seed);
    for (size_t i = 0; i < COUNT(arenas); i++)
        *arenas[i] = arena_create(now.problem.is_double, now.problem.reals, seed);
    const int status = status_of_child(run_fftw);
    const bool theirs = status == 0, ours = run(OURS, &now.results[OURS], &now.results[OURS]);

    const char *fault = NULL;
    if (theirs) fault = ours ? compare_memory(&now.problem, now.results, &now.before) : "only FFTW has a plan";
    else if (ours && WIFEXITED(status)) fault = "only we have a plan";
    ++*(fault ? &counts->faults : theirs ? &counts->both : WIFEXITED(status) ? &counts->neither : &counts->unknown);
    if (fault) printf("Seed %lu: %s: ", (unsigned long)seed, fault), guru_print(&now.problem);
    for (size_t i = 0; i < COUNT(arenas); i++) arena_free(arenas[i]);
}

static void compare_on_route(const char *route, int64_t usual_count)
{
    const int64_t first = number_from_environment("CLFFT_CT_TEST_SEED", 1);
    const int64_t count = number_from_environment("CLFFT_CT_TEST_CASES", usual_count);
    tally counts = {0};
    for (int is_double = 0; is_double < 2; is_double++) library_symbol(THEIRS, is_double, "version");
    setenv("CLFFT_CT_FFTW_ROUTE", route, 1);
    for (int64_t seed = first; seed < first + count; seed++) compare((uint64_t)seed, &counts);
    printf("%d agree, %d have no plan on either, %d crash FFTW.\n", counts.both, counts.neither, counts.unknown);
    assert_int_equal(counts.faults, 0);
    assert_true(counts.both > 0);
}

TEST(host_route) { compare_on_route("host", 1000); }
TEST(portable_route) { compare_on_route("portable", 100); }
TEST(tuned_route) { compare_on_route("tuned", 2); }

RUN_TESTS(cmocka_unit_test(host_route), cmocka_unit_test(portable_route), cmocka_unit_test(tuned_route))
