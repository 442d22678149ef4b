nlpt_test(training_data SOURCES launch_test.cpp lstm_data_test.cpp panels_test.cpp training_data_test.cpp
          USES nlpt_training_data)

if(TARGET nlpt_train)
  nlpt_test(trainer SOURCES ranks_test.cpp trainer_test.cpp USES nlpt_process)
  add_dependencies(trainer_test nlpt-train)

  nlpt_program(forward_pass SOURCES forward_pass.cpp USES nlpt_train)
  target_precompile_headers(forward_pass REUSE_FROM nlpt_train)
endif()
