/* What a compute unit holds at once. */
#include "planner/gpu/gpu.h"

enum {
    DRIVER_LOCAL_BYTES = 64, /* of a group's local memory, which drivers keep for themselves */
    OTHER_POINTS = 12,       /* as much as a work-item holds beside its own: addresses, twiddles and partial results */
    REGISTER_BYTES = 4,
    REGISTER_STEP = 8, /* they are given out in multiples of this */
    LARGEST_USEFUL_GROUP = 1024
};

int64_t largest_group(const planner *p) { return smaller(p->traits->group_size, LARGEST_USEFUL_GROUP); }

int64_t local_slots(const planner *p, bool in_halves)
{
    return (p->traits->local_bytes - DRIVER_LOCAL_BYTES) / slot_bytes(p, in_halves);
}

/* Points may take a quarter of a work-item's registers. A butterfly needs as many again, and more for its twiddles. */
int64_t most_register_points(const planner *p)
{
    return largest_group(p) * (power_of_two_above(p->traits->item_registers) / 4 * REGISTER_BYTES / point_bytes(p));
}

/* The groups for which a compute unit has local memory, if each takes so many bytes. */
int64_t groups_by_memory(const planner *p, int64_t bytes)
{
    return larger(p->traits->unit_local_bytes, p->traits->local_bytes) / (bytes + p->traits->group_local_bytes);
}

int64_t registers_of_points(const planner *p, int64_t points) { return points * point_bytes(p) / REGISTER_BYTES; }

/* The unit's registers are in several files, each of which serves its share of the waves. */
int64_t registers_each(const planner *p, int64_t groups, int64_t group)
{
    const device_traits *traits = p->traits;
    const int64_t waves_on_file = divide_up(groups * divide_up(group, traits->wave), traits->register_files);
    const int64_t each = traits->unit_registers / traits->register_files / (waves_on_file * traits->wave);
    return smaller(each / REGISTER_STEP * REGISTER_STEP, traits->item_registers);
}

/* The groups that a compute unit can run with no spilling. */
int64_t groups_by_registers(const planner *p, const plan_step *step)
{
    const int64_t needed = registers_of_points(p, step->gpu.butterfly_points + OTHER_POINTS);
    int64_t groups = larger(p->traits->unit_items / step->group, 1);
    while (groups > 1 && registers_each(p, groups, step->group) < needed) groups--;
    return groups;
}

/* The more groups a compute unit holds, the more it has to do while one waits for memory or at a barrier. */
int64_t resident_groups(const planner *p, const plan_step *step)
{
    return clamped(groups_by_memory(p, step->local_bytes), 1, groups_by_registers(p, step));
}
