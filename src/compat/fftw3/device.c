#include "device.h"

#include "host.h"
#include "process_state.h"
#include "report.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

/* A forked child may inherit this lock held, but is then barred, and never asks for it. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static clfft_ct_context *context;
static clfft_ct_device_info info;
static atomic_bool is_open, is_barred, is_asked_for, is_forked;

bool device_is_barred(void) { return is_barred; }
const char *device_name(void) { return is_open ? info.name : NULL; }

const clfft_ct_context *device_context(void) { return is_open ? context : NULL; }

static void bar_device(void) { is_barred = true; }

static void note_fork(void)
{
    is_forked = true;
    if (is_asked_for) bar_device();
}

__attribute__((constructor)) static void follow_forks(void) { pthread_atfork(NULL, NULL, note_fork); }

static void open_device(void)
{
    const char *wanted = getenv("CLFFT_CT_DEVICE");
    if (clfft_ct_context_create(NULL, &context) != CLFFT_CT_OK && wanted && *wanted)
        report("%s Transforms will run on the host.", clfft_ct_last_error());
    is_open = context && clfft_ct_context_describe(context, &info) == CLFFT_CT_OK && info.type != CLFFT_CT_HOST;
    /* Exit handlers run last to first, so plans in static objects are destroyed after this one. */
    if (is_open) atexit(bar_device);
    else bar_device();
}

static void copy_tuning(clfft_ct_context *from, clfft_ct_context *to)
{
    char *text = NULL;
    if (clfft_ct_wisdom_export(from, &text) == CLFFT_CT_OK) clfft_ct_wisdom_import(to, text);
    free(text);
}

/* Tuning lives on the host, where a program can import, export and forget it with no device open. */
static passes *plan_tuned(const transform *shape, double measure_seconds)
{
    clfft_ct_wisdom_forget(context);
    copy_tuning(host_context(host_lock(shape->precision)), context);
    host_unlock();
    passes *list = passes_create(context, shape, CLFFT_CT_TUNED, measure_seconds);
    if (list && measure_seconds > 0) {
        copy_tuning(context, host_context(host_lock(shape->precision)));
        host_unlock();
    }
    return list;
}

static passes *open_and_plan(const transform *shape, clfft_ct_algorithm algorithm, double measure_seconds)
{
    /* The parent may have started a driver by other means than this library. */
    if (!is_open && is_forked && a_driver_is_loaded()) bar_device();
    if (!is_open && !is_barred) open_device();
    if (is_barred || !shape) return NULL;

    /* A forced route holds for transforms of any size. */
    route forced;
    if (find_forced_route(&forced)) clfft_ct_context_set_traits(context, "host_points=0");
    passes *list =
        algorithm == CLFFT_CT_TUNED ? plan_tuned(shape, measure_seconds) : passes_create(context, shape, algorithm, 0);
    if (!list && report_is_wanted()) report("A plan stays off the device. %s", clfft_ct_last_error());
    return list;
}

passes *device_plan(const transform *shape, clfft_ct_algorithm algorithm, double measure_seconds)
{

    static process_state saved;
    if (is_barred) return NULL;
    is_asked_for = true;
    pthread_mutex_lock(&lock);
    process_state_save(&saved);
    passes *list = open_and_plan(shape, algorithm, measure_seconds);
    process_state_restore(&saved);
    pthread_mutex_unlock(&lock);
    return list;
}

void device_open(void)
{
    if (!is_open && stack_suits_a_compiler()) device_plan(NULL, CLFFT_CT_PORTABLE, 0);
}
