nlpt_test(programs
  SOURCES
    accuracy_test.cpp
    advice_test.cpp
    agreement_test.cpp
    built.cpp
    english_test.cpp
    examples_test.cpp
    faults_test.cpp
    fused_test.cpp
    growth_test.cpp
    lab_report_test.cpp
    notation_test.cpp
    program_maker.cpp
    story.cpp
    structures_test.cpp
    watched_test.cpp
  USES nlpt_api nlpt_generate nlpt_metrics nlpt_suite)
target_compile_definitions(programs_test PRIVATE NLPT_CXX="${CMAKE_CXX_COMPILER}")
