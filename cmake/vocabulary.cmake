# Lists the words in EnvScope's own strings, so that redaction can tell them from a person's name.
#   cmake -DSOURCES=<files> -DTABLES=<files> -DOUTPUT=<file> -P vocabulary.cmake
# The first line has the terms: words of strings with no space, which are folders, packages and the like. The
# second has the words of sentences and tables.

function(read_strings result file)
    file(READ "${file}" text)
    string(REGEX REPLACE "#include [^\n]*|\\\\\"" "" text "${text}")
    # These would split or join the items of a list.
    string(REGEX REPLACE "[][;\\]" "/" text "${text}")
    string(REGEX MATCHALL "\"[^\"\n]*\"" strings "${text}")
    set(${result} ${${result}} ${strings} PARENT_SCOPE)
endfunction()

function(join_words result strings)
    string(TOLOWER "${strings}" strings)
    string(REGEX MATCHALL "[a-z]+" words "${strings}")
    list(REMOVE_DUPLICATES words)
    list(SORT words)
    list(JOIN words " " line)
    set(${result} "${line}" PARENT_SCOPE)
endfunction()

foreach(file IN LISTS SOURCES)
    read_strings(sentences "${file}")
endforeach()
set(terms ${sentences})
list(FILTER terms EXCLUDE REGEX " ")
foreach(file IN LISTS TABLES)
    read_strings(sentences "${file}")
endforeach()

join_words(terms "${terms}")
join_words(sentences "${sentences}")
file(WRITE "${OUTPUT}" "${terms}\n${sentences}\n")
