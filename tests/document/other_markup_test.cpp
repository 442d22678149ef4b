#include <gmock/gmock.h>

#include "document/wikitext.h"
#include "shown.h"

namespace nlpt {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(Commented, AFileOfCommentsIsReadUnderItsMarks) {
  for (const char* text :
       {"// if a\n//   print a\n//\n// print b", "# if a\n#   print a\n# print b",
        "/// if a\n///   print a\n/// print b", "//if a\n  //print a\n//print b",
        "/**\n * if a\n *   print a\n */\n// print b",
        "\"\"\"\nif a\n  print a\nprint b\n\"\"\""}) {
    EXPECT_EQ(nested(text), "if a|.print a|print b") << text;
    EXPECT_THAT(warnings_of(text), ElementsAre(HasSubstr("every line is a comment"))) << text;
  }
  EXPECT_EQ(place_of("b", "// print a\n// print b"), "2:10");
}

TEST(Commented, CommentsAreRunOnlyForAProcedureThatNothingElseDefines) {
  const std::string comments = "// Twice(n)\n//   return 2 * n\n";
  EXPECT_EQ(nested(comments + "read n\nprint Twice(n)"),
            "Twice(n)|.return 2 * n|read n|print Twice(n)");
  EXPECT_EQ(nested(comments + "read n"), "read n");
  EXPECT_EQ(nested(comments + "Twice(n)\n  return n + n\nprint Twice(1)"),
            "Twice(n)|.return n + n|print Twice(1)");
}

TEST(Wikitext, QuotesTemplatesLinksAndFormulasAreRead) {
  EXPECT_EQ(nested(R"(== Pseudocode ==
The following [[pseudocode]] gives what is left over.<ref>A book.</ref>

 '''function''' rest(''a'', ''b'') '''is'''
     '''if''' <math>a \geq b</math> '''then'''
         {{mvar|a}} := {{nowrap|''a'' [[Modulo|mod]] ''b''}}
     '''return''' {{math|1=''a''}}

print rest(7, 4))"),
            "function rest(a, b) is|.if a ≥ b then|..a := a mod b|.return a|print rest(7, 4)");
}

TEST(Wikitext, AFormulaWhoseTagIsCutShortStays) {
  const std::vector<Passage> passages = read_wikitext({PlainLine{"'''if''' <math x</math>", 1}});
  EXPECT_EQ(passages.at(0).lines.at(0).text, "if <math x</math>");
}

TEST(Wikitext, ColonsIndentAndListsOfListsStay) {
  EXPECT_EQ(nested(":'''if''' ''a'' > 0\n::''m'' := [[1, 2], [3, 4]]"),
            "if a > 0|.m := [[1, 2], [3, 4]]");
}

TEST(Directives, RestructuredTextHasLiteralBlocksAndRoles) {
  EXPECT_EQ(nested(R"(Halving
=======

The method is very old, and it goes like this::

    read n

.. parsed-literal::
   :class: plain

   **print** :math:`\lfloor n/2 \rfloor`
)"),
            "read n|print ⌊n/2⌋");
}

TEST(Directives, OtherMarkupsHaveBlocksToo) {
  for (const char* text : {"It reads a number first.\n#+BEGIN_SRC text\nread n\n#+END_SRC",
                           "It reads a number first.\n\n[source]\n----\nread n\n----",
                           "{% highlight text %}\nread n\n{% endhighlight %}",
                           "<syntaxhighlight lang=\"text\">\nread n\n</syntaxhighlight>"}) {
    EXPECT_EQ(nested(text), "read n") << text;
  }
}

TEST(Boxes, BordersComeOffAListingAndStayOnOtherTables) {
  EXPECT_EQ(nested("+-----------+\n| if a      |\n|   print a |\n+-----------+"), "if a|.print a");
  EXPECT_EQ(nested("| Line | Code |\n|---|---|\n| 1 | `if a` |\n| 2 | &emsp;`print a` |"),
            "if a|.print a");
  EXPECT_THAT(shown("| i | s |\n|---|---|\n| 1 | 1 |\n| 2 | 3 |"), HasSubstr("| 2 | 3 |"));
}

TEST(Markdown, UnderscoresAfterAWideSpaceAreBold) {
  EXPECT_EQ(nested("__function__ UP\\-ONE(_v_) __returns__ _a value_\n&emsp;__return__ _v_ + 1"),
            "function UP-ONE(v) returns a value|.return v + 1");
}

}  // namespace
}  // namespace nlpt
