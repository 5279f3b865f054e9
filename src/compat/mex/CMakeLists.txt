# The package for Octave or, failing that, MATLAB. It lies in lib/clfft-ct/mex, built or installed.
option(CLFFT_CT_MEX "Build the Octave or MATLAB package, if either is there" ON)
if(NOT CLFFT_CT_MEX)
    return()
endif()

find_program(MKOCTFILE mkoctfile)
if(MKOCTFILE)
    execute_process(COMMAND ${MKOCTFILE} -p OCTINCLUDEDIR OUTPUT_VARIABLE octave_headers OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
if(EXISTS "${octave_headers}/mex.h")
    set(mex_headers ${octave_headers})
    set(mex_suffix .mex)
else()
    find_package(Matlab QUIET)
    if(NOT Matlab_FOUND)
        message(STATUS "Neither octave-dev nor MATLAB was found, so their package is left out")
        return()
    endif()
    set(mex_headers ${Matlab_INCLUDE_DIRS})
    set(mex_libraries ${Matlab_MEX_LIBRARY} ${Matlab_MX_LIBRARY})
    set(mex_suffix .${Matlab_MEX_EXTENSION})
endif()

# What every MEX file of ours shares. An error unwinds through C frames as a C++ exception.
add_library(clfft_ct_mex_session STATIC session.c)
set_target_properties(clfft_ct_mex_session PROPERTIES
    POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden MEX_SUFFIX ${mex_suffix})
target_include_directories(clfft_ct_mex_session PUBLIC .)
target_include_directories(clfft_ct_mex_session SYSTEM PUBLIC ${mex_headers})
target_compile_options(clfft_ct_mex_session PUBLIC -fexceptions)
target_link_libraries(clfft_ct_mex_session PUBLIC clfft_ct ${mex_libraries})

# The MEX function clfft.internal.NAME, as the target mex-NAME.
function(add_mex_function name)
    set(folder clfft-ct/mex/+clfft/+internal)
    get_target_property(suffix clfft_ct_mex_session MEX_SUFFIX)
    add_library(mex-${name} MODULE ${ARGN})
    target_link_libraries(mex-${name} PRIVATE clfft_ct_mex_session)
    set_target_properties(mex-${name} PROPERTIES OUTPUT_NAME ${name} PREFIX "" SUFFIX ${suffix}
        LIBRARY_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/${folder} INSTALL_RPATH "$ORIGIN/../../../..")
    install(TARGETS mex-${name} DESTINATION ${CMAKE_INSTALL_LIBDIR}/${folder})
endfunction()

# Adds the .m files under `folder` to the package.
function(add_package_files folder)
    file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${folder}/*.m)
    foreach(script IN LISTS scripts)
        configure_file(${folder}/${script} ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/clfft-ct/mex/${script} COPYONLY)
    endforeach()
    install(DIRECTORY ${folder}/ DESTINATION ${CMAKE_INSTALL_LIBDIR}/clfft-ct/mex)
endfunction()

add_mex_function(gateway convolve.c devices.c gateway.c plans.c symmetry.c transform.c)
add_package_files(package)
