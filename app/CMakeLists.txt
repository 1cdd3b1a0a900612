add_library(envscope_scope OBJECT console.cpp scope_options.cpp)
target_link_libraries(envscope_scope PUBLIC envscope_repair envscope_report fmt::fmt)
target_compile_definitions(envscope_scope PUBLIC ENVSCOPE_VERSION="${PROJECT_VERSION}")

add_executable(envscope-cli cli_main.cpp command_table.cpp completions.cpp dialogue.cpp fix_commands.cpp
    pdf_program.cpp plan_commands.cpp report_commands.cpp scan_commands.cpp)
target_link_libraries(envscope-cli PRIVATE envscope_scope)

add_executable(envscope WIN32 window_main.cpp)
target_link_libraries(envscope PRIVATE envscope_scope envscope_ui)
# It makes the command line's PDFs.
add_dependencies(envscope-cli envscope)

if(WIN32)
    target_sources(envscope_scope PRIVATE own_dlls_windows.cpp)
    # Nothing refers to that table, so GNU's linker would drop it.
    target_link_options(envscope_scope INTERFACE
        $<IF:$<CXX_COMPILER_ID:MSVC>,/DEPENDENTLOADFLAG:0x800,LINKER:--require-defined=_load_config_used>)
else()
    # An old libstdc++ on LD_LIBRARY_PATH may be the very fault to explain. DT_RPATH comes before that variable.
    target_link_options(envscope_scope INTERFACE "LINKER:--disable-new-dtags,-rpath,$<TARGET_FILE_DIR:Qt6::Core>")
endif()
