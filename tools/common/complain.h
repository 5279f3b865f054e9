/* How a tool tells its user what went wrong. */
#ifndef TOOLS_COMPLAIN_H
#define TOOLS_COMPLAIN_H

#include <clfft_ct.h>

/* Prints "program: place: sentence" to stderr. Returns false, so that a failure reads `return complain(...)`. */
bool complain(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The sentence of the latest complaint, cut short if it is long. */
const char *latest_complaint(void);

/* Complains of a status that is not CLFFT_CT_OK, in the library's words. */
bool library_ok(clfft_ct_status status);

/* Names the place, such as a file's line, that later complaints are about. It is not copied; NULL is none. */
void complain_about(const char *place);

/* Passes on the result of an allocation, or ends the program with a message if it is NULL. */
void *allocated(void *memory) __attribute__((returns_nonnull));

/* As sprintf, into memory that the caller frees. */
char *format_text(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
