/* Two-dimensional turbulence, with the state on the device from the first step to the last. */
#include "complain.h"
#include "example.h"
#include "frame.h"
#include "options.h"
#include "solver.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <time.h>

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static void write_frame(flow_solver *solver, const flow_options *options, int64_t number, double scale)
{
    float *pixels = allocate(options->grid * options->grid, sizeof *pixels);
    char *path = format_text("%s%04" PRId64 ".png", options->frames, number);
    solver_draw(solver, pixels);
    frame_write(path, pixels, options->grid, scale);
    free(path);
    free(pixels);
}

static void save_modes(const char *path, const double *modes, size_t count)
{
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(modes, sizeof *modes, count, file) != count || fclose(file))
        err(EXIT_FAILURE, "cannot write %s", path);
}

static void print_progress(int64_t step, double time, flow_invariants now, double step_seconds)
{
    if (!isfinite(now.enstrophy))
        errx(EXIT_FAILURE, "the flow blew up before step %" PRId64 ": try a smaller --dt", step);
    printf("%8" PRId64 " %9.4f %16.10g %16.10g %10.3f\n", step, time, now.energy, now.enstrophy, 1000 * step_seconds);
    fflush(stdout);
}

static void run(flow_solver *solver, const flow_options *options, double *modes)
{
    const flow_sizes sizes = solver->device.sizes;
    const double colour_scale = 2 * sqrt(2 * invariants_of(sizes, modes).enstrophy); /* twice the RMS vorticity */
    printf("%8s %9s %16s %16s %10s\n", "step", "time", "energy", "enstrophy", "ms/step");
    for (int64_t report = 0, done = 0; report <= options->reports; report++) {
        const int64_t steps = report ? (options->steps - done) / (options->reports - report + 1) : 0;
        const double start = seconds_now();
        solver_advance(solver, steps, options->dt, options->viscosity);
        const double step_seconds = steps ? (seconds_now() - start) / (double)steps : 0;
        done += steps;
        solver_get(solver, modes);
        print_progress(done, (double)done * options->dt, invariants_of(sizes, modes), step_seconds);
        if (options->frames) write_frame(solver, options, report, colour_scale);
    }
}

int main(int argc, char **argv)
{
    const flow_options options = read_options(argc, argv);
    clfft_ct_context *context;
    clfft_ct_device_info device;
    check(clfft_ct_context_create(options.device, &context));
    check(clfft_ct_context_describe(context, &device));
    printf("%" PRId64 " by %" PRId64 " on %s\n", options.grid, options.grid, device.name);

    flow_solver solver;
    solver_open(&solver, context, options.grid, options.precision, options.fused);
    double *modes = starting_field(solver.device.sizes, options.start);
    solver_set(&solver, modes);
    run(&solver, &options, modes);
    if (options.save) save_modes(options.save, modes, 2 * (size_t)solver.device.sizes.stored);

    free(modes);
    solver_close(&solver);
    clfft_ct_context_destroy(context);
    return EXIT_SUCCESS;
}
