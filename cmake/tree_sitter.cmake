# tree-sitter's runtime and its Python grammar, compiled from the sources that the scripts fetch.
find_path(TREE_SITTER_SOURCE runtime/lib/src/lib.c PATHS "${script_cache}/tree-sitter-0.22.6-python-0.23.6"
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
if(NOT EXISTS "${TREE_SITTER_SOURCE}/python/src/scanner.c")
    message(FATAL_ERROR "EnvScope needs the sources of tree-sitter, which scripts/build.sh puts in ${script_cache}.")
endif()

add_library(tree_sitter STATIC "${TREE_SITTER_SOURCE}/runtime/lib/src/lib.c"
    "${TREE_SITTER_SOURCE}/python/src/parser.c" "${TREE_SITTER_SOURCE}/python/src/scanner.c")
target_include_directories(tree_sitter SYSTEM PUBLIC "${TREE_SITTER_SOURCE}/runtime/lib/include"
    PRIVATE "${TREE_SITTER_SOURCE}/runtime/lib/src")
target_compile_definitions(tree_sitter PRIVATE NDEBUG _DEFAULT_SOURCE TREE_SITTER_HIDE_SYMBOLS)
# Unoptimised, it would slow every test that scans. Its warnings are not ours to mend.
target_compile_options(tree_sitter PRIVATE "$<IF:$<C_COMPILER_ID:MSVC>,/w,-O2;-w>")
set_target_properties(tree_sitter PROPERTIES C_STANDARD 11 EXPORT_COMPILE_COMMANDS OFF)
