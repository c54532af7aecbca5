# What `cmake --install` and `cpack` lay down.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(share ${CMAKE_INSTALL_DATADIR})
set(package_files ${CMAKE_INSTALL_LIBDIR}/cmake/Cubelens)

install(TARGETS ${programs})
install(TARGETS cubelens_c EXPORT Cubelens INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
if(CUBELENS_SCANNER)
    install(TARGETS cubelens_c_scan EXPORT Cubelens INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endif()
install(EXPORT Cubelens NAMESPACE cubelens:: FILE CubelensConfig.cmake DESTINATION ${package_files})
write_basic_package_version_file(CubelensConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/CubelensConfigVersion.cmake DESTINATION ${package_files})

# The file finds the prefix from where it lies, so it holds wherever it is installed.
file(RELATIVE_PATH up_to_prefix /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
configure_file(cubelens.pc.in cubelens.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/cubelens.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The Python module is told the way from its own folder to the libraries, which holds under any prefix.
set(modules lib/python3/dist-packages)
set(libraries ${CMAKE_INSTALL_FULL_LIBDIR})
if(WIN32)
    set(libraries ${CMAKE_INSTALL_FULL_BINDIR})
endif()
file(RELATIVE_PATH way ${CMAKE_INSTALL_PREFIX}/${modules}/cubelens ${libraries})
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/library-folder ${way})
install(DIRECTORY ../bindings/python/cubelens DESTINATION ${modules} PATTERN __pycache__ EXCLUDE)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/library-folder DESTINATION ${modules}/cubelens)

# It is made from what the program prints.
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    add_custom_command(OUTPUT cubelens.1.gz
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/make-man-page $<TARGET_FILE:cubelens> cubelens.1.gz
        DEPENDS ${programs} make-man-page)
    add_custom_target(man-page ALL DEPENDS cubelens.1.gz)
    add_dependencies(programs man-page)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/cubelens.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
install(FILES completion.bash DESTINATION ${share}/bash-completion/completions RENAME cubelens)
install(FILES completion.zsh DESTINATION ${share}/zsh/vendor-completions RENAME _cubelens)

install(DIRECTORY ../samples DESTINATION ${share}/cubelens PATTERN renderer EXCLUDE PATTERN CMakeLists.txt EXCLUDE)
install(FILES ../data/olls.csv ../data/plls.csv ../data/patterns.csv DESTINATION ${share}/cubelens)
install(DIRECTORY ../docs DESTINATION ${share}/doc/cubelens)
install(FILES ../README.md ../CHANGELOG.md NOTICES.md DESTINATION ${share}/doc/cubelens)
if(CUBELENS_GUI)
    install(FILES cubelens.desktop DESTINATION ${share}/applications)
    install(FILES ../data/icon.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME cubelens.svg)
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
        "qt6-wayland, libgl1-mesa-dri, fonts-wqy-microhei, qt6-speech-speechd-plugin, speech-dispatcher-espeak-ng")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME cubelens)
set(CPACK_PACKAGE_CONTACT "The Cubelens project")
set(CPACK_PACKAGE_DESCRIPTION "Reads a cube from a webcam, photos or a video, and shows the moves that solve it,
in a window, a terminal or a web page. Includes the C library and its Python module.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
