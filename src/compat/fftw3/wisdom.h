/* What is remembered of each shape, and FFTW's wisdom as text. */
#ifndef FFTW3_WISDOM_H
#define FFTW3_WISDOM_H

#include "routes.h"

typedef struct {
    rigor planned;
    int64_t points; /* that its plans have transformed, in this process */
} shape_history;

shape_history wisdom_recall(clfft_ct_precision precision, const char *name);

/* Keeps the greater rigor, and adds the points. Those alone do not bring back a forgotten shape. */
void wisdom_record(clfft_ct_precision precision, const char *name, shape_history news);
void wisdom_forget(clfft_ct_precision precision);

/* For the caller to free. NULL without memory. */
char *wisdom_to_string(clfft_ct_precision precision);
void wisdom_export(clfft_ct_precision precision, fftw_write_char_func put, void *data);
bool wisdom_to_file(clfft_ct_precision precision, FILE *file);
bool wisdom_to_path(clfft_ct_precision precision, const char *path);

/* Each reads no further than the wisdom's end, and takes all of ours or none. */
bool wisdom_import(clfft_ct_precision precision, fftw_read_char_func get, void *data);
bool wisdom_from_string(clfft_ct_precision precision, const char *text);
bool wisdom_from_file(clfft_ct_precision precision, FILE *file);
bool wisdom_from_path(clfft_ct_precision precision, const char *path);
bool wisdom_from_system(clfft_ct_precision precision);

#endif
