# Installs the manual, and a man page for each tool.
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC PATTERN man EXCLUDE)

# A page is made by running its tool.
if(CMAKE_CROSSCOMPILING)
    return()
endif()
foreach(tool clfft-bench clfft-explain)
    if(TARGET ${tool})
        set(template ${PROJECT_SOURCE_DIR}/docs/man/${tool}.1.in)
        set(page ${PROJECT_BINARY_DIR}/man/${tool}.1)
        set(script ${CMAKE_CURRENT_LIST_DIR}/man_page.cmake)
        add_custom_command(OUTPUT ${page}
            COMMAND ${CMAKE_COMMAND} -DTOOL=$<TARGET_FILE:${tool}> -DVERSION=${PROJECT_VERSION} -DTEMPLATE=${template}
                -DOUTPUT=${page} -P ${script}
            DEPENDS ${tool} ${template} ${script} VERBATIM)
        add_custom_target(${tool}-man ALL DEPENDS ${page})
        install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    endif()
endforeach()
