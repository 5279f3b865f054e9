/* Where a transform should run. Nobody knows how often a shape will come again. But to pay for a faster route once the
 * slower one has cost as much never takes more than twice the time of the best choice in hindsight.
 *
 * Costs are counted in points and never timed, so that a program gives the same bits on every run. */
#include "runtime/context.h"

/* The portable kernels are one program for all shapes, and a small one. */
enum { COMPILES_FOR_PORTABLE = 4 };

clfft_ct_route clfft_ct_adaptive_route(const clfft_ct_context *context, const clfft_ct_usage *usage)
{
    if (!usage || (context && is_host(context))) return CLFFT_CT_ROUTE_HOST;
    const device_traits traits = context ? context_traits((clfft_ct_context *)context) : traits_of_unopened_device();
    const double compile = (double)traits.compile_points;
    if (usage->points <= (double)traits.host_points) return CLFFT_CT_ROUTE_HOST;
    if (usage->shape_points >= compile) return CLFFT_CT_ROUTE_TUNED;

    /* On a CPU the portable kernels do the host's own work less well: a trip through memory for each stage. */
    if (context && context->info.type == CLFFT_CT_CPU) return CLFFT_CT_ROUTE_HOST;
    return usage->all_points + usage->points >= compile / COMPILES_FOR_PORTABLE ? CLFFT_CT_ROUTE_PORTABLE
                                                                                : CLFFT_CT_ROUTE_HOST;
}
