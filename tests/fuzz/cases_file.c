/* Any bytes as a cases file. What is accepted must read back the same from what --list-cases prints. */
#include "cases.h"
#include "complaints.h"

#include <stdlib.h>
#include <string.h>

static bool read_cases(const void *data, size_t size, case_list *list)
{
    keep_a_scratch_folder();
    const char *path = scratch_path("fuzz.cases");
    write_file(path, data, size);
    return succeeds(cases_add_file(list, &(case_options){0}, path));
}

static void check_round_trip(const bench_case *first)
{
    case_list again = {0};
    require(read_cases(first->text, strlen(first->text), &again) && again.count == 1);
    require(strcmp(again.cases->text, first->text) == 0 && strcmp(again.cases->label, first->label) == 0);
    cases_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = text_of(data, size);
    case_list list = {0};
    if (!may_need_a_long_window(text) && read_cases(data, size, &list)) {
        require(list.count > 0);
        for (int i = 0; i < list.count; i++) check_round_trip(&list.cases[i]);
    }
    cases_free(&list);
    free(text);
    return 0;
}
