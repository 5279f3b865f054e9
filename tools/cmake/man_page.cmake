# Writes the man page OUTPUT: TEMPLATE, with the usage, summary and options that `TOOL --help` prints.
cmake_minimum_required(VERSION 3.21)
execute_process(COMMAND ${TOOL} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\\" "\\e" help "${help}")
string(REPLACE "-" "\\-" help "${help}")
string(REPLACE "^" "\\(ha" help "${help}")

if(NOT help MATCHES "^Usage: ([^ ]+) ([^\n]*)\n(([^\n]+\n)+)(\n.*)\n$")
    message(FATAL_ERROR "${TOOL} --help must print a usage line, a summary, an empty line and the options")
endif()
set(SYNOPSIS ".B ${CMAKE_MATCH_1}\n${CMAKE_MATCH_2}")
string(STRIP "${CMAKE_MATCH_3}" SUMMARY)
set(OPTIONS "${CMAKE_MATCH_5}")

# A heading ends in a colon. An option is indented by two spaces, and two more part it from its meaning.
string(REGEX REPLACE "\n([^ \n][^\n]*):\n" "\n.SS \\1\n" OPTIONS "${OPTIONS}")
string(REGEX REPLACE "\n  (\\\\-[^ \n]+( [^ \n]+)*)" "\n.TP\n.B \\1" OPTIONS "${OPTIONS}")
string(REGEX REPLACE "  +" "\n\\\\&" OPTIONS "${OPTIONS}")
string(REGEX REPLACE "\n+" "\n" OPTIONS "${OPTIONS}")
string(STRIP "${OPTIONS}" OPTIONS)
configure_file(${TEMPLATE} ${OUTPUT} @ONLY)
