/* Choosing a device, and using more than one. */
#include "rows.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* PoCL then offers two different devices. The tests of the default choice need it left to the library. */
__attribute__((constructor)) static void set_environment(void)
{
    setenv("POCL_DEVICES", "pthread basic", 0);
    unsetenv("CLFFT_CT_DEVICE");
}

static clfft_ct_device_info numbered(int index)
{
    clfft_ct_device_info device = {0};
    assert_ok(clfft_ct_device_describe(index, &device));
    return device;
}

static clfft_ct_device_info chosen_by(const char *name)
{
    clfft_ct_context *context;
    assert_ok(clfft_ct_context_create(name, &context));
    clfft_ct_device_info device = device_of(context);
    clfft_ct_context_destroy(context);
    return device;
}

TEST(a_gpu_is_preferred)
{
    bool has_gpu = false;
    for (int i = 0; i < clfft_ct_device_count(); i++) has_gpu |= numbered(i).type == CLFFT_CT_GPU;
    assert_int_equal(chosen_by(NULL).type, has_gpu ? CLFFT_CT_GPU : CLFFT_CT_CPU);
}

TEST(by_index_type_or_name)
{
    static const char *const types[] = {"gpu", "CPU", "Accelerator"};
    require(clfft_ct_device_count() > 0);
    for (int i = 0; i < clfft_ct_device_count(); i++) {
        const clfft_ct_device_info device = numbered(i);
        char text[sizeof device.name] = "";
        for (size_t c = 1; device.name[c]; c++) text[c - 1] = (char)toupper((unsigned char)device.name[c]);
        assert_string_equal(chosen_by(text).name, device.name);
        snprintf(text, sizeof text, "%d", i);
        assert_string_equal(chosen_by(text).name, device.name);
        assert_int_equal(chosen_by(types[device.type]).type, device.type);
        assert_string_equal(chosen_by(device.platform).platform, device.platform);
    }
}

TEST(the_variable_chooses_when_the_caller_does_not)
{
    setenv("CLFFT_CT_DEVICE", "host", 1);
    clfft_ct_device_type unnamed = chosen_by(NULL).type, named = chosen_by("0").type;
    setenv("CLFFT_CT_DEVICE", "", 1);
    assert_int_equal(unnamed, CLFFT_CT_HOST);
    assert_int_equal(named, numbered(0).type);
    assert_int_not_equal(chosen_by(NULL).type, CLFFT_CT_HOST);
}

TEST(unknown_devices_and_traits)
{
    clfft_ct_context *context = NULL;
    clfft_ct_device_info device = {0};
    assert_refused(clfft_ct_context_create("abacus", &context), CLFFT_CT_NO_DEVICE, "abacus");
    assert_refused(clfft_ct_context_create("9999", &context), CLFFT_CT_NO_DEVICE, "9999");
    assert_refused(clfft_ct_context_adopt(NULL, &context), CLFFT_CT_INVALID, "queue");
    assert_null(context);
    assert_int_not_equal(clfft_ct_device_describe(-1, &device), CLFFT_CT_OK);
    assert_int_not_equal(clfft_ct_device_describe(clfft_ct_device_count(), &device), CLFFT_CT_OK);
    assert_refused(clfft_ct_context_set_traits(context_for(TUNED), "sparkle=1"), CLFFT_CT_INVALID, "sparkle");
    assert_refused(clfft_ct_context_set_traits(context_for(TUNED), "lanes=many"), CLFFT_CT_INVALID, "lanes");
}

/* A binary built for one device must never be handed to another. */
TEST(the_same_problem_on_every_device)
{
    int faults = 0;
    for (int i = 0; i < clfft_ct_device_count(); i++) {
        char index[16];
        snprintf(index, sizeof index, "%d", i);
        clfft_ct_context *context;
        assert_ok(clfft_ct_context_create(index, &context));
        printf("On %s\n", device_of(context).name);
        trial t;
        faults += !(trial_open_in(&t, context, TUNED, &(clfft_ct_problem){SHAPE(64), .batch = 17}) && runs_right(&t));
        trial_close(&t);
        clfft_ct_context_destroy(context);
    }
    assert_int_equal(faults, 0);
}

/* A driver's threads do not survive a fork, so the child would hang. */
TEST(a_forked_child_is_refused)
{
    pid_t child = fork();
    if (child == 0) {
        clfft_ct_context *context;
        _exit((int)clfft_ct_context_create(NULL, &context));
    }
    int outcome = 0;
    require(child > 0 && waitpid(child, &outcome, 0) == child && WIFEXITED(outcome));
    assert_int_equal(WEXITSTATUS(outcome), CLFFT_CT_NO_DEVICE);
}

RUN_TESTS(cmocka_unit_test(a_gpu_is_preferred), cmocka_unit_test(by_index_type_or_name),
          cmocka_unit_test(the_variable_chooses_when_the_caller_does_not), cmocka_unit_test(unknown_devices_and_traits),
          cmocka_unit_test(the_same_problem_on_every_device), cmocka_unit_test(a_forked_child_is_refused))
