find_program(NLPT_SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME Speed COMMAND ${NLPT_SYSTEM_PYTHON} -B -m unittest -v speed_test
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(Speed PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_SOURCE_DIR}/bench)
