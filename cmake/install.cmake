# What `cmake --install` installs, and the Debian package of it.
include(GNUInstallDirs)
set(documents "${CMAKE_INSTALL_DATAROOTDIR}/doc/envscope")

# envscope-cli makes PDFs by starting the envscope in its own folder.
install(TARGETS envscope envscope-cli)
# A Qt or LIEF outside the system's folders must still be found once installed.
set_target_properties(envscope envscope-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(FILES LICENSE DESTINATION "${documents}" RENAME copyright)
if(NOT LINUX)
    return()
endif()

install(FILES resources/envscope.desktop DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications")
install(FILES resources/envscope.svg DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps")
install(FILES resources/completions/envscope-cli DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/bash-completion/completions")
install(FILES resources/completions/_envscope-cli DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/zsh/vendor-completions")

# The LIEF that the scripts build is linked statically, and its source lies beside it in their cache.
cmake_path(SET lief_source NORMALIZE "${LIEF_DIR}/../../../../lief-0.12.3-source")
if(LIEF_VERSION VERSION_EQUAL 0.12.3 AND EXISTS "${lief_source}")
    set(notices "${PROJECT_BINARY_DIR}/envscope-notices.txt")
    add_custom_command(OUTPUT "${notices}"
        COMMAND python3 "${PROJECT_SOURCE_DIR}/installer/notices.py" "${notices}" linux "${lief_source}"
            "${TREE_SITTER_SOURCE}"
        DEPENDS installer/notices.py VERBATIM)
    add_custom_target(envscope_notices DEPENDS "${notices}")
    add_dependencies(envscope envscope_notices)
    install(FILES "${notices}" DESTINATION "${documents}")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_NAME envscope)
set(CPACK_PACKAGE_CONTACT "The EnvScope authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "finds the file that stops a Python import")
set(CPACK_PACKAGE_DESCRIPTION
    "EnvScope finds a machine's Python environments, replays the search for their\nnative libraries on the files, and names the one at fault.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, where dpkg-shlibdeps cannot see them. A PDF needs the offscreen plugin and a font.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk")
include(CPack)
