#include "process_state.h"

#include <dlfcn.h>
#include <link.h>
#include <locale.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

void enter_default_floating_point(fenv_t *saved)
{
    fegetenv(saved);
    fesetenv(FE_DFL_ENV);
}

/* Threads inherit the mask, so those that the driver starts never take a signal meant for the program. */
static void block_outside_signals(sigset_t *saved)
{
    static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGSYS};
    sigset_t blocked;
    sigfillset(&blocked);
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) sigdelset(&blocked, faults[i]);
    pthread_sigmask(SIG_BLOCK, &blocked, saved);
}

bool stack_suits_a_compiler(void)
{
    static _Thread_local size_t bytes;
    pthread_attr_t attributes;
    if (!bytes && pthread_getattr_np(pthread_self(), &attributes) == 0) {
        pthread_attr_getstacksize(&attributes, &bytes);
        pthread_attr_destroy(&attributes);
    }
    return !bytes || bytes >= 512 * 1024;
}

/* The program, then its libraries in the order in which they were loaded. */
static const struct link_map *first_library(void) { return _r_debug.r_map; }

/* Every driver defines this function, and so does the loader that finds them. */
bool a_driver_is_loaded(void)
{
    void *first_found = NULL;
    for (const struct link_map *library = first_library()->l_next; library; library = library->l_next) {
        void *handle = dlopen(library->l_name, RTLD_LAZY | RTLD_NOLOAD);
        if (!handle) continue;
        void *found = dlsym(handle, "clGetExtensionFunctionAddress");
        dlclose(handle);
        if (found && first_found && found != first_found) return true;
        if (found) first_found = found;
    }
    return false;
}

static int libraries_before(const struct link_map *end)
{
    int count = 0;
    for (const struct link_map *library = first_library(); library && library != end; library = library->l_next)
        count++;
    return count;
}

static int programs_libraries;

/* Another of the program's threads may have set this one. A driver's handlers lie in what was loaded with it, or in
 * its compiler, which the program may have had already. */
static bool is_drivers_handler(void (*handler)(int))
{
    Dl_info place;
    struct link_map *library;
    return dladdr1((void *)handler, &place, (void **)&library, RTLD_DL_LINKMAP) &&
           (libraries_before(library) >= programs_libraries || strstr(library->l_name, "LLVM"));
}

void process_state_save(process_state *saved)
{
    if (!programs_libraries) programs_libraries = libraries_before(NULL);
    memset(saved, 0, sizeof *saved);
    block_outside_signals(&saved->mask);
    for (int number = 1; number < NSIG; number++) sigaction(number, NULL, &saved->actions[number]);
    sigaltstack(NULL, &saved->signal_stack);
    enter_default_floating_point(&saved->floating_point);
    saved->locale = strdup(setlocale(LC_ALL, NULL));
}

/* Sets only what changed: setting an action can discard a pending signal, and setlocale races with other threads. */
void process_state_restore(process_state *saved)
{
    if (saved->locale && strcmp(saved->locale, setlocale(LC_ALL, NULL)) != 0) setlocale(LC_ALL, saved->locale);
    free(saved->locale);
    fesetenv(&saved->floating_point);
    sigaltstack(&saved->signal_stack, NULL);
    for (int number = 1; number < NSIG; number++) {
        struct sigaction now;
        if (sigaction(number, NULL, &now) == 0 && now.sa_handler != saved->actions[number].sa_handler &&
            is_drivers_handler(now.sa_handler))
            sigaction(number, &saved->actions[number], NULL);
    }
    pthread_sigmask(SIG_SETMASK, &saved->mask, NULL);
}
