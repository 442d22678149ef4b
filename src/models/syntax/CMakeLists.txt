# Trees and their formats, without the networks.
nlpt_library(syntax
  SOURCES augment.cpp augmented_json.cpp chart.cpp escape.cpp imported_trees.cpp labellings.cpp
          leaf_alignment.cpp parser_vocabulary.cpp penn.cpp role_label.cpp role_text.cpp
          scoring.cpp sentence.cpp spans.cpp tree.cpp tree_json.cpp tree_svg.cpp treebank.cpp
          word_form.cpp
  USES nlpt_metrics nlpt_text nlohmann_json::nlohmann_json ${XXHASH_LIBRARY})

nlpt_library(role_alignment
  SOURCES aligned_line.cpp code_terms.cpp role_alignment.cpp role_score.cpp wording_alignment.cpp
          wording_table.cpp wordings.cpp
  USES nlpt_code nlpt_corpus nlpt_syntax)

nlpt_library(parser
  SOURCES augmenter.cpp parse_lines.cpp parser.cpp role_tagger.cpp word_encoder.cpp
  USES nlpt_syntax nlpt_nn)
