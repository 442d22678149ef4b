set(cold compile_operations.cpp compile_places.cpp compile_program.cpp compile_statements.cpp
         compile_values.cpp compile_watching.cpp file_streams.cpp fuse.cpp host.cpp interpreter.cpp lists.cpp
         natives.cpp places.cpp rare_paths.cpp routines.cpp shown.cpp stepper.cpp tables.cpp
         trace_columns.cpp trace_rows.cpp watcher.cpp)
nlpt_library(interpreter SOURCES ${cold} compare.cpp heap.cpp machine.cpp table.cpp
             USES nlpt_ir nlpt_runtime nlpt_text)
# From version 13, GCC refuses headers that were precompiled at another level.
set_source_files_properties(${cold} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>
                                               SKIP_PRECOMPILE_HEADERS ON)
