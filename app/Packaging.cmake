install(TARGETS alfonsine alfonsine-cli RUNTIME COMPONENT program BUNDLE DESTINATION . COMPONENT program)

function(install_data file folder)
    install(FILES ${PROJECT_SOURCE_DIR}/${file} DESTINATION ${CMAKE_INSTALL_DATADIR}/${folder} COMPONENT program ${ARGN})
endfunction()
install_data(LICENSE doc/alfonsine RENAME copyright)

# Qt's own tools put its libraries, plugins and QML modules beside the program.
if(WIN32)
    install(CODE "execute_process(COMMAND \"$<TARGET_FILE:Qt6::windeployqt>\" --qmldir \"${PROJECT_SOURCE_DIR}/qml\"
                                  \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/alfonsine.exe\"
                                  COMMAND_ERROR_IS_FATAL ANY)" COMPONENT program)
    install(FILES $<TARGET_RUNTIME_DLLS:alfonsine> TYPE BIN COMPONENT program)
    set(CPACK_GENERATOR ZIP)
elseif(APPLE)
    install(CODE "execute_process(COMMAND \"$<TARGET_FILE:Qt6::macdeployqt>\" \"\${CMAKE_INSTALL_PREFIX}/alfonsine.app\"
                                  \"-qmldir=${PROJECT_SOURCE_DIR}/qml\" COMMAND_ERROR_IS_FATAL ANY)" COMPONENT program)
    set(CPACK_GENERATOR DragNDrop)
else()
    install_data(assets/desktop/alfonsine.desktop applications)
    install_data(assets/desktop/alfonsine.xml mime/packages)
    install_data(assets/desktop/games.alfonsine.Alfonsine.metainfo.xml metainfo)
    install_data(assets/desktop/alfonsine.6 man/man6)
    install_data(assets/desktop/alfonsine-cli.6 man/man6)
    install_data(assets/art/ornament/icon.svg icons/hicolor/scalable/apps RENAME alfonsine.svg)

    # Libraries are found by dpkg-shlibdeps; QML modules and fonts cannot be.
    file(STRINGS ${PROJECT_SOURCE_DIR}/scripts/packages.txt needed REGEX "^run: ")
    string(REPLACE "run: " "" needed "${needed}")
    string(REGEX REPLACE "[ ;]" ", " CPACK_DEBIAN_PACKAGE_DEPENDS "${needed}")
    set(CPACK_GENERATOR DEB)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_SECTION games)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
endif()

set(CPACK_PACKAGE_CONTACT "The Alfonsine authors")
set(CPACK_PACKAGE_DESCRIPTION "Thirty-three dice, tables and astronomical games from 1283, with exact odds,\ncomputer players and lessons for a class.")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};Alfonsine;program;/")
set(CPACK_STRIP_FILES ON)
include(CPack)
