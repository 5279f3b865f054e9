#include "plans.h"

#include <string.h>

enum {
    MOST_PLANS = 16,
    MEMORY_SHARE = 4 /* the plans together hold at most a quarter of the device's memory */
};

typedef struct {
    clfft_ct_problem problem;
    clfft_ct_plan *plan;
    uint64_t bytes;
} kept_plan;

/* The most recently used comes first. */
static kept_plan kept[MOST_PLANS];
static int kept_count;

static void drop_oldest(void) { clfft_ct_plan_destroy(kept[--kept_count].plan); }

static void drop_all(void)
{
    while (kept_count) drop_oldest();
}

clfft_ct_context *plans_context(void) { return session_context(drop_all); }

static clfft_ct_device_info device_in_use(void)
{
    clfft_ct_device_info device;
    check(clfft_ct_context_describe(plans_context(), &device));
    return device;
}

void require_room(double elements, const mxArray *like)
{
    const clfft_ct_device_info device = device_in_use();
    const double bytes = elements * (double)number_bytes(like);
    if (bytes > (double)device.largest_buffer_bytes)
        RAISE("tooLarge", "The result needs %.3g bytes in one piece, but %s allows %.3g.", bytes, device.name,
              (double)device.largest_buffer_bytes);
}

#define SAME(field) (memcmp(&a->field, &b->field, sizeof a->field) == 0)

/* In every field that the gateway sets. */
static bool same_problem(const clfft_ct_problem *a, const clfft_ct_problem *b)
{
    return SAME(kind) && SAME(precision) && SAME(rank) && SAME(shape) && SAME(axis_count) && SAME(axes) &&
           SAME(normalization) && SAME(input.extent) && SAME(output.extent) && SAME(filter.shape) && SAME(filter.mode);
}

static void make_room(uint64_t bytes)
{
    const uint64_t allowed = device_in_use().memory_bytes / MEMORY_SHARE;
    int staying = 0;
    while (staying < kept_count && staying < MOST_PLANS - 1 && bytes + kept[staying].bytes <= allowed)
        bytes += kept[staying++].bytes;
    while (kept_count > staying) drop_oldest();
}

/* A plan on a device with its own memory keeps a copy of each plane. */
static uint64_t bytes_of_planes(const clfft_ct_array_info *array) { return array->bytes * (array->is_complex ? 2 : 1); }

static void add_plan(clfft_ct_problem problem)
{
    clfft_ct_array_info input, output;
    check(clfft_ct_problem_arrays(&problem, &input, &output));
    problem.algorithm = CLFFT_CT_ADAPTIVE;
    kept_plan made = {.problem = problem};
    check(clfft_ct_plan_create(plans_context(), &problem, &made.plan));
    made.bytes = bytes_of_planes(&input) + bytes_of_planes(&output) + clfft_ct_plan_scratch_bytes(made.plan);
    make_room(made.bytes);
    kept[kept_count++] = made;
}

clfft_ct_plan *plan_for(clfft_ct_problem problem)
{
    int place = 0;
    while (place < kept_count && !same_problem(&kept[place].problem, &problem)) place++;
    if (place == kept_count) {
        add_plan(problem);
        place = kept_count - 1;
    }
    const kept_plan found = kept[place];
    memmove(kept + 1, kept, (size_t)place * sizeof *kept);
    kept[0] = found;
    return found.plan;
}
