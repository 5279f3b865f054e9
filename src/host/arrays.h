/* Execution on the caller's own arrays. */
#ifndef ARRAYS_H
#define ARRAYS_H

#include "api/plan.h"

/* Copies the elements that an array's layout names, and no others, between two images of it. */
void copy_elements(const stored_array *array, char *to, const char *from);

/* Whether an array's elements fill the memory from its first to its last. */
bool has_no_gaps(const stored_array *array);

static inline size_t first_byte(const stored_array *array) { return (size_t)array->lowest * array->info.element_bytes; }

/* `on` has the caller's arrays as its planes' `host`. These copy them to the device and back, or lend
 * them to a device that shares the host's memory. */
clfft_ct_status execute_by_copying(clfft_ct_plan *plan, operands on);
clfft_ct_status execute_by_lending(clfft_ct_plan *plan, operands on);

#endif
