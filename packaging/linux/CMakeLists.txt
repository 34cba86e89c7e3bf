install(FILES ennichi.desktop ennichi-workshop.desktop DESTINATION share/applications)
install(FILES ../ennichi.svg DESTINATION share/icons/hicolor/scalable/apps)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION share/doc/ennichi FILES_MATCHING PATTERN "*.md")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME ennichi)
set(CPACK_PACKAGE_FILE_NAME "ennichi-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_CONTACT Ennichi)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "minigame anthology for school festivals")
set(CPACK_PACKAGE_DESCRIPTION "A street of game stalls for one to four players, a booth that runs itself,
and a kit with which a club writes games of its own in C++.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Only making or importing a game needs it.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++ (>= 4:12)")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
