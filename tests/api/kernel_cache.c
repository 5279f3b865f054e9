/* Compiled kernels on disk. Each run has a new context, so nothing comes from memory. */
#include "rows.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PATH_BYTES = 256 };
static char base[PATH_BYTES], folder[2 * PATH_BYTES], entry[3 * PATH_BYTES];

static void run_once(void)
{
    clfft_ct_context *context;
    trial t;
    assert_ok(clfft_ct_context_create(NULL, &context));
    assert_ok(clfft_ct_context_set_traits(context, "disk_cache=1"));
    assert_true(trial_open_in(&t, context, TEXTBOOK, &(clfft_ct_problem){SHAPE(1024)}) && runs_right(&t));
    trial_close(&t);
    clfft_ct_context_destroy(context);
}

/* Counts the files, and leaves the first one's name in `entry`. */
static size_t count_entries(void)
{
    glob_t found;
    snprintf(entry, sizeof entry, "%s/*", folder);
    if (glob(entry, 0, NULL, &found) != 0) return 0;
    const size_t count = found.gl_pathc;
    snprintf(entry, sizeof entry, "%s", found.gl_pathv[0]);
    globfree(&found);
    return count;
}

static struct stat status_of(const char *path)
{
    struct stat status;
    require(stat(path, &status) == 0);
    return status;
}

static int use_empty_cache(void **state)
{
    (void)state;
    snprintf(base, sizeof base, "/tmp/clfft-ct-cache-XXXXXX");
    snprintf(folder, sizeof folder, "%s/clfft-ct", mkdtemp(base));
    return setenv("XDG_CACHE_HOME", base, 1);
}

static int remove_cache(void **state)
{
    (void)state;
    while (count_entries() && remove(entry) == 0) {
    }
    remove(folder);
    return remove(base);
}

/* A miss replaces the file, which gives it a new inode. */
TEST(an_entry_is_private_and_reused)
{
    run_once();
    assert_int_equal(count_entries(), 1);
    assert_int_equal(status_of(folder).st_mode & 0777, 0700);
    const ino_t written = status_of(entry).st_ino;
    run_once();
    assert_int_equal(status_of(entry).st_ino, written);
}

TEST(a_damaged_entry_is_replaced)
{
    run_once();
    assert_int_equal(count_entries(), 1);
    for (int damage = 0; damage < 3; damage++) {
        const struct stat before = status_of(entry);
        FILE *file = fopen(entry, "r+b");
        require(file && fseek(file, -100, SEEK_END) == 0 && fputs("damage", file) >= 0 && fclose(file) == 0);
        if (damage) require(truncate(entry, damage == 1 ? before.st_size / 2 : 0) == 0);
        run_once();
        assert_int_not_equal(status_of(entry).st_ino, before.st_ino);
    }
}

TEST(a_folder_that_others_can_write_to_is_not_used)
{
    require(mkdir(folder, 0700) == 0 && chmod(folder, 0777) == 0);
    run_once();
    assert_int_equal(count_entries(), 0);
}

TEST(a_folder_that_cannot_be_made_is_harmless)
{
    FILE *in_the_way = fopen(folder, "w");
    require(in_the_way && fclose(in_the_way) == 0);
    run_once();
    assert_int_equal(status_of(folder).st_size, 0);
}

/* The old file is sparse, so it takes no room. */
TEST(the_oldest_entries_make_way)
{
    char old[3 * PATH_BYTES];
    snprintf(old, sizeof old, "%s/old", folder);
    require(mkdir(folder, 0700) == 0);
    FILE *file = fopen(old, "w");
    require(file && ftruncate(fileno(file), 1 << 30) == 0 &&
            futimens(fileno(file), (struct timespec[]){{1, 0}, {1, 0}}) == 0 && fclose(file) == 0);
    run_once();
    assert_int_equal(count_entries(), 1);
    assert_string_not_equal(entry, old);
}

#define IN_EMPTY_CACHE(name) cmocka_unit_test_setup_teardown(name, use_empty_cache, remove_cache)
RUN_TESTS(IN_EMPTY_CACHE(an_entry_is_private_and_reused), IN_EMPTY_CACHE(a_damaged_entry_is_replaced),
          IN_EMPTY_CACHE(a_folder_that_others_can_write_to_is_not_used),
          IN_EMPTY_CACHE(a_folder_that_cannot_be_made_is_harmless), IN_EMPTY_CACHE(the_oldest_entries_make_way))
