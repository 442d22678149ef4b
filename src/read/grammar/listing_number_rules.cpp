// Series, bits and matrices, as number theory and numerical analysis write them.
#include "grammar/rules.h"

namespace nlpt::grammar {

const std::string_view kListingNumberRules = R"rules(
line
  {define|let|set|given|consider|take}? {the|a}? {function|derivative|equation}? <formula> ( <parameters> ) {=|:=|<-|as|be|≡} <expr> ~-6 => within(function(any_type, $1, $2), return($3))

# Series.
_below
  _? LBRACE|(
  [
_closed
  RBRACE|]|)
upper_limit
  <variable>
  <number>
  ( <sum> )
under_sign
  <_below> <binding> <_closed>
  <_below> <name> =|<- <sum> <_closed> ^ <upper_limit> => for($1, $2, $3, through, 1)
  ^ <upper_limit> <_below> <name> =|<- <sum> <_closed> => for($2, $3, $1, through, 1)
  <_below> <open_binding> <_closed> ~2
term
  <reduction> <under_sign> of? <term> ~6 => gather($1, $2, $3)
  <reduction> <under_sign> LBRACE <sum> RBRACE ~4 => gather($1, $2, $3)
  <reduction> <_below> <binding> <filter> <_closed> <term> ~6 => gather($1, $2, $4, $3)
  <reduction> <_below> <name> =|<- <sum> <filter> <_closed> ^ <upper_limit> <term> ~6 => gather($1, for($2, $3, $5, through, 1), $6, $4)
  1 * 2 {* 3}? * ... * <upper_limit> => factorial($1)
  <variable> * ( <_again> - 1 ) {* ( <_again> - 2 )}? * ... {* 2}? * 1 => factorial($1)
  <array> [ <sum> ] * ... * <_again> [ <sum> ] => gather("product", for(@term.at, $2, $3, through, 1), index($1, @term.at))
  <array> [ <sum> ] * <_again> [ <sum> ] * ... * <_again> [ <sum> ] => gather("product", for(@term.at, $2, $4, through, gap($2, $3)), index($1, @term.at))
  <term> * [ <several_terms> ] ~-1 => multiply($1, $2) !! the square brackets are taken to group, not to make a list
  <term> / <number> [ <several_terms> ] ~-1 => multiply(divide($1, $2), $3) !! the fraction is taken to multiply what follows
  ( <sum> / <number> ) [ <several_terms> ] ~-1 => multiply(divide($1, $2), $3)
  [ <several_terms> ] / <unary> ~-1 => quotient($1, $2)
several_terms
  <sum> + <term> => add($1, $2)
  <sum> - <term> => subtract($1, $2)
sum
  <series>
  <sum> + <series> => add($1, $2)
series
  <array> [ <sum> ] + ... + <_again> [ <sum> ] => gather("sum", for(@term.at, $2, $3, through, 1), index($1, @term.at))
  <array> [ <sum> ] + <_again> [ <sum> ] + ... + <_again> [ <sum> ] => gather("sum", for(@term.at, $2, $4, through, gap($2, $3)), index($1, @term.at))
  1 {+ 2 {+ 3}?}? + ... + <upper_limit> ~-1 => gather("sum", for(@term.at, 1, $1, through, 1), @term.at)
gathered
  the? <reduction> of <sum> {from|for|as|where} <name> {=|<-|from|goes from|runs from|ranges from} <sum> to <sum> ~1 => gather($1, for($3, $4, $5, through, 1), $2)
  <reduction> (|LBRACE <disjunction> <_over> <open_binding> <filter>? )|RBRACE ~3 => gather($1, $3, $2, $4)
primary
  ( <array> [ <sum> ] {, <_again> [ <sum> ]}? , ... , {<_again> [ 1 ] ,}? <_again> [ 0 ] ) ~-3 => gather("list", for(@term.at, $2, 0, through, -1), index($1, @term.at))
  ( <array> [ <sum> .. 1 ] , <_again> [ 0 ] ) ~-5 => gather("list", for(@term.at, $2, 0, through, -1), index($1, @term.at))
  <number> <_degrees> !! the angle is kept in degrees
  a? random real? number|value {between|in|from} 0 and|to 1 ~-4 => random
  uniform ( 0 , 1 ) ~-2 => random
  a? random bit => random(0, 1)
  ⌊ <expr> ⌉ => round($1)
  LBRACE <value> ,? if <disjunction> ;|, <value> ,? otherwise|else RBRACE => choose($2, $1, $3)
  <transposed>
_degrees
  {°|º|^ ∘|^ ( ∘ )}
radians
  <primary> <_degrees> => divide(multiply($1, 3.141592653589793), 180)
  ( <radians> )
unary
  sin <radians> ~-1 => sin($1)
  cos <radians> ~-1 => cos($1)
  tan <radians> ~-1 => tan($1)

# Whole numbers.
property
  {a? perfect cube|a cube number?|a cubic number} => equal(power(round(cbrt(it)), 3), it)
  {perfect square|a square number?} => and(at_least(it, 0), equal(power(round(sqrt(abs(it))), 2), it))
  a? positive {integer|whole number} ~-1 => and(greater(it, 0), equal(it, floor(it)))
  a {non -? negative|nonnegative} {integer|whole number} => and(at_least(it, 0), equal(it, floor(it)))
  a {non -? negative|nonnegative} number => at_least(it, 0)
test
  <sum> and <sum> are {coprime|co - prime|relatively prime} ~-2 => equal(gcd($1, $2), 1)
  <sum> and <sum> are not {coprime|co - prime|relatively prime} ~-2 => unequal(gcd($1, $2), 1)
  <sum> and <sum> {have|are of} the? same sign|signs ~-2 => greater(multiply($1, $2), 0)
  <sum> and <sum> {have|are of} opposite|different sign|signs ~-2 => less(multiply($1, $2), 0)
  <sum> has the same sign as <sum> => greater(multiply($1, $2), 0)
  <sum> and <sum> have the same parity ~-2 => equal(remainder(subtract($1, $2), 2), 0)
  <one_bit> is set ~-2 => equal($1, 1)
  <one_bit> is {not set|clear} ~-2 => equal($1, 0)
phrase
  the? least|smallest integer {greater than or equal to|not less than|>=} <sum> => ceil($1)
  the? least|smallest integer {greater than|>} <sum> => add(floor($1), 1)
  the? greatest|largest integer {less than or equal to|not greater than|not exceeding|<=} <sum> => floor($1)
  the? fractional part of <postfix> => subtract($1, floor($1))
  the? factorial of <postfix> ~3 => factorial($1)
  the? cube root of <unary> => cbrt($1)
  the? modular|multiplicative? inverse of <sum> mod|modulo <unary> ~-2 => gather("first", for(@inverse.tried, 1, $2, through, 1), @inverse.tried, equal(mod(multiply($1, @inverse.tried), $2), 1))
  the? median of <sum> , <sum> ,? and? <sum> => max(min($1, $2), min(max($1, $2), $3))
  the? median of <array> => index(sorted($1), position($1, floor_divide(subtract(length($1), 1), 2))) !! of two in the middle, the lower is taken
term
  <postfix> ^ {- 1|( - 1 )} mod <unary> ~-3 => gather("first", for(@inverse.tried, 1, $2, through, 1), @inverse.tried, equal(mod(multiply($1, @inverse.tried), $2), 1))
statement
  write|express|factor|decompose <sum> =|as 2 ^ <exponent_name> *? <name> <_is_odd> ~-9 => assign($2, gather("first", for(@bit.at, 0, 62, through, 1), @bit.at, equal(mod(shift_right($1, @bit.at), 2), 1))), assign($3, shift_right($1, $2))
  write|express|factor|decompose <sum> =|as <name> * 2 ^ <exponent_name> <_is_odd> ~-9 => assign($3, gather("first", for(@bit.at, 0, 62, through, 1), @bit.at, equal(mod(shift_right($1, @bit.at), 2), 1))), assign($2, shift_right($1, $3))
  write|express <sum> =|as 2 ^ <exponent_name> *? <name> + 1 <_is_odd> ~-9 => assign($2, gather("first", for(@bit.at, 0, 62, through, 1), @bit.at, equal(mod(shift_right(subtract($1, 1), @bit.at), 2), 1))), assign($3, shift_right(subtract($1, 1), $2))
  let {⟨|<|(|[}? <name> [ <name> ] <_rest> be <_binary> <postfix> ~-9 => assign($2, gather("max", for(@bit.at, 0, 62, through, 1), @bit.at, or(equal(@bit.at, 0), greater(shift_right($3, @bit.at), 0)))), within(for(@bit_at, 0, $2, through, 1), assign(index($1, @bit_at), mod(shift_right($3, @bit_at), 2)))
  error|abort|fail ( ) ~12 => fail("the algorithm reports an error")
exponent_name
  <name>
  ( <name> )
_is_odd
  ,? {with|where|such that|for} {<_again> is? odd|odd <_again>} {(? by factoring <_rest>}?

# Bits and digits.
_binary
  the? binary representation|expansion|digits|form of
_in_bits_of
  in|of <_binary>?
low_bits_first
  <postfix> => gather("list", for(@bit.at, 0, 62, through, 1), mod(shift_right($1, @bit.at), 2), or(equal(@bit.at, 0), greater(shift_right($1, @bit.at), 0)))
_lowest
  {least significant|lowest|low - order|rightmost|last|lsb}
_highest
  {most significant|highest|high - order|leftmost|first|msb}
_from_lowest
  ,? (? {from? right to left|from? the? <_lowest> bit? to the? <_highest> bit?|starting {from|with|at} the? <_lowest> bit?|<_lowest> bit? first} )?
_from_highest
  ,? (? {from? left to right|from? the? <_highest> bit? to the? <_lowest> bit?|starting {from|with|at} the? <_highest> bit?|<_highest> bit? first} )?
each
  bit <name> <_in_bits_of> <low_bits_first> <_from_lowest> ~-3 => each($1, $2)
  bit <name> <_in_bits_of> <low_bits_first> <_from_highest> ~-3 => each($1, reversed($2))
  bit <name> <_in_bits_of> <low_bits_first> {to the? right of|after|below|except} the? <_highest> bit? ~-3 => each($1, slice(reversed($2), 1))
  bit <name> in|of <_binary> <low_bits_first> ~-3 => each($1, reversed($2)) !! the highest bit is taken first
  bit <name> in|of <array> ~-4 => each($1, $2)
  bit <name> in|of <low_bits_first> ~-2 => each($1, reversed($2)) !! the highest bit is taken first
  divisor|factor <name> of <sum> ~-2 => each($1, gather("list", for($1, 1, $2, through, 1), $1, equal(remainder($2, $1), 0)))
  prime divisor|factor <name> of <sum> ~-3 => each($1, gather("list", for($1, 2, $2, through, 1), $1, and(equal(remainder($2, $1), 0), is_prime($1))))
  prime|primes number? <name> {<=|up to|not exceeding} <sum> => each($1, gather("list", for($1, 2, $2, through, 1), $1, is_prime($1)))
  prime|primes number? <name> {<|below|less than} <sum> => each($1, gather("list", for($1, 2, $2, before, 1), $1, is_prime($1)))
  multiple|multiples <name> of <sum> ,? {up to|not exceeding|<_provided>? <_again> <=} <sum> => for($1, $2, $3, through, $2) !! the first multiple is taken to be the number itself
  multiple|multiples <name> of <sum> from <sum> up? to <sum> ~-1 => for($1, multiply(ceil_divide($3, $2), $2), $4, through, $2)
one_bit
  the? {<_lowest> bit|lsb} <_in_bits_of> <single> => mod($1, 2)
  the? <ordinal> bit <_in_bits_of> <single> => mod(shift_right($2, $1), 2) !! bits are counted from 0 at the low end
  bit number? <sum> of <single> => mod(shift_right($2, $1), 2) !! bits are counted from 0 at the low end
  the? <ordinal> bit|digit of <array> => index($2, $1)
tight_phrase
  <one_bit>
  the? number of {1|one|set} -? bits <_in_bits_of> <postfix> ~-2 => count_bits($1)
  the? number of ones|1s in <_binary> <postfix> ~-2 => count_bits($1)
  the? {number of bits|bit -? length} <_in_bits_of> <low_bits_first> => length($1)
  <_binary> <low_bits_first> ~2 => reversed($1)
  the? {<_highest>|leading} digit of <quantity> => front(digits($1))
  the? least significant digit of <quantity> => mod($1, 10)
built_in
  popcount|bitcount|hamming_weight ( <expr> ) ~3 => count_bits($1)
  bitlength|bit_length ( <low_bits_first> ) ~3 => length($1)
  makecopy|deepcopy|copyof|clone|duplicate ( <expr> ) ~3 => copy($1)
  np|numpy . <built_in>
  dot|dotproduct|dot_product|inner_product ( <postfix> , <postfix> ) ~8 => gather("sum", for(@term.at, 0, length($1), before, 1), multiply(index($1, position($1, @term.at)), index($2, position($2, @term.at))))
  norm ( <array> ) ~8 => sqrt(gather("sum", each(@coordinate.of.it, $1), power(@coordinate.of.it, 2)))
container
  <_adjectives> <sum> - bit|element|entry|digit|slot <_list> ~-1 => array_of(any_type, $1)

# Matrices.
tight_phrase
  {the? row} <sum> of <array> ~2 => index($2, $1)
  the? <ordinal> row of <array> => index($2, $1)
  the? column <sum> of <array> ~2 => gather("list", each(@row.of.it, $2), index(@row.of.it, $1))
  the? <ordinal> column of <array> => gather("list", each(@row.of.it, $2), index(@row.of.it, $1))
identity_size
  the|an? identity matrix of size|order|dimension <sum> {{*|x|by} <_again>}?
  the|an? <unary> {*|x|by|- by -} <_again> identity matrix?
  {np .}? eye|identity|identitymatrix|identity_matrix ( <sum> ) ~5
assigned
  <identity_size> => gather("list", for(@row.at, 1, $1, through, 1), gather("list", for(@column.at, 1, $1, through, 1), choose(equal(@row.at, @column.at), 1.0, 0.0)))
  {np .}? zeros|zeroes ( (|[ <dimensions> )|] ) ~-1 => new(filled(array_of(any_type, $1), 0))
  {np .}? ones ( (|[ <dimensions> )|] ) ~-1 => new(filled(array_of(any_type, $1), 1))
  np . zeros ( <dimensions> ) => new(filled(array_of(any_type, $1), 0))
  np . ones ( <dimensions> ) => new(filled(array_of(any_type, $1), 1))
statement
  <name> <_gets> [ <number> ..|... <_same> ] ~-4 => declare(filled(list_of(any_type), $2), $1)
transposed
  {the? transpose of|transpose} <postfix> ~8 => gather("list", for(@column.at, 0, length(front($1)), before, 1), gather("list", each(@row.of.it, $1), index(@row.of.it, position(@row.of.it, @column.at))))
)rules";

}  // namespace nlpt::grammar
