#define _POSIX_C_SOURCE 200809L
#include "support/platform.h"

#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { PATH_BYTES = 4096 };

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
    sigset_t all, before;
    sigfillset(&all);
    sigdelset(&all, SIGSEGV), sigdelset(&all, SIGBUS); /* a program may serve its arrays' page faults itself */
    pthread_sigmask(SIG_SETMASK, &all, &before);
    for (int i = 0; i < 2; i++)
        started[i] = halves[i].count && pthread_create(&threads[i], NULL, lead_team, &halves[i]) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);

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

int processor_count(void) { return (int)sysconf(_SC_NPROCESSORS_ONLN); }

long process_id(void) { return (long)getpid(); }

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

bool make_private_folder(const char *path)
{
    struct stat status;
    mkdir(path, 0700);
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid() &&
           !(status.st_mode & (S_IWGRP | S_IWOTH));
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
    FILE *file = fopen(draft, "wbx");
    if (!file) return false;

    const bool whole = fwrite(data, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0;
    if (fclose(file) == 0 && whole && rename(draft, path) == 0) return true;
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
