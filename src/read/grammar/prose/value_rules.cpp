// How homework words values and tests. A call of a text is a cue to the binder.
#include "grammar/rules.h"

namespace nlpt::grammar {

const std::string_view kProseValueRules = R"rules(
primary
  $ <number>
  <number> <_unit> old? ~-1
  $ <number> <_unit> ~-1
  <number> {%|percent} ~3 => divide($1, 100)
  <number> $
  the? variable <quoted> ~-2
  the? <quoted> {variable|array|list} ~-2
  {the|its}? {current|iteration|element's|item's}? {index|position} {number|of the current? element|of the current? item}? ~22 => call("position")
  the current? iteration's|element's|item's index|position ~-2 => call("position")
  the index|position of the? current? {value|element|item|character|number} ~-2 => call("position")
  the index position of the? current? {value|element|item|character|number} ~-2 => call("position")
term
  <term> {%|percent} of <unary> ~-4 => divide(multiply($1, $2), 100)
  <term> x <unary> ~6 => multiply($1, $2)
  <term> {multiply by|multiplied with|multiply|multiplied to} <unary> ~2 => multiply($1, $2)
  <term> divide by? <unary> ~2 => quotient($1, $2)
sum
  <sum> added to <term> ~1 => add($1, $2)
  <sum> subtracted from <term> ~1 => subtract($2, $1)
  <sum> (? <operator_name> )? <term> ~4 => choose(equal($2, "+"), add($1, $3), choose(equal($2, "-"), subtract($1, $3), choose(equal($2, "*"), multiply($1, $3), quotient($1, $3)))) !! an operator other than +, - and * is taken to divide
value
  the? sum|total of <operands> , divided by <unary> ~-7 => quotient(add($1), $2)
  the? sum|total of <operands> divided by <unary> ~-7 => quotient(add($1), $2) !! the whole sum is taken to be divided
postfix
  <known> itself ~-1
  <known> length|size ~5 => length($1)
  <known> {that|which}? {was|were|has been|is|<_user> has?|they|you} typed|entered|given|provided|read|input|inputted|chose|gave|enters in? ~-1
  <known> entered|provided|given|typed|inputted|read {by <_user>|earlier|above} ~-1
  <known> {from|in|of} step <_word_or_sign> ~2
  {the? prior|the? previous|the? old} <known> ~9 !! it is taken to be the value that this has so far
tight_phrase
  the? sum|total all? <group> ~6 => call("sum", $1)
  their|its? sum|total ~12 => call("sum", call("them"))
  their product ~2 => call("product", call("them"))
  their difference ~2 => call("difference", call("them"))
  their average|mean ~12 => call("average", call("them"))
  the? product|multiplication of <group> => call("product", $1)
  the? addition of <group> => call("sum", $1)
  the? difference|subtraction of|between <group> => call("difference", $1)
  the? quotient|division of <group> => call("quotient", $1)
  the? <_largest> {one|number|value}? among|between <group> => call("largest", $1)
  the? <_smallest> {one|number|value}? among|between <group> => call("smallest", $1)
  its square => power(call("it"), 2)
  its cube => power(call("it"), 3)
  its square root => sqrt(call("it"))
  its length => length(call("it"))
  the? <_largest> {<_item>|integer}? {from|within|inside|stored in} <known> ~-2 => max($1)
  the? <_smallest> {<_item>|integer}? {from|within|inside|stored in} <known> ~-2 => min($1)
  the? <_largest> integer in|of <known> => max($1)
  the? <_smallest> integer in|of <known> => min($1)
  the? squareroot of? <unary> => sqrt($1)
  the? square root ( <expr> ) => sqrt($1)
phrase
  the variable {containing|holding|that holds|that contains} <value>
  the? sum|total|addition of <sum> +|plus <term> ~-5 => add($1, $2)
  the? product of <term> {*|times|multiplied by} <unary> ~-3 => multiply($1, $2)
  the? difference of <sum> -|minus <term> ~-3 => subtract($1, $2)
  the? addition of <operands> => add($1)
  the? multiplication of <operands> => multiply($1)
  the? computed|calculated sum of <sum> ~2
  the? remainder of <sum> and <sum> => mod($1, $2)
  the? remainder of <sum> when divided by <sum> => mod($1, $2)
  the? sum|total of <operands> ~-4 => add($1)
  the? average|mean of <operands> ~-4 => mean($1)
  the? <_largest> one|value|number? of|between|among <operands> ~-4 => max($1)
  the? <_smallest> one|value|number? of|between|among <operands> ~-4 => min($1)
  the result|answer of|from the|this|that? calculation|operation|computation|addition|subtraction|multiplication|division <_hint>? ~-4 => call("the result")
  the? remainder|modulus of <sum> {by|with} <sum> => mod($1, $2)
  the <routine> of <sum> ~-4 => call($1, $2)
  {the result of}? calling <routine> with|on <operands> ~-4 => call($1, $2)
_place_word
  position|index|space|slot|place|location|spot
element
  the? {<_item>|string|integer} {of|in|within|from|inside} <postfix> at the? <_place_word>? <index_value> ~-1 => index($1, $2)
  the? {<_item>|string|integer} at the? <_place_word> <index_value> {of|in|within|from} <postfix> ~-1 => index($2, $1)
  <known> at the? <_place_word> <index_value> ~1 => index($1, $2)
index_value
  <sum>
  <quoted> ~-6
test
  {<_user>|they|he|she|you} {<_past>|has|have|has <_past>|have <_past>|works|buys|bought|sold|spent|drove} <relation> <number> <known> => compare($3, $1, $2)
  {<_user>|they|he|she|you} {enters|entered|types|typed|inputs|chooses|chose|selects|selected|select|picks|picked|answers|says|presses|input|enter|choose} <literal> => equal(call("last input"), $1)
  {<_user>|they|he|she|you} {does not|doesn't|has not|did not} {enter|entered|type|typed|input|choose|select} <literal> => unequal(call("last input"), $1)
  <_user> {enters|types|inputs|gives} <name> {that|which} <predicate> => is(assign($1, user_input), $2)
  <name> is entered|read|typed {that|which} <predicate> => is(assign($1, user_input), $2)
  <value> {/|divided by} <value> {gives|yields|leaves|has} {a|the}? remainder {of|is|=|as}? <value> => equal(mod($1, $2), $3)
  <value> {/|divided by} <value> {gives|yields|leaves|has} {no|a? zero} remainder => equal(mod($1, $2), 0)
  <value> {/|divided by} <value> {gives|yields|leaves|has} {a|a? non -? zero} remainder => unequal(mod($1, $2), 0)
  <value> can be divided by <value> ~1 => equal(remainder($1, $2), 0)
  it's <property> => is(call("it"), $1)
  it's not <property> => not(is(call("it"), $1))
  it's <inequality> <value> => compare(call("it"), $1, $2)
  it's {equal to}? <literal> => equal(call("it"), $1)
  <value> divisible by <value> => equal(remainder($1, $2), 0)
  <value> not divisible by <value> => unequal(remainder($1, $2), 0)
  there {is|are} {more|still|still more}? input|inputs|numbers|values|lines|data|words {left|remaining}? to read => more_input
  <group> are all? {equal|the same|identical} ~-4 => call("all equal", $1)
  <group> are {not equal|different|not the same} ~-4 => not(call("all equal", $1))
  any two {of the|of}? <group>? are {equal|the same} ~-4 => call("any equal", call("them"))
  <known> is the? <_more> {one|number}? ~6 => greater($1, call("other", $1))
  <known> is the? <_less> {one|number}? ~6 => less($1, call("other", $1))
  <value> <_equals> <bare_letter> , <bare_letter> , <bare_letters> ~-2 => one_of($1, $2, $3, $4)
  {<_user>|they|he|she|you} {enters|entered|enter|inputs|input|types|gives} {a|an} <property> ~-6 => is(call("last input"), $1)
  {<_user>|they|he|she|you} {enters|entered|enter|inputs|input|types|gives} {a number|a value|one|anything} <inequality> <value> ~-6 => compare(call("last input"), $1, $2)
  {<_user>|they|he|she|you} {enters|entered|enter|inputs|input|types|gives} {positive|a positive} {number|integer|value} ~-8 => greater(call("last input"), 0)
  {<_user>|they|he|she|you} {enters|entered|enter|inputs|input|types|gives} {negative|a negative} {number|integer|value} ~-8 => less(call("last input"), 0)
  <value> <_equals> <sign> sign? ~8 => equal($1, $2)
  {<_user>|they|he|she|you} {enters|entered|chooses|chose|selects|selected|select|enter|choose} <sign> sign? => equal(call("last input"), $1)
  {<_user>|they|he|she|you} <_is> <property> ~-2 => is(call("it"), $1)
  {<_user>|they|he|she|you} <_is> <inequality> <value> ~-2 => compare(call("it"), $1, $2)
  <known> <_equals> <choice_word> ~60 => equal($1, $2) !! words with no quotes round them are taken as text
  <_someone> <_not_yet> entered|typed <sentinel> => unequal(call("last input"), $1)
  <_someone> {has entered|enters|entered} <sentinel> => equal(call("last input"), $1)
  <value> <_differs> <sentinel> ~-2 => unequal($1, $2)
  <literal> {is|has been|was} {entered|typed|input|given} {by <_user>}? ~-2 => equal(call("last input"), $1)
  <value> <inequality> <input_name> {and|&|&&} <input_name> ~-6 => and(compare($1, $2, $3), compare($1, $2, $4)) !! it is taken to be compared with both
  <value> is? <inequality> both <known> and <known> ~-6 => and(compare($1, $2, $3), compare($1, $2, $4))
  <value> is <inequality> <input_name> {and|&|&&} <input_name> ~-6 => and(compare($1, $2, $3), compare($1, $2, $4)) !! it is taken to be compared with both
  <value> can be divided by only <value> ~1 => equal(remainder($1, $2), 0)
  <value> is? not {int|an int|integer} ~2 => unequal($1, floor($1))
  <value> between <number> - <number> => and(at_least($1, $2), at_most($1, $3))
  <value> between <sum> and <sum> => and(at_least($1, $2), at_most($1, $3))
  <sentinel> {<_not_yet> been|is not|isn't} entered|read|input {for <known>}? ~-4 => unequal(call("last input"), $1)
  both {same|equal|are the same|are equal} => call("all equal", call("them"))
  <value> {ends|end} with|in <sign> => ends_with($1, $2)
  <value> leaves a? remainder of <literal> ~4 => equal($1, $2)
_not_yet
  {has not|hasn't} {yet|as yet}?
sentinel
  the? sentinel value? {of|,}? <literal>
  the? sentinel value? ( <literal> )
  the? sentinel value? ~20 => -1 !! the text gives no sentinel, so it is taken to be -1
  a sentinel value? ~20 => -1 !! the text gives no sentinel, so it is taken to be -1
inequality
  equal to or above|over => ">="
  equal to or below|under => "<="
  above|over or equal to => ">="
  below|under or equal to => "<="
  older than => ">"
  younger than => "<"
  <_more> then => ">"
  <_less> then => "<"
  equal or {<_more> than?|above|over} to? => ">="
  equal or {<_less> than?|below|under} to? => "<="
  {<_more> than|above|over} or equal => ">="
  {<_less> than|below|under} or equal => "<="
  {<_less> than|younger than|below|under} and not equal to => "<"
  {<_more> than|older than|above|over} and not equal to => ">"
  {older than or equal to|equal to or older than} => ">="
  {younger than or equal to|equal to or younger than} => "<="
  {does not reach|doesn't reach|never reaches} => "<"
  {exceed|goes beyond|surpasses|is in excess of} => ">"
  {<_more> than?|over|above} / equal to? => ">="
  {<_less> than?|under|below} / equal to? => "<="
  equal to? / {<_more> than?|over|above} => ">="
  equal to? / {<_less> than?|under|below} => "<="
  <_more> than equal to? => ">="
  <_less> than equal to? => "<="
bare_letters
  <bare_letter> ,? or <bare_letter> => $1, $2
  <bare_letter> , <bare_letters> => $1, $2
property
  {equal to|=} <sum> or {<_more>|above|over|older} ~-2 => at_least(it, $1)
  {equal to|=} <sum> or {<_less>|below|under|younger} ~-2 => at_most(it, $1)
  <sum> {or older|and above|and over|and up|and older|+|or up} => at_least(it, $1)
  <sum> {or younger|and below|and under} => at_most(it, $1)
  {a number|numeric|numerical|a valid number|a numeric value} ~-12 => is_numeric(it)
  {non -? numeric|non -? numerical} => not(is_numeric(it))
  {divisible by|a? multiple of} <sum> {&&|&} <literal> ~-2 => and(equal(remainder(it, $1), 0), equal(remainder(it, $2), 0))
  between <number> - <number> ~-2 => and(at_least(it, $1), at_most(it, $2))
  {within|inside|in} the? range of? <sum> {to|-|and} <literal> => and(at_least(it, $1), at_most(it, $2))
  {outside|out of} the? range of? <sum> {to|-|and} <literal> => or(less(it, $1), greater(it, $2))
  an? integer number|value => equal(it, floor(it))
  {only divisible|divisible only} by <value> => equal(remainder(it, $1), 0)
  divisible by only <value> => equal(remainder(it, $1), 0)
place
  the? <quoted> {variable|array|list} ~-2
  {a|the} new? variable called|named <name> ~-1
sign
  + => "+"
  - => "-"
  * => "*"
  / => "/"
  % => "%"
  ! => "!"
  QUERY => "?"
predicates
  <predicate> {&&|&} <later_predicate> ~-3 => and($1, $2)
  <predicate> BARS <later_predicate> => or($1, $2)
literal
  a|an <text> ~3
  a|one? hash|hashtag {symbol|mark|sign}? {( <_any> )}? ~2 => "#"
power
  <postfix> raised to the <unary> => power($1, $2)
)rules";

}  // namespace nlpt::grammar
