#include <unistd.h>

#include <array>
#include <memory>
#include <optional>

#include "commands.h"
#include "sentence_input.h"
#include "syntax/penn.h"
#include "syntax/role_tagger.h"
#include "syntax/tree_json.h"
#include "syntax/tree_svg.h"
#include "text/command_files.h"
#include "text/files.h"

namespace nlpt {
namespace {

using Format = std::function<std::string(std::size_t line, const Sentence&, const Tree&)>;

struct ParseOptions {
  SentenceInput input;
  std::string format = "ptb";
  bool roles = false;
  std::filesystem::path tagger = shipped_model("roles");
};

void write_trees(const ParseOptions& options, int descriptor, const std::string& name,
                 const Format& format) {
  const SentenceInput& input = options.input;
  const Parser parser(input.model);
  std::optional<RoleTagger> tagger;
  if (options.roles) tagger.emplace(options.tagger);
  input.read([&](std::span<const Sentence> batch, const Place& first) {
    std::vector<Tree> trees = input.parse(parser, batch);
    if (tagger) tagger->tag(trees, input.threads);
    std::string text;
    for (std::size_t i = 0; i < batch.size(); ++i) {
      text += format(first.line + i, batch[i], trees[i]) + '\n';
    }
    write_all(descriptor, text, name);
  });
}

// The document opens with its size, so the drawings wait on disk until the last is known.
void write_svg(const ParseOptions& options) {
  const Descriptor spool = nameless_file();
  const std::string name = temporary_root();
  SvgDrawing drawing;
  write_trees(options, spool.get(), name,
              [&](auto, auto&, const Tree& tree) { return drawing.draw(tree); });
  OutputFile output("-");
  output.write(drawing.opening());
  lseek(spool.get(), 0, SEEK_SET);
  std::array<char, 1 << 16> block;
  while (const std::size_t count = read_some(spool.get(), block, name))
    output.write({block.data(), count});
  output.write(SvgDrawing::kClosing);
}

void parse(const ParseOptions& options) {
  refuse_to_replace(options.input.file, "-");
  if (options.format == "svg") return write_svg(options);
  const Format penn = [](auto, auto&, const Tree& tree) { return to_penn(tree); };
  write_trees(options, STDOUT_FILENO, "<stdout>",
              options.format == "json" ? Format(to_json) : penn);
}

}  // namespace

void add_parse_command(CLI::App& app) {
  const auto options = std::make_shared<ParseOptions>();
  CLI::App& command = *app.add_subcommand("parse", "Give each line's constituency tree");
  options->input.add_options(command);
  CLI::Option* roles =
      command.add_flag("--roles", options->roles,
                       "Give each word its role in the code, and the C++ that it stands for");
  command
      .add_option("--tagger", options->tagger,
                  "The role tagger (default: the one that comes with nlpt)")
      ->needs(roles);
  command
      .add_option("--format", options->format,
                  "ptb: a tree a line; json: an object a line, with byte spans; svg: one picture")
      ->check(CLI::IsMember({"ptb", "json", "svg"}))
      ->capture_default_str();
  command.callback([options] { parse(*options); });
}

}  // namespace nlpt
