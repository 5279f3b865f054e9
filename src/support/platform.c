#define _POSIX_C_SOURCE 200809L
#define _DARWIN_C_SOURCE /* or macOS hides the count of processors */
#include "support/platform.h"

#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { PATH_BYTES = 4096 };

/* ---- Where Windows and POSIX differ. MinGW supplies the rest of POSIX that we use. ---- */

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <io.h>
#include <windows.h>

#define NEW_FILE_MODE "wb" /* the older C runtime has no "x" */

static bool start_thread(pthread_t *thread, void *(*run)(void *), void *argument)
{
    return pthread_create(thread, NULL, run, argument) == 0;
}

int processor_count(void) { return pthread_num_processors_np(); }
long process_id(void) { return (long)getpid(); }

/* What lies under LOCALAPPDATA inherits that folder's access list, which admits no other user. */
static bool make_private_folder(const char *path)
{
    struct stat status;
    mkdir(path);
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static int name_user_cache(char *path, size_t size)
{
    const char *base = getenv("LOCALAPPDATA");
    return base && base[0] ? snprintf(path, size, "%s", base) : -1;
}

static bool reach_disk(FILE *file) { return _commit(fileno(file)) == 0; }

/* Windows' own rename() will not replace a file. */
static bool rename_over(const char *from, const char *to)
{
    if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return true;
    errno = GetLastError() == ERROR_ACCESS_DENIED || GetLastError() == ERROR_SHARING_VIOLATION ? EACCES : EIO;
    return false;
}

#else

#define NEW_FILE_MODE "wbx"

static bool start_thread(pthread_t *thread, void *(*run)(void *), void *argument)
{
    sigset_t all, before;
    sigfillset(&all);
    sigdelset(&all, SIGSEGV), sigdelset(&all, SIGBUS); /* a program may serve its arrays' page faults itself */
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const bool started = pthread_create(thread, NULL, run, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

int processor_count(void) { return (int)sysconf(_SC_NPROCESSORS_ONLN); }

static atomic_long known_process;
static void note_process(void) { known_process = (long)getpid(); }

static void follow_forks(void)
{
    if (pthread_atfork(NULL, NULL, note_process) == 0) note_process();
}

/* Every launch asks, and a system call would add to its cost. */
long process_id(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, follow_forks);
    return known_process ? known_process : (long)getpid();
}

static bool make_private_folder(const char *path)
{
    struct stat status;
    mkdir(path, 0700);
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid() &&
           !(status.st_mode & (S_IWGRP | S_IWOTH));
}

static int name_user_cache(char *path, size_t size)
{
    const char *base = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    if (base && base[0] == '/') return snprintf(path, size, "%s", base);
    return home && home[0] ? snprintf(path, size, "%s/.cache", home) : -1;
}

static bool reach_disk(FILE *file) { return fsync(fileno(file)) == 0; }

static bool rename_over(const char *from, const char *to) { return rename(from, to) == 0; }

#endif

/* ---- The same everywhere ---- */

typedef struct {
    int count;
    void (*work)(void *);
    void *argument;
} team;

/* Each thread starts two more, so the last of n is running after log2(n) starts rather than n. */
static void *lead_team(void *given)
{
    const team *whole = given;
    team halves[2] = {*whole, *whole};
    halves[0].count = whole->count / 2, halves[1].count = (whole->count - 1) / 2;
    pthread_t threads[2];
    bool started[2];
    for (int i = 0; i < 2; i++) started[i] = halves[i].count && start_thread(&threads[i], lead_team, &halves[i]);

    whole->work(whole->argument);
    for (int i = 0; i < 2; i++)
        if (started[i]) pthread_join(threads[i], NULL);
    return NULL;
}

void run_on_threads(int count, void (*work)(void *), void *argument)
{
    if (count > 1) lead_team(&(team){count, work, argument});
    else work(argument);
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

bool make_cache_folder(char *path, size_t size)
{
    static const char ours[] = "/clfft-ct";
    const int length = name_user_cache(path, size);
    if (length < 0 || (size_t)length + sizeof ours > size) return false;
    make_private_folder(path);
    memcpy(path + length, ours, sizeof ours);
    return make_private_folder(path);
}

char *read_file(const char *path, size_t limit, size_t *size)
{
    FILE *file = fopen(path, "rb");
    if (!file) return NULL;
    struct stat status;
    char *data = NULL;
    if (fstat(fileno(file), &status) == 0) {
        errno = S_ISDIR(status.st_mode) ? EISDIR : EFBIG;
        if (!S_ISDIR(status.st_mode) && (size_t)status.st_size <= limit) data = malloc((size_t)status.st_size + 1);
    }
    if (data) {
        *size = fread(data, 1, (size_t)status.st_size, file);
        data[*size] = '\0';
        if (ferror(file)) free(data), data = NULL;
    }
    const int reason = errno;
    fclose(file);
    errno = reason;
    return data;
}

bool replace_file(const char *path, const void *data, size_t size)
{
    static atomic_uint written;
    char draft[PATH_BYTES];
    errno = ENAMETOOLONG;
    if (snprintf(draft, sizeof draft, "%s.%ld.%u.tmp", path, process_id(), written++) >= PATH_BYTES) return false;
    FILE *file = fopen(draft, NEW_FILE_MODE);
    if (!file) return false;

    const bool whole = fwrite(data, 1, size, file) == size && fflush(file) == 0 && reach_disk(file);
    if (fclose(file) == 0 && whole && rename_over(draft, path)) return true;
    const int reason = errno;
    remove(draft);
    errno = reason;
    return false;
}

/* Returns the bytes in all the folder's files. */
static size_t find_oldest(const char *path, char *oldest)
{
    DIR *folder = opendir(path);
    if (!folder) return 0;
    size_t total = 0;
    time_t earliest = 0;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        char name[PATH_BYTES];
        struct stat status;
        if (snprintf(name, sizeof name, "%s/%s", path, entry->d_name) >= PATH_BYTES) continue;
        if (stat(name, &status) != 0 || !S_ISREG(status.st_mode)) continue;
        if (total == 0 || status.st_mtime < earliest)
            earliest = status.st_mtime, snprintf(oldest, PATH_BYTES, "%s", name);
        total += (size_t)status.st_size;
    }
    closedir(folder);
    return total;
}

void trim_folder(const char *path, size_t bytes)
{
    char oldest[PATH_BYTES];
    while (find_oldest(path, oldest) > bytes && remove(oldest) == 0) {
    }
}
