find_package(Threads REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(hwy REQUIRED)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)
find_path(GMP_INCLUDE_DIR gmpxx.h REQUIRED)
find_library(GMP_LIBRARY gmp REQUIRED)
find_path(ERFA_INCLUDE_DIR erfa.h REQUIRED)
find_library(ERFA_LIBRARY erfa REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(alfonsine_engine STATIC ${sources})
# Highway includes this file again for each width of vector.
set_source_files_properties(learning/arithmetic.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_library(Alfonsine::engine ALIAS alfonsine_engine)
set_target_properties(alfonsine_engine PROPERTIES EXPORT_NAME engine POSITION_INDEPENDENT_CODE ON)
target_compile_features(alfonsine_engine PUBLIC cxx_std_20)
target_include_directories(alfonsine_engine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                                                   $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/alfonsine>)
target_include_directories(alfonsine_engine SYSTEM PUBLIC ${PCG_INCLUDE_DIR} PRIVATE ${GMP_INCLUDE_DIR} ${ERFA_INCLUDE_DIR})
target_link_libraries(alfonsine_engine PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> ${GMP_LIBRARY}
                                               ${ERFA_LIBRARY} hwy::hwy Threads::Threads)
target_compile_options(alfonsine_engine PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

install(TARGETS alfonsine_engine EXPORT AlfonsineTargets COMPONENT engine)
install(DIRECTORY . DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/alfonsine/engine COMPONENT engine FILES_MATCHING PATTERN *.h)
install(EXPORT AlfonsineTargets NAMESPACE Alfonsine:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Alfonsine COMPONENT engine)
install(FILES AlfonsineConfig.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Alfonsine COMPONENT engine)
