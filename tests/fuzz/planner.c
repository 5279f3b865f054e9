/* Any problem, through the validator and then the planner, with any traits that their parser accepts. */
#include "print.h"
#include "problems.h"
#include "schedules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CHANGES = 16 };

/* Every trait is an int64_t, so one can be picked by its place, and then be offered to the parser by its name. */
static bool offer_trait(device_traits *traits, size_t place, int64_t value)
{
    device_traits wanted = *traits;
    memcpy((char *)&wanted + place * sizeof value, &value, sizeof value);
    text pair = {0};
    traits_difference(traits, &wanted, &pair);
    const bool accepted = !pair.chars || traits_parse(pair.chars, false, traits) == CLFFT_CT_OK;
    free(pair.chars);
    return accepted;
}

/* A value that is refused shrinks until it is in range, or is 0. */
static void change_trait(device_traits *traits, byte_stream *bytes)
{
    const size_t place = take_byte(bytes) % (sizeof *traits / sizeof(int64_t));
    for (int64_t value = take_number(bytes); !offer_trait(traits, place, value) && value;) value /= 4;
}

static void print_case(example_device device, const device_traits *traits, const clfft_ct_problem *problem)
{
    const device_traits usual = traits_of_example(device);
    text changes = {0};
    traits_difference(&usual, traits, &changes);
    printf("Example device %d, \"%s\",\n", device, changes.chars ? changes.chars + 1 : "");
    print_problem(problem);
    free(changes.chars);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    byte_stream bytes = {data, size};
    const unsigned first = take_byte(&bytes);
    const example_device device = first % EXAMPLE_DEVICES;
    device_traits traits = traits_of_example(device);
    for (unsigned i = 0; i < first / EXAMPLE_DEVICES % MOST_CHANGES; i++) change_trait(&traits, &bytes);
    const clfft_ct_problem problem = take_problem(&bytes);
    if (number_from_environment("CLFFT_CT_TEST_VERBOSE", 0)) print_case(device, &traits, &problem);
    plan_soundly(&problem, &traits);
    return 0;
}
