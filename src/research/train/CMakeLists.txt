nlpt_library(training_data
  SOURCES
    checkpoint.cpp
    epochs.cpp
    launch.cpp
    lstm_data.cpp
    packing.cpp
    pairs.cpp
    panels.cpp
    parser_data.cpp
    recipe.cpp
    renaming.cpp
    search_data.cpp
    translator_data.cpp
  USES nlpt_code nlpt_encoding nlpt_generate nlpt_outline nlpt_parser nlpt_search_encoding
       nlpt_highway tomlplusplus::tomlplusplus)

include(${PROJECT_SOURCE_DIR}/cmake/Torch.cmake)
if(TARGET nlpt_torch)
  nlpt_library(train
    SOURCES channel.cpp group.cpp lstm_loop.cpp lstm_network.cpp lstm_task.cpp network.cpp
            network_parameters.cpp optimiser.cpp parameters.cpp parser_task.cpp role_task.cpp
            search_task.cpp trainer.cpp translator_task.cpp watch.cpp
    USES nlpt_role_alignment nlpt_training_data nlpt_torch)
  target_precompile_headers(nlpt_train PRIVATE <ATen/ATen.h>)
  set_source_files_properties(channel.cpp PROPERTIES COMPILE_OPTIONS "${C10D_OPTIONS}")
  add_subdirectory(${PROJECT_SOURCE_DIR}/apps/nlpt-train ${PROJECT_BINARY_DIR}/apps/nlpt-train)
endif()
