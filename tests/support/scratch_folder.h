/* An empty folder for one test, which is also the kernel cache's home while that runs. */
#ifndef SCRATCH_FOLDER_H
#define SCRATCH_FOLDER_H

#include <stddef.h>

/* cmocka's set-up and tear-down. */
int make_scratch_folder(void **state);
int remove_scratch_folder(void **state);
#define IN_SCRATCH_FOLDER(name) cmocka_unit_test_setup_teardown(name, make_scratch_folder, remove_scratch_folder)

/* Valid until the next call. */
const char *scratch_path(const char *name);

/* Counts the files that match a pattern such as "*.tmp". If there are any, `first` gets the first one's path. */
size_t count_scratch_files(const char *pattern, const char **first);

void remove_scratch_files(const char *pattern);

#endif
