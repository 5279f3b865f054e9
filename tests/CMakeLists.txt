find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
if(NOT CMOCKA_INCLUDE_DIR OR NOT CMOCKA_LIBRARY)
    message(STATUS "cmocka was not found, so the tests are left out")
    return()
endif()

# cmocka is copied beside the library, so that bin/ and lib/ are all that another machine needs.
file(COPY ${CMOCKA_LIBRARY} DESTINATION ${CMAKE_LIBRARY_OUTPUT_DIRECTORY} FOLLOW_SYMLINK_CHAIN)
cmake_path(GET CMOCKA_LIBRARY FILENAME cmocka_name)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC support)
target_include_directories(test_support SYSTEM PUBLIC ${CMOCKA_INCLUDE_DIR})
target_compile_definitions(test_support PUBLIC _GNU_SOURCE)
target_compile_options(test_support PUBLIC -Wno-missing-field-initializers)
target_link_libraries(test_support PUBLIC clfft_ct_reference OpenCL::OpenCL Threads::Threads
    ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/${cmocka_name})

# The reference's idle threads must not spin on the cores that a CPU device needs.
function(add_program_test name)
    add_test(NAME ${name} COMMAND test-${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT OMP_WAIT_POLICY=passive TIMEOUT 900)
endfunction()

# One program, bin/test-NAME, for each FOLDER/NAME.c.
function(add_test_programs folder)
    foreach(name ${ARGN})
        add_executable(test-${name} ${folder}/${name}.c)
        target_link_libraries(test-${name} PRIVATE test_support)
        add_program_test(${name})
    endforeach()
endfunction()

add_test_programs(accuracy lengths field_reports pipelines real layouts property signals scipy_vectors corners extremes group_fft halves
    imitations middling_primes odd_real balance long_runs cpu_motions)
add_test_programs(api callbacks host_arrays plans queues threads devices refusals no_platform wisdom kernel_cache fallback chains)
add_test_programs(api adaptive memory forks wisdom_files names)
add_test(NAME small_device COMMAND test-host_arrays the_devices_own_limit_is_kept)
set_tests_properties(small_device PROPERTIES ENVIRONMENT "OMP_WAIT_POLICY=passive;POCL_MEMORY_LIMIT=1")
add_subdirectory(compat/clfft)

add_test(NAME symbols COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/api/symbols.sh $<TARGET_FILE:clfft_ct>)
add_test(NAME struct_layout COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/api/struct_layout.sh ${CMAKE_C_COMPILER} ${PROJECT_SOURCE_DIR})
set_tests_properties(struct_layout PROPERTIES SKIP_RETURN_CODE 77)

# A locale with a decimal comma. Without the system's locale sources, the test that needs it is skipped.
set(locales ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/locale)
if(NOT EXISTS ${locales}/de_DE/LC_NUMERIC)
    file(MAKE_DIRECTORY ${locales})
    execute_process(COMMAND localedef -i de_DE -f ISO-8859-1 ${locales}/de_DE OUTPUT_QUIET ERROR_QUIET)
endif()

add_subdirectory(checkers)
add_subdirectory(faults)
add_subdirectory(fuzz)
add_subdirectory(packages)
add_subdirectory(planner)
add_subdirectory(compat/fftw3)
if(TARGET mex-gateway)
    add_subdirectory(compat/mex)
endif()
