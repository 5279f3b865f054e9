add_executable(fftw-timing main.c)
target_link_libraries(fftw-timing PRIVATE clfft_ct_fftw3)

add_executable(fftw-timing-native main.c)
target_compile_definitions(fftw-timing-native PRIVATE NATIVE)
target_include_directories(fftw-timing-native PRIVATE ${PROJECT_SOURCE_DIR}/include/clfft-ct/fftw3)
target_link_libraries(fftw-timing-native PRIVATE clfft_ct)
