# Compiles LIEF in batches, which parses its headers far less often.
# It is for Linux alone: on Windows, one source brings macros that break the next.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)

# Mbed TLS repeats the names of static functions, and Convert.cpp specialises a template that others use.
function(keep_out_of_batches)
    get_target_property(sources LIB_LIEF SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.c$|/Convert\\.cpp$")
    set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
cmake_language(DEFER CALL keep_out_of_batches)
