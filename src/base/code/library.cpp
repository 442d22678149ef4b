#include "code/library.h"

#include <array>
#include <unordered_map>
#include <unordered_set>

#include "text/words.h"

namespace nlpt {
namespace {

using enum LibraryName::Role;

struct Row {
  std::string_view names;
  LibraryName entry;
};

// clang-format off
constexpr auto kRows = std::to_array<Row>({
    {"true false", {"", value, "bool", "", false}},
    {"nullptr", {"", value, "", "", false}},
    {"static_cast", {"", function, "", ".", false}},
    {"__builtin_popcount __builtin_popcountll __builtin_ctz __builtin_ctzll __builtin_clz "
     "__builtin_clzll __builtin_parity __builtin_ffs", {"", function, "int", "i", false}},

    {"cin", {"iostream", value, "istream", "", true}},
    {"cout cerr", {"iostream", value, "ostream", "", true}},
    {"endl flush fixed scientific showpoint boolalpha hex dec oct uppercase left right ws noskipws",
     {"iostream", value, "manipulator", "", true}},
    {"ios ios_base istream ostream streamsize", {"iostream", plain_type, "", "", true}},
    {"setprecision setw setfill setiosflags", {"iomanip", function, "manipulator", ".", true}},
    {"stringstream istringstream ostringstream", {"sstream", plain_type, "", "", true}},
    {"ifstream ofstream fstream", {"fstream", plain_type, "", "", true}},
    {"locale", {"locale", plain_type, "", "", true}},

    {"string", {"string", plain_type, "", "", true}},
    {"getline", {"string", function, "istream", ".s|n", true}},
    {"to_string", {"string", function, "string", "n", true}},
    {"stoi", {"string", function, "int", "s|..", true}},
    {"stoll stol", {"string", function, "long long", "s|..", true}},
    {"stod stof stold", {"string", function, "double", "s", true}},

    {"vector", {"vector", class_template, "", "", true}},
    {"array", {"array", class_template, "", "", true}},
    {"deque", {"deque", class_template, "", "", true}},
    {"list", {"list", class_template, "", "", true}},
    {"map multimap", {"map", class_template, "", "", true}},
    {"set multiset", {"set", class_template, "", "", true}},
    {"unordered_map", {"unordered_map", class_template, "", "", true}},
    {"unordered_set", {"unordered_set", class_template, "", "", true}},
    {"stack", {"stack", class_template, "", "", true}},
    {"queue priority_queue", {"queue", class_template, "", "", true}},
    {"bitset", {"bitset", class_template, "", "", true}},
    {"complex", {"complex", class_template, "", "", true}},
    {"pair", {"utility", class_template, "", "", true}},
    {"make_pair", {"utility", function, "", "..", true}},
    {"swap", {"utility", function, "void", "..", true}},
    {"tuple", {"tuple", class_template, "", "", true}},
    {"make_tuple tie", {"tuple", function, "", ".|.....", true}},
    {"greater less", {"functional", class_template, "", "", true}},
    {"numeric_limits", {"limits", class_template, "", "", true}},
    {"begin end", {"iterator", function, "", ".", true}},
    {"size", {"iterator", function, "size_t", ".", true}},
    {"next prev", {"iterator", function, "=", "p|i", true}},
    {"advance", {"iterator", function, "void", "pi", true}},
    {"distance", {"iterator", function, "long", "pp", true}},
    {"back_inserter", {"iterator", function, "", ".", true}},

    {"min max", {"algorithm", function, "+", ".|.f", true}},
    {"sort stable_sort make_heap push_heap pop_heap", {"algorithm", function, "void", "pp|f", true}},
    {"reverse", {"algorithm", function, "void", "pp", true}},
    {"fill for_each", {"algorithm", function, "void", "pp.", true}},
    {"fill_n", {"algorithm", function, "=", "pn.", true}},
    {"replace", {"algorithm", function, "void", "pp..", true}},
    {"rotate nth_element partial_sort", {"algorithm", function, "void", "ppp|.", true}},
    {"min_element max_element unique", {"algorithm", function, "=", "pp|f", true}},
    {"find find_if remove remove_if lower_bound upper_bound", {"algorithm", function, "=", "pp.|f", true}},
    {"count count_if", {"algorithm", function, "long", "pp.", true}},
    {"binary_search all_of any_of none_of equal", {"algorithm", function, "bool", "pp.|f", true}},
    {"next_permutation prev_permutation is_sorted", {"algorithm", function, "bool", "pp|f", true}},
    {"copy reverse_copy transform merge set_intersection set_union set_difference",
     {"algorithm", function, "", "pp.|...", true}},
    {"__gcd", {"algorithm", function, "+", "ii", true}},
    {"gcd lcm", {"numeric", function, "+", "ii", true}},
    {"accumulate", {"numeric", function, "", "pp.|.", true}},
    {"iota partial_sum", {"numeric", function, "void", "pp.", true}},

    {"abs", {"cmath", function, "+", "n", true}},
    {"sqrt cbrt exp log log2 log10 sin cos tan asin acos atan ceil floor round trunc fabs",
     {"cmath", function, "double", "n", true}},
    {"pow hypot atan2 fmod fmax fmin", {"cmath", function, "double", "nn", true}},
    {"sqrtl ceill floorl roundl logl fabsl acosl", {"cmath", function, "long double", "n", false}},
    {"powl", {"cmath", function, "long double", "nn", false}},
    {"llround lround", {"cmath", function, "long long", "n", true}},
    {"M_PI INFINITY", {"cmath", value, "double", "", false}},
    {"llabs labs", {"cstdlib", function, "long long", "n", true}},
    {"atoi", {"cstdlib", function, "int", "c", true}},
    {"atoll atol", {"cstdlib", function, "long long", "c", true}},
    {"atof", {"cstdlib", function, "double", "c", true}},
    {"rand", {"cstdlib", function, "int", "", true}},
    {"exit srand", {"cstdlib", function, "void", "n", true}},
    {"malloc calloc", {"cstdlib", function, "", "n|n", true}},
    {"free", {"cstdlib", function, "void", "p", true}},
    {"qsort", {"cstdlib", function, "void", "pnn.", true}},
    {"RAND_MAX EXIT_SUCCESS", {"cstdlib", value, "int", "", false}},
    {"NULL", {"cstddef", value, "", "", false}},
    {"size_t", {"cstddef", plain_type, "", "", true}},
    {"int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t", {"cstdint", plain_type, "", "", true}},
    {"INT32_MAX INT32_MIN INT16_MAX", {"cstdint", value, "int", "", false}},
    {"INT64_MAX INT64_MIN", {"cstdint", value, "long", "", false}},
    {"INT_MAX INT_MIN SHRT_MAX CHAR_MAX", {"climits", value, "int", "", false}},
    {"UINT_MAX", {"climits", value, "unsigned", "", false}},
    {"LONG_MAX LONG_MIN", {"climits", value, "long", "", false}},
    {"LLONG_MAX LLONG_MIN LONG_LONG_MAX LONG_LONG_MIN", {"climits", value, "long long", "", false}},
    {"ULLONG_MAX", {"climits", value, "unsigned long long", "", false}},
    {"DBL_MAX DBL_MIN DBL_EPSILON FLT_MAX", {"cfloat", value, "double", "", false}},
    {"isdigit isalpha isalnum isupper islower isspace ispunct toupper tolower", {"cctype", function, "int", "i", false}},
    {"towupper towlower", {"cwctype", function, "int", "i", false}},
    {"strlen", {"cstring", function, "size_t", "c", true}},
    {"strcmp strncmp", {"cstring", function, "int", "cc|n", true}},
    {"strcpy strcat strncpy strncat strstr strtok", {"cstring", function, "=", "cc|n", true}},
    {"strchr", {"cstring", function, "=", "ci", true}},
    {"memset", {"cstring", function, "void", "pnn", true}},
    {"memcpy memmove memcmp", {"cstring", function, "", "ppn", true}},
    {"getchar", {"cstdio", function, "int", "", true}},
    {"putchar", {"cstdio", function, "int", "n", true}},
    {"puts", {"cstdio", function, "int", "c", true}},
    {"printf scanf sprintf sscanf", {"cstdio", function, "int", "c|........", true}},
    {"getc fgetc fflush feof", {"cstdio", function, "int", ".", true}},
    {"freopen fopen fclose", {"cstdio", function, "", ".|..", true}},
    {"fgets", {"cstdio", function, "=", "cn.", true}},
    {"ungetc putc fputs", {"cstdio", function, "int", "..", true}},
    {"stdin stdout stderr", {"cstdio", value, "", "", false}},
    {"EOF", {"cstdio", value, "int", "", false}},
    {"assert", {"cassert", function, "void", ".", false}},
    {"time", {"ctime", function, "long", ".", true}},
    {"clock", {"ctime", function, "long", "", true}},
    {"clock_t time_t", {"ctime", plain_type, "", "", true}},
    {"CLOCKS_PER_SEC", {"ctime", value, "long", "", false}},
});
// clang-format on

constexpr std::string_view kReserved =
    "alignas alignof asm bitand bitor case catch class compl concept const_cast constexpr "
    "decltype default delete dynamic_cast enum explicit export extern friend inline mutable "
    "namespace new noexcept not_eq operator private protected public register requires static "
    "struct switch template this throw try typedef typeid typename typeof union using virtual "
    "volatile true false nullptr std errno assert stdin stdout stderr linux unix NULL EOF NAN "
    "INFINITY BUFSIZ RAND_MAX M_PI M_E INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX "
    "LLONG_MIN CHAR_MAX CHAR_MIN SIZE_MAX MAX_INPUT LINE_MAX NAME_MAX PATH_MAX EDOM ERANGE";

constexpr std::string_view kGlobal =
    "y0 y1 yn j0 j1 jn gamma lgamma tgamma erf erfc exp exp2 exp10 expm1 log log2 log10 log1p "
    "logb logf logl pow powf powl sqrt sqrtl cbrt sin cos tan sinh cosh tanh asin acos atan atan2 "
    "hypot ceil ceill floor floorl round roundl trunc rint fabs fabsl fmod fmax fmin fdim fma "
    "modf frexp ldexp nan finite drem scalb remainder signgam fadd fsub fmul fdiv dadd abs labs "
    "llabs div ldiv rand srand random free malloc calloc exit abort system atoi atol atof qsort "
    "bsearch index rindex ffs bzero bcopy strlen strcmp strcpy strcat strstr strchr memset memcpy "
    "basename time clock tm timezone daylight difftime ctime remove rename puts gets getc putc "
    "getchar putchar getline getw putw printf scanf select signal raise kill read write open "
    "close link pipe dup sleep pause nice access sync alarm fork wait crypt swab isdigit isalpha "
    "isalnum isupper islower isspace ispunct isblank isprint isgraph isascii toupper tolower "
    "toascii size_t uint ulong ushort key_t id_t FILE";

std::unordered_set<std::string_view> set_of(std::string_view names) {
  const std::vector<std::string_view> words = split_words(names);
  return {words.begin(), words.end()};
}

}  // namespace

const LibraryName* find_in_library(std::string_view name) {
  static const auto table = [] {
    std::unordered_map<std::string_view, const LibraryName*> entries;
    for (const Row& row : kRows) {
      for (const std::string_view word : split_words(row.names)) entries[word] = &row.entry;
    }
    return entries;
  }();
  const auto found = table.find(name);
  return found == table.end() ? nullptr : found->second;
}

bool is_reserved(std::string_view name) {
  static const auto names = set_of(kReserved);
  return names.contains(name);
}

bool is_taken_globally(std::string_view name) {
  static const auto names = set_of(kGlobal);
  return names.contains(name);
}

}  // namespace nlpt
