# clfft-bench's peers would make the package depend on every FFT library of the machine that built it.
file(GLOB_RECURSE peers LIST_DIRECTORIES true "${CPACK_TEMPORARY_DIRECTORY}/*")
list(FILTER peers INCLUDE REGEX "/clfft-ct/peers$")
if(peers)
    file(REMOVE_RECURSE ${peers})
endif()
