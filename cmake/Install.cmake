# Installs one folder that can be moved, laid out as the build folder is. Outside Windows it is lib/ennichi, where
# find_package looks, with links in bin. The component `play` is all that a player needs, and `make` is the rest.
if(WIN32)
    set(ENNICHI_HOME ".")
else()
    set(ENNICHI_HOME "lib/ennichi")
endif()
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME play)

install(TARGETS ennichi ennichi-runner ennichi-svg RUNTIME DESTINATION "${ENNICHI_HOME}")
install(DIRECTORY "${PROJECT_BINARY_DIR}/assets" DESTINATION "${ENNICHI_HOME}" PATTERN .baked EXCLUDE)
foreach(game IN LISTS ennichi_games)
    install(DIRECTORY "${PROJECT_BINARY_DIR}/games/${game}" DESTINATION "${ENNICHI_HOME}/games" PATTERN .baked EXCLUDE)
endforeach()

install(TARGETS ennichi-bake ennichi-kit ennichi-solo ennichi-workshop RUNTIME DESTINATION "${ENNICHI_HOME}" COMPONENT make)
foreach(folder cmake sdk templates)
    install(DIRECTORY "${PROJECT_BINARY_DIR}/${folder}" DESTINATION "${ENNICHI_HOME}" COMPONENT make)
endforeach()

if(NOT WIN32)
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/links")
    foreach(program ennichi ennichi-solo ennichi-workshop)
        file(CREATE_LINK "../${ENNICHI_HOME}/${program}" "${PROJECT_BINARY_DIR}/links/${program}" SYMBOLIC)
    endforeach()
    install(DIRECTORY "${PROJECT_BINARY_DIR}/links/" DESTINATION bin)
endif()
