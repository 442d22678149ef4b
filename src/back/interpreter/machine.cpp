// The machine's loop. Each instruction jumps straight to the next one's code, which lets the
// processor predict each of those jumps apart.
#include "interpreter/machine.h"

#include <cmath>

#include "interpreter/routines.h"
#include "interpreter/table.h"
#include "interpreter/watcher.h"

namespace nlpt::vm {
namespace {

inline bool is_ascii(Word text) { return text != 0 && as<Text>(text)->is_ascii(); }

// Narrow division is much the quicker on many processors.
inline bool are_narrow(Word left, Word right) { return ((left | right) >> 32) == 0; }
inline Word quotient(Word left, Word right) {
  return are_narrow(left, right) ? std::uint32_t(left) / std::uint32_t(right) : left / right;
}
inline Word rest(Word left, Word right) {
  return are_narrow(left, right) ? std::uint32_t(left) % std::uint32_t(right) : left % right;
}

inline int outcome(double left, double right) {
  return left < right ? kBelow : left > right ? kAbove : left == right ? kSame : kUnordered;
}

inline bool same_text(Heap& heap, const std::string& left, const std::string& right) {
  if (left.size() != right.size() || left[0] != right[0]) return false;
  heap.charge_bytes(left.size());
  return left.size() <= 1 || left == right;
}

inline void put(Heap& heap, Word& slot, Word value, bool counted) {
  counted ? heap.replace(slot, value) : void(slot = value);
}

}  // namespace

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses)
#define A r[pc->a]
#define B r[pc->b]
#define C r[pc->c]
#define D r[pc->d]
#define RARE(test) __builtin_expect(static_cast<bool>(test), false)
#define GO(to) { at_ = pc = (to); goto* kLabels[static_cast<int>(pc->code)]; }
#define NEXT GO(pc + 1)
#define JUMP_IF(test) { if (test) GO(pc + pc->d) NEXT }
#define STEP if (RARE(heap.tick())) refuel();
#define OWN(Type, slot) as<Type>(heap.own(slot, shapes[pc->e]))
#define INTEGER(name, operation) name: { \
    Word result; \
    if (RARE(operation(B, C, &result))) overflowed(B, C); \
    A = result; \
  } NEXT
#define REAL(name, sign) name: { \
    const double result = real_of(B) sign real_of(C); \
    if (RARE(!std::isfinite(result))) check_real(real_of(B), real_of(C)); \
    A = from_real(result); \
  } NEXT
#define COUNT(name, relation) name: { \
    Word next; \
    if (RARE(__builtin_add_overflow(A, C, &next))) NEXT \
    A = next; \
    STEP \
    JUMP_IF(next relation B) \
  }
// The item's position, in a list that is not null.
#define POSITION(list, index) const std::size_t at = offset(index, pc->first) < (list)->items.size \
    ? offset(index, pc->first) : position_outside(word_of(list), index);
// NOLINTEND(bugprone-macro-parentheses)

void Machine::execute() {
  static const void* const kLabels[] = {
#define CODE(name) &&name,  // NOLINT(bugprone-macro-parentheses)
#include "interpreter/codes.inc"
#undef CODE
  };
  Heap& heap = host_.heap;
  const Shape* const shapes = image_.shapes.data();
  const Procedure* const procedures = image_.procedures.data();
  const Procedure* callee = nullptr;
  const Instruction* pc = at_;
  Word* r = stack_.data() + paused_frame_;
  if (!std::exchange(is_paused_, false)) {
    r = make_room(nullptr, procedures[ir::kMain]);
    std::ranges::copy(procedures[ir::kMain].image, r);
  }
  GO(pc)

move: A = B; NEXT
retain: A = vm::retain(B); NEXT
drop: heap.release(A); NEXT
store: heap.replace(A, B); NEXT
text:
  if (RARE(texts_[pc->b] == 0)) texts_[pc->b] = heap.make_text(*image_.texts[pc->b]);
  A = texts_[pc->b]; NEXT
get_global: A = stack_[pc->b]; NEXT
set_global: stack_[pc->a] = B; NEXT
store_global: heap.replace(stack_[pc->a], B); NEXT
check_set: if (RARE(A == 0)) warn_unset(pc->b); NEXT

INTEGER(add, __builtin_add_overflow)
INTEGER(subtract, __builtin_sub_overflow)
INTEGER(multiply, __builtin_mul_overflow)
negate: {
  Word result;
  if (RARE(__builtin_sub_overflow(0, B, &result))) overflowed(0, B);
  A = result;
} NEXT
quotient: if (RARE(C <= 0)) goto routine; A = vm::quotient(B, C); NEXT
remainder: if (RARE(C <= 0)) goto routine; A = rest(B, C); NEXT
floor_quotient: if (RARE(C <= 0 || B < 0)) goto routine; A = vm::quotient(B, C); NEXT
modulo: if (RARE(C <= 0 || B < 0)) goto routine; A = rest(B, C); NEXT
bit_and: A = B & C; NEXT
bit_or: A = B | C; NEXT
bit_xor: A = B ^ C; NEXT
shift_left:
  if (RARE((C & ~63) != 0 || (B << (C & 63)) >> (C & 63) != B)) bad_shift(B, C);
  A = B << (C & 63); NEXT
shift_right: if (RARE((C & ~63) != 0)) bad_shift(B, C); A = B >> (C & 63); NEXT
least: A = std::min(B, C); NEXT
greatest: A = std::max(B, C); NEXT
REAL(add_real, +)
REAL(subtract_real, -)
REAL(multiply_real, *)
divide_real: {
  const double result = real_of(B) / real_of(C);
  if (RARE(!std::isfinite(result))) goto routine;
  A = from_real(result);
} NEXT
negate_real: A = from_real(-real_of(B)); NEXT
to_real: A = from_real(static_cast<double>(B)); NEXT
to_byte: A = ((B & 255) ^ 128) - 128; NEXT
to_truth: A = B != 0; NEXT

loop: STEP
jump: GO(pc + pc->d)
jump_if: JUMP_IF(A != 0)
jump_unless: JUMP_IF(A == 0)
jump_equal: JUMP_IF(A == B)
jump_unequal: JUMP_IF(A != B)
jump_less: JUMP_IF(A < B)
jump_at_most: JUMP_IF(A <= B)
loop_less: STEP JUMP_IF(A < B)
loop_at_most: STEP JUMP_IF(A <= B)
loop_unequal: STEP JUMP_IF(A != B)
jump_real: JUMP_IF((outcome(real_of(A), real_of(B)) & pc->c) != 0)
jump_text:
jump_compare: {
  const int order = pc->code == Code::jump_compare ? compare(*pc->shape, A, B)
                    : A == B || same_text(heap, string_of(A), string_of(B)) ? 0 : 1;
  if ((pc->e & 1) != 0) heap.release(A);
  if ((pc->e & 2) != 0) heap.release(B);
  JUMP_IF(((order < 0 ? kBelow : order > 0 ? kAbove : kSame) & pc->c) != 0)
}
leave_count:
  if (pc->e <= kStopsShort && C > 0) JUMP_IF(A > B || (A == B && pc->e == kStopsShort))
  JUMP_IF(leaves_count(A, B, C, pc->e))
COUNT(count_up, <=)
COUNT(count_before, <)
COUNT(count_down, >=)

call_method:
  if (RARE(A == 0)) null_reference();
  callee = &procedures[image_.methods[as(A)->shape->definition][pc->b]];
  goto enter;
call:
  callee = &procedures[pc->b];
enter: {
  STEP
  r += pc->a;
  if (RARE(depth_ == calls_.size() || callee->registers > stack_.data() + stack_.size() - r))
    r = make_room(r, *callee);
  calls_[depth_++] = pc;
  Word* slot = r + callee->parameters;
  for (const Word word : callee->image) *slot++ = word;
} GO(image_.code.data() + callee->entry)
leave: {
  const Word result = A;
  for (const int counted : procedures[pc->b].counted) heap.release(r[counted]);
  r[0] = result;
  pc = calls_[--depth_];
  r -= pc->a;
} NEXT
halt: return;
mark: if (site().span.line != ir::kNoLine) ran_[site().span.line] = true; NEXT
watch:
  if (!watcher_->tell(*pc, site(), r - stack_.data())) NEXT
  ++at_;
  paused_frame_ = r - stack_.data();
  is_paused_ = true;
  return;
no_result: end_without_result(); NEXT
missing: untranslated();

get_item: {
  const std::uint64_t at = offset(C, pc->first);
  A = RARE(at >= vm::list_size(B)) ? item_outside(B, C) : as<List>(B)->items.word(at);
} NEXT
get_item_field: {
  const std::uint64_t at = offset(C, pc->first);
  if (RARE(at >= vm::list_size(B))) goto get_item;
  const Word record = A = as<List>(B)->items.word(at);
  ++pc;
  A = field_of(record, pc->c);
} NEXT
get_narrow: {
  const std::uint64_t at = offset(C, pc->first);
  A = RARE(at >= vm::list_size(B)) ? item_outside(B, C)
                                   : static_cast<signed char>(as<List>(B)->items.data[at]);
} NEXT
get_byte:
  A = RARE(offset(C, 0) >= string_of(B).size()) ? byte_outside(B, C)
                                                : static_cast<signed char>(string_of(B)[C]); NEXT
get_field: A = field_of(B, pc->c); NEXT
get_member: if (RARE(B == 0)) null_reference(); A = as<Record>(B)->fields[pc->c]; NEXT
get_entry: A = OWN(Table, B)->entry(heap, C, D); NEXT

set_item: { List* list = OWN(List, A); POSITION(list, B) list->items.set_word(at, C); } NEXT
set_narrow: { List* list = OWN(List, A); POSITION(list, B) list->items.data[at] = char(C); } NEXT
store_item: {
  List* list = OWN(List, A);
  POSITION(list, B)
  const Word old = list->items.word(at);
  list->items.set_word(at, C);
  heap.release(old);
} NEXT
set_byte: {
  Text* text = OWN(Text, A);
  text->script = Text::Script::unknown;
  RARE(offset(B, 0) >= text->bytes.size()) ? set_byte_outside(A, B, C) : void(text->bytes[B] = char(C));
} NEXT
set_item_field: { List* list = OWN(List, B); POSITION(list, C) A = heap.own_item(*list, at); }
  at_ = ++pc;
set_field: put(heap, OWN(Record, A)->fields[pc->b], C, pc->d != 0); NEXT
set_member: if (RARE(A == 0)) null_reference(); put(heap, as<Record>(A)->fields[pc->b], C, pc->d != 0); NEXT
set_entry: put(heap, OWN(Table, A)->entry(heap, B, 0), C, pc->d != 0); NEXT

own: heap.own(A, shapes[pc->e]); NEXT
own_global: A = heap.own(stack_[pc->b], shapes[pc->e]); NEXT
own_item: { List* list = OWN(List, B); POSITION(list, C) A = heap.own_item(*list, at); } NEXT
own_field: A = heap.own(OWN(Record, B)->fields[pc->c], *shapes[pc->e].parts[pc->c]); NEXT
own_member:
  if (RARE(B == 0)) null_reference();
  A = heap.own(as<Record>(B)->fields[pc->c], *shapes[pc->e].parts[pc->c]); NEXT
own_entry: A = heap.own(OWN(Table, B)->entry(heap, C, D), shapes[pc->e].item()); NEXT
reach: reach(heap.own(A, shapes[pc->e]), B, C); NEXT
end_index: A = end_index(B, pc->c != 0); NEXT

new_cell: {
  auto* cell = heap.make<Place>(kPlaceShape);
  cell->value = B;
  cell->held = pc->shape;
  A = word_of(cell);
} NEXT
new_place: A = new_place(B, shapes[pc->e], C); NEXT
get_place: A = RARE(B == 0 || as<Place>(B)->held == nullptr) ? get_place(B) : as<Place>(B)->value; NEXT
set_place:
  if (RARE(A == 0 || as<Place>(A)->held == nullptr)) set_place(A, B);
  else put(heap, as<Place>(A)->value, B, as<Place>(A)->held->counted());
  NEXT
own_place:
  A = RARE(B == 0 || as<Place>(B)->held == nullptr) ? own_place(B)
                                                    : heap.own(as<Place>(B)->value, shapes[pc->e]); NEXT

new_record: A = word_of(heap.make_record(*pc->shape)); NEXT
put_field: as<Record>(A)->fields[pc->b] = C; NEXT
push: {
  List* list = OWN(List, A);
  if (RARE(list->items.size == list->items.capacity || list->items.spare != 0)) heap.push(*list, B);
  else list->put(list->items.size++, B);
} NEXT
append_text: heap.append(*OWN(Text, A), B); NEXT
append_byte: {
  Text* text = OWN(Text, A);
  if (RARE(text->bytes.size() == text->bytes.capacity())) heap.reserve(*text, text->bytes.size() + 1);
  text->bytes.push_back(static_cast<char>(B));
  text->script = Text::Script::unknown;
} NEXT
list_size: A = static_cast<Word>(vm::list_size(B)); NEXT
text_length: if (RARE(B != 0 && !is_ascii(B))) goto routine;
byte_size: A = std::ssize(string_of(B)); NEXT
character_at:
  if (RARE(!is_ascii(B) || offset(C, 0) >= string_of(B).size())) goto routine;
  A = vm::retain(heap.character(string_of(B)[C])); NEXT
substring:
  if (D == 1) goto character_at;
  if (RARE(!is_ascii(B) || (C | D) < 0 || D > std::ssize(string_of(B)) - C)) goto routine;
  heap.need(D);
  A = heap.make_text(string_of(B).substr(C, D)); NEXT
test_substring: if (RARE(D != 1)) goto substring;
test_character: {
  if (RARE(!is_ascii(B) || offset(C, 0) >= string_of(B).size())) goto routine;
  const bool same = static_cast<unsigned char>(string_of(B)[C]) == pc[1].first;
  pc += 2;
  JUMP_IF(same == (pc->c == kSame))
}
has_key: A = B != 0 && as<Table>(B)->find(C) != nullptr; NEXT
look_up: {
  const Table::Slot* slot = B != 0 ? as<Table>(B)->find(C) : nullptr;
  if (RARE(slot == nullptr)) goto routine;
  A = vm::retain(as(B)->shape->item(), slot->value);
} NEXT
write_integer: host_.write_integer(A); NEXT
write_text: host_.write(string_of(A)); NEXT
write_byte: { const char byte = static_cast<char>(A); host_.write({&byte, 1}); } NEXT
routine:
  frame_ = r;
  A = pc->routine({host_, *site().node, {B, C, D, r[pc->e]}});
  frame_ = nullptr;
  NEXT
}
// clang-format on

}  // namespace nlpt::vm
