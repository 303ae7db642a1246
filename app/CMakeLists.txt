add_compile_definitions(ALFONSINE_VERSION="${PROJECT_VERSION}")
set(assets ${PROJECT_SOURCE_DIR}/assets)

# What the window and the command line share: words and files. It needs only Qt Core.
file(GLOB core_sources CONFIGURE_DEPENDS text/*.cpp files/*.cpp)
qt_add_big_resources(networks ${assets}/networks/networks.qrc)
add_library(alfonsine_core STATIC ${core_sources} ${networks})
target_include_directories(alfonsine_core PUBLIC .)
target_link_libraries(alfonsine_core PUBLIC Alfonsine::engine Qt6::Core)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(alfonsine-cli ${cli_sources})
target_link_libraries(alfonsine-cli PRIVATE alfonsine_core)

add_executable(alfonsine-train trainer/main.cpp)
target_link_libraries(alfonsine-train PRIVATE alfonsine_core)

# One QML module serves the program and the tests. Its QML files lie flat in the resources, so all see one another.
set(ui_folders art classroom desk explore items models print table)
foreach(folder IN LISTS ui_folders)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(APPEND ui_sources ${sources})
endforeach()
file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ../qml/*.qml)
foreach(file IN LISTS qml_files)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
set_source_files_properties(../qml/Shell.qml ../qml/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

qt_add_library(alfonsine_ui STATIC ${ui_sources})
set_target_properties(alfonsine_ui PROPERTIES AUTOMOC ON QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
target_include_directories(alfonsine_ui PRIVATE ${ui_folders})
target_link_libraries(alfonsine_ui PUBLIC alfonsine_core Qt6::Multimedia Qt6::Quick Qt6::Svg)
qt_add_qml_module(alfonsine_ui URI Alfonsine VERSION 1.0 RESOURCE_PREFIX /qml DEPENDENCIES QtQuick
                  OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Alfonsine QML_FILES ${qml_files})
file(GLOB_RECURSE asset_files CONFIGURE_DEPENDS ${assets}/*.svg ${assets}/*.wav ${assets}/*.json)
qt_add_resources(alfonsine_ui assets PREFIX / BASE ${assets} FILES ${asset_files})

set(ts_files ../translations/alfonsine_en.ts ../translations/alfonsine_es.ts)
qt_add_translations(alfonsine_ui TS_FILES ${ts_files} RESOURCE_PREFIX /translations
                    SOURCES ${core_sources} ${ui_sources} ${qml_files} INCLUDE_DIRECTORIES ${CMAKE_CURRENT_SOURCE_DIR}
                    LUPDATE_OPTIONS -locations none -no-obsolete LRELEASE_OPTIONS -silent)

add_library(alfonsine_window INTERFACE)
target_link_libraries(alfonsine_window INTERFACE alfonsine_ui alfonsine_uiplugin)

add_executable(alfonsine WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(alfonsine PRIVATE alfonsine_window)

add_executable(contact-sheet ../scripts/contact_sheet.cpp)
target_link_libraries(contact-sheet PRIVATE Qt6::Svg)

include(Packaging.cmake)
