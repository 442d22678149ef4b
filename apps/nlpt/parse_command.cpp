#include <unistd.h>

#include <array>
#include <memory>
#include <optional>

#include "commands.h"
#include "line_stream.h"
#include "sentence_input.h"
#include "syntax/parse_lines.h"
#include "syntax/penn.h"
#include "syntax/tree_json.h"
#include "syntax/tree_svg.h"
#include "text/command_files.h"
#include "text/files.h"

namespace nlpt {
namespace {

struct ParseArguments {
  SentenceInput input;
  std::string format = "ptb";
  bool roles = false;
  std::filesystem::path tagger = shipped_model("roles");
};

using Numbers = std::vector<std::size_t>;

// Given a batch's lines and their numbers in the file.
using Format = std::function<LineStream::Writing(std::vector<ParsedLine>, const Numbers&)>;

void parse_input(const ParseArguments& options, const Format& format) {
  const SentenceInput& input = options.input;
  const Parser parser(input.model);
  std::optional<RoleTagger> tagger;
  if (options.roles) tagger.emplace(options.tagger);
  LineStream(input.file).run(kParsedAtOnce, input.threads, [&](const LineBatch& batch) {
    return format(parse_lines(batch.texts, input.tokenization, parser, tagger ? &*tagger : nullptr),
                  batch.numbers);
  });
}

void write_lines(const ParseArguments& options, OutputFile& output) {
  const bool json = options.format == "json";
  parse_input(options, [&](const std::vector<ParsedLine>& lines, const Numbers& numbers) {
    std::string text;
    auto number = numbers.begin();
    for (const auto& [sentence, tree] : lines)
      text.append(json ? to_json(*number++, sentence, tree) : to_penn(tree)).push_back('\n');
    return [&output, text = std::move(text)] { output.write(text); };
  });
}

// The document opens with its size, so the drawings wait on disk until the last is known.
void write_svg(const ParseArguments& options, OutputFile& output) {
  const Descriptor spool = nameless_file();
  const std::string name = temporary_root();
  SvgDrawing drawing;
  parse_input(options, [&](std::vector<ParsedLine> lines, const Numbers&) {
    // Each tree is drawn below the last, so this waits its turn.
    return [&, lines = std::move(lines)] {
      for (const ParsedLine& line : lines)
        write_all(spool.get(), drawing.draw(line.tree) + '\n', name);
    };
  });
  output.write(drawing.opening());
  lseek(spool.get(), 0, SEEK_SET);
  std::array<char, 1 << 16> block;
  while (const std::size_t count = read_some(spool.get(), block, name))
    output.write({block.data(), count});
  output.write(SvgDrawing::kClosing);
}

void parse(const ParseArguments& options) {
  refuse_to_replace(options.input.file, "-");
  OutputFile output("-");
  (options.format == "svg" ? write_svg : write_lines)(options, output);
}

}  // namespace

void add_parse_command(CLI::App& app) {
  const auto options = std::make_shared<ParseArguments>();
  CLI::App& command = *app.add_subcommand("parse", "Give each line's constituency tree");
  options->input.add_options(command);
  CLI::Option* roles =
      command.add_flag("--roles", options->roles,
                       "Give each word its role in the code, and the C++ that it stands for");
  command
      .add_option("--tagger", options->tagger,
                  "The role tagger (default: the one that comes with nlpt)")
      ->needs(roles);
  add_choice(command, "--format", options->format, {"ptb", "json", "svg"},
             "ptb: a tree a line; json: an object a line, with byte spans; svg: one picture");
  command.callback([options] { parse(*options); });
}

}  // namespace nlpt
