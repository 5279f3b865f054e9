/* A family of kernels: everything about them that the rest of the planner, and the runtime, need to ask. */
#ifndef FAMILY_H
#define FAMILY_H

#include "planner/schedule.h"
#include "source/program.h"

typedef struct planner planner;
typedef struct draft draft;

typedef struct kernel_family {
    bool is_specialized; /* its programs are compiled for their passes, rather than given them at each launch */
    bool has_lanes;      /* it computes on vectors */
    bool has_real_stage, has_wide_stage; /* the portable kernels do without, to stay small */
    bool has_rader;                      /* for a whole line of prime length */
    bool has_rader_stage;                /* for a prime factor that has no butterfly */
    bool packs_for_bluestein;            /* real samples go through Bluestein's algorithm two to a point */
    bool wants_filter_rows;              /* in a split, the bins of each row of a filter should lie together */
    bool needs_whole_groups;             /* no work-item of a group may be idle */

    /* What it can hold on chip: a line of so many points, the columns of a split, and the frames of overlap-save. */
    bool (*line_fits)(const planner *p, const draft *pass, int64_t points);
    int64_t (*longest_column)(const planner *p);
    int64_t (*longest_frame)(const planner *p);

    /* Both are NULL if a pass has only one axis. The first says whether several axes of so many points in all should
     * make one line. The second is given the points of three axes, and returns the radix of axis 1 that should go with
     * axis 0. */
    bool (*gains_by_joining)(const planner *p, int64_t points);
    int64_t (*first_radix)(const planner *p, const int64_t *points);

    /* Whether a split should take a pass's neighbouring lines one at a time. May be NULL. */
    bool (*has_narrow_columns)(const planner *p, const draft *pass);

    /* NULL unless its wide stages depend on how many lanes a pass can fill. */
    bool (*fills_wide_stage)(const planner *p, const draft *pass, int64_t prime, int64_t points);

    /* NULL if it never fuses passes. */
    bool (*gains_by_fusing)(const planner *p, const plan_step *step);

    /* Completes a step, and adds it or several others to the schedule. */
    void (*plan_step)(planner *p, plan_step step);
    void (*place_work_areas)(plan_step *step, const int64_t *bases); /* given where each part of scratch is; or NULL */
    int64_t (*work_items)(const plan_step *step, int64_t units);

    /* Writes its own macros, and includes its files. */
    void (*define_numbers)(program_text *program, const schedule *plan, const plan_step *step);
    void (*include_files)(program_text *program, const schedule *plan, const plan_step *step);
    const char *names_file; /* kernels/common/names.h */

    /* Each may be NULL. The first gives a launch its own numbers, and the second the compiler its options. */
    void (*fill_launch)(const plan_step *step, launch_numbers *numbers);
    void (*add_options)(const schedule *plan, const plan_step *step, text *options);

    void (*describe)(text *words, const schedule *plan, const plan_step *step);
} kernel_family;

/* The last two each have one kernel, for passes with no DFT: overlap-add, and a callback with local memory. */
extern const kernel_family gpu_family, cpu_family, portable_family, host_family, textbook_family, overlap_add_family,
    copy_family;

static inline bool is_chain(const plan_step *step) { return step->family == &gpu_family && step->pass_count > 1; }

/* describe.c: a pass in words, without the end of its line. */
void describe_pass(text *words, const fft_pass *pass);

/* programs.c: the macros of a program that knows its passes. */
void define_passes(program_text *program, const fft_pass *passes, int count, bool is_double);

#endif
