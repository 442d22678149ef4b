nlpt_program(nlpt
  SOURCES
    augment_command.cpp
    augment_file.cpp
    corpus_command.cpp
    evaluate_command.cpp
    hand_over.cpp
    highway_targets.cpp
    line_stream.cpp
    lines_command.cpp
    main.cpp
    parse_command.cpp
    program_command.cpp
    report.cpp
    score_command.cpp
    search_commands.cpp
    serve_command.cpp
    train_command.cpp
    translate_command.cpp
    usage/completion.cpp
    usage/examples.cpp
    usage/help_text.cpp
    usage/man_page.cpp
    usage/usage_commands.cpp
  USES
    nlpt_api
    nlpt_evaluate
    nlpt_parser
    nlpt_retrieve
    nlpt_code
    nlpt_text
    nlpt_translate
    CLI11::CLI11
)
target_precompile_headers(nlpt PRIVATE <CLI/CLI.hpp>)
set_source_files_properties(usage/usage_commands.cpp PROPERTIES
  COMPILE_DEFINITIONS NLPT_VERSION="${PROJECT_VERSION}")
