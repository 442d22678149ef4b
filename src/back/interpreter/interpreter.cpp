#include "interpreter/interpreter.h"

#include <fmt/format.h>

#include <mutex>

#include "interpreter/machine.h"
#include "interpreter/routines.h"
#include "runtime/text.h"

namespace nlpt {
namespace vm {
namespace {

using ir::Op;

// The runtime knows neither the user's names nor where their positions count from.
std::string out_of_range(const Call& call) {
  const bool is_text = call.kind(0) == ir::Kind::text || call.kind(0) == ir::Kind::character;
  std::size_t size = call.shape(0).form == Form::list ? list_size(call[0]) : call.text(0).size();
  if (is_text) size = runtime::length(call.text(0));
  const ir::Node& node = call.node;
  const auto position = [&](Word offset) {
    return std::bit_cast<Word>(static_cast<std::uint64_t>(offset) + node.number);
  };
  const std::string_view unit = call.shape(0).form == Form::text ? "character" : "item";
  const bool is_single = node.size() == 2 || node.is(Op::insert_at) || node.is(Op::erase) ||
                         node.is(Op::with_character) || (node.is(Op::slice) && call[2] == 1);
  std::string wanted;
  if (node.is(Op::last_part)) {
    wanted = fmt::format("the last {} {}s are", call[1], unit);
  } else if (is_single) {
    wanted = fmt::format("position {} is", position(call[1]));
  } else if (node.is(Op::slice)) {
    wanted = fmt::format("{} {}s from position {} reach", call[2], unit, position(call[1]));
  } else {
    wanted = fmt::format("positions {} up to {} reach", position(call[1]), position(call[2]));
  }
  return fmt::format("{} outside {}, which {}", wanted, call.name(0), extent(node.number, size));
}

}  // namespace

Machine::Machine(const Image& image, const Environment& environment)
    : host_(image, environment),
      image_(image),
      at_(image.code.data()),
      texts_(image.texts.size()),
      ran_(environment.marks_lines ? image.program.lines.size() : 0) {}

Execution Machine::run() {
  const Heap::Use use(host_.heap);
  Execution execution;
  try {
    execute();
  } catch (Fault& fault) {
    execution.error = diagnose(std::move(fault));
  } catch (const Stopped&) {
    execution.stopped = true;
  } catch (const std::bad_alloc&) {
    execution.error = diagnose({Problem::memory, "the program needs more memory than there is"});
  } catch (const std::length_error&) {
    execution.error = diagnose({Problem::memory, "the program needs more memory than there is"});
  } catch (const std::ios::failure&) {
    execution.error = diagnose({Problem::file, "a file cannot be read or written"});
  }
  host_.flush();
  if (execution.error) execution.last_line = site().span.line;
  execution.steps = host_.heap.steps();
  execution.ran = std::move(ran_);
  return execution;
}

// The routine that wanted input will be run again.
void Machine::wait() {
  paused_frame_ = std::exchange(frame_, nullptr) - stack_.data();
  is_paused_ = true;
  std::istream& input = host_.input();
  input.clear(input.rdstate() & ~std::ios::badbit);
}

Diagnostic Machine::diagnose(Fault fault) {
  const ir::Program& program = image_.program;
  const ir::Node& node = *site().node;
  if (frame_ != nullptr && is_operation(node.op) && node.size() > 0) {
    const Call call{host_, node, {frame_[at_->b], frame_[at_->c], frame_[at_->d]}};
    const Form form = call.shape(0).form;
    if (fault.problem == Problem::out_of_range && (form == Form::text || form == Form::list))
      fault.message = out_of_range(call);
    if (fault.problem == Problem::empty_collection)
      fault.message = call.name(0) + " is empty, so it has no item";
  }
  // A function of nlpt's own stands on no line, so its caller is named.
  ir::Span span = site().span;
  for (std::size_t depth = depth_; span.line == ir::kNoLine && depth-- > 0;)
    span = image_.sites[calls_[depth] - image_.code.data()].span;
  Diagnostic made =
      program.diagnostic(Severity::error, fault.problem, span, std::move(fault.message));
  if (fault.problem == Problem::no_result) {
    const int header = program.functions[at_->b].line;
    if (header != ir::kNoLine && program.lines[header].end_number != 0) {
      made.line = program.lines[header].end_number;
      made.column = 0;
    }
  }
  return made;
}

}  // namespace vm

struct Bytecode::State {
  explicit State(const ir::Program& program) : plain{program}, marking{program} {}

  // Each is compiled by the first run that needs it. A search's trials all mark their lines.
  vm::Image plain;
  vm::Image marking;
  std::once_flag has_plain;
  std::once_flag has_marking;
};

Bytecode::Bytecode(const ir::Program& program) : state_(std::make_unique<State>(program)) {}

Bytecode::Bytecode(Bytecode&&) noexcept = default;
Bytecode& Bytecode::operator=(Bytecode&&) noexcept = default;
Bytecode::~Bytecode() = default;

Execution Bytecode::run(const Environment& environment) const {
  const bool marks = environment.marks_lines;
  vm::Image& image = marks ? state_->marking : state_->plain;
  std::call_once(marks ? state_->has_marking : state_->has_plain,
                 [&] { vm::compile(image, marks ? vm::Marking::lines : vm::Marking::none); });
  return vm::Machine(image, environment).run();
}

}  // namespace nlpt
