/* Groups passes into steps.
 *
 * Passes that have their slowest loops in common never mix one turn of those loops with another. Such
 * a unit can go through all of them while it is still in the cache, so that the step crosses main
 * memory once. What lies between them then needs scratch for only a few units at a time. */
#include "planner/planner.h"

static int shared_loops(const planner *p, int first, int count)
{
    const draft *one = &p->drafts[first];
    for (int shared = 0;; shared++) {
        for (const draft *other = one; other < one + count; other++) {
            const int mine = one->pass.loop_count - 1 - shared, theirs = other->pass.loop_count - 1 - shared;
            if (theirs < 0 || one->loop_ids[mine] != other->loop_ids[theirs]) return shared;
        }
    }
}

static plan_step step_over(planner *p, int first, int count)
{
    const int shared = shared_loops(p, first, count);
    for (draft *each = p->drafts + first; each < p->drafts + first + count; each++) {
        each->pass.unit_lines = 1;
        for (int i = 0; i < each->pass.loop_count - shared; i++) each->pass.unit_lines *= each->pass.loops[i].length;
    }
    const fft_pass *pass = &p->drafts[first].pass;
    return (plan_step){.family = p->family,
                       .first_pass = first,
                       .pass_count = count,
                       .item_units = lines_in(pass) / pass->unit_lines / p->items};
}

int64_t unit_bytes(const planner *p, const plan_step *step)
{
    int64_t points = 0;
    for (const draft *each = p->drafts + step->first_pass; each < p->drafts + step->first_pass + step->pass_count;
         each++)
        points = larger(points, each->pass.unit_lines * points_in_line(&each->pass));
    return points * point_bytes(p);
}

static bool worth_fusing(planner *p, int first, int count)
{
    const device_traits *traits = p->traits;
    for (int i = first; i < first + count; i++)
        if (p->drafts[i].stands_alone) return false;
    const plan_step step = step_over(p, first, count);
    const int64_t bytes = unit_bytes(p, &step), units = step.item_units * p->items;
    if (!traits->fuse || bytes > traits->unit_bytes) return false;

    /* A chain keeps a unit in the cache between each two passes. Data that fits the cache whole needs no chain, unless
     * it is so little that the launches are the cost. */
    if (p->family == GPU_KERNELS)
        return traits->chain && bytes * (count - 1) <= traits->unit_bytes &&
               (bytes * units >= traits->chain_min_bytes || bytes * units <= (count - 1) * 768 * KIB);

    /* A thread takes whole units. They must share out evenly, unless a second launch would cost more. */
    return 5 * units >= 4 * round_up(units, traits->compute_units) || bytes * units <= 256 * KIB;
}

/* Whether the step has scratch that no other step uses. With `apply`, shrinks that to `slots` blocks. */
bool give_slots(planner *p, const plan_step *step, int64_t slots, bool apply)
{
    const int shared = shared_loops(p, step->first_pass, step->pass_count), end = step->first_pass + step->pass_count;
    bool found = false;
    for (draft *each = p->drafts + step->first_pass; shared && each < p->drafts + end; each++) {
        for (int side = IN; side <= OUT; side++) {
            if (each->temporaries[side] == NO_TEMPORARY) continue;
            temporary *part = &p->temporaries[each->temporaries[side]];
            if (part->first_pass < step->first_pass || part->last_pass >= end) continue;
            found = true;
            if (!apply) continue;

            pass_side *array = side_at(&each->pass, side);
            array->block_size =
                step->block_units * step_at(&each->pass.loops[each->pass.loop_count - shared], side)->address;
            part->item_reals = 0;
            part->fixed_reals = slots * array->block_size * numbers_in_element(array->element);
        }
    }
    return found;
}

static void add_elementwise_step(planner *p, plan_step step, kernel_family family, const char *kernel)
{
    step.family = family, step.kernel = kernel, step.unit_tasks = 1;
    add_step(p, step);
}

void plan_steps(planner *p)
{
    for (int first = 0, count; first < p->draft_count && p->status == CLFFT_CT_OK; first += count) {
        count = p->family == PORTABLE_KERNELS ? 1 : (int)smaller(MAX_FUSED, p->draft_count - first);
        while (count > 1 && !worth_fusing(p, first, count)) count--;
        plan_step step = step_over(p, first, count);
        if (count > 1)
            EXPLAIN(p, "%d passes share a launch, and meet in the cache: they mix only %" PRId64 " bytes at a time.\n",
                    count, unit_bytes(p, &step));

        const draft *pass = &p->drafts[first];
        if (pass->adds_overlaps) {
            step.adds_overlaps = true;
            add_elementwise_step(p, step, p->family == PORTABLE_KERNELS ? PORTABLE_KERNELS : OVERLAP_ADD_KERNEL,
                                 "overlap_add");
        } else if (p->problem->callbacks.local_bytes && (pass->pass.in.callback || pass->pass.out.callback)) {
            step.local_bytes = p->problem->callbacks.local_bytes;
            add_elementwise_step(p, step, COPY_KERNEL, "copy_elements");
        } else if (p->family == PORTABLE_KERNELS) {
            plan_portable_steps(p, step);
        } else if (p->family == GPU_KERNELS) {
            plan_gpu_step(p, step);
        } else {
            plan_cpu_step(p, step);
        }
    }
}
