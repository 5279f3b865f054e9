# The header has a folder of its own, so that it never hides a real clFFT's.
set(headers ${PROJECT_SOURCE_DIR}/include/clfft-ct/clfft)

add_library(clfft_ct_clfft SHARED callbacks.c devices.c handles.c settings.c transform.c translate.c)
set_target_properties(clfft_ct_clfft PROPERTIES
    OUTPUT_NAME clfft-ct-clfft VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR} INSTALL_RPATH "$ORIGIN")
target_compile_definitions(clfft_ct_clfft PRIVATE _GNU_SOURCE)
target_include_directories(clfft_ct_clfft PUBLIC $<BUILD_INTERFACE:${headers}>)
target_link_libraries(clfft_ct_clfft PRIVATE clfft_ct Threads::Threads PUBLIC OpenCL::OpenCL)
# Its calls to its own functions must not reach a real clFFT in the same process.
target_link_options(clfft_ct_clfft PRIVATE -Wl,-Bsymbolic-functions
    -Wl,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)

file(RELATIVE_PATH prefix_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
configure_file(clfft-ct-clfft.pc.in clfft-ct-clfft.pc @ONLY)
install(TARGETS clfft_ct_clfft)
install(DIRECTORY ${headers} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/clfft-ct)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/clfft-ct-clfft.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
