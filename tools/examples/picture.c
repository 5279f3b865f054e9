#include "picture.h"

#include "example.h"

#include <math.h>
#include <png.h>

picture picture_create(int64_t height, int64_t width)
{
    return (picture){height, width, allocate(height * width, sizeof(float))};
}

picture picture_read(const char *path)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&png, path)) errx(EXIT_FAILURE, "cannot read %s: %s", path, png.message);
    png.format = PNG_FORMAT_GRAY;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; /* 16-bit files are as bright as 8-bit ones */
    picture image = picture_create(png.height, png.width);
    png_byte *bytes = allocate(image.height * image.width, 1);
    if (!png_image_finish_read(&png, NULL, bytes, 0, NULL)) errx(EXIT_FAILURE, "cannot read %s: %s", path, png.message);
    for (int64_t i = 0; i < image.height * image.width; i++) image.pixels[i] = (float)bytes[i] / 255;
    free(bytes);
    return image;
}

void picture_write(picture image, const char *path)
{
    png_image png = {.version = PNG_IMAGE_VERSION, .format = PNG_FORMAT_GRAY};
    png.width = (png_uint_32)image.width;
    png.height = (png_uint_32)image.height;
    png_byte *bytes = allocate(image.height * image.width, 1);
    for (int64_t i = 0; i < image.height * image.width; i++)
        bytes[i] = (png_byte)lrintf(255 * fminf(fmaxf(image.pixels[i], 0), 1));
    if (!png_image_write_to_file(&png, path, 0, bytes, 0, NULL))
        errx(EXIT_FAILURE, "cannot write %s: %s", path, png.message);
    free(bytes);
}
