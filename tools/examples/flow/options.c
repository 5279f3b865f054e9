#include "options.h"

#include "complain.h"
#include "parse.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

static const char usage[] = "Usage: example-flow [OPTION...]\n"
                            "Solves two-dimensional incompressible flow on a periodic square.\n\n"
                            "  --start NAME     taylor-green, vortex or turbulence (the default)\n"
                            "  --grid N         points on a side (256)\n"
                            "  --steps N        time steps (1000)\n"
                            "  --dt X           their length (1.5 / grid)\n"
                            "  --viscosity X    (50 / grid^2)\n"
                            "  --inviscid       no viscosity at all\n"
                            "  --double         double precision instead of single\n"
                            "  --unfused        run each callback as a kernel of its own\n"
                            "  --reports N      lines of progress, and frames, after the first (10)\n"
                            "  --frames PREFIX  write PREFIX0000.png, PREFIX0001.png and so on\n"
                            "  --save FILE      write the last modes, as raw doubles\n"
                            "  --device NAME    an index, gpu, cpu, or part of a name\n";

static bool take_option(flow_options *options, int letter)
{
    static const char *const starts[] = {"taylor-green", "vortex", "turbulence", NULL};
    int start;
    switch (letter) {
    case 's':
        if (!parse_choice("--start", optarg, starts, &start)) return false;
        options->start = (flow_start)start;
        return true;
    case 'g':
        if (!parse_integer("--grid", optarg, SMALLEST_GRID, &options->grid)) return false;
        return options->grid <= LARGEST_GRID || complain("--grid must be at most %d", LARGEST_GRID);
    case 'n': return parse_integer("--steps", optarg, 1, &options->steps);
    case 'r': return parse_integer("--reports", optarg, 1, &options->reports);
    case 't': return parse_positive("--dt", optarg, &options->dt);
    case 'v': return parse_positive("--viscosity", optarg, &options->viscosity);
    case 'i': options->viscosity = 0; return true;
    case 'D': options->precision = CLFFT_CT_F64; return true;
    case 'u': options->fused = false; return true;
    case 'f': options->frames = optarg; return true;
    case 'o': options->save = optarg; return true;
    case 'd': options->device = optarg; return true;
    case 'h': fputs(usage, stdout); exit(EXIT_SUCCESS);
    default: return complain("see --help");
    }
}

flow_options read_options(int argc, char **argv)
{
    static const struct option known[] = {{"start", 1, NULL, 's'},    {"grid", 1, NULL, 'g'},
                                          {"steps", 1, NULL, 'n'},    {"reports", 1, NULL, 'r'},
                                          {"dt", 1, NULL, 't'},       {"viscosity", 1, NULL, 'v'},
                                          {"inviscid", 0, NULL, 'i'}, {"double", 0, NULL, 'D'},
                                          {"unfused", 0, NULL, 'u'},  {"frames", 1, NULL, 'f'},
                                          {"save", 1, NULL, 'o'},     {"device", 1, NULL, 'd'},
                                          {"help", 0, NULL, 'h'},     {0}};
    flow_options options = {
        .start = TURBULENCE, .grid = 256, .steps = 1000, .reports = 10, .viscosity = -1, .fused = true};
    for (int letter; (letter = getopt_long(argc, argv, "", known, NULL)) != -1;)
        if (!take_option(&options, letter)) exit(2);
    if (optind < argc) {
        complain("unexpected argument \"%s\": see --help", argv[optind]);
        exit(2);
    }

    const double grid = (double)options.grid;
    if (options.dt == 0) options.dt = 1.5 / grid;
    if (options.viscosity < 0) options.viscosity = 50 / (grid * grid);
    if (options.reports > options.steps) options.reports = options.steps;
    return options;
}
