# envscope_layer(FOLDER [USES LAYER...] [WITH LIBRARY...]) makes the target envscope_FOLDER of all that is in a
# folder. A layer can use only those above it, and scripts/check_layers.py holds its includes to the same lines.
function(envscope_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;WITH")
    list(TRANSFORM layer_USES PREPEND envscope_)
    envscope_sources(sources ${folder})
    add_library(envscope_${folder} STATIC ${sources})
    target_link_libraries(envscope_${folder} PUBLIC envscope_options Qt6::Core ${layer_USES} PRIVATE ${layer_WITH})
    if(folder STREQUAL base)
        target_precompile_headers(envscope_base PRIVATE <QCoreApplication> <QDateTime> <QDir> <QHash>
            <QJsonArray> <QJsonDocument> <QJsonObject> <QMutex> <QRegularExpression> <QSet> <QVariant>
            <QVersionNumber> <algorithm> <ranges>)
    else()
        target_precompile_headers(envscope_${folder} REUSE_FROM envscope_base)
    endif()
endfunction()

envscope_layer(base)
envscope_layer(python WITH tree_sitter)
envscope_layer(model USES base python)
envscope_layer(machine USES model WITH ${CMAKE_DL_LIBS})
envscope_layer(binary USES machine WITH LIEF::LIEF envscope_minizip)
envscope_layer(knowledge USES model)
envscope_layer(inventory USES binary knowledge WITH envscope_formats)
envscope_layer(loader USES binary knowledge)
envscope_layer(imports USES inventory loader)
envscope_layer(managers USES inventory WITH envscope_formats)
envscope_layer(rules USES imports managers)
envscope_layer(scan USES rules)
envscope_layer(repair USES scan)
envscope_layer(report USES model knowledge WITH fmt::fmt)
if(WIN32)
    target_link_libraries(envscope_machine PRIVATE cfgmgr32)
endif()
# LIEF brings a definition that the precompiled header was not made with.
set_target_properties(envscope_binary PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB tables CONFIGURE_DEPENDS "${resources}/*.json")
qt_add_resources(envscope_knowledge tables PREFIX /tables BASE "${resources}" FILES ${tables})
qt_add_resources(envscope_repair scripts PREFIX /tables BASE "${resources}" FILES "${resources}/real_import.py")
qt_add_resources(envscope_report pages PREFIX /tables BASE "${resources}" FILES "${resources}/report.html")

find_program(LRELEASE NAMES lrelease lrelease6 NO_CMAKE_FIND_ROOT_PATH REQUIRED
    HINTS "${QT_HOST_PATH}/lib/qt6/bin" "${QT_HOST_PATH}/bin" "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}")
foreach(language de zh_CN)
    set(source "${resources}/translations/envscope_${language}.ts")
    set(compiled "${CMAKE_CURRENT_BINARY_DIR}/envscope_${language}.qm")
    add_custom_command(OUTPUT "${compiled}" DEPENDS "${source}" VERBATIM
        COMMAND "${LRELEASE}" -silent "${source}" -qm "${compiled}")
    qt_add_resources(envscope_report ${language} PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${compiled}")
endforeach()

# Redaction must know EnvScope's own words, those of every layer. What only redaction itself names is left out.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
list(FILTER sources EXCLUDE REGEX "^(python/|report/privacy/|knowledge/public_servers)")
set(vocabulary "${CMAKE_CURRENT_BINARY_DIR}/vocabulary.txt")
set(gatherer "${PROJECT_SOURCE_DIR}/cmake/vocabulary.cmake")
add_custom_command(OUTPUT "${vocabulary}" DEPENDS ${sources} ${tables} "${gatherer}" VERBATIM
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMAND "${CMAKE_COMMAND}" "-DSOURCES=${sources}" "-DTABLES=${tables}" "-DOUTPUT=${vocabulary}" -P "${gatherer}")
qt_add_resources(envscope_report vocabulary PREFIX /tables BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${vocabulary}")
