# A program of somebody else's, built against the installed engine.
cmake_minimum_required(VERSION 3.25)
project(Outside CXX)
find_package(Alfonsine REQUIRED)
add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE Alfonsine::engine)
