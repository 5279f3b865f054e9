# The same program, on a library that is slightly wrong.
add_executable(test-skewed-bench skew.c $<TARGET_OBJECTS:clfft-bench>)
add_dependencies(test-skewed-bench clfft-bench)
target_link_libraries(test-skewed-bench PRIVATE $<TARGET_PROPERTY:clfft-bench,LINK_LIBRARIES>)
target_link_options(test-skewed-bench PRIVATE -Wl,--wrap=clfft_ct_plan_create)

foreach(name bad_input cases_file json kinds peers svg sweep wrong_results findings error_chart)
    add_test(NAME bench_${name} COMMAND ${CMAKE_COMMAND} -DBENCH=$<TARGET_FILE:clfft-bench> -DTEST=${name}
        -DSKEWED_BENCH=$<TARGET_FILE:test-skewed-bench> -DCASES=${CMAKE_CURRENT_SOURCE_DIR}/../cases
        -P ${CMAKE_CURRENT_SOURCE_DIR}/cli.cmake)
    set_tests_properties(bench_${name} PROPERTIES ENVIRONMENT OMP_WAIT_POLICY=passive)
endforeach()
