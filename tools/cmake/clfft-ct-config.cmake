# Only clfft-ct::static and clfft-ct::clfft need these, and CMake names the missing one if they are used without.
if(CMAKE_C_COMPILER_LOADED OR CMAKE_CXX_COMPILER_LOADED)
    find_package(OpenCL QUIET)
    find_package(Threads QUIET)
endif()
include("${CMAKE_CURRENT_LIST_DIR}/clfft-ct-targets.cmake")
