/* Both jobs pair each row, a run along the last axis, with its mirror image. */
#include "symmetry.h"

/* The planes of an array. A real one has no `im`. */
typedef struct {
    void *re, *im;
    bool is_single;
} planes;

/* An index below 0 lies in the padding. */
static double get(const void *plane, bool is_single, int64_t index)
{
    if (!plane || index < 0) return 0;
    return is_single ? ((const float *)plane)[index] : ((const double *)plane)[index];
}

static int64_t mirrored(const array_form *form, int axis, int64_t k)
{
    return form->transformed[axis] && k ? form->shape[axis] - k : k;
}

static int64_t row_count(const array_form *form)
{
    int64_t rows = 1;
    for (int axis = 0; axis < form->rank - 1; axis++) rows *= form->shape[axis];
    return rows;
}

/* Where a row, or its mirror image, starts in an array of those extents; -1 in the padding. */
static int64_t row_start(const array_form *form, const int64_t *extents, int64_t row, bool mirror)
{
    int64_t start = 0, stride = extents[form->rank - 1];
    for (int axis = form->rank - 2; axis >= 0; stride *= extents[axis], row /= form->shape[axis--]) {
        const int64_t k = mirror ? mirrored(form, axis, row % form->shape[axis]) : row % form->shape[axis];
        if (k >= extents[axis]) return -1;
        start += k * stride;
    }
    return start;
}

static int64_t stored_index(const array_form *form, int64_t start, int64_t k)
{
    return start < 0 || k >= form->stored[form->rank - 1] ? -1 : start + k;
}

bool is_conjugate_symmetric(const array_form *form, const mxArray *array)
{
    const planes x = {mxGetData(array), mxIsComplex(array) ? mxGetImagData(array) : NULL, mxIsSingle(array)};
    const int last = form->rank - 1;
    for (int64_t row = 0, rows = row_count(form); row < rows; row++) {
        const int64_t start = row_start(form, form->stored, row, false);
        const int64_t mirror = row_start(form, form->stored, row, true);
        if (mirror > start) continue; /* the pair has its turn at the other row */
        for (int64_t k = 0; k < form->shape[last]; k++) {
            const int64_t i = stored_index(form, start, k), j = stored_index(form, mirror, mirrored(form, last, k));
            if (get(x.re, x.is_single, i) != get(x.re, x.is_single, j)) return false;
            if (get(x.im, x.is_single, i) != -get(x.im, x.is_single, j)) return false;
        }
    }
    return true;
}

/* plane[to + k] = sign * plane[from + step * k] for k below count. */
static void copy_run(void *plane, bool is_single, int64_t to, int64_t from, int64_t step, int64_t count, float sign)
{
    float *singles = plane;
    double *doubles = plane;
    if (is_single)
        for (int64_t k = 0; k < count; k++) singles[to + k] = sign * singles[from + step * k];
    else
        for (int64_t k = 0; k < count; k++) doubles[to + k] = sign * doubles[from + step * k];
}

/* Fills a run from its mirror image. To conjugate the whole, the image changes sign instead of the copy. */
static void reflect(planes x, int64_t to, int64_t from, int64_t step, int64_t count, bool conjugate)
{
    const int64_t lowest = step < 0 ? from - (count - 1) : from;
    copy_run(x.re, x.is_single, to, from, step, count, 1);
    copy_run(x.im, x.is_single, to, from, step, count, conjugate ? 1 : -1);
    if (conjugate) copy_run(x.im, x.is_single, lowest, lowest, 1, count, -1);
}

static void make_real(planes x, int64_t index)
{
    if (x.is_single) ((float *)x.im)[index] = 0;
    else ((double *)x.im)[index] = 0;
}

/* A row that is its own mirror image. */
static void complete_row(const array_form *form, planes x, int64_t start, bool conjugate)
{
    const int64_t n = form->shape[form->rank - 1], pairs = (n - 1) / 2;
    if (!form->transformed[form->rank - 1]) {
        for (int64_t k = 0; k < n; k++) make_real(x, start + k);
        return;
    }
    reflect(x, start + n - pairs, start + pairs, -1, pairs, conjugate);
    make_real(x, start);
    if (n % 2 == 0) make_real(x, start + n / 2);
}

/* The halved axis is the slowest transformed one, so of two mirror images the earlier is always known. */
void complete_spectrum(const array_form *form, mxArray *array, bool conjugate)
{
    const planes x = {mxGetData(array), mxGetImagData(array), mxIsSingle(array)};
    const int last = form->rank - 1;
    for (int64_t row = 0, rows = row_count(form); row < rows; row++) {
        const int64_t start = row * form->shape[last], mirror = row_start(form, form->shape, row, true);
        if (mirror == start) complete_row(form, x, start, conjugate);
        if (mirror >= start) continue;
        reflect(x, start, mirror, 1, 1, conjugate);
        reflect(x, start + 1, mirror + mirrored(form, last, 1), form->transformed[last] ? -1 : 1, form->shape[last] - 1,
                conjugate);
    }
}
