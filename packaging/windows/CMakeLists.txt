add_executable(ennichi-terminal launcher.cpp)
set_target_properties(ennichi-terminal PROPERTIES OUTPUT_NAME ennichi SUFFIX .com)
add_executable(ennichi-booth launcher.cpp ennichi.rc)
target_compile_definitions(ennichi-booth PRIVATE ENNICHI_BOOTH)
foreach(launcher ennichi-terminal ennichi-booth)
    target_link_libraries(${launcher} PRIVATE shlwapi -static)
    add_dependencies(shipped ${launcher})
    install(TARGETS ${launcher} DESTINATION .)
endforeach()

# What is double-clicked opens no console.
set_target_properties(ennichi ennichi-booth ennichi-workshop PROPERTIES WIN32_EXECUTABLE ON)
install(FILES README.txt DESTINATION .)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION . FILES_MATCHING PATTERN "*.md")
