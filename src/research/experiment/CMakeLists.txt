nlpt_library(experiment
  SOURCES
    document.cpp
    experiment.cpp
    paper.cpp
    plan.cpp
    plot.cpp
    programs.cpp
    report.cpp
    results.cpp
    runner.cpp
    search_set.cpp
    task.cpp
    test_lines.cpp
    translation_set.cpp
  USES nlpt_judge nlpt_metrics nlpt_training_data)
