# The trainer needs only this part.
nlpt_library(search_encoding
  SOURCES atoms.cpp encoding.cpp
  USES nlpt_code nlpt_syntax)

nlpt_library(retrieve
  SOURCES
    agreement.cpp
    answer.cpp
    build_index.cpp
    code_index.cpp
    describe.cpp
    embedder.cpp
    evidence.cpp
    file_filter.cpp
    find_sources.cpp
    function_ranking.cpp
    function_terms.cpp
    functions.cpp
    hits.cpp
    hits_json.cpp
    index_builder.cpp
    index_file.cpp
    lexicon.cpp
    query_words.cpp
    ranking.cpp
    read_source.cpp
    scan.cpp
    snippets.cpp
    spelling.cpp
    statements.cpp
    terms.cpp
  USES nlpt_corpus nlpt_parser nlpt_search_encoding)
