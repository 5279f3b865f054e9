# Not among ctest's tests, since it fails on any device but Oclgrind: .ci/oclgrind runs it.
add_executable(test-oclgrind oclgrind.c reports.c)
target_link_libraries(test-oclgrind PRIVATE test_support)
