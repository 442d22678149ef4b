// A C++ type, as written or as worked out for an expression.
//
//   map<string, int>  ->  {"map", {{"string"}, {"int"}}}
//   int a[5]          ->  {"[]", {{"int"}}}          int* p  ->  {"*", {{"int"}}}
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace nlpt {

struct Type {
  std::string name;             // "long long int", "vector"; empty when unknown.
  std::vector<Type> arguments;  // A constant argument, as in bitset<32>, is a name.
  std::string member;           // "iterator" in set<int>::iterator.

  static Type pointer_to(Type element) { return {"*", {std::move(element)}}; }

  bool known() const { return !name.empty() && name != "auto"; }
  bool is(std::string_view wanted) const { return name == wanted && member.empty(); }
  bool is_void() const { return is("void"); }
  bool is_string() const { return is("string"); }
  bool is_character() const { return name.ends_with("char"); }
  bool is_real() const { return rank() >= kFloatRank; }
  bool is_integer() const { return rank() > 0 && !is_real(); }  // Includes bool and char.
  bool is_number() const { return rank() > 0; }
  bool is_array_or_pointer() const { return is("[]") || is("*"); }

  // An arithmetic type's place in the usual conversions; 0 for any other.
  int rank() const;
  static constexpr int kIntRank = 4;
  static constexpr int kFloatRank = 10;

  // Unknown where there is none.
  const Type& argument(std::size_t index) const;

  bool operator==(const Type&) const = default;
};

// One spelling for each type: `long long int` becomes `long long`.
Type normalised(Type type);

}  // namespace nlpt
