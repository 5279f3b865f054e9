/* Stands in for libFuzzer: gives a target each file that is named, and then the same random inputs every time. */
#include "input.h"

#include <reference.h>
#include <stdio.h>

enum { RANDOM_INPUTS = 500, RANDOM_BYTES = 24, FILE_BYTES = 1 << 16 };

int main(int argc, char **argv)
{
    static uint8_t data[FILE_BYTES];
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        require(file);
        const size_t size = fread(data, 1, sizeof data, file);
        require(feof(file) && fclose(file) == 0);
        LLVMFuzzerTestOneInput(data, size);
    }
    for (uint64_t seed = 0; seed < RANDOM_INPUTS; seed++) {
        for (size_t i = 0; i < RANDOM_BYTES; i++) data[i] = (uint8_t)reference_random(seed, i);
        LLVMFuzzerTestOneInput(data, seed % RANDOM_BYTES);
    }
    return 0;
}
