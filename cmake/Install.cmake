# What `cmake --install` copies. Nothing in it names the prefix, so the prefix may be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME nlpt)
set(data ${CMAKE_INSTALL_DATADIR})
set(made ${PROJECT_BINARY_DIR}/share)
file(MAKE_DIRECTORY ${made})

# The targets look beside themselves and IN these folders, whether built or installed. Given two
# lists, CMake pads the built one with empty entries, and the loader takes those for the user's
# current folder.
function(nlpt_finds_libraries)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" IN)
  set_property(TARGET ${arg_UNPARSED_ARGUMENTS} APPEND PROPERTY INSTALL_RPATH $ORIGIN ${arg_IN})
  set_property(TARGET ${arg_UNPARSED_ARGUMENTS} PROPERTY BUILD_WITH_INSTALL_RPATH ON)
endfunction()

# The program states its own options.
add_custom_command(
  OUTPUT ${made}/nlpt.1 ${made}/nlpt.bash ${made}/_nlpt ${made}/nlpt.fish
  COMMAND nlpt manual > nlpt.1
  COMMAND nlpt completion bash > nlpt.bash
  COMMAND nlpt completion zsh > _nlpt
  COMMAND nlpt completion fish > nlpt.fish
  DEPENDS nlpt
  WORKING_DIRECTORY ${made}
  COMMENT "Writing the man page and shell completion")

list(REMOVE_ITEM programs nlpt-generate) # It is for whoever edits the grammar.
add_custom_target(installable ALL DEPENDS ${programs} nlpt_library ${made}/nlpt.1)

file(RELATIVE_PATH library_from_programs ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
nlpt_finds_libraries(${programs} IN $ORIGIN/${library_from_programs})
nlpt_finds_libraries(nlpt_library)
install(TARGETS ${programs})
install(TARGETS nlpt_models LIBRARY NAMELINK_SKIP)
install(FILES ${made}/nlpt.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/nlpt.bash DESTINATION ${data}/bash-completion/completions RENAME nlpt)
install(FILES ${made}/_nlpt DESTINATION ${data}/zsh/site-functions)
install(FILES ${made}/nlpt.fish DESTINATION ${data}/fish/vendor_completions.d)

if(TARGET nlpt-train)
  nlpt_finds_libraries(nlpt-train IN $ORIGIN/${library_from_programs})
  # The package holds the component nlpt, and can depend only on the distribution's own LibTorch.
  if(Torch_DIR MATCHES "^/usr/(lib|share)/")
    install(TARGETS nlpt-train OPTIONAL)
  else()
    install(TARGETS nlpt-train OPTIONAL COMPONENT trainer)
  endif()
endif()

install(TARGETS nlpt_library EXPORT nlpt INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/nlpt TYPE INCLUDE)
install(EXPORT nlpt NAMESPACE nlpt:: FILE nlptConfig.cmake
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/nlpt)
write_basic_package_version_file(${made}/nlptConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${made}/nlptConfigVersion.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/nlpt)

file(RELATIVE_PATH headers_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${CMAKE_CURRENT_LIST_DIR}/nlpt.pc.in ${made}/nlpt.pc @ONLY)
install(FILES ${made}/nlpt.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The checkout's layout keeps the links between these. The model cards credit the training data.
install(FILES CHANGELOG.md LICENSE README.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)
install(FILES models/README.md models/words-LICENSE.txt DESTINATION ${CMAKE_INSTALL_DOCDIR}/models)
