set(share ${CMAKE_INSTALL_DATADIR})
set(doc ${share}/doc/axiomat)

install(FILES axiomat.desktop DESTINATION ${share}/applications)
install(FILES ../resources/icons/axiomat.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES axiomat.xml DESTINATION ${share}/mime/packages)
install(FILES local.axiomat.Axiomat.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES completion/axiomat-cli.bash DESTINATION ${share}/bash-completion/completions RENAME axiomat-cli)
install(FILES completion/axiomat-cli.fish DESTINATION ${share}/fish/vendor_completions.d)
install(FILES completion/_axiomat-cli DESTINATION ${share}/zsh/site-functions)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${doc})
install(DIRECTORY ../docs DESTINATION ${doc})

# The command line writes its own manual page, so that the page lists exactly what the program declares.
install(FILES axiomat.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
function(install_command_page language folder)
    set(page ${CMAKE_CURRENT_BINARY_DIR}/axiomat-cli.${language}.1)
    install(CODE "file(REMOVE \"${page}\")
        execute_process(COMMAND \"${CMAKE_COMMAND}\" -E env LC_ALL=C.UTF-8 LANGUAGE=${language}
            \"$<TARGET_FILE:axiomat-cli>\" --man OUTPUT_FILE \"${page}\" COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${page} DESTINATION ${folder}/man1 RENAME axiomat-cli.1)
endfunction()
install_command_page(en ${CMAKE_INSTALL_MANDIR})
install_command_page(de ${CMAKE_INSTALL_MANDIR}/de)

set(CPACK_PACKAGE_CONTACT "The Axiomat contributors <contributors@axiomat.invalid>"
    CACHE STRING "The maintainer that the Debian package names")
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME axiomat)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench that learns the axioms an OWL ontology is missing")
set(CPACK_PACKAGE_DESCRIPTION "Axiomat proposes disjoint classes, places in the hierarchy, relations, mappings
and new concepts. It shows the evidence and the consequences of each proposal,
and stores the verdict in the ontology file. The package has the desktop
workbench and a command line for scripts.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian/policy.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded or run rather than linked. libqt6gui6 brings the X11 plugin, and libqt6network6 the TLS one.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, ca-certificates, wordnet-base, \
graphviz, konclude, fonts-dejavu-core, fonts-liberation2")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, poppler-data")

string(TIMESTAMP package_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
set(CPACK_AXIOMAT_CHANGELOG ${CMAKE_CURRENT_BINARY_DIR}/changelog)
configure_file(debian/changelog.in ${CPACK_AXIOMAT_CHANGELOG})
include(CPack)
