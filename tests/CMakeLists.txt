find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)
add_compile_definitions(ALFONSINE_SOURCE="${PROJECT_SOURCE_DIR}")
include_directories(.)
# Tests spend their time in the product, so they themselves need not be optimised at length.
add_compile_options($<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1>)

# Every test has a process to itself, and so its own preferences and autosaves.
function(add_suite folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    add_executable(${folder}-tests ${sources})
    target_link_libraries(${folder}-tests PRIVATE test_support ${ARGN})
    gtest_discover_tests(${folder}-tests TEST_PREFIX ${folder}. NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST
                         DISCOVERY_TIMEOUT 60)
endfunction()

add_library(test_support STATIC engine/support.cpp engine/naive_generator.cpp)
target_link_libraries(test_support PUBLIC Alfonsine::engine GTest::gtest)
add_suite(engine GTest::gtest_main nlohmann_json::nlohmann_json)

add_test(NAME package.install COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --component engine --prefix installed)
add_test(NAME package.outside
         COMMAND ${CMAKE_CTEST_COMMAND} --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/outside outside
                 --build-generator ${CMAKE_GENERATOR} --build-options -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
                 "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}" -DCMAKE_PREFIX_PATH=${CMAKE_CURRENT_BINARY_DIR}/installed
                 --test-command outside)
set_tests_properties(package.install PROPERTIES FIXTURES_SETUP installed)
set_tests_properties(package.outside PROPERTIES FIXTURES_REQUIRED installed PASS_REGULAR_EXPRESSION "3527/7776")

if(NOT ALFONSINE_APP)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
add_library(window_driver STATIC window/driver.cpp window/blemishes.cpp)
target_link_libraries(window_driver PUBLIC alfonsine_window Qt6::Test)

add_library(app_support OBJECT app/support.cpp window/main.cpp window/window_fixture.cpp)
target_link_libraries(app_support PUBLIC test_support window_driver)
add_suite(app app_support)
add_suite(window app_support)
target_sources(app-tests PRIVATE fuzz/readers.cpp)
add_dependencies(app-tests alfonsine alfonsine-cli)

add_executable(screenshots ../scripts/screenshots.cpp)
target_link_libraries(screenshots PRIVATE window_driver)
foreach(tour "1024x640;es" "1024x640;en;textScale=2" "1920x1080;en;highContrast=true")
    string(MAKE_C_IDENTIFIER "${tour}" name)
    add_test(NAME screens.${name} COMMAND screenshots ${name} ${tour})
endforeach()

add_subdirectory(bench)

if(CMAKE_CXX_FLAGS MATCHES fuzzer)
    add_executable(fuzz-readers fuzz/readers.cpp)
    target_link_libraries(fuzz-readers PRIVATE alfonsine_core -fsanitize=fuzzer)
endif()
