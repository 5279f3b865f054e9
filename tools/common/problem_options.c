#include "problem_options.h"

#include "complain.h"
#include "parse.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_FRAME = 1024, DEFAULT_HOP = 256, LONGEST_FRAME = 1 << 26 };

const char *const kind_names[] = {"c2c",  "r2c",  "c2r",  "conv", "rconv", "stft", "istft", "dct1", "dct2", "dct3",
                                  "dct4", "dst1", "dst2", "dst3", "dst4",  "dht",  "r2hc",  "hc2r", NULL};
const char *const precision_names[] = {"f32", "f64", "f16", NULL};
const char *const algorithm_names[] = {"tuned", "portable", "textbook", "adaptive", NULL};
const char *const mode_names[] = {"circular", "full", "same", "valid", NULL};

const char problem_options_help[] =
    "The problem:\n"
    "  --kind KIND        c2c (default), r2c, c2r, dct1..4, dst1..4, dht, r2hc, hc2r, conv, rconv, stft, istft\n"
    "  --precision P      f32 (default), f64, f16\n"
    "  --batch N          that many arrays in one call\n"
    "  --inverse          the inverse c2c\n"
    "  --in-place         the output overwrites the input\n"
    "  --axes LIST        transform only these axes, such as 1 or 0,2\n"
    "  --pitch N          elements from one row to the next\n"
    "  --planes           real and imaginary parts in separate arrays\n"
    "  --filter SHAPE     conv, rconv: the filter's shape (default: the signal's)\n"
    "  --mode MODE        conv, rconv: circular (default), full, same, valid\n"
    "  --frame N          stft, istft: samples in a Hann-windowed frame (default 1024)\n"
    "  --hop N            stft, istft: samples from one frame to the next (default 256)\n"
    "  --power            store |y|^2 (the default for stft)\n"
    "  --complex          stft: store the complex bins\n"
    "  --algorithm NAME   tuned (default), portable, textbook, adaptive\n";

int next_option(int argc, char **argv, const struct option *table)
{
    int code = getopt_long(argc, argv, ":", table, NULL);
    if (code != ':' && code != '?') return code;
    if (code == ':') complain("option '%s' needs a value", argv[optind - 1]);
    else if (optopt >= OPTION_KIND) complain("option '%s' takes no value", argv[optind - 1]);
    else if (optopt >= '0' && optopt <= '9') complain("a size cannot be negative");
    else if (optopt) complain("unknown option '-%c'; see --help", optopt);
    else complain("unknown option '%s'; see --help", argv[optind - 1]);
    return '?';
}

bool parse_imitation(const char *name, const char **trait)
{
    static const char *const names[] = {"nvidia-ampere", "amd", "intel", "apple", "mali", NULL};
    static char pair[32];
    int index;
    if (!parse_choice("--imitate", name, names, &index)) return false;
    snprintf(pair, sizeof pair, "imitate=%s", names[index]);
    *trait = pair;
    return true;
}

bool problem_options_set(problem_options *options, int code, const char *argument)
{
    switch (code) {
    case OPTION_KIND: return parse_choice("--kind", argument, kind_names, &options->kind);
    case OPTION_PRECISION: return parse_choice("--precision", argument, precision_names, &options->precision);
    case OPTION_ALGORITHM: return parse_choice("--algorithm", argument, algorithm_names, &options->algorithm);
    case OPTION_MODE: return parse_choice("--mode", argument, mode_names, &options->mode);
    case OPTION_BATCH: return parse_integer("--batch", argument, 1, &options->batch);
    case OPTION_PITCH: return parse_integer("--pitch", argument, 1, &options->pitch);
    case OPTION_FRAME: return parse_integer("--frame", argument, 1, &options->frame);
    case OPTION_HOP: return parse_integer("--hop", argument, 1, &options->hop);
    case OPTION_AXES: return parse_axes("--axes", argument, &options->axis_count, options->axes);
    case OPTION_FILTER: return parse_shape("--filter", argument, &options->filter_rank, options->filter);
    case OPTION_INVERSE: options->inverse = true; break;
    case OPTION_IN_PLACE: options->in_place = true; break;
    case OPTION_PLANES: options->planes = true; break;
    case OPTION_POWER: options->power = true; break;
    case OPTION_COMPLEX: options->complex_output = true; break;
    default: return false; /* next_option has complained */
    }
    return true;
}

bool problem_options_set_shape(problem_options *options, const char *text)
{
    return parse_shape("the shape", text, &options->rank, options->shape);
}

static bool takes_bins(const problem_options *options)
{
    return options->kind == KIND_C2R || options->kind == KIND_ISTFT;
}

static bool has_frames(const problem_options *options)
{
    return options->kind == KIND_STFT || options->kind == KIND_ISTFT;
}

clfft_ct_direction direction_from_options(const problem_options *options)
{
    return options->inverse || takes_bins(options) ? CLFFT_CT_INVERSE : CLFFT_CT_FORWARD;
}

static bool stores_power(const problem_options *options)
{
    return options->power || (options->kind == KIND_STFT && !options->complex_output);
}

static bool has_complex_input(const problem_options *options)
{
    return options->kind == KIND_C2C || takes_bins(options) || options->kind == KIND_CONV;
}

static bool has_complex_output(const problem_options *options)
{
    bool real = takes_bins(options) || options->kind == KIND_RCONV || options->kind >= KIND_DCT1;
    return !real && !stores_power(options);
}

static bool options_agree(const problem_options *options)
{
    const char *kind = kind_names[options->kind];
    if (options->inverse && options->kind != KIND_C2C && !takes_bins(options))
        return complain("--inverse is for c2c; %s has one direction", kind);
    if ((options->filter_rank || options->mode) && options->kind != KIND_CONV && options->kind != KIND_RCONV)
        return complain("--filter and --mode are for conv and rconv, not %s", kind);
    if ((options->frame || options->hop || options->complex_output) && !has_frames(options))
        return complain("--frame, --hop and --complex are for stft and istft, not %s", kind);
    if (options->power && options->complex_output) return complain("give --power or --complex, not both");
    if (options->planes && !has_complex_input(options) && !has_complex_output(options))
        return complain("--planes needs a complex array, and this %s has none", kind);
    if (options->frame > LONGEST_FRAME)
        return complain("--frame %" PRId64 " is too large: the most allowed is %d", options->frame, LONGEST_FRAME);
    return true;
}

/* The periodic Hann window, sin^2(pi i / length). */
static double *hann_window(int64_t length)
{
    double *window = allocated(calloc((size_t)length, sizeof *window));
    for (int64_t i = 0; i < length; i++) window[i] = pow(sin(M_PI * (double)i / (double)length), 2);
    return window;
}

static void set_kind(const problem_options *options, clfft_ct_problem *problem)
{
    static const clfft_ct_kind kinds[] = {CLFFT_CT_C2C,       CLFFT_CT_R2C,  CLFFT_CT_C2R,  CLFFT_CT_CONV,
                                          CLFFT_CT_REAL_CONV, CLFFT_CT_STFT, CLFFT_CT_ISTFT};
    problem->kind = options->kind < KIND_DCT1 ? kinds[options->kind] : CLFFT_CT_R2R;
    for (int axis = 0; problem->kind == CLFFT_CT_R2R && axis < options->rank; axis++)
        problem->r2r[axis] = (clfft_ct_r2r_kind)(CLFFT_CT_DCT1 + options->kind - KIND_DCT1);
    if (!has_frames(options)) return;
    problem->frames.length = options->frame ? options->frame : DEFAULT_FRAME;
    problem->frames.hop = options->hop ? options->hop : DEFAULT_HOP;
    problem->window[0] = hann_window(problem->frames.length);
}

static void set_layouts(const problem_options *options, clfft_ct_problem *problem)
{
    /* The pitch of a real transform counts reals, and its rows of bins take as many bytes. */
    int64_t bin_pitch = options->pitch / 2 + options->pitch % 2;
    problem->input.pitch = options->kind == KIND_C2R ? bin_pitch : options->pitch;
    problem->output.pitch = options->kind == KIND_R2C ? bin_pitch : options->pitch;
    if (options->planes && has_complex_input(options)) problem->input.format = CLFFT_CT_SPLIT;
    if (options->planes && has_complex_output(options)) problem->output.format = CLFFT_CT_SPLIT;
    if (stores_power(options)) problem->output.format = CLFFT_CT_POWER;
}

bool problem_from_options(const problem_options *options, clfft_ct_problem *problem)
{
    *problem = (clfft_ct_problem){
        .precision = (clfft_ct_precision)options->precision,
        .algorithm = (clfft_ct_algorithm)options->algorithm,
        .rank = options->rank,
        .batch = options->batch ? options->batch : 1,
        .axis_count = options->axis_count,
        .in_place = options->in_place,
        .filter = {.rank = options->filter_rank, .mode = (clfft_ct_conv_mode)options->mode},
    };
    if (!options_agree(options)) return false;
    memcpy(problem->shape, options->shape, sizeof problem->shape);
    memcpy(problem->axes, options->axes, sizeof problem->axes);
    memcpy(problem->filter.shape, options->filter, sizeof problem->filter.shape);
    set_kind(options, problem);
    set_layouts(options, problem);
    return true;
}

void problem_release(clfft_ct_problem *problem)
{
    free((void *)problem->window[0]);
    problem->window[0] = NULL;
}
