# The trainer needs only this part.
nlpt_library(encoding
  SOURCES context.cpp encoding.cpp join.cpp token_encoding.cpp units.cpp
  USES nlpt_syntax)

nlpt_library(translate
  SOURCES abridge.cpp beam_search.cpp coverage.cpp lstm_model.cpp misspelling.cpp
          transformer_model.cpp translator.cpp
  USES nlpt_code nlpt_encoding nlpt_metrics nlpt_nn nlpt_parser)
