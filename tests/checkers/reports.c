/* A report starts at the left margin, and its other lines are indented or empty:
 *
 *     Read-write data race at global memory address 0x3000000000000
 *         Kernel: gpu_chain
 *
 *         First entity:  Global(64,0,0) Local(0,0,0) Group(1,0,0)
 *         ...
 *         Second entity: Global(1,0,0) Local(1,0,0) Group(0,0,0)
 *
 * Oclgrind looks for races within a group at each barrier, and reports them apart from those between groups.
 * So excusing the second kind hides none of the first. */
#include "reports.h"

#include "suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static FILE *capture;
static int real_stderr;

void reports_start(void)
{
    capture = tmpfile();
    real_stderr = dup(STDERR_FILENO);
    require(capture && real_stderr >= 0 && dup2(fileno(capture), STDERR_FILENO) >= 0);
}

/* All that was written, for the caller to free. */
static char *end_capture(void)
{
    require(dup2(real_stderr, STDERR_FILENO) >= 0 && close(real_stderr) == 0 && fseek(capture, 0, SEEK_END) == 0);
    const size_t size = (size_t)ftell(capture);
    char *all = allocate(size + 1);
    rewind(capture);
    require(fread(all, 1, size, capture) == size && fclose(capture) == 0);
    return all;
}

/* Launches have one dimension. -1 if the report does not say. */
static long group_of(const char *report, const char *entity)
{
    const char *line = strstr(report, entity), *group = line ? strstr(line, "Group(") : NULL;
    return group && group < strchrnul(line, '\n') ? strtol(group + strlen("Group("), NULL, 10) : -1;
}

static bool is_hand_over(const char *report)
{
    const long first = group_of(report, "First entity:"), second = group_of(report, "Second entity:");
    return strstr(report, " data race at global memory address") && strstr(report, "Kernel: gpu_chain\n") &&
           first >= 0 && second >= 0 && first != second;
}

/* Clang prints this count even when it is told to show no warnings. */
static bool is_count_of_warnings(const char *report)
{
    const char *words = report + strspn(report, "0123456789");
    return strcmp(words, " warning generated.") == 0 || strcmp(words, " warnings generated.") == 0;
}

static char *end_of_report(char *report)
{
    char *end = strchrnul(report, '\n');
    while (*end && end[strspn(end, "\n")] == '\t') end = strchrnul(end + 1, '\n');
    return end;
}

report_counts reports_finish(int shown)
{
    report_counts counts = {0};
    char *all = end_capture();
    for (char *report = all, *end; *(report += strspn(report, "\n")); report = end) {
        end = end_of_report(report);
        if (*end) *end++ = '\0';
        if (is_hand_over(report)) counts.hand_overs++;
        else if (!is_count_of_warnings(report) && counts.faults++ < shown) puts(report);
    }
    free(all);
    return counts;
}
