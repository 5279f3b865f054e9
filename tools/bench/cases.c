#include "cases.h"

#include "complain.h"
#include "parse.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool case_options_set(case_options *options, int code, const char *argument)
{
    if (code == OPTION_TRAITS) options->traits = argument[0] ? argument : NULL;
    else if (code == OPTION_HOST) options->on_host = true;
    else if (code == OPTION_CALLBACK) options->callback = true;
    else return problem_options_set(&options->problem, code, argument);
    return true;
}

static void print_details(FILE *text, const case_options *options)
{
    const problem_options *p = &options->problem;
    if (p->inverse) fputs(" --inverse", text);
    if (p->in_place) fputs(" --in-place", text);
    for (int i = 0; i < p->axis_count; i++) fprintf(text, "%s%d", i ? "," : " --axes ", p->axes[i]);
    if (p->pitch) fprintf(text, " --pitch %" PRId64, p->pitch);
    if (p->planes) fputs(" --planes", text);
    if (p->filter_rank) fprintf(text, " --filter %s", format_shape(p->filter_rank, p->filter).text);
    if (p->mode) fprintf(text, " --mode %s", mode_names[p->mode]);
    if (p->frame) fprintf(text, " --frame %" PRId64, p->frame);
    if (p->hop) fprintf(text, " --hop %" PRId64, p->hop);
    if (p->power) fputs(" --power", text);
    if (p->complex_output) fputs(" --complex", text);
    if (p->algorithm) fprintf(text, " --algorithm %s", algorithm_names[p->algorithm]);
    if (options->on_host) fputs(" --host", text);
    if (options->callback) fputs(" --callback", text);
    if (options->traits) fprintf(text, " --traits %s", options->traits);
}

static void name_case(bench_case *c)
{
    char *details = NULL;
    size_t length;
    FILE *stream = allocated(open_memstream(&details, &length));
    print_details(stream, &c->options);
    fclose(stream);

    const problem_options *p = &c->options.problem;
    const char *kind = kind_names[p->kind], *precision = precision_names[p->precision];
    shape_text shape = format_shape(p->rank, p->shape);
    int64_t batch = c->problem.batch;
    c->text =
        format_text("%s --kind %s --precision %s --batch %" PRId64 "%s", shape.text, kind, precision, batch, details);
    c->label = format_text("%s %s %s *%" PRId64 "%s", kind, precision, shape.text, batch, details);
    free(details);
}

bool cases_add(case_list *list, const case_options *options, const char *group)
{
    bench_case c = {.options = *options, .group = group};
    if (!problem_from_options(&options->problem, &c.problem)) return false;
    if (clfft_ct_problem_arrays(&c.problem, NULL, NULL)) {
        problem_release(&c.problem);
        return complain("%s", clfft_ct_last_error());
    }
    if (options->traits) { /* as one word, for a cases file */
        c.options.traits = c.traits = allocated(strdup(options->traits));
        for (char *space = c.traits; (space = strpbrk(space, " \t\r\n"));) *space = ',';
    }
    name_case(&c);
    list->cases = allocated(reallocarray(list->cases, (size_t)list->count + 1, sizeof c));
    list->cases[list->count++] = c;
    return true;
}

void fill_batch(problem_options *problem, double bytes)
{
    static const double real_bytes[] = {[CLFFT_CT_F32] = 4, [CLFFT_CT_F64] = 8, [CLFFT_CT_F16] = 2};
    bool is_complex = problem->kind == KIND_C2C || problem->kind == KIND_CONV;
    double items = bytes / (real_bytes[problem->precision] * (is_complex ? 2 : 1));
    for (int axis = 0; axis < problem->rank; axis++) items /= (double)problem->shape[axis];
    problem->batch = (int64_t)fmax(1, items);
}

bool cases_add_tour(case_list *list, const case_options *defaults, const clfft_ct_device_info *device)
{
    static const char *const shapes[] = {"64", "1024", "65536", "256x256", "64x64x64", "1000", "1009"};
    enum { SHAPES = sizeof shapes / sizeof *shapes, POWERS_OF_TWO = 5 };
    double bytes = fmin((device->type == CLFFT_CT_GPU ? 128 : 8) << 20, (double)device->memory_bytes / 16);
    int count = defaults->problem.algorithm == CLFFT_CT_TEXTBOOK ? POWERS_OF_TWO : SHAPES;
    for (int i = 0; i < count; i++) {
        case_options options = *defaults;
        problem_options_set_shape(&options.problem, shapes[i]);
        if ((options.problem.kind == KIND_STFT || options.problem.kind == KIND_ISTFT) && options.problem.rank > 1)
            continue;
        if (!options.problem.batch) fill_batch(&options.problem, bytes);
        if (!cases_add(list, &options, "the tour")) return false;
    }
    return true;
}

void cases_free(case_list *list)
{
    for (int i = 0; i < list->count; i++) {
        problem_release(&list->cases[i].problem);
        free(list->cases[i].traits);
        free(list->cases[i].text);
        free(list->cases[i].label);
    }
    free(list->cases);
}
