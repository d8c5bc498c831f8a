# cmake --install, and a Debian package through CPack. The program holds its font and its lessons itself.
include(GNUInstallDirs)
set(data "${CMAKE_INSTALL_DATADIR}")
set(doc "${CMAKE_INSTALL_DOCDIR}")
set(made "${CMAKE_CURRENT_BINARY_DIR}")
# Debian asks for an address, and the project has none. Whoever hands out a package gives their own.
set(CPACK_PACKAGE_CONTACT "The starstep project <no-reply@starstep.invalid>" CACHE STRING "The package's maintainer")

install(TARGETS starstep)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/maps" DESTINATION "${data}/starstep")
install(FILES completion/starstep.bash DESTINATION "${data}/bash-completion/completions" RENAME starstep)
install(FILES completion/_starstep DESTINATION "${data}/zsh/vendor-completions")
install(FILES completion/starstep.fish DESTINATION "${data}/fish/vendor_completions.d")
if(STARSTEP_GUI)
  install(FILES starstep.desktop DESTINATION "${data}/applications")
  install(FILES starstep.svg DESTINATION "${data}/icons/hicolor/scalable/apps")
  install(FILES starstep.xml DESTINATION "${data}/mime/packages")
  # GLFW loads OpenGL at run time, so no tool finds these.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri")
endif()

file(READ "${PROJECT_SOURCE_DIR}/LICENSE" license)
configure_file(copyright.in copyright @ONLY)
string(TIMESTAMP today "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(changelog.in changelog @ONLY)
# The program writes its own man page. Debian wants both compressed.
install(CODE "
  execute_process(COMMAND \"$<TARGET_FILE:starstep>\" --man COMMAND gzip -9n OUTPUT_FILE \"${made}/starstep.1.gz\"
                  COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND gzip -9nkf \"${made}/changelog\" COMMAND_ERROR_IS_FATAL ANY)")
install(FILES "${made}/starstep.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${made}/copyright" "${made}/changelog.gz" "${PROJECT_SOURCE_DIR}/README.md"
              "${PROJECT_SOURCE_DIR}/CHANGELOG.md" DESTINATION "${doc}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION "${doc}")
install(FILES "${PROJECT_SOURCE_DIR}/third_party/README.md" DESTINATION "${doc}" RENAME third-party.md)
# The licenses of what is built into the program. The shared libraries' packages bring their own.
foreach(package IN ITEMS fonts-roboto-unhinted libcli11-dev libfast-float-dev libfmt-dev libimgui-dev libstb-dev
                         nlohmann-json3-dev python3-glad)
  install(FILES "/usr/share/doc/${package}/copyright" DESTINATION "${doc}/licenses" RENAME ${package} OPTIONAL)
  list(APPEND CPACK_STARSTEP_LICENSES ${package})
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/require_licenses.cmake")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                                WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "visualizer and debugger for A* on grids and graphs")
set(CPACK_PACKAGE_DESCRIPTION
    "Paint a map, step the search forwards and backwards, compare heuristics,\ndraw figures, and find the faults in your own A*: in its path, in its\nlog, or in a Python program as it is.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3 (>= 3.9)")
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
