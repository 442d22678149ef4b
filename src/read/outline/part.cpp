#include "outline/part.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <utility>

#include "outline/contract.h"
#include "outline/exits.h"
#include "outline/labels.h"
#include "text/words.h"

namespace nlpt {
namespace {

using Texts = std::vector<std::string>;

std::string listed(const Texts& texts) { return fmt::format("{}", fmt::join(texts, ", ")); }

Texts each(const std::vector<ListingInput>& inputs, auto text_of) {
  Texts texts;
  for (const ListingInput& input : inputs) texts.push_back(std::invoke(text_of, input));
  return texts;
}

Outline nested(SourceLines& lines, std::size_t begin, std::size_t end, Outline& outline) {
  Outline own{outline.file};
  SourceLines taken(std::make_move_iterator(lines.begin() + static_cast<std::ptrdiff_t>(begin)),
                    std::make_move_iterator(lines.begin() + static_cast<std::ptrdiff_t>(end)));
  nest(taken, own);
  std::ranges::move(own.warnings, std::back_inserter(outline.warnings));
  return own;
}

std::size_t first_number(const Part& part) {
  return (part.heading.empty() ? part.lines : part.heading).front().number;
}

// The line of the heading that a statement made from it is reported at.
std::size_t number_of(const Part& part, HeadingLabel::Kind kind) {
  const auto found = std::ranges::find_if(part.heading, [&](const OutlineLine& line) {
    return heading_label(line.comment).kind == kind;
  });
  return found != part.heading.end() ? found->number : first_number(part);
}

void put_under(Part& part, OutlineLine header, const std::string& file) {
  const auto jumps = [](const OutlineLine& line) { return line.says({"go", "goto", "jump"}); };
  if (std::ranges::none_of(part.lines, jumps)) part.closing_steps.clear();
  if (!part.closing_steps.empty()) {
    part.lines.push_back({.text = "return",
                          .number = part.lines.back().number,
                          .steps = std::exchange(part.closing_steps, {})});
  }
  for (OutlineLine& line : part.lines) {
    check_nesting(static_cast<std::size_t>(++line.depth), {file, line.number});
    header.end_number = std::max({header.end_number, line.number, line.end_number});
  }
  header.opens_block = true;
  part.lines.insert(part.lines.begin(), std::move(header));
}

// The parameters in a caption such as `Sort(A, n)`, but not in `Sort (iterative)`.
std::optional<Signature> caption_signature(const Part& part, const NameUses& uses) {
  std::optional<Signature> signature = signature_of(with_plain_bounds(part.caption.value_or("")));
  const auto is_used = [&](const std::string& name) { return uses.find(name) != nullptr; };
  const bool fits =
      signature && !signature->name.ends_with(" O") &&
      (signature->parameters.empty() || std::ranges::any_of(signature->names, is_used));
  return fits ? signature : std::nullopt;
}

// A listing that prints or returns has no other result. One that neither names its inputs nor
// does its own reading and printing takes whatever it does not set.
Contract contract_for(const Part& part, const NameUses& uses) {
  Contract contract = contract_of(part.heading, uses);
  if (uses.prints || uses.returns) contract.results.clear();
  if (std::ranges::none_of(contract.inputs, &ListingInput::is_used) && !uses.reads &&
      !part.has_definitions && (!uses.prints || contract.has_input_line || part.is_typeset)) {
    contract.inputs = unset_names(uses);
  }
  return contract;
}

void add_reads(std::vector<OutlineLine>& lines, const Part& part, const Contract& contract,
               Outline& outline) {
  const Texts reads = read_statements(contract.inputs);
  const std::size_t number = number_of(part, HeadingLabel::Kind::input);
  for (const std::string& read : reads) lines.push_back({.text = read, .number = number});
  if (!reads.empty())
    outline.warn(number, fmt::format("the program starts with '{}'", fmt::join(reads, "; ")));
}

// A last `Output: x` is the result of a function whose caller wants one.
void return_last_output(std::vector<OutlineLine>& lines) {
  OutlineLine& last = lines.back();
  const HeadingLabel label = heading_label(last.text);
  if (label.kind == HeadingLabel::Kind::output && last.depth == 0) {
    last.text = "return " + std::string(label.prose);
  } else if (last.depth == 0 && lower_case(last.text).starts_with("output ")) {
    last.text.replace(0, last.text.find(' '), "return");
  }
}

}  // namespace

void add_parts(SourceLines& lines, const Extent& extent, Outline& outline,
               std::vector<Part>& parts) {
  Part part{.is_headed = extent.kind == Extent::Kind::headed,
            .is_typeset = outline.is_typeset,
            .has_definitions = extent.steps > extent.heading_end};
  for (std::size_t i = extent.begin; i < extent.heading_end; ++i) {
    if (!part.caption || part.caption->empty()) part.caption = lines[i].caption;
  }
  if (part.has_definitions)
    parts.push_back({.lines = nested(lines, extent.heading_end, extent.steps, outline).lines});
  part.heading = nested(lines, extent.begin, extent.heading_end, outline).lines;
  Outline steps = nested(lines, extent.steps, extent.steps_end, outline);
  part.lines = std::move(steps.lines);
  part.closing_steps = std::move(steps.closing_steps);
  if (extent.kind == Extent::Kind::routine && !part.heading.empty() && !part.lines.empty())
    put_under(part, std::exchange(part.heading, {}).front(), outline.file);
  if (extent.end > extent.steps_end && !lines[extent.steps_end].comment.empty()) {
    const SourceLine& end = lines[extent.steps_end];
    part.lines.push_back({.comment = end.comment, .number = end.number});
  }
  part.is_headed &= !part.lines.empty();
  if (!part.is_headed) part.caption.reset();
  parts.push_back(std::move(part));
}

bool is_fragment(const Part& part) {
  const NameUses uses = uses_in(part.lines);
  return (part.is_typeset || uses.returns) && std::ranges::none_of(part.lines, defines) &&
         !contract_for(part, uses).inputs.empty();
}

bool has_readable_inputs(const Part& part) {
  return std::ranges::all_of(contract_for(part, uses_in(part.lines)).inputs,
                             &ListingInput::is_readable);
}

bool takes_or_gives(const Part& part) {
  const NameUses uses = uses_in(part.lines);
  return caption_signature(part, uses) ||
         (!uses.reads && (uses.returns || !contract_for(part, uses).inputs.empty()));
}

void make_function(Part& part, const ListingFunction& function, Outline& outline) {
  if (function.gives_value) return_last_output(part.lines);
  const NameUses uses = uses_in(part.lines);
  const Contract contract = contract_for(part, uses);
  const std::optional<Signature> signature = caption_signature(part, uses);
  const std::vector<ListingInput> parameters =
      parameters_among(contract.inputs, function.arguments ? &*function.arguments : nullptr);
  const std::size_t number = first_number(part);
  const std::string header = fmt::format(
      "{}({})", function.name,
      signature ? signature->parameters : listed(each(parameters, &ListingInput::parameter)));
  if (!signature && !contract.has_input_line && parameters.size() > 1)
    outline.warn(number, "no Input line gives the parameters, so this is " + header);
  // The caller already holds an array that is changed in place.
  const std::string results = listed(contract.results);
  const bool in_place =
      contract.results_are_inputs && (!function.arguments || !function.gives_value);
  const std::string leave = in_place || results.empty() ? "return" : "return " + results;
  rewrite_exits(part.lines, [&](const Exit& exit) { return exit.value.empty() ? leave : ""; });
  const std::size_t output_number = number_of(part, HeadingLabel::Kind::output);
  if (leave != "return") {
    part.lines.push_back(
        {.text = leave, .number = output_number, .steps = std::exchange(part.closing_steps, {})});
  }
  put_under(part, {.text = "algorithm " + header, .number = number}, outline.file);
  if (!function.runs_in_place && (!function.has_main || signature)) return;
  if (!function.runs_in_place) {
    const auto unreadable = std::ranges::find(contract.inputs, false, &ListingInput::is_readable);
    if (unreadable != contract.inputs.end()) {
      return outline.warn(number, "there is no main program, since " + unreadable->name +
                                      " cannot be read; try it with --call");
    }
    add_reads(part.lines, part, contract, outline);
  }
  const std::string call = fmt::format(
      "{}({})", function.name,
      listed(signature ? signature->leading_names : each(parameters, &ListingInput::name)));
  const bool has_value = uses.returns || leave != "return";
  part.lines.push_back({.text = has_value ? "print " + call : call, .number = number});
  if (!has_value && !results.empty() && !function.runs_in_place)
    part.lines.push_back({.text = "print " + results, .number = output_number});
}

void run_in_place(Part& part, bool is_alone, bool more_follows, Outline& outline) {
  if (part.lines.empty()) return;
  const NameUses uses = uses_in(part.lines);
  const Contract contract = is_alone ? contract_for(part, uses) : Contract();
  const std::string results = listed(contract.results);
  const std::string end = fmt::format("end_of_{}", part.lines.front().number);
  const bool jumps = more_follows || !results.empty();
  bool has_jumped = false;
  rewrite_exits(part.lines, [&](const Exit& exit) -> std::string {
    if (exit.value.empty() && (!jumps || !part.is_headed)) return "";
    // A program that prints for itself may end as one in C does.
    const bool is_a_status = part.is_headed
                                 ? exit.is_last && exit.value == "0"
                                 : exit.value.find_first_not_of("-0123456789") == std::string::npos;
    if (is_a_status && uses.prints && !jumps) return "";
    std::string print = exit.value.empty() ? "" : "print " + exit.value;
    if (exit.is_last && !print.empty()) return print;
    has_jumped |= jumps;
    return (print.empty() ? "" : print + "; ") + (jumps ? "go to " + end : "stop");
  });
  if (has_jumped) part.closing_steps.push_back(end);
  if (!results.empty()) {
    part.lines.push_back({.text = "print " + results,
                          .number = number_of(part, HeadingLabel::Kind::output),
                          .steps = std::exchange(part.closing_steps, {})});
  }
  std::vector<OutlineLine> reads;
  add_reads(reads, part, contract, outline);
  part.lines.insert(part.lines.begin(), reads.begin(), reads.end());
}

void add_lengths(std::vector<OutlineLine>& lines) {
  std::vector<OutlineLine> done;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    done.push_back(lines[i]);
    if (lines[i].depth > 0 || !defines(lines[i])) continue;
    const std::optional<Signature> signature = signature_of(without_routine_word(lines[i].text));
    if (!signature) continue;
    std::size_t first = i;
    while (first > 0 && lines[first - 1].text.empty()) --first;
    std::size_t body = i + 1;
    while (body < lines.size() && lines[body].text.empty()) ++body;
    std::size_t end = body;
    while (end < lines.size() && lines[end].depth > 0) ++end;
    const std::span<const OutlineLine> all(lines);
    if (body == first + 1 && lines[i].comment.empty()) continue;
    const Contract contract =
        contract_of(all.subspan(first, body - first), uses_in(all.subspan(body, end - body)));
    for (std::string& length : length_statements(contract.inputs, signature->names))
      done.push_back({.text = std::move(length), .number = lines[i].number, .depth = 1});
  }
  lines = std::move(done);
}

}  // namespace nlpt
