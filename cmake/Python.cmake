# The Python package. The component `python` is what a wheel holds, laid out as in site-packages.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind 3.1 CONFIG REQUIRED)

nanobind_add_module(nlpt_python NB_SUPPRESS_WARNINGS NB_DOMAIN nlpt
  python/native/arguments.cpp
  python/native/call.cpp
  python/native/engine.cpp
  python/native/module.cpp
  python/native/results.cpp)
nlpt_warnings(nlpt_python)
set_property(TARGET nanobind-static PROPERTY EXPORT_COMPILE_COMMANDS OFF) # It is not ours to lint.
target_compile_definitions(nlpt_python PRIVATE NLPT_VERSION="${PROJECT_VERSION}")
# The shared library comes first and supplies what it holds. The others give only their headers.
target_link_libraries(nlpt_python PRIVATE nlpt_library nlpt_parallel nlpt_syntax)
set_target_properties(nlpt_python PROPERTIES OUTPUT_NAME _native)
nlpt_finds_libraries(nlpt_python IN $ORIGIN/lib)

set(commands nlpt nlpt-serve)
nlpt_finds_libraries(${commands} IN $ORIGIN/../lib)
if(SKBUILD)
  set_property(TARGET nlpt_library PROPERTY VERSION) # A wheel would hold its link as a second copy.
endif()
add_custom_target(python_package DEPENDS ${commands} nlpt_python)

set(in_wheel COMPONENT python EXCLUDE_FROM_ALL)
install(TARGETS nlpt_python LIBRARY DESTINATION nlpt ${in_wheel})
install(TARGETS ${commands} RUNTIME DESTINATION nlpt/bin ${in_wheel})
install(TARGETS nlpt_library nlpt_models LIBRARY DESTINATION nlpt/lib ${in_wheel} NAMELINK_SKIP)
install(DIRECTORY python/nlpt DESTINATION . ${in_wheel} PATTERN __pycache__ EXCLUDE)
install(FILES python/_nlpt_command.py DESTINATION . ${in_wheel})
