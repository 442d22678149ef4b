// How homework chooses and repeats. A call of a text is a cue to the binder.
#include "grammar/rules.h"

namespace nlpt::grammar {

const std::string_view kProseControlRules = R"rules(
_yes
  yes|true|so|correct
  {it|this|that|the condition|condition|the answer} is true|yes|met|satisfied
  {it is|it does|they are|it has|it's true|that is the case|this is the case}
_no
  no|false
  {it|this|that|the condition|condition|the answer} is {false|no|not true|not met}
  {they are not|they aren't|it's not|neither|none|none of the above|it is neither}
  {neither|none} of {those|these|the|the above|the previous} conditions? {is|are} {met|true|satisfied}
  {neither|none} of {those|these|the above} conditions? apply|applies
_check
  check|test|see|determine|verify|decide|checks|ask
  {find out|check to see|test to see}
condition
  if <_yes> ~-2 => if(call("so"))
  <_check> if|whether|that|: <expr> {or not}? => if($1)
  check|test <comparison> ~2 => if($1)
  is <value> <property> QUERY? => if(is($1, $2))
  is <value> <relation> <value> QUERY? => if(compare($1, $2, $3))
  is <comparison> QUERY? => if($1)
  <comparison> QUERY => if($1)
  if <expr> is true => if($1)
  if <property> ~25 => if(is(call("it"), $1))
  if <expr> only ~1 => if($1)
  if {equal|the same|same|they match|both match|a match is found|it matches|there is a match} ~2 => if(call("all equal", call("them")))
  if {not equal|different|they do not match|they don't match} ~2 => if(not(call("all equal", call("them"))))
  <comparison> ~30 => if($1) !! this is taken as a test
  if {it's|it is} not ~2 => else
  check|test|verify|see if|whether? <value> is? between <sum> and <sum> <_inclusive>? => if(and(at_least($1, $2), at_most($1, $3)))
_else
  otherwise|else ->
  if <_no> ~-2
  no :|,|->|-
  {for all other|for any other|in all other} {cases|values|value|case}
branches
  yes :|,|->|- <statements> => within(if(call("so")), $1)
  <condition> {,|.|;|:}? if <_yes> {,|:|then|, then}? <statements> => within($1, $2)
  <comparison> -> <statements> ~4 => within(if($1), $2)
  <comparison> -> <text> ~6 => within(if($1), print($2)) !! this text is taken to be printed
  ( <comparison> ) <statements> ~8 => within(if($1), $2)
opener
  <_lead> <loop> <_body> <statements> ~6 => within($1, $2, scope)
  yes => if(call("so"))
  no => else
  <_lead> <_calculate> <name> ~12 => call("work out", $1)
  {inside|within|in} {the|that|this} {for|while}? loop => scope
  {on|for|during|in} {each|every} iteration|pass ~-4 => scope
  <_after_the_loop> ~-4 => scope
  <_lead> <loop> <_full_stop> for each <_word>?
_body
  {->|=>|-|, then ,|; then|. then}
  == >
  <_full_stop>
_use_a_loop
  {use|using|start|create|begin|run|make|set up|initialize|write|enter|with} {a|an|the|another}? {outer|inner|nested}? {for|while|do - while|counting}? -? loop {to|that|which|that will|:|,}?
  {loop|iterate|repeat|count|go|run} {the? loop|the following steps?|the steps}?
_iterate
  <_use_a_loop> {iterate|iterates|loop|loops|count|counts|go|goes|run|runs|running|iterating|counting|repeat|repeats}?
_across
  through|over|throughout|across|thru
loop
  <_iterate> {<_across> {all? the? numbers|integers|values|each number|every number}}? <bare_span> ~1 => for(call("counter"), $1)
  <_iterate> {for|with|using}? <counter> ~1 => for($1)
  <_iterate> from <name> =|<- <value> to {<_again> =}? <limit> ~1 => for($1, $2, $3, unsaid)
  for <bare_span> ~6 => for(call("counter"), $1)
  for <value> to <limit> ~8 => for(call("counter"), $1, $2, unsaid)
  {for each|for every|for all|for} <name> <span> ~1 => for($1, $2)
  <_iterate> <sum> times ~1 => times($1)
  <_iterate> {while|as long as} <expr> ~1 => while($1)
  <_iterate> until <expr> ~1 => while(not($1))
  <_iterate> <_across> <known> {one by one|one at a time}? ~2 => each(call("counter"), $1)
  <_iterate> <_across> {each|every|the|all the|all}? <name> in|of <known> ~3 => each(call("counter", $1), $2)
  {for each|for every} <name> ~8 => each(call("counter", $1), call("all", $1))
  {for each|for every} <name> {up to|until|till} <limit> ~2 => for(call("counter", $1), 1, $2, unsaid) !! the loop is taken to start at 1
  {for each|for every} of <group> ~2 => each(call("counter"), $1)
  <_iterate> {that many|this many|that number of} times => times(call("last input"))
  <_keep_asking> <asked> until <_someone> <_enter_verb> <literal> => while(unequal(assign(call("one of", $1), user_input), $2))
  <_keep_asking> <asked> until <literal> is entered|typed|given|read => while(unequal(assign(call("one of", $1), user_input), $2))
  for each of the? <number> <_word> ~1 => times($1)
  {for each|for every} <noun_words> <symbol> ~-2 => each($2, call("all", $1))
  <_iterate> <sum> number of times => times($1)
  <_iterate> till <expr> ~1 => while(not($1))
  starting from|at|with <value> , <_iterate> down to <limit> => for(call("counter"), $1, $2, -1)
  starting from|at|with <value> , <_iterate> up? to <limit> => for(call("counter"), $1, $2, unsaid)
  <_iterate> <_across> {each|every} <_item> {from first to last|one by one|in turn}? ~6 => each(call("counter"), call("the list"))
  <_iterate> <_across> <known> {performing|doing|and do} the following {on|for|in} each <_word> => each(call("counter"), $1)
  <_iterate> <_across> {the|all the|all}? {<_items>|strings|words|integers} {of|in|within} <known> {one by one|one at a time}? ~-2 => each(call("counter"), $1)
  <_iterate> <number> through|to|thru <limit> ~1 => for(call("counter"), $1, $2, unsaid)
  for <value> to <limit> <stride> ~4 => for(call("counter"), $1, $2, $3)
  <_iterate> <known> of times ~2 => times($1)
  <_iterate> <known> amount of times ~2 => times($1)
  for each|every? <name> in|of <list_place> ~-3 => each($1, $2)
  <_use_a_loop> -> {which|that}? {continues|runs|loops}? while <expr> => while($1)
  <_use_a_loop> {continues|runs} {while|as long as} <expr> => while($1)
  <_iterate> <_across> the rest of <known> ~-4 => each(call("counter"), slice($1, 1))
  <_iterate> <_across> <known> ,? {using|with}? {a|the}? counter|index <name> {starting at 0}? ~-2 => for($2, position($1, 0), position($1, subtract(length($1), 1)), through, 1)
  <_iterate> <_across> {the range|the numbers|the integers|all numbers in the range} <bare_span> ~-4 => for(call("counter"), $1)
  <_iterate> <_across> <known> with {its|the}? index => each(call("counter"), $1)
  for loop in range <sum> ~-4 => for(call("counter"), 0, $1, before, 1)
  {for|<_iterate> <_across>} {each|every}? <name> in the? range <sum> to <limit> ~-2 => for($1, $2, $3, unsaid)
bare_span
  from <value> <bound> => $1, $2, unsaid
  from <value> <bound> <stride> => $1, $2, $3
  from <value> <_down> <limit> => $1, $2, -1
  between <value> and <limit> => $1, $2, unsaid
  {starts|starting|start|begins|beginning} at|from|with <value> ,? and? {ends|ending|end|stops|stopping|goes|going|runs} up? at|to|with <limit> => $1, $2, unsaid
  down from <value> to <limit> => $1, $2, -1
  up from <value> <bound> => $1, $2, unsaid
parameter_name
  <name> ~2
call
  the? <routine> function|module|procedure|method ~1 => call($1)
  the? <routine> function|module|procedure|method? ,? {with|passing in?|using|on} <passed> => call($1, $2)
  the? function|module|procedure|method <routine> ( <arguments>? ) => call($1, $2)
_keep_asking
  {keep|continue} {asking|prompting} <_user>? {for|to <_enter>}
  {keep|continue} reading|getting|accepting|taking
  repeatedly {<_read>|<_ask> <_user>? {for|to <_enter>}}
_someone
  {<_user>|they|he|she|you}
_enter_verb
  enter|enters|type|types|input|inputs|give|gives|provides
line
  <_lead> <loop> ,? and <line> ~2 => within($1, $2)
  <_after_the_loop> ~-4 => block
  {inside|within|in} {the|that|this} {for|while}? loop => block
  {on|for|during|in} {each|every} iteration|pass ~-4 => block
  <statement> <_after_the_loop> ~2
  {do|repeat} <statement> ~6
_steps
  steps <number> thru <number>
_then
  ,? do|perform|repeat <_steps>
  , run the? loop
_after_the_loop
  {after|once|when|outside|outside of|at the end of|upon exiting|after exiting} {the|that|this}? {for|while|inner|outer}? loop|looping|iteration {is? finished|is? done|is? over|is? complete|is? completed|ends|finishes|completes|has ended|has finished|terminates|exits}?
  {after|on|upon} {completion of|completing|finishing} {the loop|all the? steps|all the? iterations}
  {when|once} there are no more <_word> left?
  {when|once|after} all the? <_word> {are|have been} <_past>
  after {finishing|completing|ending} the loop
)rules";

}  // namespace nlpt::grammar
