nlpt_test(nn SOURCES linear_test.cpp model_file_test.cpp runtime_test.cpp USES nlpt_nn)

# A process picks its kernels once. Those without VNNI sum in 16 bits.
add_test(NAME nn_without_vnni COMMAND nn_test --gtest_filter=-ModelFileTest.*)
set_tests_properties(nn_without_vnni PROPERTIES ENVIRONMENT DNNL_MAX_CPU_ISA=AVX2)
