nlpt_program(parser_bench SOURCES parser_bench.cpp USES nlpt_parser CLI11::CLI11)
nlpt_program(role_accuracy SOURCES role_accuracy.cpp USES nlpt_parser nlpt_role_alignment)
nlpt_program(trials_bench SOURCES trials.cpp USES nlpt_judge)

nlpt_program(generator_bench SOURCES generator_bench.cpp USES nlpt_generate benchmark::benchmark)
target_compile_definitions(generator_bench PRIVATE NLPT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
nlpt_program(gold_ceiling SOURCES gold_ceiling.cpp USES nlpt_api)
nlpt_program(exact_lines SOURCES exact_lines.cpp USES nlpt_corpus nlpt_translate CLI11::CLI11)
nlpt_program(lines_bench SOURCES lines_bench.cpp USES nlpt_translate)
