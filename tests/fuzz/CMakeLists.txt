nlpt_test(fuzz SOURCES formats_test.cpp properties_test.cpp USES nlpt_fuzz)
if(TARGET nlpt_train)
  add_dependencies(fuzz_test nlpt nlpt-train)
endif()
