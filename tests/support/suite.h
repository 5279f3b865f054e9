/* cmocka, and the start of every test program. */
#ifndef SUITE_H
#define SUITE_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <clfft_ct.h>
#include <cmocka.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define TEST(name) static void name(void **state __attribute__((unused)))

/* Prints the device's name. A program's argument, if it has one, is a pattern for the tests to run. */
void suite_start(int argc, char **argv);

#define RUN_TESTS(...)                                                                                                 \
    int main(int argc, char **argv)                                                                                    \
    {                                                                                                                  \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                                               \
        suite_start(argc, argv);                                                                                       \
        return cmocka_run_group_tests(tests, NULL, NULL);                                                              \
    }

/* The number in an environment variable, or `otherwise` if it is unset. */
int64_t number_from_environment(const char *name, int64_t otherwise);

/* Whether a call ended with the expected status and a sentence holding `word`. Says so if not. */
bool is_refusal(clfft_ct_status status, clfft_ct_status expected, const char *word);

/* Ends the test, as cmocka's assertions do, but in a way that the static analyser can see. */
_Noreturn void stop_test(const char *what, const char *why, const char *file, int line);

#define require(condition) ((condition) ? (void)0 : stop_test(#condition, "false", __FILE__, __LINE__))
#define assert_ok(call) ((call) == CLFFT_CT_OK ? (void)0 : stop_test(#call, clfft_ct_last_error(), __FILE__, __LINE__))
#define assert_refused(call, status, word) assert_true(is_refusal(call, status, word))

/* Zeroed memory for the caller to free. */
void *allocate(size_t bytes);

#endif
