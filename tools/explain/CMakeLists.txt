add_executable(clfft-explain
    main.c settings.c terminal.c workbench.c
    lesson/labels.c lesson/numbers.c lesson/prepare.c lesson/print.c lesson/record.c lesson/wiring.c lesson/words.c
    page/diagram.c page/page.c page/plots.c
    speed/ladder.c speed/naive.c speed/plan.c speed/tasks.c)
embed_text(clfft-explain page/page.css page/page.js speed/naive.cl)
target_include_directories(clfft-explain PRIVATE .)
target_link_libraries(clfft-explain PRIVATE clfft_ct_reference clfft_ct_tool_common)
install(TARGETS clfft-explain)

find_package(Python3 3.9 QUIET COMPONENTS Interpreter)
if(CLFFT_CT_TESTS AND Python3_FOUND)
    foreach(name lesson page speed tour)
        add_test(NAME explain_${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/tests/test_${name}.py)
        set_tests_properties(explain_${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900
            ENVIRONMENT "CLFFT_EXPLAIN=$<TARGET_FILE:clfft-explain>;OMP_WAIT_POLICY=passive")
    endforeach()
endif()
