/* A context's wisdom, as the text that it exports. */
#ifndef WISDOM_TEXT_H
#define WISDOM_TEXT_H

#include "suite.h"

/* For the caller to free. */
char *exported_wisdom(clfft_ct_context *context);

void assert_wisdom(clfft_ct_context *context, const char *expected);

#endif
