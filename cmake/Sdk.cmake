# Puts beside the programs what a game is made with: sdk/, templates/, and in cmake/ the package for editors and tests.

# ennichi_copy_folder(TARGET FROM TO)
function(ennichi_copy_folder target from to)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${from}" "${from}/*")
    set(outputs)
    foreach(file IN LISTS files)
        add_custom_command(OUTPUT "${to}/${file}" COMMAND "${CMAKE_COMMAND}" -E copy "${from}/${file}" "${to}/${file}"
            DEPENDS "${from}/${file}" COMMENT "Copying ${file}" VERBATIM)
        list(APPEND outputs "${to}/${file}")
    endforeach()
    # A file that has left the source must leave the build too.
    foreach(file IN LISTS ${target}_files)
        if(NOT file IN_LIST outputs)
            file(REMOVE "${file}")
        endif()
    endforeach()
    set(${target}_files "${outputs}" CACHE INTERNAL "")
    add_custom_target(${target} DEPENDS ${outputs})
endfunction()

ennichi_copy_folder(ennichi_sdk "${PROJECT_SOURCE_DIR}/core" "${PROJECT_BINARY_DIR}/sdk")
ennichi_copy_folder(ennichi_templates "${PROJECT_SOURCE_DIR}/templates" "${PROJECT_BINARY_DIR}/templates")
set_target_properties(ennichi_core ennichi_portable PROPERTIES ARCHIVE_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/sdk/lib>")
configure_file(cmake/EnnichiGame.cmake "${PROJECT_BINARY_DIR}/cmake/EnnichiGame.cmake" COPYONLY)
add_dependencies(ennichi_sdk ennichi_templates ennichi_core ennichi_portable ennichi_assets ennichi-bake)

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
