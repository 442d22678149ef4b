nlpt_library(generate
  SOURCES bracketing.cpp derivation.cpp generator.cpp grammar.cpp notation.cpp operand.cpp typing.cpp
  USES nlpt_code nlpt_syntax nlpt_text)
