// The library's side of scripts/bench, which does the timing. It reads one request a line, whose
// words are parted by tabs, makes that call, and says when it is ready for the next.
//
//   printf 'unchecked\texamples/gcd.txt\n' | build/library_bench
#include <iostream>
#include <map>

#include "nlpt/nlpt.h"
#include "nlpt/score.h"
#include "nlpt/search.h"
#include "text/files.h"
#include "text/words.h"

namespace nlpt {
namespace {

using Words = std::vector<std::string>;

Words parts_of(std::string_view text, char separator) {
  const std::vector<std::string_view> parts = split(text, separator);
  return {parts.begin(), parts.end()};
}

Words lines_of(const std::string& file) {
  Words lines = parts_of(read_bytes(file), '\n');
  lines.pop_back();  // What follows the last line's end.
  return lines;
}

std::vector<Submission> answers_in(const std::string& folder) {
  std::vector<Submission> answers;
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder))
    answers.push_back({file.filename(), read_bytes(file)});
  return answers;
}

class Caller {
 public:
  void call(const Words& request) {
    const std::string& verb = request.at(0);
    const std::string& file = request.at(1);
    if (verb == "parse") {
      engine().parse(lines_of(file));
    } else if (verb == "augment") {
      engine().augment(lines_of(file), request.at(2));
    } else if (verb == "lines") {
      engine().translate_lines(lines_of(file));
    } else if (verb == "checked" || verb == "unchecked") {
      engine().translate(read_bytes(file), {.check = verb == "checked"});
    } else if (verb == "search") {
      engine().translate(read_bytes(file), {.tests = read_tests(request.at(2)).tests,
                                            .budget = std::stoi(request.at(3))});
    } else if (verb == "python") {
      engine().translate(read_bytes(file), {.to = Language::python});
    } else if (verb == "run") {
      engine().run(read_bytes(file), {.input = read_bytes(request.at(2))});
    } else if (verb == "trace") {
      engine().trace(read_bytes(file), {.input = read_bytes(request.at(2))});
    } else if (verb == "mark") {
      engine().mark(answers_in(file), {.tests = read_tests(request.at(2)).tests});
    } else if (verb == "score") {
      compare_scores(lines_of(file), lines_of(request.at(2)), lines_of(request.at(3)),
                     {.tokenized = true});
    } else if (verb == "index") {
      build_index({file}, request.at(2));
    } else if (verb == "query") {
      indexes_.try_emplace(file, file).first->second.search(request.at(2));
    } else {
      throw std::runtime_error("no request is called " + verb);
    }
  }

 private:
  // Made on demand, so that the memory of other features does not include its models.
  const Engine& engine() { return engine_ ? *engine_ : engine_.emplace(); }

  std::optional<Engine> engine_;
  std::map<std::string, CodeIndex> indexes_;
};

}  // namespace
}  // namespace nlpt

int main() try {
  nlpt::Caller caller;
  std::cout << "ready\n";  // Reading from std::cin flushes it.
  for (std::string request; std::getline(std::cin, request);) {
    caller.call(nlpt::parts_of(request, '\t'));
    std::cout << "ready\n";
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
