nlpt_library(search
  SOURCES
    attempt.cpp draft.cpp
    frontier.cpp
    interpreted.cpp
    moves.cpp
    printing.cpp
    search.cpp
    trial_runs.cpp
    verdict.cpp
  USES nlpt_cpp nlpt_interpreter nlpt_judge nlpt_parallel nlpt_sema)
nlpt_batched(nlpt_search)
