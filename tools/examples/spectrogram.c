/* A recording to a picture of how its spectrum changes. One plan cuts the frames, windows them,
 * transforms them and squares the bins. */
#include "example.h"
#include "recording.h"
#include "spectrogram_plot.h"

#include <math.h>

enum { FRAME = 1024, HOP = 256 };

static spectrogram analyse(recording sound)
{
    double hann[FRAME];
    for (int i = 0; i < FRAME; i++) hann[i] = pow(sin(M_PI * i / FRAME), 2);
    clfft_ct_problem problem = {
        .kind = CLFFT_CT_STFT,
        .rank = 1,
        .shape = {sound.length},
        .frames = {.length = FRAME, .hop = HOP},
        .window = {hann},
        .scale = 4.0 / FRAME, /* the window sums to FRAME/2, and half of a sine's amplitude falls in its bin */
        .output.format = CLFFT_CT_POWER,
    };

    /* The library says what to allocate: [batch][frame][bin]. */
    clfft_ct_array_info output;
    check(clfft_ct_problem_arrays(&problem, NULL, &output));
    spectrogram result = {.frames = output.shape[1], .bins = output.shape[2], .power = allocate(1, output.bytes)};
    result.seconds = (double)(result.frames * HOP) / sound.sample_rate;
    result.highest_hertz = sound.sample_rate / 2.0;

    clfft_ct_context *context;
    clfft_ct_plan *plan;
    check(clfft_ct_context_create(NULL, &context));
    check(clfft_ct_plan_create(context, &problem, &plan));
    check(clfft_ct_execute(plan, CLFFT_CT_FORWARD, sound.samples, result.power));
    clfft_ct_plan_destroy(plan);
    clfft_ct_context_destroy(context);
    return result;
}

int main(int argc, char **argv)
{
    if (argc != 3) errx(EXIT_FAILURE, "give a recording, such as a WAV or FLAC file, and SPECTROGRAM.png to write");
    recording sound = recording_read(argv[1]);
    spectrogram result = analyse(sound);
    spectrogram_plot(&result, argv[2]);
    free(result.power);
    free(sound.samples);
    return EXIT_SUCCESS;
}
