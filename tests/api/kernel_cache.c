/* Compiled kernels on disk. Each run has a new context, so nothing comes from memory. */
#include "rows.h"
#include "scratch_folder.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define FOLDER scratch_path("clfft-ct")
#define ENTRIES "clfft-ct/*"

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

static const char *only_entry(void)
{
    const char *entry = NULL;
    require(count_scratch_files(ENTRIES, &entry) == 1);
    return entry;
}

static struct stat status_of(const char *path)
{
    struct stat status;
    require(stat(path, &status) == 0);
    return status;
}

/* A miss replaces the file, which gives it a new inode. */
TEST(an_entry_is_private_and_reused)
{
    run_once();
    assert_int_equal(status_of(FOLDER).st_mode & 0777, 0700);
    const ino_t written = status_of(only_entry()).st_ino;
    run_once();
    assert_int_equal(status_of(only_entry()).st_ino, written);
}

TEST(a_damaged_entry_is_replaced)
{
    run_once();
    for (int damage = 0; damage < 3; damage++) {
        const struct stat before = status_of(only_entry());
        FILE *file = fopen(only_entry(), "r+b");
        require(file && fseek(file, -100, SEEK_END) == 0 && fputs("damage", file) >= 0 && fclose(file) == 0);
        if (damage) require(truncate(only_entry(), damage == 1 ? before.st_size / 2 : 0) == 0);
        run_once();
        assert_int_not_equal(status_of(only_entry()).st_ino, before.st_ino);
    }
}

TEST(a_folder_that_others_can_write_to_is_not_used)
{
    require(mkdir(FOLDER, 0700) == 0 && chmod(FOLDER, 0777) == 0);
    run_once();
    assert_int_equal(count_scratch_files(ENTRIES, NULL), 0);
}

TEST(a_folder_that_cannot_be_made_is_harmless)
{
    FILE *in_the_way = fopen(FOLDER, "w");
    require(in_the_way && fclose(in_the_way) == 0);
    run_once();
    assert_int_equal(status_of(FOLDER).st_size, 0);
}

/* The old file is sparse, so it takes no room. */
TEST(the_oldest_entries_make_way)
{
    require(mkdir(FOLDER, 0700) == 0);
    FILE *file = fopen(scratch_path("clfft-ct/old"), "w");
    require(file && ftruncate(fileno(file), 1 << 30) == 0 &&
            futimens(fileno(file), (struct timespec[]){{1, 0}, {1, 0}}) == 0 && fclose(file) == 0);
    run_once();
    assert_null(strstr(only_entry(), "/old"));
}

RUN_TESTS(IN_SCRATCH_FOLDER(an_entry_is_private_and_reused), IN_SCRATCH_FOLDER(a_damaged_entry_is_replaced),
          IN_SCRATCH_FOLDER(a_folder_that_others_can_write_to_is_not_used),
          IN_SCRATCH_FOLDER(a_folder_that_cannot_be_made_is_harmless), IN_SCRATCH_FOLDER(the_oldest_entries_make_way))
