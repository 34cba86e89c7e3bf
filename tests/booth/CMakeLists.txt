target_sources(host_tests PRIVATE crowd.cpp)
add_test(NAME supervisor COMMAND xvfb-run -a -s "-screen 0 640x360x24" "${CMAKE_CURRENT_SOURCE_DIR}/supervisor.sh" "${PROJECT_BINARY_DIR}")
set_tests_properties(supervisor PROPERTIES TIMEOUT 240 LABELS script)

# For scripts/booth/, which is slow.
add_executable(festival EXCLUDE_FROM_ALL crowd.cpp festival.cpp)
target_include_directories(festival PRIVATE ..)
target_link_libraries(festival PRIVATE ennichi_host SDL2::SDL2)
add_dependencies(festival ennichi ${ennichi_games})
