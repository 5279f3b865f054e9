#include "scratch_folder.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

enum { PATH_BYTES = 512 };
static char folder[PATH_BYTES / 2], path[PATH_BYTES];

/* A driver's own cache stays where it was, so that it is warm, and out of the way. */
static void pin_drivers_cache(void)
{
    const char *base = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    snprintf(path, sizeof path, "%s%s/pocl/kcache", base ? base : home ? home : "/tmp", base ? "" : "/.cache");
    setenv("POCL_CACHE_DIR", path, 0);
}

int make_scratch_folder(void **state)
{
    (void)state;
    pin_drivers_cache();
    snprintf(folder, sizeof folder, "/tmp/clfft-ct-test-XXXXXX");
    return !mkdtemp(folder) || setenv("XDG_CACHE_HOME", folder, 1);
}

int remove_scratch_folder(void **state)
{
    (void)state;
    remove_scratch_files("*/*");
    remove_scratch_files("*");
    return remove(folder);
}

const char *scratch_path(const char *name)
{
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

size_t count_scratch_files(const char *pattern, const char **first)
{
    glob_t found;
    if (glob(scratch_path(pattern), 0, NULL, &found) != 0) return 0;
    const size_t count = found.gl_pathc;
    snprintf(path, sizeof path, "%s", found.gl_pathv[0]);
    if (first) *first = path;
    globfree(&found);
    return count;
}

void remove_scratch_files(const char *pattern)
{
    for (const char *first; count_scratch_files(pattern, &first) && remove(first) == 0;) {
    }
}
