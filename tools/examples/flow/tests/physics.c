/* The C solver against what is known of the equations, in double precision. An argument is the grid. */
#include "example.h"
#include "field.h"
#include "solver.h"

#include <math.h>
#include <stdio.h>

static int failures;

static void expect_between(const char *what, double value, double least, double most)
{
    const bool holds = value >= least && value <= most;
    printf("%s %s: %.3g\n", holds ? "ok    " : "FAILED", what, value);
    failures += !holds;
}

static double *evolved(flow_solver *solver, flow_start start, double time, int64_t steps, double viscosity)
{
    double *modes = starting_field(solver->device.sizes, start);
    solver_set(solver, modes);
    solver_advance(solver, steps, time / (double)steps, viscosity);
    solver_get(solver, modes);
    return modes;
}

/* The relative L2 distance of `actual` from `factor` times `expected`. Frees both. */
static double distance(flow_sizes sizes, double *actual, double *expected, double factor)
{
    double error = 0, norm = 0;
    for (int64_t i = 0; i < 2 * sizes.stored; i++) {
        error += pow(actual[i] - factor * expected[i], 2);
        norm += pow(factor * expected[i], 2);
    }
    free(actual);
    free(expected);
    return sqrt(error / norm);
}

static void taylor_green_decays(flow_solver *solver)
{
    const flow_sizes sizes = solver->device.sizes;
    const double time = 1, viscosity = 1.6 / (double)sizes.grid;
    double *end = evolved(solver, TAYLOR_GREEN, time, 3 * sizes.grid, viscosity);
    expect_between("Taylor-Green against exp(-2 viscosity t)",
                   distance(sizes, end, starting_field(sizes, TAYLOR_GREEN), exp(-2 * viscosity * time)), 0, 1e-10);
}

static flow_invariants inviscid_drift(flow_solver *solver, double time, int64_t steps)
{
    const flow_sizes sizes = solver->device.sizes;
    double *start = starting_field(sizes, TURBULENCE), *end = evolved(solver, TURBULENCE, time, steps, 0);
    const flow_invariants before = invariants_of(sizes, start), after = invariants_of(sizes, end);
    free(start);
    free(end);
    return (flow_invariants){fabs(after.energy / before.energy - 1), fabs(after.enstrophy / before.enstrophy - 1)};
}

/* Halving the step must divide the error by 2^4. The invariants may do better: the method's damping of a
 * pure oscillation is of fifth order. */
static void errors_fall_at_fourth_order(flow_solver *solver)
{
    const flow_sizes sizes = solver->device.sizes;
    const double time = 1;
    const int64_t steps = 2 * sizes.grid;
    double errors[2];
    for (int64_t i = 0; i < 2; i++)
        errors[i] = distance(sizes, evolved(solver, TURBULENCE, time, steps << i, 0),
                             evolved(solver, TURBULENCE, time, steps << (i + 1), 0), 1);
    expect_between("order of the field's error", log2(errors[0] / errors[1]), 3.8, 4.2);

    const flow_invariants coarse = inviscid_drift(solver, time, steps), fine = inviscid_drift(solver, time, 2 * steps);
    expect_between("drift of energy", fine.energy, 0, 1e-6);
    expect_between("drift of enstrophy", fine.enstrophy, 0, 1e-6);
    expect_between("order of the energy's drift", log2(coarse.energy / fine.energy), 3.8, INFINITY);
    expect_between("order of the enstrophy's drift", log2(coarse.enstrophy / fine.enstrophy), 3.8, INFINITY);
}

static void fusion_changes_nothing(flow_solver *solver)
{
    const flow_sizes sizes = solver->device.sizes;
    flow_solver unfused;
    solver_open(&unfused, solver->device.context, sizes.grid, CLFFT_CT_F64, false);
    double *apart = evolved(&unfused, VORTEX, 0.5, sizes.grid, 1e-3);
    expect_between("fused against unfused", distance(sizes, evolved(solver, VORTEX, 0.5, sizes.grid, 1e-3), apart, 1),
                   0, 1e-12);
    solver_close(&unfused);
}

int main(int argc, char **argv)
{
    clfft_ct_context *context;
    clfft_ct_device_info device;
    check(clfft_ct_context_create(NULL, &context));
    check(clfft_ct_context_describe(context, &device));
    if (!device.has_f64 || device.type == CLFFT_CT_HOST) {
        printf("%s cannot run the solver in double precision\n", device.name);
        return 77;
    }

    flow_solver solver;
    solver_open(&solver, context, argc > 1 ? strtol(argv[1], NULL, 10) : 32, CLFFT_CT_F64, true);
    taylor_green_decays(&solver);
    errors_fall_at_fourth_order(&solver);
    fusion_changes_nothing(&solver);
    solver_close(&solver);
    clfft_ct_context_destroy(context);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
