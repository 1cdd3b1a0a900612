# envscope_sources(RESULT FOLDER [PATTERN]) lists the sources below a folder, so that a new file needs no line in
# any list. One whose name ends in _windows or _posix is built only for that system.
function(envscope_sources result folder)
    set(pattern "*.cpp")
    if(ARGN)
        set(pattern ${ARGN})
    endif()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/${pattern}")
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_posix\\.cpp$")
    else()
        list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
    endif()
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Has moc read a target's sources. CMake does not notice a new source by itself, so moc depends on their list.
function(envscope_use_moc target)
    get_target_property(sources ${target} SOURCES)
    set(list "${CMAKE_CURRENT_BINARY_DIR}/${target}_sources.txt")
    file(CONFIGURE OUTPUT "${list}" CONTENT "${sources}")
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_TARGET_DEPENDS "${list}" AUTOGEN_ORIGIN_DEPENDS OFF)
endfunction()
