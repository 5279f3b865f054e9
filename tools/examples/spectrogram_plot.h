/* Draws a spectrogram with its axes and a colour bar. */
#ifndef EXAMPLE_SPECTROGRAM_PLOT_H
#define EXAMPLE_SPECTROGRAM_PLOT_H

#include <stdint.h>

typedef struct spectrogram {
    int64_t frames, bins;
    float *power; /* [frame][bin]; a sine of full scale gives 1 */
    double seconds, highest_hertz;
} spectrogram;

/* Writes a PNG file, or ends the program with a message. */
void spectrogram_plot(const spectrogram *s, const char *path);

#endif
