# What the command-line tools share: messages, and the options that describe a problem.
add_library(clfft_ct_tool_common STATIC complain.c parse.c problem_options.c)
target_include_directories(clfft_ct_tool_common PUBLIC . ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(clfft_ct_tool_common PUBLIC _GNU_SOURCE)
target_link_libraries(clfft_ct_tool_common PUBLIC m)
