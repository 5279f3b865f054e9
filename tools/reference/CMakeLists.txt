add_library(clfft_ct_reference STATIC
    arrays.c convolution.c error.c expect.c geometry.c istft.c random.c roots.c transform.c)
target_include_directories(clfft_ct_reference PUBLIC .)
target_link_libraries(clfft_ct_reference PUBLIC clfft_ct m)

find_package(OpenMP QUIET COMPONENTS C)
if(OpenMP_C_FOUND)
    target_link_libraries(clfft_ct_reference PRIVATE OpenMP::OpenMP_C)
else()
    target_compile_options(clfft_ct_reference PRIVATE -Wno-unknown-pragmas -Wno-unused-but-set-variable)
endif()
