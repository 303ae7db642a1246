find_package(benchmark REQUIRED)

add_executable(engine-bench engine_bench.cpp)
target_link_libraries(engine-bench PRIVATE alfonsine_core test_support benchmark::benchmark)

add_executable(window-bench window_bench.cpp)
target_link_libraries(window-bench PRIVATE window_driver test_support)

add_executable(launch-bench launch_bench.cpp)
target_link_libraries(launch-bench PRIVATE Qt6::Gui)

add_executable(gnubg-match gnubg_match.cpp)
target_link_libraries(gnubg-match PRIVATE alfonsine_core)

add_executable(luck-cap luck_cap.cpp)
target_link_libraries(luck-cap PRIVATE Alfonsine::engine)
