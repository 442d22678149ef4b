nlpt_library(code
  SOURCES
    canonical.cpp
    expression.cpp
    library.cpp
    parse_expression.cpp
    parse_statement.cpp
    print.cpp
    type.cpp
  USES nlpt_text)
