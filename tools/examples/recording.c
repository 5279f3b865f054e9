#include "recording.h"

#include "example.h"

#include <sndfile.h>
#include <string.h>

/* libsndfile reads what there is of a short WAV or AIFF file, and mentions the rest only in its log,
 * as "data : PROMISED (should be FOUND)". A writer to a pipe cannot know the size, and promises the most. */
static bool promises_more_than_it_holds(SNDFILE *file)
{
    static const char remark[] = " (should be ";
    const long long unknown_size = 0x7fff0000;
    char log[4096] = "";
    sf_command(file, SFC_GET_LOG_INFO, log, sizeof log);
    char *line = strstr(log, "data : ");
    if (!line) line = strstr(log, "SSND : ");
    if (!line) return false;
    long long promised = strtoll(line + strlen("data : "), &line, 10);
    return promised < unknown_size && strncmp(line, remark, strlen(remark)) == 0 &&
           strtoll(line + strlen(remark), NULL, 10) < promised;
}

static void mix_down(float *samples, int64_t length, int channels)
{
    for (int64_t i = 0; i < length; i++) {
        float sum = 0;
        for (int channel = 0; channel < channels; channel++) sum += samples[i * channels + channel];
        samples[i] = sum / (float)channels;
    }
}

recording recording_read(const char *path)
{
    SF_INFO info = {0};
    SNDFILE *file = sf_open(path, SFM_READ, &info);
    if (!file) errx(EXIT_FAILURE, "cannot read %s as audio: %s", path, sf_strerror(NULL));
    if (info.frames == SF_COUNT_MAX) errx(EXIT_FAILURE, "%s is cut short, or does not state its length", path);
    if (info.frames == 0) errx(EXIT_FAILURE, "%s holds no sound", path);

    float *samples = allocate(info.frames, (size_t)info.channels * sizeof *samples);
    if (promises_more_than_it_holds(file) || sf_readf_float(file, samples, info.frames) != info.frames)
        errx(EXIT_FAILURE, "%s is cut short: it holds less sound than its header says", path);
    sf_close(file);
    mix_down(samples, info.frames, info.channels);
    return (recording){info.frames, info.samplerate, samples};
}
