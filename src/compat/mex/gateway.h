/* The gateway's commands. The functions in package/+clfft have checked the user's arguments, and
 * have brought them to these forms. */
#ifndef MEX_GATEWAY_H
#define MEX_GATEWAY_H

#include "session.h"

/* X, the size of the result, a logical for each dimension that is true if it is transformed, and
 * 'forward', 'inverse' or 'symmetric'. */
mxArray *transform(const mxArray *arguments[]);

/* A matrix, a filter of the same class, the filter's size, and 'full', 'same' or 'valid'. The filter
 * is a real array; if it has twice as many elements as its size says, they are (re, im) pairs. */
mxArray *convolve(const mxArray *arguments[]);

/* No arguments. A struct for each OpenCL device. */
mxArray *list_devices(const mxArray *arguments[]);

/* No arguments. The struct of the device in use. */
mxArray *current_device(const mxArray *arguments[]);

/* The place of a string in `words`, which ends in NULL. */
int word_index(const mxArray *text, const char *const words[]);

/* The values of a vector of `count` lengths. */
const double *lengths_in(const mxArray *vector, size_t count);

#endif
