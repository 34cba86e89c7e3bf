# What a package holds besides cmake/Install.cmake's folder. The scripts package-linux and package-windows make them.
add_custom_target(shipped)
add_dependencies(shipped ennichi ennichi-workshop ${ennichi_games})

if(WIN32)
    add_subdirectory(windows)
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_subdirectory(linux)
endif()
