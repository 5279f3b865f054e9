/* The library's life, and its plans' lives. */
#include "front_plan.h"

#include <search.h>
#include <stdlib.h>

static pthread_mutex_t table_lock = PTHREAD_MUTEX_INITIALIZER;
static void *table; /* a search tree of plans */
static clfftPlanHandle latest_handle;

static int compare_handles(const void *a, const void *b)
{
    const clfftPlanHandle x = *(const clfftPlanHandle *)a, y = *(const clfftPlanHandle *)b;
    return (x > y) - (x < y);
}

static void release_plan(void *held)
{
    front_plan *plan = held;
    if (--plan->references > 0) return;
    forget_cores(plan);
    forget_callback(&plan->callbacks[IN]);
    forget_callback(&plan->callbacks[OUT]);
    clReleaseContext(plan->context);
    pthread_mutex_destroy(&plan->lock);
    free(plan);
}

/* The caller gets a reference: a new one, or the table's. */
static front_plan *find_plan(clfftPlanHandle handle, bool removes)
{
    pthread_mutex_lock(&table_lock);
    front_plan **entry = tfind(&handle, &table, compare_handles), *plan = entry ? *entry : NULL;
    if (plan && removes) tdelete(&handle, &table, compare_handles);
    else if (plan) plan->references++;
    pthread_mutex_unlock(&table_lock);
    return plan;
}

front_plan *open_plan(clfftPlanHandle handle)
{
    front_plan *plan = find_plan(handle, false);
    if (plan) pthread_mutex_lock(&plan->lock);
    return plan;
}

clfftStatus close_plan(front_plan *plan, clfftStatus status)
{
    pthread_mutex_unlock(&plan->lock);
    release_plan(plan);
    return status;
}

static clfftStatus add_plan(cl_context context, const plan_settings *settings, clfftPlanHandle *handle)
{
    if (!handle) return CLFFT_INVALID_HOST_PTR;
    TRY(clRetainContext(context));
    front_plan *plan = malloc(sizeof *plan);
    if (!plan) {
        clReleaseContext(context);
        return CLFFT_OUT_OF_HOST_MEMORY;
    }
    *plan = (front_plan){.references = 1, .context = context, .settings = *settings};
    pthread_mutex_init(&plan->lock, NULL);

    pthread_mutex_lock(&table_lock);
    plan->handle = ++latest_handle;
    const bool added = tsearch(plan, &table, compare_handles);
    if (added) *handle = plan->handle;
    pthread_mutex_unlock(&table_lock);
    if (!added) release_plan(plan);
    return added ? CLFFT_SUCCESS : CLFFT_OUT_OF_HOST_MEMORY;
}

clfftStatus clfftCreateDefaultPlan(clfftPlanHandle *plan, cl_context context, clfftDim dim, const size_t *lengths)
{
    plan_settings settings;
    TRY(default_settings(dim, lengths, &settings));
    return add_plan(context, &settings, plan);
}

clfftStatus clfftCopyPlan(clfftPlanHandle *copy, cl_context context, clfftPlanHandle original)
{
    plan_settings settings;
    TRY(read_settings(original, &settings));
    return add_plan(context, &settings, copy);
}

clfftStatus clfftDestroyPlan(clfftPlanHandle *plan)
{
    if (!plan) return CLFFT_INVALID_HOST_PTR;
    front_plan *found = find_plan(*plan, true);
    if (!found) return CLFFT_INVALID_PLAN;
    release_plan(found);
    *plan = 0;
    return CLFFT_SUCCESS;
}

clfftStatus clfftGetVersion(cl_uint *major, cl_uint *minor, cl_uint *patch)
{
    if (!major || !minor || !patch) return CLFFT_INVALID_HOST_PTR;
    *major = clfftVersionMajor, *minor = clfftVersionMinor, *patch = clfftVersionPatch;
    return CLFFT_SUCCESS;
}

clfftStatus clfftInitSetupData(clfftSetupData *setup)
{
    if (!setup) return CLFFT_INVALID_HOST_PTR;
    setup->debugFlags = 0;
    return clfftGetVersion(&setup->major, &setup->minor, &setup->patch);
}

/* Nothing needs setting up. */
clfftStatus clfftSetup(const clfftSetupData *setup)
{
    (void)setup;
    return CLFFT_SUCCESS;
}

clfftStatus clfftTeardown(void)
{
    pthread_mutex_lock(&table_lock);
    tdestroy(table, release_plan);
    table = NULL, latest_handle = 0;
    pthread_mutex_unlock(&table_lock);
    forget_devices();
    return CLFFT_SUCCESS;
}
