/* Keeps an OpenCL driver from changing the program that it is loaded into, and the reverse. */
#ifndef FFTW3_PROCESS_STATE_H
#define FFTW3_PROCESS_STATE_H

#include <fenv.h>
#include <signal.h>
#include <stdbool.h>

typedef struct {
    struct sigaction actions[NSIG];
    sigset_t mask;
    stack_t signal_stack;
    fenv_t floating_point;
    char *locale;
} process_state;

/* Saves the program's rounding mode and traps, and sets the defaults. fesetenv puts them back. */
void enter_default_floating_point(fenv_t *saved);

/* A driver compiles on the caller's stack, and overflows a small one. */
bool stack_suits_a_compiler(void);

/* Whether anything in the process, or in the parent that it was forked from, has started OpenCL. */
bool a_driver_is_loaded(void);

/* Goes round each call that may start a driver or its compiler. */
void process_state_save(process_state *saved);
void process_state_restore(process_state *saved);

#endif
