#include "input.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A failure aborts, which would lose what was printed about it. */
__attribute__((constructor)) static void print_line_by_line(void) { setvbuf(stdout, NULL, _IOLBF, 0); }

char *text_of(const uint8_t *data, size_t size) { return memcpy(allocate(size + 1), data, size); }

void write_file(const char *path, const void *data, size_t size)
{
    remove(path); /* truncating would make some file systems wait for the disk */
    FILE *file = fopen(path, "wb");
    require(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);
}

static void remove_folder(void) { remove_scratch_folder(NULL); }

void keep_a_scratch_folder(void)
{
    static bool is_made;
    if (!is_made) require(make_scratch_folder(NULL) == 0 && atexit(remove_folder) == 0);
    is_made = true;
}

/* The public way to replace the sentence is to fail, here for a reason that no target gives. */
void clear_last_error(void) { clfft_ct_problem_arrays(NULL, NULL, NULL); }

bool has_left_a_reason(clfft_ct_status status)
{
    if (status == CLFFT_CT_OK) return false;
    require(clfft_ct_last_error()[0] && strcmp(clfft_ct_last_error(), "`problem` is NULL.") != 0);
    return true;
}

unsigned take_byte(byte_stream *bytes)
{
    if (!bytes->left) return 0;
    bytes->left--;
    return *bytes->next++;
}

static uint64_t take_digits(byte_stream *bytes, unsigned count)
{
    uint64_t number = 0;
    while (count--) number = number << 8 | take_byte(bytes);
    return number;
}

static uint64_t take_product(byte_stream *bytes, unsigned count)
{
    uint64_t product = 1;
    while (count--) product *= 2 + take_byte(bytes) % 64;
    return product;
}

int64_t take_number(byte_stream *bytes)
{
    const unsigned first = take_byte(bytes), count = 1 + first % 8;
    if (first < 64) return count - 1;
    if (first < 128) return first - 64;
    if (first < 144) return 127 - (int64_t)first;
    if (first < 176) return (int64_t)take_digits(bytes, count);
    if (first < 208) return (int64_t)take_product(bytes, count);
    return (int64_t)((UINT64_C(1) << take_byte(bytes) % 64) + first % 3 - 1);
}
