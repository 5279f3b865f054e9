/* Results as a table, as JSON, as means and as a chart. */
#ifndef BENCH_REPORT_H
#define BENCH_REPORT_H

#include "result.h"
#include "settings.h"

#include <stdio.h>

void table_print_heading(const settings *s, const clfft_ct_device_info *device);
void table_print_row(const settings *s, const result *r);

void json_print_result(const settings *s, const clfft_ct_device_info *device, const result *r);

/* Geometric means for each group of cases. */
void summary_print(FILE *stream, const result *results, int count);

/* Complains if it fails. */
bool svg_write(const char *path, const char *device, const result *results, int count);

#endif
