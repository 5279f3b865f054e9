/* Decides which call fails. */
#include "parts.h"

#include <string.h>

fault armed_fault;
atomic_bool device_is_lost;
static atomic_bool is_armed;
static atomic_long calls_left;
static _Atomic(const char *) struck;

void layer_arm(fault kind, long number)
{
    armed_fault = kind;
    calls_left = number;
    struck = NULL;
    is_armed = true;
}

void layer_heal(void) { is_armed = device_is_lost = false; }

const char *layer_struck(void) { return struck; }

bool call_fails(unsigned kind, const char *function)
{
    if (!is_armed || !(kind & armed_fault.calls)) return false;
    const long left = --calls_left;
    if (left == 0) struck = function + strlen("__wrap_");
    return left == 0 || (left < 0 && armed_fault.manner == FROM_THEN_ON);
}
