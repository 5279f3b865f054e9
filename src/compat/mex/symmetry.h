/* Conjugate symmetry, X[-k] = conj X[k], which marks the spectrum of a real array. */
#ifndef MEX_SYMMETRY_H
#define MEX_SYMMETRY_H

#include "session.h"

/* A row-major array that is `stored` in memory, and counts as cut or padded with zeros to `shape`. */
typedef struct {
    int rank;
    int64_t shape[CLFFT_CT_MAX_RANK], stored[CLFFT_CT_MAX_RANK];
    bool transformed[CLFFT_CT_MAX_RANK];
    int halved; /* the transformed axis of which a real transform keeps bins 0..n/2 */
} array_form;

/* Whether it holds exactly, along the transformed axes. */
bool is_conjugate_symmetric(const array_form *form, const mxArray *array);

/* Makes it hold exactly in an array of `shape` that has only bins 0..n/2 of the halved axis so far.
 * With `conjugate`, the result is the conjugate of that. */
void complete_spectrum(const array_form *form, mxArray *array, bool conjugate);

#endif
