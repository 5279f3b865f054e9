set(kernels ${PROJECT_SOURCE_DIR}/kernels)
set(scripts ${PROJECT_SOURCE_DIR}/tools/cmake)

file(GLOB_RECURSE kernel_files CONFIGURE_DEPENDS RELATIVE ${kernels} ${kernels}/*.cl ${kernels}/*.h)
list(JOIN kernel_files "," kernel_list)
list(TRANSFORM kernel_files PREPEND ${kernels}/)
add_custom_command(OUTPUT kernel_files.c
    COMMAND ${CMAKE_COMMAND} -DROOT=${kernels} -DFILES=${kernel_list} -DOUTPUT=kernel_files.c -P ${scripts}/embed_kernels.cmake
    DEPENDS ${kernel_files} ${scripts}/embed_kernels.cmake VERBATIM)

file(GLOB sources CONFIGURE_DEPENDS api/*.c host/*.c planner/*.c problem/*.c runtime/*.c support/*.c tables/*.c)
add_library(clfft_ct_objects OBJECT ${sources} kernel_files.c)
set_target_properties(clfft_ct_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(clfft_ct_objects PUBLIC . ${kernels} ${PROJECT_SOURCE_DIR}/include)
target_compile_options(clfft_ct_objects PRIVATE -Wno-missing-field-initializers)
target_link_libraries(clfft_ct_objects PUBLIC OpenCL::OpenCL Threads::Threads m)

add_library(clfft_ct SHARED $<TARGET_OBJECTS:clfft_ct_objects>)
target_link_options(clfft_ct PRIVATE -Wl,--version-script=${scripts}/exports.map)
set_target_properties(clfft_ct PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# One object with only the public names left global, so that none of ours can clash with a program's.
add_custom_command(OUTPUT clfft_ct.o
    COMMAND ${CMAKE_LINKER} -r $<TARGET_OBJECTS:clfft_ct_objects> -o clfft_ct.o
    COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=clfft_ct_* clfft_ct.o
    DEPENDS clfft_ct_objects $<TARGET_OBJECTS:clfft_ct_objects> COMMAND_EXPAND_LISTS VERBATIM)
add_library(clfft_ct_static STATIC clfft_ct.o)

foreach(library clfft_ct clfft_ct_static)
    set_target_properties(${library} PROPERTIES OUTPUT_NAME clfft-ct LINKER_LANGUAGE C)
    target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    target_link_libraries(${library} PRIVATE OpenCL::OpenCL Threads::Threads m)
endforeach()

file(RELATIVE_PATH prefix_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
configure_file(${scripts}/clfft-ct.pc.in clfft-ct.pc @ONLY)
install(TARGETS clfft_ct clfft_ct_static)
install(FILES ${PROJECT_SOURCE_DIR}/include/clfft_ct.h TYPE INCLUDE)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/clfft-ct.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

add_subdirectory(compat/mex)
