#ifndef FUZZ_PROBLEMS_H
#define FUZZ_PROBLEMS_H

#include "input.h"

/* A valid random problem, with any fields then set to any values, until the bytes run out. Its windows
 * are long enough, whatever it says. */
clfft_ct_problem take_problem(byte_stream *bytes);

#endif
