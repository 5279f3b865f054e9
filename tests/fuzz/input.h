/* What every fuzz target starts from: arbitrary bytes, read as text or as numbers. */
#ifndef FUZZ_INPUT_H
#define FUZZ_INPUT_H

#include "scratch_folder.h"
#include "suite.h"

/* Each target defines this. A property that does not hold ends the program. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The bytes and a closing zero, for the caller to free. */
char *text_of(const uint8_t *data, size_t size);

void write_file(const char *path, const void *data, size_t size);

/* Makes one on the first call. It is removed when the program ends. */
void keep_a_scratch_folder(void);

/* Whether a call was refused. A refusal must leave a new sentence. */
#define is_refused(call) (clear_last_error(), has_left_a_reason(call))
void clear_last_error(void);
bool has_left_a_reason(clfft_ct_status status);

/* Past its end, it gives zeros. */
typedef struct byte_stream {
    const uint8_t *next;
    size_t left;
} byte_stream;

unsigned take_byte(byte_stream *bytes);

/* Any 64-bit number, but most often a small one, a product of small ones, or one near a power of two. */
int64_t take_number(byte_stream *bytes);

#endif
