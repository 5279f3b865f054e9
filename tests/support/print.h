#ifndef PRINT_H
#define PRINT_H

#include <clfft_ct.h>

/* Every field that is not zero, as a C initialiser that can be pasted into a table. */
void print_problem(const clfft_ct_problem *problem);

#endif
