/* The programs, launches and descriptions of kernels/cpu. */
#include "planner/cpu/cpu.h"

/* A line of one large butterfly and its spare: kernels/cpu/bundle.cl unrolls the loops over those. */
enum { SHORT_LINE_POINTS = 17 };

/* Each pair of bins has four sums. Processors with vectors of 16 floats have 32 vector registers. */
enum { WIDE_PAIRS_IN_16_REGISTERS = 2, WIDE_PAIRS_IN_32_REGISTERS = 4 };

static int64_t work_items(const plan_step *step, int64_t units)
{
    (void)units;
    return step->cpu.work_items;
}

void define_lanes(program_text *program, const device_traits *traits, int64_t lanes)
{
    define_number(program, "LANES", lanes);
    define_number(program, "TWICE_LANES", 2 * lanes);
    define_number(program, "BUILTINS", traits->builtins);
}

static void define_numbers(program_text *program, const schedule *plan, const plan_step *step)
{
    const cpu_step *own = &step->cpu;
    bool uses_wide_stage = false;
    for (const fft_pass *pass = plan->passes + step->first_pass;
         pass < plan->passes + step->first_pass + step->pass_count; pass++)
        for (int i = 0; i < pass->stage_count; i++) uses_wide_stage |= is_wide(&pass->stages[i]);
    define_number(program, "USES_WIDE_STAGE", uses_wide_stage);
    define_number(program, "WIDE_PAIRS",
                  plan->traits.lanes >= 16 ? WIDE_PAIRS_IN_32_REGISTERS : WIDE_PAIRS_IN_16_REGISTERS);
    define_number(program, "HAS_LANES", true);
    define_number(program, "VECTOR_COMPLEX", plan->traits.vector_complex);
    define_lanes(program, &plan->traits, own->lanes);
    define_number(program, "PTX", false);
    define_number(program, "RESTRICT_TABLES", true);
    define_number(program, "CALLBACK_LOCAL_BYTES", 0);
    define_number(program, "CACHE_LINE", plan->traits.sector_bytes);
    define_number(program, "BLOCK_UNITS", step->block_units);
    define_number(program, "BLOCK_IN_BYTES", own->block_bytes[IN]);
    define_number(program, "BLOCK_OUT_BYTES", own->block_bytes[OUT]);
    define_number(program, "SHORT_LINES", own->work_points <= SHORT_LINE_POINTS);
    define_number(program, "WORK_POINTS", own->work_points);
    define_number(program, "ROW_BUFFER_VECTORS", own->row_buffer_vectors);
    start_macro(program, "LAYOUTS");
    for (int i = 0; i < step->pass_count; i++)
        add_bundle_layout_initializer(&program->source, &own->layouts[i],
                                      plan->passes[step->first_pass + i].stage_count);
    text_append(&program->source, "\n");
}

static void include_files(program_text *program, const schedule *plan, const plan_step *step)
{
    (void)plan;
    include_file(program, "cpu/bundle.cl");
    for (int i = 0; i < step->pass_count; i++) include_for_pass(program, "cpu/sweep.cl", i);
    include_file(program, "cpu/passes.cl");
}

static void describe(text *words, const schedule *plan, const plan_step *step)
{
    for (int i = 0; i < step->pass_count; i++) {
        const bundle_layout *layout = &step->cpu.layouts[i];
        describe_pass(words, &plan->passes[step->first_pass + i]);
        text_add(words, ", %" PRId64 " lanes%s%s", step->cpu.lanes,
                 is_by_rows(layout->in.motion) ? ", loaded by rows" : "",
                 is_by_rows(layout->out.motion) ? ", stored by rows" : "");
        if (layout->band > 1) text_add(words, ", in bands of %d bundles", layout->band);
        text_append(words, "\n");
    }
}

const kernel_family cpu_family = {.is_specialized = true,
                                  .has_lanes = true,
                                  .has_real_stage = true,
                                  .has_wide_stage = true,
                                  .has_rader = true,
                                  .has_narrow_columns = has_narrow_columns,
                                  .line_fits = cpu_line_fits,
                                  .longest_column = cpu_longest_column,
                                  .longest_frame = cpu_longest_column,
                                  .gains_by_fusing = cpu_gains_by_fusing,
                                  .plan_step = plan_cpu_step,
                                  .work_items = work_items,
                                  .define_numbers = define_numbers,
                                  .include_files = include_files,
                                  .names_file = "cpu/names.h",
                                  .describe = describe};
