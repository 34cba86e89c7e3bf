# Puts beside the programs what a game is built with: sdk/ is the core, and cmake/ its package, recipe and template.
ennichi_copy_files(ennichi_sdk FROM "${PROJECT_SOURCE_DIR}/core" TO "${PROJECT_BINARY_DIR}/sdk" GLOB "*")
set_target_properties(ennichi_core ennichi_portable PROPERTIES ARCHIVE_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/sdk/lib>")
ennichi_copy_files(ennichi_cmake FROM "${PROJECT_SOURCE_DIR}/cmake" TO "${PROJECT_BINARY_DIR}/cmake" UNBAKED
    GLOB "recipe/*" "template/*" ALSO EnnichiGame.cmake Fingerprint.cmake)
add_dependencies(ennichi_sdk ennichi_cmake ennichi_core ennichi_portable ennichi_assets ennichi-bake)

# An instrumented library would need its run-time in every game.
if(NOT CMAKE_CXX_FLAGS MATCHES "sanitize|coverage")
    set(core_compiler "${CMAKE_SYSTEM_NAME} ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
endif()
configure_file(cmake/EnnichiConfig.cmake.in "${PROJECT_BINARY_DIR}/cmake/EnnichiConfig.cmake" @ONLY)
include(CMakePackageConfigHelpers)
write_basic_package_version_file("${PROJECT_BINARY_DIR}/cmake/EnnichiConfigVersion.cmake"
    COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)

add_dependencies(ennichi-kit ennichi_sdk)
add_dependencies(ennichi-solo ennichi-kit)
if(TARGET ennichi)
    add_dependencies(ennichi ennichi-kit)
endif()
