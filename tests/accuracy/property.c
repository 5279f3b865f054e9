/* Random problems. Case i has the seed CLFFT_CT_TEST_SEED + i, so ranges of seeds shard a long run,
 * and CLFFT_CT_TEST_CASES=1 repeats one case. */
#include "random_problem.h"
#include "rows.h"

#include <inttypes.h>
#include <stdio.h>

/* Seed s takes the setting number s modulo their count, so that each case costs one compile. */
static setting setting_in_turn(unsigned settings, int64_t seed)
{
    setting chosen = next_setting(settings, 0);
    for (int64_t turn = seed % __builtin_popcount(settings); turn > 0; turn--) chosen = next_setting(settings, chosen);
    return chosen;
}

static void check_random_problems(unsigned settings, int64_t usual_cases)
{
    int64_t first = number_from_environment("CLFFT_CT_TEST_SEED", 1);
    int64_t cases = number_from_environment("CLFFT_CT_TEST_CASES", usual_cases), faults = 0;
    for (int64_t seed = first; seed < first + cases; seed++) {
        if (!faults_in(setting_in_turn(settings, seed), random_problem((uint64_t)seed), runs_right)) continue;
        printf("  That was CLFFT_CT_TEST_SEED=%" PRId64 "\n", seed);
        faults++;
    }
    assert_int_equal(faults, 0);
}

TEST(host) { check_random_problems(HOSTS, 3000); }
TEST(portable) { check_random_problems(PORTABLE, 600); }
TEST(tuned) { check_random_problems(settings_from_environment(WHOLE | SPLITS | UNFUSED | CHUNKED | STANDARD), 21); }

RUN_TESTS(cmocka_unit_test(host), cmocka_unit_test(portable), cmocka_unit_test(tuned))
