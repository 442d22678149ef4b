// The command line as plain data, read from its CLI11 definition. The help, the man page and shell
// completion are all written from it, so that each option is stated once.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace nlpt::usage {

struct Parameter {
  std::vector<std::string> names;  // {"-o", "--output"}; none for a positional argument.
  std::string value;               // What stands for its value: "N", "FILE"; empty for a flag.
  std::string description;         // May have several lines.
  std::string conditions;          // "with --lines; default: 5".
  std::vector<std::string> choices;
  bool is_path = false;
  bool required = false;
  bool repeats = false;
};

struct Example {
  std::string_view line;
  std::string_view purpose;
};

// One command, or the whole program.
struct Verb {
  std::string name;
  std::string description;
  std::vector<Parameter> arguments;
  std::vector<Parameter> options;
  std::vector<Example> examples;
  std::vector<Verb> commands;
};

// examples.cpp. For "nlpt" itself, the first things to try.
std::vector<Example> examples_of(std::string_view command);

// help_text.cpp
std::string synopsis(const Verb& verb);           // "nlpt parse FILE [OPTIONS]"
std::string heading(const Parameter& parameter);  // "-o, --output PATH"
std::string explanation(const Parameter& parameter);
std::string help_text(const Verb& verb);

// man_page.cpp
std::string man_page(const Verb& program, std::string_view version);

// completion.cpp
std::string bash_completion(const Verb& program);
std::string fish_completion(const Verb& program);
std::string zsh_completion(const Verb& program);

}  // namespace nlpt::usage
