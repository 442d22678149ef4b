set(targets lexers document latex outline grammar lift interpreter folders trees tables test_files models indexes)
list(TRANSFORM targets APPEND .cpp OUTPUT_VARIABLE sources)
nlpt_library(fuzz
  SOURCES mutator.cpp programs.cpp target.cpp ${sources}
  USES nlpt_document nlpt_evaluate nlpt_generate nlpt_messages nlpt_retrieve nlpt_suite ${ZIP_LIBRARY})
target_include_directories(nlpt_fuzz PUBLIC ${PROJECT_SOURCE_DIR}/fuzz
                                     PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_compile_definitions(nlpt_fuzz PRIVATE NLPT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(NLPT_FUZZ)
  add_custom_target(fuzzers)
  foreach(target ${targets})
    nlpt_program(fuzz_${target} SOURCES entry.cpp USES nlpt_fuzz -fsanitize=fuzzer)
    target_compile_definitions(fuzz_${target} PRIVATE NLPT_FUZZ_TARGET=${target})
    add_dependencies(fuzzers fuzz_${target})
  endforeach()
endif()
