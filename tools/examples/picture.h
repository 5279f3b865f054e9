/* PNG files as grey pictures. A failure ends the program with a message. */
#ifndef EXAMPLE_PICTURE_H
#define EXAMPLE_PICTURE_H

#include <stdint.h>

/* Row-major, from 0 for black to 1 for white. The caller frees `pixels`. */
typedef struct picture {
    int64_t height, width;
    float *pixels;
} picture;

picture picture_create(int64_t height, int64_t width);
picture picture_read(const char *path);
void picture_write(picture image, const char *path);

#endif
