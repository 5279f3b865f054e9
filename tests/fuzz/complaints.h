/* What the fuzz targets for the tools share. */
#ifndef FUZZ_COMPLAINTS_H
#define FUZZ_COMPLAINTS_H

#include "input.h"

/* The result of a tool's call, which must complain on standard error if it fails, and only then. */
#define succeeds(call) (capture_complaints(), complained_only_on_failure(call))
void capture_complaints(void);
bool complained_only_on_failure(bool succeeded);

/* A frame of 100,000 samples or more is legal, but computing its window would take all the fuzzer's time. */
bool may_need_a_long_window(const char *text);

#endif
