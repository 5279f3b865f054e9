/* What lasts from one MEX call to the next, and how a call fails.
 *
 * Raising an error leaves the MEX function at once. The interpreter then frees what came from mxCalloc
 * and mxCreate*, so anything else must already belong to something that lasts. */
#ifndef MEX_SESSION_H
#define MEX_SESSION_H

#include <clfft_ct.h>
#include <mex.h>
#include <stdlib.h>

#if MX_HAS_INTERLEAVED_COMPLEX
#error "Build with separate real and imaginary storage (-R2017b), which Octave and MATLAB both have."
#endif

#define RAISE(identifier, ...) (mexErrMsgIdAndTxt("clfft:" identifier, __VA_ARGS__), abort())

/* Raises the error that stands for a status, with that message. */
void raise_unless_ok(clfft_ct_status status, const char *message);

/* The same with the library's own message. */
void check(clfft_ct_status status);

/* Stops `clear all` from unloading this MEX file, and with it the OpenCL driver under its own threads. */
void keep_loaded(void);

/* The context on the device that CLFFT_CT_DEVICE names now. Before a context goes, because the choice
 * has changed or the interpreter quits, `release` is called to free whatever was made on it. */
clfft_ct_context *session_context(void (*release)(void));

/* The precision of a full single or double array, which the device must have. */
clfft_ct_precision precision_on(const clfft_ct_context *context, const mxArray *array);

/* Of one real or imaginary part. */
size_t number_bytes(const mxArray *array);

/* The array's imaginary plane, or zeros that last for this call if it is real. */
const void *imaginary_or_zeros(const mxArray *array);

/* An array of the class of `like`, not yet filled. */
mxArray *new_result(const mxArray *like, size_t dimension_count, mwSize *lengths, bool is_complex);

#endif
