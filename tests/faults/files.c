/* The kernel cache and wisdom files, when writers die, share them, or find no room.
 *
 * OpenCL does not survive a fork, so only this program's children use it. */
#include "child.h"
#include "each_fault.h"
#include "job.h"
#include "scratch_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <fftw3.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define DRAFTS "*-draft"
#define CACHE_FILES "clfft-ct/*"

static bool (*doomed_work)(void);
static long fatal_call;

static bool work_until_killed(void)
{
    layer_arm((fault){FILE_CALLS, BY_KILLING, 0, 0}, fatal_call);
    return doomed_work();
}

/* False once the work has fewer calls on files than that, and finishes. */
static bool is_killed_at(long call, bool (*work)(void))
{
    doomed_work = work, fatal_call = call;
    const int status = status_of_child(work_until_killed);
    require(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
    return status != 0;
}

static bool three_processes_succeed(bool (*work)(void))
{
    pid_t children[3];
    bool succeeded = true;
    for (size_t i = 0; i < COUNT(children); i++)
        if ((children[i] = fork()) == 0) _exit(!work());
    for (size_t i = 0; i < COUNT(children); i++) {
        int status = -1;
        succeeded &= children[i] > 0 && waitpid(children[i], &status, 0) == children[i] && status == 0;
    }
    return succeeded;
}

/* Makes the first that matches look as if it was written long ago. */
static void age_a_draft(const char *pattern)
{
    const char *draft;
    require(count_scratch_files(pattern, &draft) > 0);
    require(utimensat(AT_FDCWD, draft, (struct timespec[]){{1, 0}, {1, 0}}, 0) == 0);
}

/* ---- Wisdom ---- */

static const char old_wisdom[] = "clfft-ct wisdom 1\nAbacus | c2c f32 | fuse=0\nend 1\n",
                  new_wisdom[] = "clfft-ct wisdom 1\nSlide rule | r2c f64 | rader=0\nend 1\n";

static clfft_ct_status save(const char *wisdom, const char *name)
{
    clfft_ct_wisdom_forget(context_for(HOST));
    assert_ok(clfft_ct_wisdom_import(context_for(HOST), wisdom));
    return clfft_ct_wisdom_save(context_for(HOST), scratch_path(name));
}

static bool save_new_wisdom(void) { return save(new_wisdom, "wisdom") == CLFFT_CT_OK; }

static bool reads_as(int descriptor, const char *expected)
{
    char found[1024] = "";
    const bool same = descriptor >= 0 && read(descriptor, found, sizeof found - 1) > 0 && strcmp(found, expected) == 0;
    close(descriptor);
    return same;
}

static bool wisdom_file_holds(const char *text) { return reads_as(open(scratch_path("wisdom"), O_RDONLY), text); }

static void check_killed_writers(bool (*write_new)(void))
{
    assert_ok(save(old_wisdom, "wisdom"));
    long call = 1;
    for (; is_killed_at(call, write_new); call++) assert_true(wisdom_file_holds(old_wisdom));
    assert_true(call > 1 && !wisdom_file_holds(old_wisdom));
}

static bool export_fftw_wisdom(void) { return fftw_export_wisdom_to_filename(scratch_path("wisdom")); }

TEST(a_killed_writer_leaves_the_old_wisdom)
{
    check_killed_writers(save_new_wisdom);
    assert_true(wisdom_file_holds(new_wisdom));
    check_killed_writers(export_fftw_wisdom);
    assert_true(fftw_import_wisdom_from_filename(scratch_path("wisdom")));
}

/* A recent draft may belong to a writer that is still at work. */
TEST(only_old_drafts_are_cleared_away)
{
    require(is_killed_at(2, save_new_wisdom) && is_killed_at(2, save_new_wisdom));
    age_a_draft(DRAFTS);
    assert_int_equal(count_scratch_files(DRAFTS, NULL), 2);
    assert_ok(save(old_wisdom, "other"));
    assert_int_equal(count_scratch_files(DRAFTS, NULL), 1);
}

/* In a container, a program has the same process number each time that it starts. */
TEST(a_draft_left_under_the_same_name_is_no_obstacle)
{
    const char *draft;
    char ours[1024];
    require(is_killed_at(2, save_new_wisdom) && count_scratch_files(DRAFTS, &draft) == 1);
    const char *process = strstr(draft, "wisdom.") + strlen("wisdom.");
    snprintf(ours, sizeof ours, "%.*s%d%s", (int)(process - draft), draft, (int)getpid(), strchr(process, '.'));
    require(rename(draft, ours) == 0);
    assert_true(save_new_wisdom() && wisdom_file_holds(new_wisdom));
}

TEST(a_full_disk_leaves_the_old_wisdom)
{
    assert_ok(save(old_wisdom, "wisdom"));
    for (long call = 1;; call++) {
        layer_arm((fault){FILE_CALLS, FROM_THEN_ON, 0, ENOSPC}, call);
        const clfft_ct_status status = save(new_wisdom, "wisdom");
        layer_heal();
        if (!layer_struck()) break;
        assert_refused(status, CLFFT_CT_INVALID, strerror(ENOSPC));
        assert_true(wisdom_file_holds(old_wisdom) && count_scratch_files("*", NULL) == 1);
    }
    assert_true(wisdom_file_holds(new_wisdom));
}

TEST(a_link_or_a_pipe_is_written_through_and_not_replaced)
{
    assert_ok(save(old_wisdom, "wisdom"));
    require(symlink("wisdom", scratch_path("link")) == 0 && mkfifo(scratch_path("pipe"), 0600) == 0);
    assert_ok(save(new_wisdom, "link"));
    assert_true(wisdom_file_holds(new_wisdom));

    const int reader = open(scratch_path("pipe"), O_RDONLY | O_NONBLOCK);
    assert_ok(save(new_wisdom, "pipe"));
    assert_true(reads_as(reader, new_wisdom));
}

static bool save_and_load_often(void)
{
    bool whole = true;
    for (int round = 0; round < 200 && whole; round++)
        whole = save(round % 2 ? old_wisdom : new_wisdom, "wisdom") == CLFFT_CT_OK &&
                clfft_ct_wisdom_load(context_for(HOST), scratch_path("wisdom")) == CLFFT_CT_OK;
    return whole;
}

TEST(processes_share_a_wisdom_file)
{
    assert_true(three_processes_succeed(save_and_load_often));
    assert_int_equal(count_scratch_files("*", NULL), 1);
}

/* ---- The kernel cache ---- */

static bool runs_through_the_cache(void)
{
    job j;
    job_open(&j, NULL, "disk_cache=1", (clfft_ct_problem){SHAPE(2), .batch = 512, .algorithm = CLFFT_CT_TEXTBOOK});
    const bool right = !create_context(&j) && !create_plan(&j) && !enqueue(&j) && !j.is_spoilt;
    job_close(&j);
    return right;
}

static bool runs_without_compiling(void) { return runs_through_the_cache() && layer_sources_given() == 0; }

TEST(a_killed_writer_leaves_no_half_entry)
{
    long call = 1;
    for (; is_killed_at(call, runs_through_the_cache); call++)
        assert_int_equal(count_scratch_files(CACHE_FILES, NULL), count_scratch_files("clfft-ct/" DRAFTS, NULL));
    const size_t drafts = count_scratch_files("clfft-ct/" DRAFTS, NULL);
    assert_true(drafts > 0 && count_scratch_files(CACHE_FILES, NULL) == drafts + 1);
    assert_int_equal(status_of_child(runs_without_compiling), 0);
}

static bool plans_a_large_image(void)
{
    job j = {.traits = "disk_cache=1", .problem = {SHAPE(4096, 4096)}, .data.context = context_for(PORTABLE)};
    const bool planned = !create_context(&j) && !create_plan(&j);
    job_reset(&j);
    return planned;
}

static bool plans_it_by_compiling(void) { return plans_a_large_image() && layer_sources_given() > 0; }
static bool plans_it_without_compiling(void) { return plans_a_large_image() && layer_sources_given() == 0; }

TEST(a_second_process_compiles_nothing)
{
    assert_int_equal(status_of_child(plans_it_by_compiling), 0);
    assert_int_equal(status_of_child(plans_it_without_compiling), 0);
}

static bool runs_on_two_devices(void)
{
    const bool first_is_right = runs_through_the_cache();
    layer_imitate((imitation){0});
    return first_is_right && runs_through_the_cache() && layer_sources_given() == 2;
}

TEST(another_device_gets_an_entry_of_its_own)
{
    assert_int_equal(status_of_child(runs_on_two_devices), 0);
    assert_int_equal(count_scratch_files(CACHE_FILES, NULL), 2);
}

static bool runs_whenever_writing_stops(void)
{
    static const int reasons[] = {ENOSPC, EROFS};
    bool right = true;
    for (size_t i = 0; i < COUNT(reasons); i++) {
        for (long call = 1; right && (call == 1 || layer_struck()); call++) {
            remove_scratch_files(CACHE_FILES);
            layer_arm((fault){FILE_CALLS, FROM_THEN_ON, 0, reasons[i]}, call);
            right = runs_through_the_cache() && count_scratch_files(CACHE_FILES, NULL) == !layer_struck();
        }
    }
    return right;
}

TEST(a_full_or_read_only_folder_is_harmless) { assert_int_equal(status_of_child(runs_whenever_writing_stops), 0); }

static bool fills_and_empties_the_cache(void)
{
    bool right = true;
    for (int round = 0; round < 20 && right; round++) {
        if (round % 2) remove_scratch_files("clfft-ct/????????????????");
        right = runs_through_the_cache();
    }
    return right;
}

TEST(processes_share_a_cache)
{
    assert_true(three_processes_succeed(fills_and_empties_the_cache));
    assert_int_equal(count_scratch_files(CACHE_FILES, NULL), 1);
    assert_int_equal(status_of_child(runs_without_compiling), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {IN_SCRATCH_FOLDER(a_killed_writer_leaves_the_old_wisdom),
                                       IN_SCRATCH_FOLDER(only_old_drafts_are_cleared_away),
                                       IN_SCRATCH_FOLDER(a_draft_left_under_the_same_name_is_no_obstacle),
                                       IN_SCRATCH_FOLDER(a_full_disk_leaves_the_old_wisdom),
                                       IN_SCRATCH_FOLDER(a_link_or_a_pipe_is_written_through_and_not_replaced),
                                       IN_SCRATCH_FOLDER(processes_share_a_wisdom_file),
                                       IN_SCRATCH_FOLDER(a_killed_writer_leaves_no_half_entry),
                                       IN_SCRATCH_FOLDER(a_second_process_compiles_nothing),
                                       IN_SCRATCH_FOLDER(another_device_gets_an_entry_of_its_own),
                                       IN_SCRATCH_FOLDER(a_full_or_read_only_folder_is_harmless),
                                       IN_SCRATCH_FOLDER(processes_share_a_cache)};
    setvbuf(stdout, NULL, _IOLBF, 0);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
