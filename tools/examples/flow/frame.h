#ifndef FLOW_FRAME_H
#define FLOW_FRAME_H

#include <stdint.h>

/* Writes the vorticity as a PNG file with y upwards: red is anticlockwise, blue clockwise, and the
 * colours fade to white below `scale`. A failure ends the program with a message. */
void frame_write(const char *path, const float *vorticity, int64_t grid, double scale);

#endif
