function(add_fftw_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES")
    add_executable(test-fftw-${name} ${name}.c ${arg_UNPARSED_ARGUMENTS})
    target_link_libraries(test-fftw-${name} PRIVATE test_support ${arg_LIBRARIES} ${CMAKE_DL_LIBS} m)
    add_program_test(fftw-${name})
endfunction()

# These open both libraries themselves, so they must link to neither.
add_library(fftw_side_by_side STATIC libraries.c)
target_link_libraries(fftw_side_by_side PRIVATE test_support)
target_include_directories(fftw_side_by_side PUBLIC ${PROJECT_SOURCE_DIR}/include/clfft-ct/fftw3)
target_compile_definitions(fftw_side_by_side PRIVATE OUR_LIBRARY="$<TARGET_SONAME_FILE_NAME:clfft_ct_fftw3>")
add_dependencies(fftw_side_by_side clfft_ct_fftw3)
add_fftw_test(guru guru_problem.c LIBRARIES fftw_side_by_side)
add_fftw_test(planners LIBRARIES fftw_side_by_side)

add_fftw_test(contract tone.c LIBRARIES clfft_ct_fftw3)
add_fftw_test(routes tone.c LIBRARIES clfft_ct_fftw3)
set_target_properties(test-fftw-routes PROPERTIES ENABLE_EXPORTS ON)

foreach(client interface octave pyfftw wisdom fortran mpi)
    add_test(NAME fftw-${client} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/clients/${client}.sh ${PROJECT_BINARY_DIR})
    set_tests_properties(fftw-${client} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
endforeach()
