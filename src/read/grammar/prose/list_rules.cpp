// How homework speaks of lists, runs of numbers and digits. A call of a text is a cue to the
// binder.
#include "grammar/rules.h"

namespace nlpt::grammar {

const std::string_view kProseListRules = R"rules(
sort_of_number
  even => equal(remainder(it, 2), 0)
  odd => unequal(remainder(it, 2), 0)
  positive => greater(it, 0)
  negative => less(it, 0)
  prime => is_prime(it)
_numbers
  number|numbers|integer|integers|value|values|element|elements|item|items
_some
  {the|all|all the|all of the|each|every|only the|just the}?
_up_to
  {to|and|through|up to|upto|till}
selection
  <_some> <sort_of_number> <_numbers> {from|between|in the range} <sum> <_up_to> <sum> <_inclusive>? => gather("list", for(@candidate, $2, $3, through, 1), @candidate, is(@candidate, $1))
  <_some> <sort_of_number> <_numbers> in|of|from <known> => gather("list", each(@candidate, $2), @candidate, is(@candidate, $1))
  <_some> <_numbers> in|of|from <known> {that|which} <predicate> => gather("list", each(@candidate, $1), @candidate, is(@candidate, $2))
  <_some> <_numbers> {from|between} <sum> <_up_to> <sum> {that|which} <predicate> => gather("list", for(@candidate, $1, $2, through, 1), @candidate, is(@candidate, $3))
  {every other|every second} <_word> in|of|from <known> => gather("list", for(@other_at, 0, length($1), before, 2), index($1, position($1, @other_at)))
primary
  <selection> ~-4
  <known> joined together? ~2 => join($1, "")
tight_phrase
  the? number|count of <selection> ~-6 => length($1)
  the? product of <_some> {natural|whole}? numbers|integers from|between <sum> <_up_to> <sum> <_inclusive>? ~-4 => gather("product", for(@factor, $1, $2, through, 1), @factor)
  the? sum|total of <_some> {natural|whole}? numbers|integers from|between <sum> <_up_to> <sum> <_inclusive>? ~-4 => gather("sum", for(@term, $1, $2, through, 1), @term)
  the? sum|total of the? first <sum> natural|whole|positive? numbers|integers ~-4 => gather("sum", for(@term, 1, $1, through, 1), @term)
  the? {last|rightmost|right most|unit|units} digit from|in|of <known> <_by_ten>? ~-1 => remainder($1, 10)
  its last digit => remainder(call("it"), 10)
_by_ten
  ,? {using|by using|with|by taking} the? modulus|modulo|mod|remainder|% {operator|operation|10|by 10}?
  ( <_by_ten> )
phrase
  the? remainder when? <sum> is? divided by <sum> ~-2 => mod($1, $2)
  the? modulus|modulo of <sum> {by|with|and} <sum> => mod($1, $2)
element
  the? {<_item>|string|integer} {of|in|from} <known> at {that|this|the same|the current} index|position ~-4 => index($1, call("position"))
  the? {<_item>|string|integer} at {that|this|the same|the current} index|position {of|in|from} <known> ~-4 => index($1, call("position"))
  the? {<_item>|string|integer} at the? <_place_word>? <index_value> ~14 => index(call("the list"), $1)
loop
  {for|<_iterate> <_across>} <selection> ~-8 => each(call("counter"), $1)
  {for|<_iterate> <_across>} each|every index|position in|of <known> ~-8 => for(call("counter", @index), position($1, 0), position($1, subtract(length($1), 1)), through, 1)
  {<_iterate> <_across>|<_traverse>} <known> {from|starting from|starting at|starting with} the second <_item> {to the last <_item>?|to the end|onwards|onward}? ~-4 => each(call("counter"), slice($1, 1))
  <_traverse> <known> {one by one|from start to end|from left to right|character by character|element by element|using a for? loop}? ~2 => each(call("counter"), $1)
  <_traverse> {each|every} <name> in|of <known> ~2 => each(call("counter", $1), $2)
  {<_traverse>|<_iterate> <_across>} {each|every} <name> ~8 => each(call("counter", $1), call("all", $1))
_traverse
  <_use_a_loop>? {traverse|scan|visit|examine|check|look at} {through|over}?
line
  <_lead> <_use_a_loop> <statements> ~4 => call("looping"), $1
  <statements> {using|with|in} a|an for|while? loop ~2 => call("looping"), $1
statement
  {remove|drop|discard|eliminate|delete|strip} the last digit {of|from} <place> ,? by {dividing|integer division|integer dividing} it? by 10 ~-6 => update(div($1, 10))
  {remove|drop|discard|eliminate|delete|strip} the last digit ,? by dividing <place> by 10 ~-6 => update(div($1, 10))
  divide <place> by 10 to {remove|drop|discard|eliminate|get rid of} {the|its} last digit ~-6 => update(div($1, 10))
  {push|put|append|insert|save|store} <value> {into|onto|in|to} <list_place> ~-3 => append($2, $1)
  sort both <group> => call("sort", $1)
  sort {the? list of}? <group> {in ascending order|from <_smallest> to <_largest>}? ~-1 => call("sort", $1)
assigned
  {the|an|the given}? <list_place> of <scalar> ~-6
)rules";

}  // namespace nlpt::grammar
