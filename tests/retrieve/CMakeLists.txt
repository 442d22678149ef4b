nlpt_test(retrieve
  SOURCES commands_test.cpp functions_test.cpp index_test.cpp lexicon_test.cpp query_test.cpp snippets_test.cpp
  USES nlpt_process nlpt_retrieve)
add_dependencies(retrieve_test nlpt)

if(TARGET nlpt_train)
  nlpt_test(search_training SOURCES training_test.cpp USES nlpt_process nlpt_training_data)
  add_dependencies(search_training_test nlpt nlpt-train)
endif()
