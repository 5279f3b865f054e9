#include "frame.h"

#include "example.h"

#include <math.h>
#include <png.h>

enum { COLOURS = 255, WHITE = COLOURS / 2 };

static void fill_palette(png_byte palette[COLOURS][3])
{
    static const double stops[5][3] = {{5, 48, 97}, {67, 147, 195}, {250, 250, 250}, {214, 96, 77}, {103, 0, 31}};
    for (int colour = 0; colour < COLOURS; colour++) {
        const double place = 4.0 * colour / COLOURS, beyond = place - floor(place);
        const double *from = stops[(int)place], *to = stops[(int)place + 1];
        for (int c = 0; c < 3; c++) palette[colour][c] = (png_byte)lrint(from[c] + beyond * (to[c] - from[c]));
    }
}

void frame_write(const char *path, const float *vorticity, int64_t grid, double scale)
{
    png_byte palette[COLOURS][3], *colours = allocate(grid * grid, 1);
    fill_palette(palette);
    for (int64_t i = 0; i < grid * grid; i++) colours[i] = (png_byte)lrint(WHITE * (1 + tanh(vorticity[i] / scale)));

    png_image png = {.version = PNG_IMAGE_VERSION, .format = PNG_FORMAT_RGB_COLORMAP, .colormap_entries = COLOURS};
    png.width = png.height = (png_uint_32)grid;
    const png_int_32 bottom_up = -(png_int_32)grid;
    if (!png_image_write_to_file(&png, path, 0, colours, bottom_up, palette))
        errx(EXIT_FAILURE, "cannot write %s: %s", path, png.message);
    free(colours);
}
