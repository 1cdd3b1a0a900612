# Compiles LIEF in batches, which parses its headers far less often.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)

# Mbed TLS repeats the names of static functions, and Convert.cpp specialises a template that others use.
function(keep_out_of_batches)
    get_target_property(sources LIB_LIEF SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.c$|/(Convert|logging)\\.cpp$")
    set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    # spdlog's inline code includes Windows' headers, whose macros break the next source of a batch. With
    # logging off, only logging.cpp needs that code.
    target_compile_definitions(LIB_LIEF PRIVATE SPDLOG_COMPILED_LIB FMT_HEADER_ONLY)
    list(FILTER sources INCLUDE REGEX "/logging\\.cpp$")
    set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -USPDLOG_COMPILED_LIB)
endfunction()
cmake_language(DEFER CALL keep_out_of_batches)
