#include "process_state.h"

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

void process_state_save(process_state *saved)
{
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
        if (sigaction(number, NULL, &now) == 0 && now.sa_handler != saved->actions[number].sa_handler)
            sigaction(number, &saved->actions[number], NULL);
    }
    pthread_sigmask(SIG_SETMASK, &saved->mask, NULL);
}
