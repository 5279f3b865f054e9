set(headers ${PROJECT_SOURCE_DIR}/include/clfft-ct/fftw3)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(clfft_ct_fftw3 SHARED ${sources})
target_include_directories(clfft_ct_fftw3 PUBLIC $<BUILD_INTERFACE:${headers}>)
target_compile_definitions(clfft_ct_fftw3 PRIVATE _GNU_SOURCE)
target_link_libraries(clfft_ct_fftw3 PRIVATE clfft_ct Threads::Threads m)
# Its calls to itself must not reach a real FFTW in the same process, and it must outlive the driver's threads.
target_link_options(clfft_ct_fftw3 PRIVATE
    -Wl,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map -Wl,-Bsymbolic-functions -Wl,-z,nodelete)
set_target_properties(clfft_ct_fftw3 PROPERTIES
    OUTPUT_NAME clfft-ct-fftw3 VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

file(RELATIVE_PATH prefix_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
configure_file(clfft-ct-fftw3.pc.in clfft-ct-fftw3.pc @ONLY)
install(TARGETS clfft_ct_fftw3)
install(DIRECTORY ${headers} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/clfft-ct)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/clfft-ct-fftw3.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
