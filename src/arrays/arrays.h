/* Execution on the caller's own arrays: a layer above the device's plans, which it makes and runs. */
#ifndef ARRAYS_H
#define ARRAYS_H

#include "plan/device_plan.h"

/* All that a small transform on the host needs, decided while planning: quick_call.c. */
typedef struct {
    const recipe *recipe;       /* NULL if the plan has no quick call */
    clfft_ct_direction refused; /* or 0 if it runs both ways */
    bool in_place;
    size_t offsets[2]; /* by side, in bytes */
    size_t ends[2];    /* likewise */
    double scales[2];  /* forward and inverse */
} quick_call;

typedef struct adaptive_plan adaptive_plan;

struct clfft_ct_plan {
    quick_call quick;
    clfft_ct_context *context;
    clfft_ct_problem given; /* as the caller wrote it */
    fft_problem problem;    /* the windows and callbacks of both are gone once planning ends */
    device_plan *on_device; /* of the whole problem or, if it is streaming, of its first piece */

    adaptive_plan *adaptive;       /* instead of `on_device`: api/adaptive.h */
    clfft_ct_plan *on_host;        /* of a problem so small that host arrays stay there; otherwise NULL */
    atomic_bool host_lacks_filter; /* which was given in a device's buffer */

    char *streaming;     /* describes a plan that runs only in pieces; otherwise NULL */
    mutex transfer_lock; /* held through a call that copies host arrays */
    struct sweep_list *sweeps;
};

static inline size_t first_byte(const stored_array *array) { return (size_t)array->lowest * array->info.element_bytes; }

/* ---- elements.c ---- */

typedef struct {
    int64_t first[MAX_DIMS], count[MAX_DIMS];
} index_box;

/* The box with each count of 0 replaced by all that the problem uses of that dimension. */
index_box filled_box(const fft_problem *problem, int side, index_box box);

/* In bytes. `part_stride` leads from a complex element's real part to its imaginary, or is 0 to move elements whole. */
typedef struct {
    char *origin;
    int64_t strides[MAX_DIMS], part_stride;
} host_array;
host_array host_array_of(const clfft_ct_array_info *array, char *start);

/* Pairs the elements of a host array with their places in an image of it. Everything counts bytes. */
typedef struct {
    char *host;
    int64_t image; /* of the element at `host`, which is the lowest */
    int rank;
    struct map_dimension {
        int64_t count, host_stride, image_stride;
        int64_t reach;    /* in the image, of one index of this dimension */
    } dims[MAX_DIMS + 1]; /* by falling image stride */
    int64_t run;          /* contiguous on both sides */
} element_map;

/* Maps a box of an array to an image whose index 0 is the box's first corner. */
element_map map_box(const host_array *array, const index_box *box, const clfft_ct_array_info *image);

/* Bytes `start` to `end` of an image, held at `bytes`. */
typedef struct {
    char *bytes;
    int64_t start, end;
} image_window;

/* Copies the elements that lie in the window, and nothing between them. */
void copy_window(const element_map *map, image_window window, bool to_image);

/* The host's own bytes for a window, or NULL unless they are one run of elements. */
char *run_holding(const element_map *map, image_window window);

/* ---- quick_call.c ---- */

quick_call quick_call_for(const device_plan *on_host);

/* False, with nothing done, unless the call is a plain one that cannot fail. */
bool try_quick_call(const quick_call *quick, clfft_ct_direction direction, const void *in, void *out);

/* ---- aliasing.c ---- */

bool planes_are_apart(const fft_problem *problem, const operands *on);
bool planes_coincide(const operands *on);

/* Points `on` to a copy of its input, which the caller frees. */
clfft_ct_status set_input_aside(const fft_problem *problem, operands *on, char **copy);

/* ---- copying.c and lending.c ---- */

/* `on` has the caller's arrays as its planes' `host`. These copy them to the device and back, or lend
 * them to a device that shares the host's memory. */
clfft_ct_status execute_by_copying(clfft_ct_plan *plan, operands on);
clfft_ct_status execute_by_lending(device_plan *plan, operands on);
bool can_lend(const device_plan *plan, const operands *on);

#endif
