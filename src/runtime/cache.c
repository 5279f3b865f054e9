#include "runtime/context.h"

#include <stdlib.h>
#include <string.h>

static void move_to_front(recent_cache *cache, int i)
{
    char *key = cache->entries[i].key;
    void *value = cache->entries[i].value;
    memmove(cache->entries + 1, cache->entries, (size_t)i * sizeof cache->entries[0]);
    cache->entries[0].key = key;
    cache->entries[0].value = value;
}

static void drop_oldest(recent_cache *cache)
{
    cache->count--;
    free(cache->entries[cache->count].key);
    cache->release(cache->entries[cache->count].value);
}

void *cache_find(clfft_ct_context *context, recent_cache *cache, const char *key)
{
    void *value = NULL;
    mutex_lock(&context->lock);
    for (int i = 0; i < cache->count && !value; i++) {
        if (strcmp(cache->entries[i].key, key) != 0) continue;
        value = cache->entries[i].value;
        cache->retain(value);
        move_to_front(cache, i);
    }
    mutex_unlock(&context->lock);
    return value;
}

void cache_add(clfft_ct_context *context, recent_cache *cache, const char *key, void *value)
{
    const size_t size = strlen(key) + 1;
    char *copy = malloc(size);
    if (!copy) return;
    cache->retain(value);

    mutex_lock(&context->lock);
    if (cache->count == CACHE_ENTRIES) drop_oldest(cache);
    cache->entries[cache->count].key = memcpy(copy, key, size);
    cache->entries[cache->count].value = value;
    move_to_front(cache, cache->count++);
    mutex_unlock(&context->lock);
}

void cache_clear(recent_cache *cache)
{
    while (cache->count) drop_oldest(cache);
}
