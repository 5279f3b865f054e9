/* Audio files, mixed down to one channel. */
#ifndef EXAMPLE_RECORDING_H
#define EXAMPLE_RECORDING_H

#include <stdint.h>

/* Full scale is 1. The caller frees `samples`. */
typedef struct recording {
    int64_t length;
    int sample_rate;
    float *samples;
} recording;

/* A file that is not audio, is empty or is cut short ends the program with a message. */
recording recording_read(const char *path);

#endif
