foreach(name bad_input cases_file json kinds peers svg)
    add_test(NAME bench_${name} COMMAND ${CMAKE_COMMAND} -DBENCH=$<TARGET_FILE:clfft-bench> -DTEST=${name}
        -DCASES=${CMAKE_CURRENT_SOURCE_DIR}/../cases -P ${CMAKE_CURRENT_SOURCE_DIR}/cli.cmake)
endforeach()
