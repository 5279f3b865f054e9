/* Runs something again and again, with another of its calls failing each time. */
#ifndef EACH_FAULT_H
#define EACH_FAULT_H

#include "layer.h"

/* Returns whether the library behaved. It gives back all that it takes from the library. */
typedef bool fault_attempt(void *state, const fault *kind);

/* Fails each call of those kinds in turn, in every manner but BY_KILLING. Prints how many faults that was,
 * and returns how many of them ended in misbehaviour or a leak. */
int mishandled_faults(const char *name, unsigned calls, fault_attempt *attempt, void *state);

/* Prints the complaint. Returns false. */
bool misbehaves(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
