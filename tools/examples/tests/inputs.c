/* Writes the files that files.cmake gives to the examples. */
#include "example.h"
#include "picture.h"

#include <math.h>
#include <sndfile.h>
#include <unistd.h>

enum { SAMPLES = 8000, CUT_BYTES = 3000 };

/* A part of an endless picture that never repeats. */
static void write_view(const char *path, int top, int left, int height, int width, float gain)
{
    picture view = picture_create(height, width);
    for (int y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++)
            view.pixels[(y - top) * width + x - left] = gain * (float)(1 + sin(x * x * 0.3 + y * y * (x + 0.7))) / 2;
    picture_write(view, path);
    free(view.pixels);
}

static void write_chirp(const char *path, int format, bool cut)
{
    static float samples[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) samples[i] = (float)(0.5 * sin(i * (i * 1e-4)));
    SF_INFO info = {.samplerate = SAMPLES, .channels = 1, .format = format | SF_FORMAT_PCM_16};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    if (sf_writef_float(file, samples, SAMPLES) != SAMPLES || sf_close(file) || (cut && truncate(path, CUT_BYTES)))
        errx(EXIT_FAILURE, "cannot write %s", path);
}

int main(void)
{
    write_view("photograph.png", 0, 0, 45, 62, 1);
    write_view("patch.png", 20, 31, 9, 12, 0.5F);
    write_chirp("whole.flac", SF_FORMAT_FLAC, false);
    write_chirp("cut.flac", SF_FORMAT_FLAC, true);
    write_chirp("cut.wav", SF_FORMAT_WAV, true);
    return EXIT_SUCCESS;
}
