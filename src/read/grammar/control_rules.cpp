// Whole lines: choices and loops, with a block below or a body on the line.
#include "grammar/rules.h"

namespace nlpt::grammar {

const std::string_view kControlRules = R"rules(
# A line with a block under it.
opener
  <_lead> <control> <_then>?
  <_lead> <control> <_body> <control> <_then>? ~1 => within($1, $2)
  <header>
  <_else> <_then>? => else
  <_else> ,? <condition> <_then>? => within(else, $1)
  <_else> ,? <control> <_then>? ~3 => within(else, $1)
  elseif|elif|elsif <expr> <_then>? => within(else, if($1))
  repeat|do|loop <_steps>? => do
  {case of|switch on?|select case|select|casewhere|case|match|depending on} <expr> {of|is}? => select($1)
  <statements> ,? {and|then|and then} <control> <_then>? ~5 => $1, $2
# A line with none.
line
  <statements>
  <branches>
  <_else> ,|:|then? <statements> => within(else, $1)
  <_else> ,? <branches> => within(else, $1)
  elseif|elif|elsif <expr> <_body> <statements> => within(else, within(if($1), $2))
  <_lead> <loop> <_body> <line> => within($1, $2)
  <statement> ,? <loop> ~4 => within($2, $1)
  <statement> ,? <condition> ~4 => within($2, $1)
  <statement> ,? <condition> ,|;? and? <_else> ,? <statement> ~4 => within($2, $1), within(else, $3)
  repeat <statements> until <expr> => within(do, $1), while(not($2))
  <statements> ,? {and|then|and then} <loop> <_body> <statements> ~5 => $1, within($2, $3)
  <_lead> <control> <_then>? ~8
  <_else> ~8 => else
  <header> ~20
  <line> <_aside> <remark> ) ~100 !! the words in brackets are left out
# The line after the block of a bare `do` or `repeat`.
closer
  loop|repeat? until <expr> => while(not($1))
  loop|repeat? {while|as long as} <expr> => while($1)
branches
  <_lead> <condition> <_body> <statements> => within($1, $2)
  <_lead> <condition> <_body> <loop> <_body> <statements> ~2 => within($1, within($2, $3))
  check|test|see whether|if <expr> .|, if so , <statements> => within(if($1), $2)
  <branches> ,|;|.? <_else> ,|:? <statements> => $1, within(else, $2)
  <branches> ,|;|.? <_else> ,? <condition> <_body> <statements> => $1, within(else, within($2, $3))
label
  case|when? <cases> :|then|->? => case($1)
  {otherwise|default|others|else|case else|case default} :|->? => case
cases
  <case>
  <cases> ,|or <case> => $1, $2
case
  <sum> => equal(it, $1)
  <sum> to|..|... <sum> => and(at_least(it, $1), at_most(it, $2))
  is? <symbol_relation> <sum> => compare(it, $1, $2)
  <comparison> ~2
_lead
  {then|next|now|first|finally|also|and|after that|afterwards|lastly|at the end} ,?
  please?
_else
  {else|otherwise|if not|if it does not|if it is not|if it isn't|if it doesn't|failing that|or else|in all other cases|in any other case}
_then
  ,? {then|do|is|then do|begin} <_steps>?
  ,? repeat <_steps>?
_steps
  {the following|this|these|the next|these next} steps|lines?
  {the steps below|as follows|the steps}
  step|steps <number> <_more_steps>?
_more_steps
  ,|-|and|to|through step? <number>
  <_more_steps> ,? ,|and step? <number>
  & step? <number>
_body
  {,|:|then|do|, then|, do|then do|then :|do :|then ,}
  please? ~3
control
  <condition>
  <loop>
condition
  {if|when|whenever|provided that?|check if|check whether|in case|but if|but? only if|but? only when} <expr> => if($1)
  unless <expr> => if(not($1))
loop
  <_while> <expr> => while($1)
  <_repeat>? until <expr> => while(not($1))
  {<_repeat> forever|forever|<_repeat> indefinitely} => while(true)
  <_repeat>? <sum> times => times($1)
  <_repeat> <sum> times with <counter> => for($2)
  for each of the? <sum> <anything> ~4 => times($1)
  <_for> <counter> => for($1)
  <_for> ( <counter> ) => for($1)
  <_for_each> <each>
  <_for_each> ( <each> )
  <_through> <_all_of>? <postfix> ,? {with|using|as} <name> => each($2, $1)
  for ( <step> ; <expr> ; <step> ) => c_for($1, $2, $3)
  for <step> ;|, <expr> ;|, <step> ~2 => c_for($1, $2, $3)
  <_through> <_all_of>? <postfix> ,? {calling each one?|calling each <_item>|naming each one?} <name> => each($2, $1)
  <_through> each|every <each>
  <_through> <_all_of>? <postfix> ,? <_backwards> ,? {calling each one?|calling each <_item>|with|using} <name> => each($2, reversed($1))
  <_through> <_all_of>? <postfix> ,? {one <_item> at a time|<_in_order>} ,? {calling each one?|calling each <_item>|calling it|with|using} <name> => each($2, $1)
  <_repeat>? <sum> times in a row => times($1)
  <_repeat> once for each <each>
  {count|counting} <name> <span> => for($1, $2)
  as <name> {goes|runs} <span> => for($1, $2)
_repeat
  {repeat|do|loop|go on|carry on|keep going|keep looping|keep repeating|keep doing|continue} <_steps>?
_while
  <_repeat>? {while|as long as|so long as|whilst|for as long as}
  dowhile
_for_each
  <_repeat>? for each|every|all?
  {foreach|loop with?|repeat with|count with?|iterate|<_through> each|<_through> every|with each}
_for
  <_for_each>
  with|let
_through
  {go|loop|iterate|walk|run|step} through|over
_kind
  integer|int|index|number|value|position|counter|row|column|var|let
  whole number
counter
  the? <_kind>? <name> <span> => $1, $2
  <anything> <name> <span> ~4 => $2, $3
  <_kind> of <name> <span> => $1, $2
  <name> : integer <span> => $1, $2
  <name> in range ( <expr> ) => $1, 0, $2, before, 1
  <name> in range ( <expr> , <expr> ) => $1, $2, $3, before, 1
  <name> in range ( <expr> , <expr> , <expr> ) => $1, $2, $3, before, $4
  down from <sum> to <sum> {with|using|as} <name> => $3, $1, $2, unsaid, -1
  up? from <sum> to <sum> {with|using|as} <name> => $3, $1, $2, unsaid, unsaid
  <sum> <= <name> <= <sum> => $2, $1, $3, through, 1
  <sum> <= <name> < <sum> => $2, $1, $3, before, 1
span
  <_from> <value> <bound> => $1, $2, unsaid
  <_from> <value> <bound> <stride> => $1, $2, $3
  <_from> <value> <stride> <bound> => $1, $3, $2
  <_from> <value> <_down> <limit> => $1, $2, -1
  <_from> <value> <_down> <limit> <stride> => $1, $2, downwards($3)
  {counting|going} down from <value> to <limit> => $1, $2, -1
  between <value> and <limit> => $1, $2, unsaid
  in|∈ [|LBRACE <sum> ,? ..|... ,? <sum> ]|RBRACE => $1, $2, through, 1
  =|<-|:=|in <sum> , <sum> {, <sum>}? , ..|... ,? {not exceeding|up to}? <sum> => $1, $3, through, gap($1, $2)
_from
  {=|<-|:=|in|∈|in the? range from?|= from}
  {going|running|ranging|counting|starting|go|run}? up? from
  starting at
_down
  ,? {downto|down to|down through|down until}
bound
  {to|..|...|, ... ,} <limit>
  ,? {and going}? {up to|upto} <limit>
  {through|thru|,? up? to and including} <value> => $1, through
  {until|till|below|,? up? to ,? but not including|to less than} <value> => $1, before
limit
  <value> => $1, unsaid
  <value> <_inclusive> => $1, through
  <value> <_exclusive> => $1, before
stride
  ,? {step|by|step by|in steps of|with a? step of?|with step size|stepping by|increasing by|incrementing by|increment by?|counting by|going up by|counting up in} <sum>
  ,? {decreasing by|decrementing by|going down by|counting down by} <sum> => downwards($1)
  ,? {backwards|in reverse order?|descending|counting down|going down|decreasing} => -1
  ( step <sum> )
each
  <_each_kind>? <name> in|∈|of|:|from <collection> <_in_order>? => each($1, $2)
  <anything> <anything>? <name> in|∈|of <collection> <_in_order>? ~3 => each($3, $4)
  <_each_kind>? <name> in|∈|of <collection> ,? <_backwards> => each($1, reversed($2))
  <anything>? ( <name> , <names> ) in|∈|of <collection> => each(tuple($2, $3), $4)
  <name> ,|and <names> in|∈|of <collection> {. items ( )}? => each(tuple($1, $2), $3)
  <_each_kind>? <name> {with|at} index|position <name> in|of <postfix> => each_at($1, $3, $2)
  (? <name> , <name> )? in enumerate ( <expr> ) => each_at($2, $3, $1)
  index|position <name> in|of <postfix> => for($1, position($2, 0), position($2, subtract(length($2), 1)), through, 1)
_each_kind
  element|item|value|number|character|char|letter|word|key|integer|int|string|entry|vertex|node|neighbor|neighbour
_in_order
  ,? {in order|in turn|from left to right|in increasing order|in ascending order|in sorted order|in alphabetical order}
step
  let|var <name> =|<-|:= <expr> => assign($1, $2)
  <scalar>? <place> =|<-|:= <expr> => assign($2, $3)
  <place> ++ => update(add($1, 1))
  ++ <place> => update(add($1, 1))
  <place> -- => update(subtract($1, 1))
  -- <place> => update(subtract($1, 1))
  <place> += <expr> => update(add($1, $2))
  <place> -= <expr> => update(subtract($1, $2))
  <place> *= <expr> => update(multiply($1, $2))
  <place> /= <expr> => update(quotient($1, $2))
remark
  <anything> <anything>
  <remark> <_any>
_backwards
  {backwards|in reverse order?|from right to left|from the? last <_item>? to the? first|from the end {to the start|to the beginning}?}
)rules";

}  // namespace nlpt::grammar
