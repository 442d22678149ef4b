// Gives an instruction the work of those that often follow it. They stay, for whatever jumps to
// them, and for the cases that the fused one leaves.
#include <algorithm>
#include <utility>

#include "interpreter/code.h"

namespace nlpt::vm {
namespace {

struct LoopTest {
  Code leaves;
  Code goes_on;  // With the operands swapped.
};

constexpr LoopTest kLoopTests[] = {{Code::jump_less, Code::loop_at_most},
                                   {Code::jump_at_most, Code::loop_less},
                                   {Code::jump_equal, Code::loop_unequal}};

void fuse_loop(Instruction* loop) {
  const Instruction& test = loop[loop->d];
  const auto* row = std::ranges::find(kLoopTests, test.code, &LoopTest::leaves);
  if (row != std::end(kLoopTests) && loop->d + test.d == 1)
    *loop = {.code = row->goes_on, .a = test.b, .b = test.a, .d = loop->d + 1};
}

// `s[i] = "e"`, where the comparison is all that the letter is taken for.
void fuse_letter_test(Instruction* take, const Image& image) {
  Instruction& literal = take[1];
  if (literal.code != Code::text || image.texts[literal.b]->size() != 1) return;
  const Instruction& test = take[2];
  if (test.code != Code::jump_text || test.a != take->a || test.b != literal.a || test.e != 1)
    return;
  literal.first = static_cast<unsigned char>(image.texts[literal.b]->front());
  take->code = take->code == Code::substring ? Code::test_substring : Code::test_character;
}

}  // namespace

void fuse(Image& image) {
  for (Instruction& each : image.code) {
    Instruction* const at = &each;  // None of these ends a procedure.
    if (each.code == Code::loop) fuse_loop(at);
    if (each.code == Code::substring || each.code == Code::character_at)
      fuse_letter_test(at, image);
    if (each.code == Code::get_item && at[1].code == Code::get_field && at[1].b == each.a)
      each.code = Code::get_item_field;
    if (each.code == Code::own_item && at[1].code == Code::set_field)
      each.code = Code::set_item_field;
  }
}

}  // namespace nlpt::vm
