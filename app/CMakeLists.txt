add_compile_definitions(ALFONSINE_VERSION="${PROJECT_VERSION}")

# What the window and the command line share: words and files. It needs only Qt Core.
file(GLOB core_sources CONFIGURE_DEPENDS text/*.cpp files/*.cpp)
add_library(alfonsine_core STATIC ${core_sources})
target_include_directories(alfonsine_core PUBLIC .)
target_link_libraries(alfonsine_core PUBLIC Alfonsine::engine Qt6::Core)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(alfonsine-cli ${cli_sources})
target_link_libraries(alfonsine-cli PRIVATE alfonsine_core)
