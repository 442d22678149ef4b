#include <gmock/gmock.h>

#include <random>

#include "text/files.h"
#include "text/lexer.h"
#include "text/line_reader.h"
#include "text/words.h"

namespace nlpt {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<std::string> texts(const std::vector<Token>& tokens) {
  std::vector<std::string> result;
  result.reserve(tokens.size());
  for (const Token& token : tokens) result.push_back(token.text);
  return result;
}

std::vector<std::string> lines_of(LineReader reader) {
  std::vector<std::string> lines;
  while (auto line = reader.next()) lines.push_back(*line);
  return lines;
}

std::vector<std::string> lines_of(std::string_view bytes) {
  return lines_of(LineReader::of_text("f.txt", bytes));
}

TEST(Lexer, KeepsLiteralsNamesAndContractionsWhole) {
  EXPECT_THAT(texts(lex_pseudocode(R"(don't print "a b" or '\n' if max_val)")),
              ElementsAre("don't", "print", "\"a b\"", "or", R"('\n')", "if", "max_val"));
}

TEST(Lexer, SplitsExpressionsButNotExponents) {
  EXPECT_THAT(texts(lex_pseudocode("a[i+1]=1e9+7-1e-6")),
              ElementsAre("a", "[", "i", "+", "1", "]", "=", "1e9", "+", "7", "-", "1e-6"));
  EXPECT_THAT(texts(lex_cpp("0x1e+2")), ElementsAre("0x1e", "+", "2"));
}

TEST(Lexer, TellsAFullStopAndARangeFromADecimalPoint) {
  EXPECT_THAT(texts(lex_pseudocode("1..n by 0.5 to 3.")),
              ElementsAre("1", "..", "n", "by", "0.5", "to", "3", "."));
}

TEST(Lexer, TellsAnArrowFromLessThanMinus) {
  EXPECT_THAT(texts(lex_pseudocode("x<-1")), ElementsAre("x", "<-", "1"));
  EXPECT_THAT(texts(lex_pseudocode("if x<-1")), ElementsAre("if", "x", "<", "-", "1"));
}

TEST(Lexer, SpellsTypographicMarksInAsciiAndKeepsTheirSpans) {
  const std::vector<Token> tokens = lex_pseudocode("é\u00a0← “hi”");
  EXPECT_THAT(texts(tokens), ElementsAre("é", "<-", "\"hi\""));
  EXPECT_EQ(tokens[1].span, (Span{4, 7}));
  EXPECT_EQ(tokens[2].span, (Span{8, 16}));
}

TEST(Lexer, LeavesAnUnclosedQuoteAsASymbol) {
  EXPECT_THAT(texts(lex_pseudocode("print \"no")), ElementsAre("print", "\"", "no"));
}

TEST(Lexer, SkipsCommentsOnlyInCpp) {
  EXPECT_THAT(texts(lex_cpp("a /* b */ + c // d")), ElementsAre("a", "+", "c"));
  EXPECT_THAT(texts(lex_pseudocode("a // b")), ElementsAre("a", "/", "/", "b"));
}

TEST(Lexer, PutsEveryVisibleByteOfRandomTextInOneToken) {
  const std::string alphabet = "ab1e. '\"\\<-=+\xC3\xA9\xE2";
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string line(random() % 24, ' ');
    for (char& c : line) c = alphabet[random() % alphabet.size()];
    std::size_t end = 0;
    for (const Token& token : lex_pseudocode(line)) {
      ASSERT_GE(token.span.begin, end) << line;
      ASSERT_EQ(trim(line.substr(end, token.span.begin - end)), "") << line;
      end = token.span.end;
    }
    ASSERT_EQ(trim(line.substr(end)), "") << line;
  }
}

TEST(LineReader, ReadsEveryLineEndAndByteOrderMark) {
  for (const std::string& bytes : {"a\né"s, "a\r\né\r\n"s, "a\ré\r"s,
                                   "\xEF\xBB\xBF"
                                   "a\né\n"s,
                                   "\xFF\xFE"
                                   "a\0\n\0\xE9\0"s}) {
    EXPECT_THAT(lines_of(bytes), ElementsAre("a", "é"));
  }
}

TEST(LineReader, JoinsCharactersAndLineEndsThatStraddleABlock) {
  const TemporaryFolder folder;
  std::string bytes;
  for (int i = 0; i < 40000; ++i) bytes += "≤\r\n";
  write_atomically(folder.path() / "f", bytes);
  EXPECT_EQ(lines_of(LineReader(folder.path() / "f")), std::vector<std::string>(40000, "≤"));
}

TEST(LineReader, NamesThePlaceAndCauseOfBadInput) {
  const auto refused = [](const char* message) { return ThrowsMessage<Error>(HasSubstr(message)); };
  EXPECT_THAT([] { lines_of(""); }, refused("f.txt: the file is empty"));
  EXPECT_THAT([] { lines_of("a\nb\0c"s); }, refused("f.txt:2: not text"));
  EXPECT_THAT([] { lines_of("a\ncaf\xE9\n"); }, refused("f.txt:2: not UTF-8"));
  EXPECT_THAT([] { lines_of(std::string(2001, 'x')); }, refused("f.txt:1: the line is longer"));
  EXPECT_THAT([] { LineReader("/no/such/file"); }, refused("/no/such/file: cannot open"));
}

TEST(LineReader, CountsTheLimitInCharacters) {
  std::string line;
  for (int i = 0; i < 2000; ++i) line += "é";
  EXPECT_THAT(lines_of(line), ElementsAre(line));
}

TEST(Words, EditDistanceCountsASwapOnce) {
  EXPECT_EQ(edit_distance("totla", "total"), 1);
  EXPECT_EQ(edit_distance("kitten", "sitting"), 3);
}

}  // namespace
}  // namespace nlpt
