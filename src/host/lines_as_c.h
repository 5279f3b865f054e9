/* The portable FFT on the host: each line goes through every step while it is in the cache, and a launch
 * becomes a loop that the C compiler vectorises. Define DOUBLE, TARGET and RUN_PASS, then include this once. */
#include "host/kernels_as_c.h"

#include "host/runs_as_c.h"

INLINE work_line line_at(real *start, index_t plane) { return (work_line){start, start + plane}; }

/* In the first stage neighbouring butterflies are those of neighbouring DFTs; after it, of neighbouring bins.
 * Testing `done` again shows the compiler that the second loop always has twiddles. */
INLINE void run_butterflies(work_line from, work_line to, index_t butterflies, int radix, index_t done,
                            const real2 *twiddles, const real *restrict roots)
{
    if (done == 1) {
        independent_for (index_t i = 0; i < butterflies; i++)
            stockham_butterfly(from, to, butterflies, i, 0, radix, 1, twiddles, roots);
    } else if (done > 1) {
        for (index_t first = 0; first < butterflies; first += done)
            independent_for (index_t k = 0; k < done; k++)
                stockham_butterfly(from, to, butterflies, first + k, k, radix, done, twiddles, roots);
    }
}

typedef void lines_function(const fft_pass *restrict pass, const memory *restrict mem,
                            const host_launch *restrict launch);
#include "host/short_lines_as_c.h"

typedef void stage_function(real *from, real *to, index_t plane, index_t length, const pass_stage *stage,
                            const host_launch *launch);

#define STAGE_OF_RADIX(name, radix_)                                                                                   \
    APART void name(real *from, real *to, index_t plane, index_t length, const pass_stage *stage,                      \
                    const host_launch *launch)                                                                         \
    {                                                                                                                  \
        run_butterflies(line_at(from, plane), line_at(to, plane), length / (radix_), radix_, stage->done,              \
                        (const real2 *)launch->tables + stage->twiddles, (const real *)launch->roots + stage->roots);  \
    }
STAGE_OF_RADIX(stage_2, 2)
STAGE_OF_RADIX(stage_3, 3)
STAGE_OF_RADIX(stage_4, 4)
STAGE_OF_RADIX(stage_5, 5)
STAGE_OF_RADIX(stage_7, 7)
STAGE_OF_RADIX(stage_8, 8)
STAGE_OF_RADIX(stage_11, 11)
STAGE_OF_RADIX(stage_13, 13)
STAGE_OF_RADIX(stage_any, stage->radix)

#include "host/real_and_wide_as_c.h"

typedef struct {
    real *full, *empty;
    index_t plane;
} work_areas;

INLINE work_line full_line(const work_areas *work) { return line_at(work->full, work->plane); }
INLINE work_line empty_line(const work_areas *work) { return line_at(work->empty, work->plane); }
INLINE void change_over(work_areas *work) { *work = (work_areas){work->empty, work->full, work->plane}; }

INLINE void run_stages(const fft_pass *pass, const host_launch *launch, work_areas *work)
{
    for (const pass_stage *stage = pass->stages; stage < pass->stages + pass->stage_count; stage++) {
        static stage_function *const stages[MAX_RADIX] = {
            [2] = stage_2, stage_3, stage_4, stage_5, [7] = stage_7, stage_8, [11] = stage_11, [13] = stage_13};
        stage_function *run = find_real_or_wide_stage(stage);
        if (!run) run = stages[stage->radix] ? stages[stage->radix] : stage_any;
        run(work->full, work->empty, work->plane, pass->lengths[0], stage, launch);
        change_over(work);
    }
}

/* Point 0 is its own mirror. With that out of the loop, the others run backwards evenly. */
#define FOR_EACH_POINT(function, ...)                                                                                  \
    do {                                                                                                               \
        function(pass, mem, __VA_ARGS__, 0);                                                                           \
        independent_for (index_t k = 1; k < pass->lengths[0]; k++) function(pass, mem, __VA_ARGS__, k);                \
    } while (0)

APART void rework_spectrum(const fft_pass *restrict pass, const memory *restrict mem, index_t filter, work_line from,
                           work_line to)
{
    const real2 *response = convolves(pass->transform) ? filter_of(pass, mem) + filter : NULL;
    if (pass->transform == BINS_TO_REAL) FOR_EACH_POINT(pack_point, from, to);
    else if (pass->transform == REAL_TO_BINS) FOR_EACH_POINT(unpack_point, from, to);
    else FOR_EACH_POINT(filter_point, response, from, to);
}

INLINE void transform_points(const fft_pass *pass, const memory *mem, const host_launch *launch, index_t filter,
                             work_areas *work)
{
    if (pass->transform != BINS_TO_REAL) run_stages(pass, launch, work);
    if (pass->transform == COMPLEX_DFT) return;
    rework_spectrum(pass, mem, filter, full_line(work), empty_line(work));
    change_over(work);
    if (pass->transform != REAL_TO_BINS) run_stages(pass, launch, work);
}

INLINE void transform_odd_line(const fft_pass *pass, const memory *mem, const host_launch *launch, work_areas *work)
{
    if (pass->transform == BINS_TO_ODD) turn_bins_to_samples(full_line(work), odd_length(pass));
    run_stages(pass, launch, work);
    sort_odd_results(pass, as_ints(mem->tables + pass->store_order), full_line(work), empty_line(work));
    change_over(work);
}

INLINE void transform_line(const fft_pass *pass, const memory *mem, const host_launch *launch, count_t number)
{
    const line_cursor line = find_line(pass, mem, number);
    work_areas work = {mem->scratch + launch->from, mem->scratch + launch->to, (launch->from - launch->to) / 2};
    load_line(pass, mem, &line.in, full_line(&work));
    if (pass->real_radix) transform_odd_line(pass, mem, launch, &work);
    else transform_points(pass, mem, launch, line.filter, &work);
    store_line(pass, mem, &line.out, full_line(&work));
}

APART void transform_lines(const fft_pass *restrict pass, const memory *restrict mem,
                           const host_launch *restrict launch)
{
    for (count_t line = 0; line < (count_t)launch->lines; line++) transform_line(pass, mem, launch, line);
}

APART void add_up_samples(const fft_pass *restrict pass, const memory *restrict mem, const host_launch *restrict launch)
{
    for (count_t sample = 0; sample < (count_t)launch->lines; sample++) add_up_sample(pass, mem, sample);
}

TARGET void RUN_PASS(const fft_pass *restrict pass, const host_launch *restrict launch)
{
    memory mem; /* The fields for callbacks are never read. */
    mem.in = launch->planes[0], mem.in_imag = launch->planes[1];
    mem.out = launch->planes[2], mem.out_imag = launch->planes[3];
    mem.scratch = launch->scratch, mem.tables = launch->tables, mem.filter = launch->filter;
    mem.first_item = launch->first_item, mem.slot_shift = 0;
    mem.scale = (real)launch->scale, mem.direction = (real)launch->direction;
    lines_function *special = pass->transform == OVERLAP_ADD ? add_up_samples : find_short_lines(pass);
    (special ? special : transform_lines)(pass, &mem, launch);
}
