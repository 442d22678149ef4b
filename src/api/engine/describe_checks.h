// What the compiler and the tests found, as the public structs tell it.
#pragma once

#include <span>

#include "nlpt/nlpt.h"
#include "search/search.h"

namespace nlpt {

void describe_check(Translation& result, const CheckResult& check, const Compiler& compiler,
                    const Listing& listing, const Emitted& emitted);

FailedTest describe_failure(const TestFailure& failure, std::span<const TestCase> tests);

// All but what the tests settled.
TestResult describe_tests(const SearchResult& found, const Listing& listing,
                          std::span<const TestCase> tests);

// Why a program with a foreign node cannot be run: it uses files too, or there is no compiler.
Diagnostic why_it_cannot_run(const ir::Program& program);

}  // namespace nlpt
