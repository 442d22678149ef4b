if(NOT NLPT_PYTHON)
  return()
endif()

# The wheel's content, without a second build: pip adds the metadata and the command's launcher to
# what this build installs.
set(site ${PROJECT_BINARY_DIR}/site-packages)
add_test(NAME Python.pip
         COMMAND ${Python_EXECUTABLE} -m pip install --quiet --upgrade --no-index --no-build-isolation
                 --config-settings wheel.cmake=false --target ${site} ${PROJECT_SOURCE_DIR})
add_test(NAME Python.install
         COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --component python --prefix ${site})
set_tests_properties(Python.pip Python.install PROPERTIES FIXTURES_SETUP python)
set_tests_properties(Python.install PROPERTIES DEPENDS Python.pip)

foreach(name calls classroom interface package threads)
  add_test(NAME Python.${name} COMMAND ${Python_EXECUTABLE} -B -m unittest -v ${name}_test
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(Python.${name} PROPERTIES FIXTURES_REQUIRED python ENVIRONMENT
    "PYTHONPATH=${site};XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache")
  set_property(TEST Python.${name} PROPERTY ENVIRONMENT_MODIFICATION
               PATH=path_list_prepend:${site}/bin)
endforeach()
