/* Results as a table, as JSON, as means and as charts. */
#ifndef BENCH_REPORT_H
#define BENCH_REPORT_H

#include "result.h"
#include "settings.h"
#include "verdict.h"

#include <stdio.h>

/* Of the column that names the cases. */
int label_width(const settings *s);

/* What a table shows for a peer whose result does not count. */
static inline const char *peer_excuse(const measurement *m) { return m->ran ? "wrong" : "-"; }

void table_print_heading(const settings *s, const clfft_ct_device_info *device);
void table_print_row(const settings *s, const result *r);

/* The text of --check. Results are added in order, as they come. */
void check_report_start(const settings *s, const clfft_ct_device_info *device);
void check_report_add(const settings *s, const result *results, int index);
void check_report_end(verdict v);

void json_print_result(const settings *s, const clfft_ct_device_info *device, const result *r);
void json_print_verdict(const clfft_ct_device_info *device, verdict v);

/* Geometric means of the times, for each group of cases. */
void summary_print(FILE *stream, const result *results, int count);

/* Geometric means of each peer's error over ours. Without peers it prints nothing. */
void error_means_print(FILE *stream, const result *results, int count);

/* Each complains if it fails. */
bool time_chart_write(const char *path, const char *device, const result *results, int count);
bool error_chart_write(const char *path, const char *device, const result *results, int count);

#endif
