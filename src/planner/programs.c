/* The program for a step. Its family supplies the part that is its own. */
#include "planner/family.h"
#include "tables/roots.h"

#include <stdio.h>

/* The roots of the radices that are used, and where each radix's start. The first root is there so that the list is
 * never empty. */
static void define_roots(program_text *program, const bool *is_used, int *starts, bool is_double)
{
    start_macro(program, "ROOTS");
    text_append(&program->source, "1, 0,");
    for (int radix = 1, next_start = 2; radix <= MAX_RADIX; radix++) {
        if (!is_used[radix]) continue;
        starts[radix] = next_start;
        next_start += 2 * radix;
        text_append(&program->source, " \\\n   ");
        for (int k = 0; k < radix; k++) {
            const precise_complex root = unit_root(&(circle){.n = radix, .is_double = true}, k);
            add_real_number(&program->source, (double)root.re, is_double);
            text_append(&program->source, ", ");
            add_real_number(&program->source, (double)root.im, is_double);
            text_append(&program->source, ", ");
        }
    }
    text_append(&program->source, "\n");
}

void define_passes(program_text *program, const fft_pass *passes, int count, bool is_double)
{
    bool is_used[MAX_RADIX + 1] = {0}, has_odd_radix = false;
    int starts[MAX_RADIX + 1];
    int64_t most_stages = 1, most_loops = 1;
    for (const fft_pass *pass = passes; pass < passes + count; pass++) {
        most_stages = larger(most_stages, pass->stage_count), most_loops = larger(most_loops, pass->loop_count);
        for (const pass_stage *stage = pass->stages; stage < pass->stages + pass->stage_count; stage++) {
            if (!is_wide(stage)) is_used[butterfly_radix(stage)] = true;
            has_odd_radix |= !is_power_of_two(butterfly_radix(stage));
        }
    }
    define_number(program, "USES_ODD_RADICES", has_odd_radix);
    define_number(program, "STAGE_ROOM", most_stages);
    define_number(program, "LOOP_ROOM", most_loops);
    define_number(program, "PASS_COUNT", count);
    define_number(program, "PASS_NUMBER", 0);
    define_roots(program, is_used, starts, is_double);

    start_macro(program, "PASSES");
    for (int i = 0; i < count; i++) {
        fft_pass pass = passes[i];
        for (pass_stage *stage = pass.stages; stage < pass.stages + pass.stage_count; stage++)
            if (!is_wide(stage)) stage->roots = starts[butterfly_radix(stage)];
        add_pass_initializer(&program->source, &pass);
    }
    text_append(&program->source, "\n");
}

static void define_callback(text *source, const char *macro, const char *function, const stored_array *array)
{
    const int planes = array->element == ELEMENT_SPLIT ? 2 : array->element == ELEMENT_COMPLEX;
    if (function) text_add(source, "#define %s %s\n#define %s_PLANES %d\n", macro, function, macro, planes);
}

/* The user's source comes last, when our macros are gone. Our other names all have our prefix. */
static void add_callbacks(program_text *program, const fft_problem *problem)
{
    text *source = &program->source;
    undefine_all(program);
    text_add(source, "#line 1 \"callbacks\"\n%s\n\n", problem->callbacks.source);
    text_add(source, "#define CLFFT_CT_PAIR %s2\n#define CLFFT_CT_BUFFERS %d\n#define CLFFT_CT_HAS_LOCAL %d\n",
             problem->is_double ? "double" : "float", problem->callbacks.buffer_count,
             problem->callbacks.local_bytes > 0);
    define_callback(source, "CLFFT_CT_LOAD", problem->callbacks.load, &problem->arrays[IN]);
    define_callback(source, "CLFFT_CT_STORE", problem->callbacks.store, &problem->arrays[OUT]);
    include_file(program, "ops/callbacks.cl");
}

static bool has_factors(const pass_side *side) { return side->factors != NO_TABLE; }
static bool has_four_step_twiddles(const pass_side *side) { return side->twiddles != NO_TABLE; }
static bool has_row_twiddles(const pass_side *side) { return side->row_twiddles != NO_TABLE; }
/* Real elements, and the planes of split ones, move one real at a time. */
static bool has_single_reals(const pass_side *side) { return side->element != ELEMENT_COMPLEX; }
static bool has_conversion(const pass_side *side)
{
    return side->storage != STORAGE_REAL || drops_phase(side->element);
}

/* kernels/common/dialect.cl */
static void define_features(program_text *program, const fft_pass *passes, const plan_step *step)
{
    static const struct {
        const char *macro;
        bool (*is_on)(const pass_side *side);
    } features[] = {{"USES_RULES", has_rule},
                    {"USES_MAPS", has_map},
                    {"USES_FACTORS", has_factors},
                    {"USES_FOUR_STEP", has_four_step_twiddles},
                    {"USES_ROW_TWIDDLES", has_row_twiddles},
                    {"USES_SINGLE_REALS", has_single_reals},
                    {"USES_CONVERSIONS", has_conversion}};
    for (int i = 0; i < COUNT_OF(features); i++) {
        bool is_used = !step->family->is_specialized;
        for (const fft_pass *pass = passes; pass < passes + step->pass_count; pass++)
            is_used = is_used || features[i].is_on(&pass->in) || features[i].is_on(&pass->out);
        define_number(program, features[i].macro, is_used);
    }
}

static void define_arguments(program_text *program, const taken_buffers *takes)
{
    define_number(program, "TAKES_INPUT", takes->input);
    define_number(program, "TAKES_OUTPUT", takes->output);
    define_number(program, "TAKES_PLANES", takes->planes);
    define_number(program, "TAKES_SCRATCH", takes->scratch);
    define_number(program, "TAKES_COUNTERS", takes->counters);
    define_number(program, "TAKES_FILTER", takes->filter);
    define_number(program, "TAKES_USERS", takes->users);
}

/* The macros that the files in kernels/common and kernels/ops read. */
static void define_common_numbers(program_text *program, const schedule *plan, const plan_step *step)
{
    const fft_pass *first = &plan->passes[step->first_pass], *last = first + step->pass_count - 1;
    define_number(program, "SPECIALIZED", step->family->is_specialized);
    define_number(program, "WIDE_INDEX", plan->wide_index);
    define_number(program, "ALIGNED_PAIRS", !plan->traits.shares_memory);
    define_arguments(program, &step->takes);
    define_number(program, "LOAD_CALLBACK", first->in.callback);
    define_number(program, "STORE_CALLBACK", last->out.callback);
    if (step->family->is_specialized) define_passes(program, first, step->pass_count, plan->is_double);
    else define_number(program, "USES_ODD_RADICES", true);
    define_features(program, first, step);
}

char *source_for_step(const fft_problem *problem, const schedule *plan, int number, char *name)
{
    const plan_step *step = &plan->steps[number];
    const kernel_family *family = step->family;
    const fft_pass *first = &plan->passes[step->first_pass];
    const bool has_callback = step->pass_count && (first->in.callback || first[step->pass_count - 1].out.callback);
    const char *prefix = has_callback ? "clfft_ct_" : "";
    snprintf(name, KERNEL_NAME_BYTES, "%s%s", prefix, step->kernel);

    program_text program = {0};
    define_number(&program, "DOUBLE", plan->is_double);
    if (step->pass_count) define_common_numbers(&program, plan, step);
    if (family->define_numbers) family->define_numbers(&program, plan, step);
    if (has_callback || step->pass_count > 1) prefix_names(&program, prefix, family->names_file);
    family->include_files(&program, plan, step);
    if (has_callback) add_callbacks(&program, problem);
    return finish_program(&program);
}
