/* An entry of the kernel cache gives back just what was stored, or nothing, whatever befalls its file. */
#include "input.h"
#include "runtime/context.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct entry_file {
    char *path, *contents;
    size_t size;
} entry_file;

/* Adds an entry, and takes its file out of the cache again. */
static entry_file file_for(const char *key, byte_stream binary)
{
    const char *path;
    disk_cache_add(key, binary.next, binary.left);
    require(count_scratch_files("*/*", &path) == 1);
    entry_file file = {.path = strdup(path)};
    file.contents = read_file(file.path, 1 << 20, &file.size);
    require(file.contents && remove(file.path) == 0);
    return file;
}

static void check_contents(const char *key, byte_stream binary, const entry_file *sound, const void *data, size_t size)
{
    size_t found_size = 0;
    write_file(sound->path, data, size);
    unsigned char *found = disk_cache_find(key, &found_size);
    if (size != sound->size || memcmp(data, sound->contents, size) != 0) require(!found);
    else require(found && found_size == binary.left && memcmp(found, binary.next, found_size) == 0);
    require(remove(sound->path) == 0);
    free(found);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    byte_stream binary = {data, size};
    const size_t place = (size_t)take_number(&binary);
    const unsigned flipped = take_byte(&binary), key_length = take_byte(&binary);
    if (!binary.left) return 0;
    keep_a_scratch_folder();
    char *key = text_of(data, key_length % size), *other_key = text_of(data, flipped % size);
    entry_file sound = file_for(key, binary), other = file_for(other_key, binary);

    char *changed = text_of((const uint8_t *)sound.contents, sound.size);
    changed[place % sound.size] = (char)(changed[place % sound.size] ^ (char)flipped);
    check_contents(key, binary, &sound, sound.contents, sound.size);
    check_contents(key, binary, &sound, sound.contents, place % sound.size);
    check_contents(key, binary, &sound, sound.contents, sound.size + 1);
    check_contents(key, binary, &sound, changed, sound.size);
    check_contents(key, binary, &sound, other.contents, other.size);
    check_contents(key, binary, &sound, data, size);

    void *const owned[] = {key, other_key, changed, sound.path, sound.contents, other.path, other.contents};
    for (size_t i = 0; i < COUNT(owned); i++) free(owned[i]);
    return 0;
}
