#include <map>
#include <random>
#include <set>

#include "interpreter/builder.h"
#include "interpreter/routines.h"

namespace nlpt {
namespace {

TEST(InterpreterRoutines, EachRowHasARoutineOrIsCompiledInLine) {
  const std::set<Op> in_line = {Op::add,     Op::subtract, Op::multiply,    Op::negate,
                                Op::bit_and, Op::bit_or,   Op::xor_,        Op::shift_left,
                                Op::append,  Op::clear,    Op::shift_right, Op::top,
                                Op::front,   Op::back,     Op::copy};
  const std::set<std::pair<Op, Kind>> also = {
      {Op::min, Kind::integer}, {Op::max, Kind::integer}, {Op::length, Kind::bytes}};
  for (const ir::Operation& row : ir::operations()) {
    if (row.how == ir::Operation::How::rewrite || in_line.contains(row.op)) continue;
    for (const Kind kind :
         row.operands.empty() ? std::vector{Kind::nothing} : row.operands[0].kinds)
      EXPECT_TRUE(also.contains({row.op, kind}) || vm::routine_for(row.id, kind) != nullptr)
          << name_of(row.op) << ": " << row.signature;
  }
}

TEST_F(Interpreter, RecursesAndCounts) {
  const Node k = variable("k", kInteger);
  const Node i = variable("i", kInteger);
  const auto fib = [&](const Node& of) { return make(Op::call_function, {of}, kInteger, 1); };
  function(
      {k}, kInteger,
      {make(Op::branch, {test(Op::less, k, n(2)), block({make(Op::return_, {k})})}),
       make(Op::return_,
            {op(Op::add, {fib(op(Op::subtract, {k, n(1)})), fib(op(Op::subtract, {k, n(2)}))})})});
  EXPECT_EQ(run({count(i, n(5), n(10), {print({fib(i)})})}), "5 8 13 21 34 55 ");
}

TEST_F(Interpreter, ACopyDoesNotSeeLaterChanges) {
  const TypeId row = type(Kind::list, {kInteger});
  const Node a = variable("a", type(Kind::list, {row}));
  const Node b = variable("b", a.type);
  const Node grid = make(Op::new_list, {n(2), make(Op::new_list, {n(2), n(0)}, row)}, a.type);
  EXPECT_EQ(run({define(a, {grid}), assign(at(at(a, n(0)), n(1)), n(7)), define(b, {a}),
                 update(at(at(b, n(0)), n(1)), Op::add, n(1)), print_all(at(a, n(0))),
                 print_all(at(a, n(1))), print_all(at(b, n(0)))}),
            "0 7 0 0 0 8 ");
}

TEST_F(Interpreter, AReferenceChangesOnlyItsOwnPlace) {
  const Node a = global("a", type(Kind::list, {kInteger}));
  const Node b = global("b", a.type);
  const Node x = variable("x", kInteger, true);
  const int f = function({x}, 0, {assign(b, a), assign(x, n(9))});
  EXPECT_EQ(run({assign(a, list(kInteger, {n(1), n(2)})),
                 make(Op::call_function, {at(a, n(1))}, 0, f), print_all(a), print_all(b)}),
            "1 9 1 2 ");
}

TEST_F(Interpreter, AnOperandOutlivesACallThatReplacesIt) {
  const Node s = global("s", kText);
  const int f = function({}, kText, {assign(s, t("new")), make(Op::return_, {t("!")})});
  EXPECT_EQ(
      run({assign(s, op(Op::repeat, {t("old"), n(9)})),
           print(
               {op(Op::length, {op(Op::concat, {s, make(Op::call_function, {}, kText, f)})}), s})}),
      "28 new ");
}

TEST_F(Interpreter, OnlyCppsOwnUpdateReadsItsPlaceLast) {
  const Node total = global("total", kInteger);
  const int f = function({}, kInteger, {assign(total, n(10)), make(Op::return_, {n(1)})});
  const Nodes code = {update(total, Op::add, make(Op::call_function, {}, kInteger, f)),
                      print({total})};
  EXPECT_EQ(run(code), "1 ");
  program.checked = false;
  EXPECT_EQ(run(code), "11 ");
}

TEST_F(Interpreter, APointerOutlivesItsVariableButNotItsItem) {
  const Node x = variable("x", kInteger);
  const Node a = variable("a", type(Kind::list, {kInteger}));
  const Node p = variable("p", address(x).type);
  const int f = function({}, p.type, {define(x, {n(4)}), make(Op::return_, {address(x)})});
  EXPECT_EQ(run({define(p, {make(Op::call_function, {}, p.type, f)}), print({pointee(p)}),
                 define(a, {list(kInteger, {n(1), n(2)})}), assign(p, address(at(a, n(1)))),
                 op(Op::resize, {a, n(1000)}), print({pointee(p)}), op(Op::clear, {a}),
                 print({pointee(p)})}),
            "4 2 8: p refers to item 1 of something that now is empty");
}

TEST_F(Interpreter, ALoopSeesChangesToItsListAndCanMakeThem) {
  const Node a = variable("a", type(Kind::list, {kInteger}));
  const Node x = variable("x", kInteger, true);
  const Node y = variable("y", kInteger);
  EXPECT_EQ(run({define(a, {list(kInteger, {n(1), n(2), n(3)})}),
                 each(x, a, {update(x, Op::multiply, n(10))}),
                 each(y, a, {print({y}), op(Op::pop_back, {a})})}),
            "10 20 ");
}

TEST_F(Interpreter, AppendsInPlaceAndCountsCharacters) {
  const Node s = variable("s", kText);
  const Node i = variable("i", kInteger);
  environment.steps = 300000;
  EXPECT_EQ(run({define(s), count(i, n(1), n(100000), {assign(s, op(Op::concat, {s, t("ab")}))}),
                 print({op(Op::length, {s}), op(Op::slice, {s, n(1), n(3)})}),
                 update(s, Op::concat, t("é")),
                 print({op(Op::length, {s}), op(Op::character_at, {s, n(200000)}),
                        op(Op::upper, {t("aé")}), op(Op::upper, {t("a1")})})}),
            "200000 bab 200001 é AÉ A1 ");
}

TEST_F(Interpreter, ListsOfTextsKeepTheirItemsThroughAlgorithms) {
  const Node a = variable("a", type(Kind::list, {kText}));
  EXPECT_EQ(run({define(a, {op(Op::split, {t("pear fig apple fig kiwi")})}),
                 op(Op::remove_all, {a, at(a, n(1))}), op(Op::insert_at, {a, n(1), at(a, n(2))}),
                 print_all(op(Op::sorted, {a})), print({op(Op::pop_front, {a})}),
                 assign(a, op(Op::concat, {a, a})),
                 print({op(Op::join, {op(Op::reversed, {a}), t("-")})})}),
            "apple kiwi kiwi pear pear kiwi-apple-kiwi-kiwi-apple-kiwi ");
}

TEST_F(Interpreter, StacksQueuesAndHeapsGiveUpItemsInTheirOrder) {
  const std::tuple<Kind, Op, std::string> cases[] = {{Kind::stack, Op::pop, "1 2 3 "},
                                                     {Kind::queue, Op::pop_front, "2 3 1 "},
                                                     {Kind::max_heap, Op::pop, "3 2 1 "},
                                                     {Kind::heap, Op::pop_front, "1 2 3 "}};
  for (const auto& [kind, taking, expected] : cases) {
    const Node c = variable("c", type(kind, {kInteger}));
    const Nodes items = kind == Kind::stack ? Nodes{n(3), n(2), n(1)} : Nodes{n(2), n(3), n(1)};
    EXPECT_EQ(
        run({define(c, {make(Op::make, items, c.type)}), forever({print({op(taking, {c})})})}),
        expected + "2: c is empty, so it has no item");
  }
}

TEST_F(Interpreter, MapsAndHeapsAgreeWithTheStandardLibrary) {
  const Node map = variable("map", type(Kind::map, {kText, kInteger}));
  const Node heap = variable("heap", type(Kind::heap, {kInteger}));
  std::map<std::string, int> counts;
  std::multiset<int> bag = {0};
  Nodes code = {define(map), define(heap), op(Op::append, {heap, n(0)}), op(Op::min, {heap})};
  std::mt19937 random(1);
  for (int turn = 0; turn < 600; ++turn) {
    const int key = static_cast<int>(random() % 70);
    const std::string name = std::to_string(key);
    if (random() % 3 == 0) {
      code.insert(code.end(), {op(Op::remove, {map, t(name)}), op(Op::remove, {heap, n(key)})});
      counts.erase(name);
      if (bag.contains(key)) bag.erase(bag.find(key));
    } else {
      code.insert(code.end(),
                  {update(at(map, t(name)), Op::add, n(1)), op(Op::append, {heap, n(key)})});
      ++counts[name];
      bag.insert(key);
    }
  }
  const Node pair = variable("pair", type(Kind::tuple, {kText, kInteger}));
  code.push_back(each(
      pair, map, {print({make(Op::part, {pair}, kText, 0), make(Op::part, {pair}, kInteger, 1)})}));
  code.insert(code.end(), {print_all(heap), print({op(Op::max, {heap})})});
  std::string expected;
  for (const auto& [name, times] : counts) expected += name + ' ' + std::to_string(times) + ' ';
  for (const int key : bag) expected += std::to_string(key) + ' ';
  EXPECT_EQ(run(code), expected + std::to_string(*bag.rbegin()) + ' ');
}

TEST_F(Interpreter, ASetOfNearAndFarIntegersAgreesWithTheStandardLibrary) {
  const Node set = variable("set", type(Kind::set, {kInteger}));
  std::set<std::int64_t> kept;
  Nodes code = {define(set)};
  std::string expected;
  std::mt19937 random(1);
  for (int turn = 0; turn < 900; ++turn) {
    const std::int64_t near = static_cast<std::int64_t>(random() % 60) - 30;
    const std::int64_t key = near * (std::int64_t{1} << (random() % 3 * 20));
    if (random() % 3 == 0) {
      code.push_back(op(Op::remove, {set, n(key)}));
      kept.erase(key);
    } else {
      code.push_back(op(Op::append, {set, n(key)}));
      kept.insert(key);
    }
    code.push_back(print({op(Op::count, {set, n(near)})}));
    expected += kept.contains(near) ? "1 " : "0 ";
  }
  code.push_back(print_all(set));
  for (const std::int64_t key : kept) expected += std::to_string(key) + ' ';
  EXPECT_EQ(run(code), expected);
}

TEST_F(Interpreter, AMethodIsItsObjectsOwn) {
  const TypeId parent = record(Kind::reference, {{"legs", kInteger, n(4)}});
  const TypeId child = record(Kind::reference, {{"legs", kInteger, n(2)}}, 0);
  const Node one = variable("this", parent);
  const Node other = variable("this", child);
  const int base = function({one}, 0, {print({t("beast"), field(one, 0)})});
  const int own = function({other}, 0, {print({t("bird"), field(other, 0)})});
  program.functions[base].owner = 0;
  program.functions[own].owner = 1;
  program.functions[own].overrides = base;
  const Node pet = variable("pet", parent);
  const Node speak = make(Op::call_method, {pet}, 0, base);
  EXPECT_EQ(run({define(pet, {make(Op::new_object, {}, parent)}), speak,
                 assign(pet, make(Op::cast, {make(Op::new_object, {}, child)}, parent)), speak,
                 assign(pet, make(Op::null, {}, parent)), speak}),
            "beast 4 bird 2 6: pet is null: it refers to nothing");
}

TEST_F(Interpreter, FreesALongChainAndACycle) {
  const TypeId link = record(Kind::reference, {});
  program.records[0].fields.push_back({"next", link});
  const Node head = variable("head", link);
  const Node made = variable("made", link);
  const Node i = variable("i", kInteger);
  const Node chain = count(i, n(1), n(300000),
                           {assign(made, make(Op::new_object, {}, link)),
                            assign(field(made, 0), head), assign(head, made)});
  environment.memory_bytes = 25 << 20;  // For one chain, but not for two.
  EXPECT_EQ(
      run({define(head), define(made), chain, assign(field(head, 0), head), chain, print({n(1)})}),
      "1 ");
}

}  // namespace
}  // namespace nlpt
