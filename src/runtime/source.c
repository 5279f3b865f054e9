#include "runtime/source.h"

#include "tables/roots.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    text source;
    text undefines; /* of the host's macros, for the sake of a callback that uses the same names */
} program_text;

static void define(program_text *program, const char *name, int64_t value)
{
    text_add(&program->source, "#define %s %" PRId64 "\n", name, value);
    text_add(&program->undefines, "#undef %s\n", name);
}

/* `names` are parted by spaces. */
static void add_files(text *source, const char *names)
{
    for (size_t length; *names; names += length + (names[length] == ' ')) {
        length = strcspn(names, " ");
        const kernel_file *file = kernel_files;
        while (strncmp(file->name, names, length) != 0 || file->name[length]) file++;
        text_add(source, "#line 1 \"%s\"\n", file->name);
        text_append(source, (const char *)file->contents);
    }
}

/* Digits and an exponent, with no decimal point for the locale to change. */
static void add_roots(text *source, int radix, bool is_double)
{
    text_add(source, " \\\n   ");
    for (int k = 0; k < radix; k++) {
        const precise_complex root = unit_root(&(circle){.n = radix, .is_double = true}, k);
        const char *suffix = is_double ? "" : "f";
        text_add(source, " %llde-18%s, %llde-18%s,", llroundl(root.re * 1e18L), suffix, llroundl(root.im * 1e18L),
                 suffix);
    }
}

/* The passes, and the roots of only the radices that they use. */
static void define_passes(program_text *program, const schedule *plan, const plan_step *step)
{
    text roots = {0};
    int starts[MAX_RADIX + 1] = {0}, next_start = 2;
    text_add(&program->source, "#define PASSES");
    for (int i = 0; i < step->pass_count; i++) {
        fft_pass pass = plan->passes[step->first_pass + i];
        for (pass_stage *stage = pass.stages; stage < pass.stages + pass.stage_count; stage++) {
            if (!starts[stage->radix]) {
                add_roots(&roots, stage->radix, plan->is_double);
                starts[stage->radix] = next_start;
                next_start += 2 * stage->radix;
            }
            stage->roots = starts[stage->radix];
        }

        add_pass_initializer(&program->source, &pass);
    }
    text_add(&program->source, "\n#define ROOTS 1, 0,%s\n", roots.chars ? roots.chars : "");
    text_add(&program->undefines, "#undef PASSES\n#undef ROOTS\n");
    program->source.failed |= roots.failed;
    free(roots.chars);
    define(program, "PASS_COUNT", step->pass_count);

    define(program, "BLOCK_UNITS", step->block_units);
}

/* The files that are a family's own: those for all its passes, those for each, and the kernel's. */
typedef struct {
    const char *common, *each_pass, *entry;
} family_files;

static family_files define_family(program_text *program, const schedule *plan, const plan_step *step)
{
    if (step->family == PORTABLE_KERNELS)
        return (family_files){"", NULL,
                              "portable/stockham.cl portable/spectra.cl portable/launches.cl portable/overlap_add.cl"};
    define_passes(program, plan, step);
    if (step->family == OVERLAP_ADD_KERNEL) return (family_files){"", NULL, "portable/overlap_add.cl"};
    if (step->family == COPY_KERNEL) return (family_files){"", NULL, "portable/copy.cl"};
    if (step->family == CPU_KERNELS) {
        define(program, "BUILTINS", plan->traits.builtins);
        define(program, "BLOCK_IN_BYTES", step->block_bytes[IN]);
        define(program, "BLOCK_OUT_BYTES", step->block_bytes[OUT]);
        define(program, "SHORT_LINES", step->work_points <= 17);
        define(program, "WORK_POINTS", step->work_points);
        define(program, "STAGING_VECTORS", step->staging_vectors);
        return (family_files){"cpu/bundle.cl",
                              "cpu/sides.cl cpu/columns.cl cpu/rows.cl cpu/transfer.cl cpu/stages.cl cpu/sweep.cl",
                              "cpu/passes.cl"};
    }
    define(program, "GROUP", step->group);
    define(program, "LIMITS_REGISTERS", step->registers > 0);

    define(program, "TILE_SLOTS", step->tile_slots);
    define(program, "ITEM_POINTS", step->item_points);
    define(program, "TWIDDLE_PRODUCTS", plan->traits.twiddle_products);
    define(program, "BLOCK_TILES", step->block_tiles);
    define(program, "RING_BLOCKS", step->ring_blocks);
    return (family_files){"gpu/group.cl", "gpu/tile.cl gpu/spectra.cl gpu/transfer.cl gpu/stages.cl",
                          step->pass_count == 1 ? "gpu/single.cl" : "gpu/chain.cl"};
}

/* OpenCL C has no templates. A copy for each pass lets the compiler drop what that pass does not use
 * before it optimises anything, which makes it three times as quick. */
static void add_each_pass(program_text *program, const char *files, int count)
{
    add_files(&program->source, "numbered_names");
    for (int i = 0; i < count; i++) {
        text_add(&program->source, "#undef PASS_NUMBER\n");
        define(program, "PASS_NUMBER", i);
        add_files(&program->source, files);
    }
}

static void define_callback(text *source, const char *macro, const char *function, const stored_array *array)
{
    const int planes = array->element == ELEMENT_SPLIT ? 2 : array->element == ELEMENT_COMPLEX;
    if (function) text_add(source, "#define %s %s\n#define %s_PLANES %d\n", macro, function, macro, planes);
}

/* The user's source comes last, once our names are out of its way. */
static void add_callbacks(program_text *program, const fft_problem *problem)
{
    text *source = &program->source;
    text_add(source, "%s", program->undefines.chars ? program->undefines.chars : "");
    add_files(source, "hidden_names");
    text_add(source, "#line 1 \"callbacks\"\n%s\n\n", problem->callbacks.source);
    text_add(source, "#define CLFFT_CT_PAIR %s2\n#define CLFFT_CT_BUFFERS %d\n#define CLFFT_CT_HAS_LOCAL %d\n",
             problem->is_double ? "double" : "float", problem->callbacks.buffer_count,
             problem->callbacks.local_bytes > 0);
    define_callback(source, "CLFFT_CT_LOAD", problem->callbacks.load, &problem->arrays[IN]);
    define_callback(source, "CLFFT_CT_STORE", problem->callbacks.store, &problem->arrays[OUT]);
    add_files(source, "ops/callbacks.cl");
}

static void add_program(program_text *program, const fft_problem *problem, const schedule *plan, const plan_step *step)
{
    const bool loads = plan->passes[step->first_pass].in.callback,
               stores = plan->passes[step->first_pass + step->pass_count - 1].out.callback;
    define(program, "SPECIALIZED", step->family != PORTABLE_KERNELS);
    define(program, "WIDE_INDEX", plan->wide_index);
    define(program, "LANES", larger(step->lanes, 1));
    define(program, "COMPLEX_WIDTH", plan->traits.vector_complex ? 2 * larger(step->lanes, 1) : 0);
    define(program, "RESTRICT_TABLES", step->item_points <= MAX_RADIX);
    define(program, "PTX", plan->traits.ptx && step->family == GPU_KERNELS);
    define(program, "ALIGNED_PAIRS", !plan->traits.shares_memory);
    define(program, "RARE_BUFFERS", takes_rare_buffers(problem, step));
    define(program, "LOAD_CALLBACK", loads);
    define(program, "STORE_CALLBACK", stores);
    define(program, "CALLBACK_LOCAL_BYTES", step->family == COPY_KERNEL ? step->local_bytes : 0);
    const family_files own = define_family(program, plan, step);

    add_files(
        &program->source,
        "common/precision.cl common/dialect.cl common/pass.h common/shared.h common/complex.cl common/arguments.cl "
        "radix/even.cl radix/odd.cl radix/butterfly.cl");
    if (step->family == CPU_KERNELS) add_files(&program->source, "cpu/vectors.cl");
    add_files(&program->source, "ops/rules.cl ops/elements.cl ops/values.cl ops/real.cl");
    add_files(&program->source, own.common);
    if (own.each_pass) add_each_pass(program, own.each_pass, step->pass_count);
    add_files(&program->source, own.entry);
    if (loads || stores) add_callbacks(program, problem);
}

char *source_for_step(const fft_problem *problem, const schedule *plan, int number)
{
    const plan_step *step = &plan->steps[number];
    program_text program = {0};
    define(&program, "DOUBLE", plan->is_double);
    if (step->family == TEXTBOOK_KERNELS) add_files(&program.source, "common/precision.cl textbook/radix2.cl");
    else add_program(&program, problem, plan, step);
    program.source.failed |= program.undefines.failed;
    free(program.undefines.chars);
    return text_finish(&program.source);
}
