/* A photograph of any size to its spectrum and a blurred copy, by the real transform.
 *
 * The spectrum of a real picture repeats itself, X[-y][-x] = conj(X[y][x]), so R2C stores only
 * columns 0 to width/2. */
#include "example.h"
#include "picture.h"

#include <complex.h>
#include <math.h>

/* The standard deviation of the Gaussian that is kept, in cycles per pixel. */
static const float cutoff = 0.04F;

static void transform(clfft_ct_context *context, clfft_ct_kind kind, picture image, const void *in, void *out)
{
    clfft_ct_problem problem = {
        .kind = kind, .rank = 2, .shape = {image.height, image.width}, .normalization = CLFFT_CT_SCALE_INVERSE};
    clfft_ct_plan *plan;
    check(clfft_ct_plan_create(context, &problem, &plan));
    check(clfft_ct_execute(plan, kind == CLFFT_CT_R2C ? CLFFT_CT_FORWARD : CLFFT_CT_INVERSE, in, out));
    clfft_ct_plan_destroy(plan);
}

/* log(1 + |X|) with frequency 0 in the middle. That bin, the sum of all pixels, is the largest. */
static picture draw_spectrum(const float complex *spectrum, int64_t height, int64_t width)
{
    picture drawing = picture_create(height, width);
    float white = fmaxf(1, log1pf(cabsf(spectrum[0])));
    for (int64_t row = 0; row < height; row++) {
        for (int64_t column = 0; column < width; column++) {
            int64_t y = row - height / 2, x = column - width / 2;
            if (x < 0) y = -y, x = -x;
            float complex bin = spectrum[(y + height) % height * (width / 2 + 1) + x];
            drawing.pixels[row * width + column] = log1pf(cabsf(bin)) / white;
        }
    }
    return drawing;
}

static void keep_low_frequencies(float complex *spectrum, int64_t height, int64_t width)
{
    int64_t bins = width / 2 + 1;
    for (int64_t row = 0; row < height; row++) {
        float y = (float)(row <= height / 2 ? row : row - height) / (float)height;
        for (int64_t column = 0; column < bins; column++) {
            float x = (float)column / (float)width;
            spectrum[row * bins + column] *= expf(-(x * x + y * y) / (2 * cutoff * cutoff));
        }
    }
}

int main(int argc, char **argv)
{
    if (argc != 4) errx(EXIT_FAILURE, "give PHOTOGRAPH.png, and SPECTRUM.png and LOW_PASS.png to write");
    picture photograph = picture_read(argv[1]);
    float complex *spectrum = allocate(photograph.height * (photograph.width / 2 + 1), sizeof *spectrum);

    clfft_ct_context *context;
    check(clfft_ct_context_create(NULL, &context));
    transform(context, CLFFT_CT_R2C, photograph, photograph.pixels, spectrum);
    picture drawing = draw_spectrum(spectrum, photograph.height, photograph.width);
    keep_low_frequencies(spectrum, photograph.height, photograph.width);
    transform(context, CLFFT_CT_C2R, photograph, spectrum, photograph.pixels);
    clfft_ct_context_destroy(context);

    picture_write(drawing, argv[2]);
    picture_write(photograph, argv[3]);
    free(drawing.pixels);
    free(photograph.pixels);
    free(spectrum);
    return EXIT_SUCCESS;
}
