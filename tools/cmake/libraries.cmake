# How a library reaches its users: by one name in every CMake project, and by pkg-config.

# Offers `target` as clfft-ct::NAME, in the file libFILE.
#   HEADERS      its headers' folder under include/, if they do not lie at the top
#   PKG_CONFIG   the description in FILE.pc. Without one, it shares that file and the headers with another target.
#   LINK         what else pkg-config tells a program to link
#   STATIC_LINK  and what more with --static
function(clfft_ct_offer_library target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "NAME;FILE;HEADERS;PKG_CONFIG;LINK;STATIC_LINK" "")
    set(headers "")
    if(arg_HEADERS)
        set(headers /${arg_HEADERS})
    endif()
    add_library(clfft-ct::${arg_NAME} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${arg_NAME} OUTPUT_NAME ${arg_FILE} LINKER_LANGUAGE C
        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include${headers}>)
    if(NOT CLFFT_CT_INSTALL)
        set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
        return()
    endif()

    set_target_properties(${target} PROPERTIES INSTALL_RPATH "$<$<NOT:$<PLATFORM_ID:Darwin>>:$ORIGIN>")
    install(TARGETS ${target} EXPORT clfft-ct INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}${headers})
    if(NOT arg_PKG_CONFIG)
        return()
    endif()
    file(GLOB header_files ${PROJECT_SOURCE_DIR}/include${headers}/*.h)
    install(FILES ${header_files} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}${headers})

    # Every path starts from the file's own, so that the prefix can move.
    file(RELATIVE_PATH prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX}/)
    file(RELATIVE_PATH libdir ${CMAKE_INSTALL_PREFIX}/ ${CMAKE_INSTALL_FULL_LIBDIR})
    file(RELATIVE_PATH includedir ${CMAKE_INSTALL_PREFIX}/ ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    string(REGEX REPLACE "/$" "" prefix ${prefix})
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/library.pc.in ${arg_FILE}.pc @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${arg_FILE}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

# The version script `map` alone says what `target` exports, whatever visibility a parent project prefers.
function(clfft_ct_export_names target map)
    target_compile_options(${target} PRIVATE -fvisibility=default)
    target_link_options(${target} PRIVATE LINKER:--version-script=${map})
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${map})
endfunction()

# What find_package(clfft-ct) reads.
function(clfft_ct_install_cmake_package)
    set(folder ${CMAKE_INSTALL_LIBDIR}/cmake/clfft-ct)
    set(version_file ${PROJECT_BINARY_DIR}/clfft-ct-config-version.cmake)
    include(CMakePackageConfigHelpers)
    write_basic_package_version_file(${version_file} COMPATIBILITY SameMajorVersion)
    install(EXPORT clfft-ct NAMESPACE clfft-ct:: FILE clfft-ct-targets.cmake DESTINATION ${folder})
    install(FILES ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/clfft-ct-config.cmake ${version_file} DESTINATION ${folder})
endfunction()
