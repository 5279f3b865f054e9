# The mock has the folders of MATLAB for 64 bits.
if(CMAKE_SIZEOF_VOID_P EQUAL 8)
    add_test(NAME matlab_build COMMAND ${CMAKE_CTEST_COMMAND}
        --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/matlab_build ${CMAKE_CURRENT_BINARY_DIR}/matlab_build
        --build-generator ${CMAKE_GENERATOR} --build-options -DCLFFT_CT_MEX_FOR=MATLAB
        -DCMAKE_C_COMPILER=${CMAKE_C_COMPILER} -DSOURCE=${PROJECT_SOURCE_DIR} -DCORE=$<TARGET_FILE:clfft_ct>)
endif()

find_program(OCTAVE octave-cli)
get_target_property(interpreter clfft_ct_mex_session INTERPRETER)
if(NOT OCTAVE OR NOT interpreter STREQUAL "octave")
    message(STATUS "Octave was not found, so the package's tests are left out")
    return()
endif()

# Runs the function test_NAME in a fresh Octave. A crash while quitting fails the test too.
function(add_octave_test name)
    add_test(NAME octave_${name} COMMAND ${OCTAVE} --norc --no-history --path ${CMAKE_CURRENT_SOURCE_DIR}
        --path ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/clfft-ct/mex --eval test_${name})
    set_tests_properties(octave_${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${ARGN}")
endfunction()

add_octave_test(builtins "CLFFT_CT_TRAITS=host_points=65535 compile_points=0")
add_octave_test(differences)
add_octave_test(refusals)
add_octave_test(session)
add_octave_test(like_matlab)
add_octave_test(warnings PACKAGE_FOLDER=${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/clfft-ct/mex)
add_test(NAME octave_exports COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/exports.sh mexFunction $<TARGET_FILE:mex-gateway>)
add_octave_test(no_double CLFFT_CT_TRAITS=f64=0)
add_octave_test(no_platform OCL_ICD_VENDORS=${CMAKE_CURRENT_BINARY_DIR}/no-vendors OCL_ICD_FILENAMES= CLFFT_CT_DEVICE=)
if(TARGET example-flow AND TARGET mex-advection)
    add_octave_test(flow FLOW_PROGRAM=$<TARGET_FILE:example-flow>)
endif()
