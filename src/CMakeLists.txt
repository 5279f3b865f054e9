set(kernels ${PROJECT_SOURCE_DIR}/kernels)
set(scripts ${PROJECT_SOURCE_DIR}/tools/cmake)

file(GLOB_RECURSE kernel_files CONFIGURE_DEPENDS RELATIVE ${kernels} ${kernels}/*.cl ${kernels}/*.h)
list(JOIN kernel_files "," kernel_list)
list(TRANSFORM kernel_files PREPEND ${kernels}/)
add_custom_command(OUTPUT kernel_files.c
    COMMAND ${CMAKE_COMMAND} -DROOT=${kernels} -DFILES=${kernel_list} -DOUTPUT=kernel_files.c -P ${scripts}/embed_kernels.cmake
    DEPENDS ${kernel_files} ${scripts}/embed_kernels.cmake VERBATIM)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS
    api/*.c arrays/*.c plan/*.c runtime/*.c host/*.c planner/*.c source/*.c tables/*.c problem/*.c support/*.c)
add_library(clfft_ct_objects OBJECT EXCLUDE_FROM_ALL ${sources} kernel_files.c)
target_include_directories(clfft_ct_objects PUBLIC . ${kernels} ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(clfft_ct_objects PUBLIC OpenCL::OpenCL Threads::Threads m)
# Names are hidden below, which takes machine code with all of them still visible.
set_target_properties(clfft_ct_objects PROPERTIES POSITION_INDEPENDENT_CODE ON INTERPROCEDURAL_OPTIMIZATION OFF)
target_compile_options(clfft_ct_objects PRIVATE -fno-lto -fvisibility=default -Wno-missing-field-initializers)

# GCC 12 may pass a vector through an MMX register, which leaves every later long double a NaN.
include(CheckCCompilerFlag)
check_c_compiler_flag(-mno-mmx clfft_ct_has_no_mmx)
if(clfft_ct_has_no_mmx AND CMAKE_C_COMPILER_ID STREQUAL GNU)
    target_compile_options(clfft_ct_objects PRIVATE -mno-mmx)
endif()

# Both libraries show only the public names, so that none of ours can clash with a program's. The static one is
# therefore a single object.
add_library(clfft_ct SHARED $<TARGET_OBJECTS:clfft_ct_objects>)
set(one_object ${CMAKE_CURRENT_BINARY_DIR}/$<CONFIG>clfft_ct.o)
set(hide_names COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=clfft_ct_* ${one_object})
if(APPLE)
    set(hide_names -exported_symbol _clfft_ct_*)
    target_link_options(clfft_ct PRIVATE LINKER:-exported_symbol,_clfft_ct_*)
else()
    clfft_ct_export_names(clfft_ct ${scripts}/exports.map)
endif()
if(MINGW)
    target_compile_definitions(clfft_ct_objects PRIVATE __USE_MINGW_ANSI_STDIO=1) # C99's printf
    target_compile_options(clfft_ct_objects PRIVATE -Wno-float-conversion) # which its own isfinite() sets off
    target_compile_options(clfft_ct_objects PRIVATE -Wa,-muse-unaligned-vector-move) # GCC aligns its stack to only 16
    target_link_options(clfft_ct PRIVATE -static) # to need none of the compiler's DLLs
endif()
add_custom_command(OUTPUT ${one_object}
    COMMAND ${CMAKE_LINKER} -r $<TARGET_OBJECTS:clfft_ct_objects> -o ${one_object} ${hide_names}
    DEPENDS clfft_ct_objects $<TARGET_OBJECTS:clfft_ct_objects> COMMAND_EXPAND_LISTS VERBATIM)
add_library(clfft_ct_static STATIC ${one_object})

foreach(library clfft_ct clfft_ct_static)
    target_link_libraries(${library} PRIVATE OpenCL::OpenCL Threads::Threads m)
endforeach()
clfft_ct_offer_library(clfft_ct NAME clfft-ct FILE clfft-ct
    PKG_CONFIG ${PROJECT_DESCRIPTION} STATIC_LINK "-lOpenCL -lm -pthread")
clfft_ct_offer_library(clfft_ct_static NAME static FILE clfft-ct)
