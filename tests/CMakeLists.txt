find_package(Qt6 REQUIRED COMPONENTS Test)

# Optimising the tests themselves would only slow the build.
if(NOT MSVC)
    add_compile_options(-O0)
endif()

add_library(envscope_test_support STATIC support/installs.cpp support/pe_builder.cpp support/test_machine.cpp)
target_link_libraries(envscope_test_support PUBLIC envscope_core Qt6::Test)
target_precompile_headers(envscope_test_support PRIVATE <QJsonObject> <QTemporaryDir> <QTest>)

add_library(envscope_window_driver STATIC support/window_driver.cpp)
target_link_libraries(envscope_window_driver PUBLIC envscope_test_support envscope_ui)

# Further arguments are libraries.
function(envscope_add_test source)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE envscope_test_support ${ARGN})
    # Another library would bring definitions that the precompiled header was not made with.
    if(NOT ARGN)
        target_precompile_headers(${name} REUSE_FROM envscope_test_support)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT QT_FORCE_STDERR_LOGGING=1)
endfunction()

envscope_add_test(binary/lief_agreement_test.cpp LIEF::LIEF)
envscope_add_test(binary/pe_image_test.cpp)
envscope_add_test(explain/explain_test.cpp)
envscope_add_test(graph/graph_test.cpp)
envscope_add_test(inventory/components_test.cpp)
envscope_add_test(inventory/editors_test.cpp)
envscope_add_test(inventory/environments_test.cpp)
envscope_add_test(loader/process_test.cpp)
envscope_add_test(loader/recipes_test.cpp)
envscope_add_test(machine/machine_test.cpp)
envscope_add_test(report/cli_test.cpp envscope_scope)
envscope_add_test(report/compatibility_test.cpp)
envscope_add_test(rules/file_rules_test.cpp)
envscope_add_test(rules/python_rules_test.cpp)
envscope_add_test(rules/runtime_rules_test.cpp)
envscope_add_test(rules/search_rules_test.cpp)
envscope_add_test(ui/window_test.cpp envscope_window_driver)
add_dependencies(cli_test envscope-cli)

if(NOT WIN32)
    # Under Wine the window is a real one; here the tests need no display.
    set_property(TEST window_test APPEND PROPERTY ENVIRONMENT QT_QPA_PLATFORM=offscreen)

    add_executable(screenshots ui/screenshots.cpp)
    target_link_libraries(screenshots PRIVATE envscope_window_driver)
    add_executable(window_benchmark benchmarks/window_benchmark.cpp)
    target_link_libraries(window_benchmark PRIVATE envscope_window_driver fmt::fmt)
    add_executable(scan_benchmark benchmarks/scan_benchmark.cpp)
    target_link_libraries(scan_benchmark PRIVATE envscope_core fmt::fmt LIEF::LIEF)
    add_dependencies(scan_benchmark envscope-cli)
endif()
