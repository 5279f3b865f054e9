#ifndef CHILD_H
#define CHILD_H

#include <stdbool.h>

/* Runs a function in a forked child, and returns its status as waitpid gives it: 0 if it returned true. */
int status_of_child(bool (*function)(void));

#endif
