# Installs one folder that can be moved, laid out as the build folder is. Outside Windows it is lib/ennichi, where
# find_package looks, with links in bin.
if(WIN32)
    set(ENNICHI_HOME ".")
else()
    set(ENNICHI_HOME "lib/ennichi")
endif()

install(TARGETS ennichi ennichi-bake ennichi-kit ennichi-runner ennichi-solo RUNTIME DESTINATION "${ENNICHI_HOME}")
foreach(folder assets cmake sdk)
    install(DIRECTORY "${PROJECT_BINARY_DIR}/${folder}" DESTINATION "${ENNICHI_HOME}")
endforeach()
foreach(game IN LISTS ennichi_games)
    install(DIRECTORY "${PROJECT_BINARY_DIR}/games/${game}" DESTINATION "${ENNICHI_HOME}/games")
endforeach()

if(NOT WIN32)
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/links")
    foreach(program ennichi ennichi-solo)
        file(CREATE_LINK "../${ENNICHI_HOME}/${program}" "${PROJECT_BINARY_DIR}/links/${program}" SYMBOLIC)
    endforeach()
    install(DIRECTORY "${PROJECT_BINARY_DIR}/links/" DESTINATION bin)
endif()
