/* The programs, launches and descriptions of kernels/gpu. */
#include "planner/gpu/gpu.h"

static int64_t tiles_in_pass(const plan_step *step, int64_t units)
{
    return divide_up(units, step->block_units) * step->gpu.block_tiles;
}

/* No pass of a chain need lag by more tiles than there are. */
static int64_t chain_lag(const plan_step *step, int64_t units)
{
    return smaller(step->gpu.lag, tiles_in_pass(step, units));
}

static int64_t work_items(const plan_step *step, int64_t units)
{
    if (step->pass_count == 1) return step->group * divide_up(units, step->block_units);
    return step->group * step->pass_count *
           (tiles_in_pass(step, units) + (step->pass_count - 1) * chain_lag(step, units));
}

static void fill_launch(const plan_step *step, launch_numbers *numbers)
{
    numbers->lag = chain_lag(step, numbers->units);
}

/* A frame is one line, with no neighbours to make its runs of memory long. */
static int64_t longest_frame(const planner *p) { return 4 * gpu_longest_column(p); }

/* The most that a work-item holds in any deal. Samples have an array of twice that size.
 *
 * It is made odd, and at least 3, so that neither array is as long as one of a butterfly's own, of 4, 16 or 32 points.
 * NVIDIA's compilers 575 and 580 can put two arrays of one length in the same place while both are in use. */
static int64_t most_item_points(const fft_pass *passes, const plan_step *step)
{
    int64_t points = step->gpu.butterfly_points;
    for (int i = 0; i < step->pass_count; i++) {
        const fft_pass *pass = &passes[i];
        const tile_layout *layout = &step->gpu.layouts[i];
        const int group = (int)step->group;
        const bool has_samples = loads_samples(pass) || pass->real_radix;
        if (layout->primes[0].radix) points = larger(points, rounds_in(pass, layout, prime_deal(pass, layout), group));
        if (layout->in.by_rows)
            points = larger(points,
                            divide_up(rounds_in(pass, layout, side_deal(pass, layout, false), group), 1 + has_samples));
        if (layout->out.by_rows && !stores_samples(pass))
            points = larger(points, rounds_in(pass, layout, side_deal(pass, layout, true), group));
    }
    return larger(points, 3) | 1;
}

/* kernels/common/dialect.cl */
static void define_core_features(program_text *program, const fft_pass *passes, const plan_step *step)
{
    bool wide = false, rader = false, real_rader = false, chirps = false, loads_rows = false, stores_rows = false;
    int64_t most_axes = 1;
    for (int i = 0; i < step->pass_count; i++) {
        const tile_layout *layout = &step->gpu.layouts[i];
        most_axes = larger(most_axes, passes[i].axis_count);
        wide |= is_wide_stage(&layout->primes[0]) || is_wide_stage(&layout->primes[1]);
        rader |= has_rader_stage(layout) && !passes[i].real_radix;
        real_rader |= has_rader_stage(layout) && passes[i].real_radix;
        chirps |= passes[i].chirp_points > 0;
        loads_rows |= layout->in.by_rows, stores_rows |= layout->out.by_rows;
    }
    const bool primes = wide || rader || real_rader;
    define_number(program, "USES_SEVERAL_AXES", most_axes > 1);
    define_number(program, "USES_THREE_AXES", most_axes > 2);
    define_number(program, "USES_WIDE_STAGE", wide);
    define_number(program, "USES_RADER_STAGE", rader);
    define_number(program, "USES_REAL_RADER_STAGE", real_rader);
    define_number(program, "USES_PRIME_STAGES", primes);
    define_number(program, "USES_CHIRPS", chirps);
    define_number(program, "USES_ROWS_TO_LOAD", loads_rows);
    define_number(program, "USES_ROWS_TO_STORE", stores_rows);
    define_number(program, "USES_ROWS", loads_rows || stores_rows || primes);
}

void define_core_numbers(program_text *program, const device_traits *traits, const fft_pass *passes,
                         const plan_step *step)
{
    bool has_real_points = false;
    for (int i = 0; i < step->pass_count; i++)
        has_real_points |= loads_lone_samples(&passes[i]) || passes[i].real_radix;
    define_core_features(program, passes, step);
    define_number(program, "HAS_LANES", false);

    /* Imaginary parts of zero spare half of the first butterflies, but a compiler sees that only in a struct. */
    define_number(program, "VECTOR_COMPLEX", traits->vector_complex || !has_real_points);
    define_number(program, "PTX", traits->ptx);
    define_number(program, "GROUP", step->group);
    define_number(program, "ITEM_POINTS", most_item_points(passes, step));
    define_number(program, "IN_HALVES", step->gpu.in_halves);
    define_number(program, "TWIDDLE_PRODUCTS", traits->twiddle_products);
    start_macro(program, "LAYOUTS");
    for (int i = 0; i < step->pass_count; i++)
        add_tile_layout_initializer(&program->source, &step->gpu.layouts[i], passes[i].stage_count);
    text_append(&program->source, "\n");
}

static void define_numbers(program_text *program, const schedule *plan, const plan_step *step)
{
    const gpu_step *own = &step->gpu;
    define_core_numbers(program, &plan->traits, plan->passes + step->first_pass, step);
    define_number(program, "CONSTANT_TABLES", false);
    define_number(program, "RESTRICT_TABLES", own->butterfly_points <= MAX_RADIX);
    define_number(program, "CALLBACK_LOCAL_BYTES", 0);
    define_number(program, "LIMITS_REGISTERS", own->registers > 0);
    define_number(program, "TILE_SLOTS", own->tile_slots);
    if (step->pass_count == 1) return;
    define_number(program, "BLOCK_UNITS", step->block_units);
    define_number(program, "BLOCK_TILES", own->block_tiles);
    define_number(program, "RING_BLOCKS", own->ring_blocks);
}

static void include_files(program_text *program, const schedule *plan, const plan_step *step)
{
    static const char *const files[] = {[COMPLEX_DFT] = "gpu/complex_dft.cl",
                                        [REAL_TO_BINS] = "gpu/real_to_bins.cl",
                                        [BINS_TO_REAL] = "gpu/bins_to_real.cl",
                                        [CONVOLVE] = "gpu/convolution.cl",
                                        [REAL_CONVOLVE] = "gpu/real_convolution.cl",
                                        [ODD_TO_BINS] = "gpu/odd_real.cl",
                                        [BINS_TO_ODD] = "gpu/odd_real.cl"};
    include_file(program, "gpu/group.cl");
    for (int i = 0; i < step->pass_count; i++)
        include_for_pass(program, files[plan->passes[step->first_pass + i].transform], i);
    include_file(program, step->pass_count == 1 ? "gpu/single.cl" : "gpu/chain.cl");
}

static void add_options(const schedule *plan, const plan_step *step, text *options)
{
    if (plan->traits.fragile_barriers) text_append(options, " -cl-opt-disable");
    else if (step->gpu.registers) text_add(options, " -cl-nv-maxrregcount=%" PRId64, step->gpu.registers);
}

static void describe(text *words, const schedule *plan, const plan_step *step)
{
    for (int i = 0; i < step->pass_count; i++) {
        const tile_layout *layout = &step->gpu.layouts[i];
        describe_pass(words, &plan->passes[step->first_pass + i]);
        for (const prime_stage *stage = layout->primes; stage < layout->primes + MOST_PRIME_STAGES; stage++)
            if (stage->radix)
                text_add(words, ", %s %s stage of %d", stage == layout->primes ? "first" : "then",
                         is_wide_stage(stage) ? "a wide" : "Rader's", stage->radix);
        text_add(words, ", %d to a tile%s%s%s\n", layout->lines, step->gpu.in_halves ? ", exchanged in halves" : "",
                 layout->in.by_rows ? ", loaded by rows" : "", layout->out.by_rows ? ", stored by rows" : "");
    }
}

const kernel_family gpu_family = {.is_specialized = true,
                                  .has_real_stage = true,
                                  .has_wide_stage = true,
                                  .gains_by_joining = gpu_gains_by_joining,
                                  .has_rader_stage = true,
                                  .packs_for_bluestein = true,
                                  .wants_filter_rows = true,
                                  .line_fits = gpu_line_fits,
                                  .longest_column = gpu_longest_column,
                                  .longest_frame = longest_frame,
                                  .first_radix = gpu_first_radix,
                                  .gains_by_fusing = gpu_gains_by_fusing,
                                  .plan_step = plan_gpu_step,
                                  .work_items = work_items,
                                  .define_numbers = define_numbers,
                                  .include_files = include_files,
                                  .names_file = "gpu/names.h",
                                  .fill_launch = fill_launch,
                                  .add_options = add_options,
                                  .describe = describe};
