// Simple statements.
#include "grammar/rules.h"

namespace nlpt::grammar {

const std::string_view kStatementRules = R"rules(
statements
  <_lead> <statement>
  <statements> {;|,|and|, and|<_full_stop>|; and} <_lead> <statement> ~2 => $1, $2
  <statements> then <statement> ~2 => $1, $2
places
  <place>
  <places> {,|and|, and} <place> => $1, $2
several_places
  <places> {,|and|, and} <place> => $1, $2
_set
  initialize|initialise|set the? variable|variables
  set|let|initialize|initialise|init|reset|update|change|make|compute|calculate|define|start|assign|put|find|determine
  {work out}
_to
  {to|=|<-|:=|be|as|at|with|equal|equal to|equals|to be|be equal to|to equal|to be equal to|become|hold|start at|off at|the same as}
_becomes
  {becomes|gets|is now|is set to|is assigned|starts at|starts as|is initially|takes the value of?|should be|will be}
_into
  to|into|onto|in|on
_end_of
  {to|at|onto|on} the end|back|rear of
_start_of
  {to|at|onto|on} the front|start|beginning|head of
statement
  <place> =|<-|:=|⇐ <assigned> => assign($1, $2)
  <place> =|<-|:= <place> <-|:= <assigned> => assign($1, assign($2, $3))
  <name> = <name> = <assigned> => assign($1, assign($2, $3))
  <name> = <name> = <name> = <assigned> => assign($1, assign($2, assign($3, $4)))
  <place> [ <dimensions> ] =|<-|:= <filling> ~4 => fill_range($1, $3, $2)
  {(|[}? <several_places> {)|]}? =|<-|:= <arguments> => assign_together(tuple($1), $2)
  <place> += <expr> => update(add($1, $2))
  <place> -= <expr> => update(subtract($1, $2))
  <place> *= <expr> => update(multiply($1, $2))
  <place> /= <expr> => update(quotient($1, $2))
  <place> %= <expr> => update(mod($1, $2))
  <place> / /= <expr> => update(floor_divide($1, $2))
  <place> ++ => update(add($1, 1))
  ++ <place> => update(add($1, 1))
  <place> -- => update(subtract($1, 1))
  -- <place> => update(subtract($1, 1))
  <declaration> ~1
  <settings>
  <_set> both|all? <several_places> both|all|each? <_to> <assigned> => assign_each(tuple($1), $2)
  <_set> <several_places> <_to> <operands> {,? respectively}? => assign_together(tuple($1), $2)
  <_set> ( <several_places> ) <_to> <assigned> => assign_together(tuple($1), $2)
  <_set> <_every> of|in <place> <_to> <value> => fill($1, $2)
  fill <place> with <filling> => fill($1, $2)
  <place> <_becomes> <assigned> => assign($1, $2)
  <_the>? new? <place> is|equals|are <assigned> ~4 => assign($1, $2)
  {assign|store|save|put|copy|place|record|remember|keep} <assigned> {to|in|into|as} <place> ~-1 => assign($2, $1)
  {compute|calculate|find|work out|take} <value> ,? and {store|save|put|assign|call} {it|the result|this} {in|into|to|as}? <place> => assign($2, $1)
  replace|overwrite <place> with|by <assigned> => assign($1, $2)
  mark|flag <place> as? true => assign($1, true)
  mark <value> as <variable> ~2 => assign(index($2, $1), true)
  flip|toggle|invert <place> => assign($1, not($1))
  negate <place> => assign($1, negate($1))
  clear|empty <place> => clear($1)
  add <value> to|onto|into <place> => add_to($2, $1)
  add <sum> and <sum> <result_in> => assign($3, add($1, $2))
  subtract <value> from <sum> <result_in> => assign($3, subtract($2, $1))
  multiply <sum> by|and|with <sum> <result_in> => assign($3, multiply($1, $2))
  divide <sum> by <sum> <result_in> => assign($3, quotient($1, $2))
  {increase|increment|raise|advance|bump|add to|count|step|grow} up? <place> up? by <value> => update(add($1, $2))
  <place> {increases|goes up|grows|is increased} by <value> => update(add($1, $2))
  {increase|increment|advance|inc} <place> => update(add($1, 1))
  increment|increase both? <place> and <place> {by 1|by one}? => update(add($1, 1)), update(add($2, 1))
  {subtract|deduct|take away} <value> from <place> => update(subtract($2, $1))
  take <value> {away from|from|off} <place> ~1 => update(subtract($2, $1))
  decrease|decrement|reduce|lower|bump|count|cut|drop <place> down? by <value> => update(subtract($1, $2))
  <place> {decreases|goes down|shrinks|is decreased} by <value> => update(subtract($1, $2))
  decrease|decrement|dec <place> => update(subtract($1, 1))
  move <place> {one step|one place|one position|by one}? {forward|right|to the right|up} {by one|by 1}? => update(add($1, 1))
  move <place> {one step|one place|one position|by one}? {back|backward|left|to the left|down} {by one|by 1}? => update(subtract($1, 1))
  multiply <place> by|with <value> => update(multiply($1, $2))
  divide <place> by <sum> => update(quotient($1, $2))
  divide <place> by <sum> <_floored> => update(floor_divide($1, $2))
  integer -? divide <place> by <sum> => update(div($1, $2))
  double <place> => update(multiply($1, 2))
  triple <place> => update(multiply($1, 3))
  square <place> => update(multiply($1, $1))
  halve <place> => update(quotient($1, 2))
  halve <place> <_floored> => update(floor_divide($1, 2))
  reduce|take <place> mod|modulo <sum> => update(mod($1, $2))
  round <place> down => assign($1, floor($1))
  round <place> up => assign($1, ceil($1))
  round <place> {to the nearest <_whole>}? => assign($1, round($1))
  round <place> to <literal> <_places> => assign($1, round($1, $2))
  remove|drop the last digit of|from <place> => update(div($1, 10))
  swap|exchange|interchange {the values of|the values in}? <place> {with|and|,|↔|<- >} <place> => swap($1, $2)
  swap|exchange ( <place> , <place> ) ~2 => swap($1, $2)
  swap ( <place> , <expr> , <expr> ) ~2 => swap(index($1, $2), index($1, $3))
  <place> {↔|<- >} <place> => swap($1, $2)
  convert|change|turn|make|put <place> to|into|in? <_upper> => assign($1, upper($1))
  convert|change|turn|make|put <place> to|into|in? <_lower> => assign($1, lower($1))
  split <value> {into words|on spaces|at spaces|by spaces} <result_in> => assign($2, split($1))
  split <value> into {a list|the list|a list of words|words}? {called|named}? <name> => assign($2, split($1))
  <collection_statement>
  call|run|do|execute|invoke|perform? <call>
  <_return> <returned> => return($1)
  return ( ) => return
  {return|exit function|exit procedure|exit sub} => return
  {break|exit|leave|get out of|jump out of|stop|quit|end|break out of|exit from|break from|terminate} {the|this}? inner? {loop|for|while|repeat|do|for loop|while loop|looping|repeating|searching|looking|checking|search} => break
  break out? => break
  {continue|skip|skip it|skip this one|skip the rest|ignore it|next iteration} => continue
  {continue|skip|go|move|go on|move on} to|with the? next <anything>? => continue
  {stop|halt|exit|quit|end|terminate|finish} {the? program|the? algorithm|here}? => stop
  {error|throw|raise} <text> => print($1), stop
  {do nothing|pass|nothing} => block
  subtract <sum> and <sum> from <place> ~1 => update(subtract($3, add($1, $2)))
  add <sum> and <sum> to <place> ~1 => add_to($3, $1), add_to($3, $2)
  add <value> to both? <place> and to? <place> ~1 => add_to($2, $1), add_to($3, $1)
  {count|tally} one more in <place> => update(add($1, 1))
  increase|increment the count|tally|counter of|for <value> in <place> {by 1|by one}? => update(add(index($2, $1), 1))
  add 1|one to the count|tally|entry|value of|for <value> in <place> => update(add(index($2, $1), 1))
  store|save|put|record <value> in|into <place> {under|at|for|with} the? key|position|index? <value> => assign(index($2, $3), $1)
  put|add|insert|enter <value> in|into|to <place> with a|the? value|count of? <value> => assign(index($2, $1), $3)
  map <value> to <value> in <place> => assign(index($3, $1), $2)
  look up <value> in <postfix> <result_in> => assign($3, index($2, $1))
  convert|turn|change <value> to|into a|an? number|integer <result_in> => assign($2, to_integer($1))
  convert|turn|change <value> to|into a|an? string|text <result_in> => assign($2, to_text($1))
  convert|turn|change <value> to|into <_upper> <result_in> => assign($2, upper($1))
  convert|turn|change <value> to|into <_lower> <result_in> => assign($2, lower($1))
  join <_all_of>? <postfix> {into {a|one} single? string|together} {<_stored_in>|called|named} <place> => assign($2, join($1, ""))
  join <_all_of>? <postfix> with <literal> <result_in> => assign($3, join($1, $2))
  reverse <postfix> <result_in> => assign($2, reversed($1))
  {compute|calculate|find|work out|take|get|determine} <value> <result_in> ~1 => assign($2, $1)
  {sum|add up|total} <_all_of>? <postfix> <result_in> => assign($2, sum($1))
  call <value> <name> ~4 => assign($2, $1)
  shift <place> right by <sum> bit|bits? => update(shift_right($1, $2))
  shift <place> left by <sum> bit|bits? => update(shift_left($1, $2))
  make <place> <literal> => assign($1, $2)
  make <place> one? <_more> by <sum> => update(add($1, $2))
  make <place> <_less> by <sum> => update(subtract($1, $2))
  make <place> positive => assign($1, abs($1))
  mark <place> as? false => assign($1, false)
  {zero|reset} <place> ~2 => assign($1, 0)
  remove|drop|delete|chop the? first <_item> of|from|off <place> => pop_front($1)
  remove|drop|delete|chop the? last <_item> of|from|off <place> => pop_back($1)
  {drop|chop off|cut off|strip|discard|throw away|get rid of} the last digit of|from <place> => update(div($1, 10))
  <place> =|<-|:= {a|an}? <_shaped> of <sum> <plural> {read|input} <_from_user>? => read_array($1, $3, $2)
  <place> =|<-|:= <_read> <sum> <plural> <_from_user>? => read_array($1, $3, $2)
  {go to|goto|go back to|jump to|return to|repeat from|continue from|continue at} step|line <step_number> => go_to($1)
  {goto|go to} <step_number> => go_to($1)
  repeat step|steps <step_number> <_more_steps>? until <expr> => within(if(not($2)), go_to($1))
  repeat step|steps <step_number> <_more_steps>? while <expr> => within(if($2), go_to($1))
  set <place> += <expr> => update(add($1, $2))
  set <place> -= <expr> => update(subtract($1, $2))
  set <place> *= <expr> => update(multiply($1, $2))
  {start|begin} {the? program|the? algorithm}? => block
  {calculate|compute|find} <value> ,? and assign {it|the result|the total} to <place> => assign($2, $1)
  {work out|compute|calculate|find|get} <place> by <value> => assign($1, $2)
  <place> {starts|begins|starts out|starts off|is initially} {as|at}? empty => assign($1, new(list_of(any_type)))
  <place> {starts out|starts off|begins} as|at? <assigned> => assign($1, $2)
  {start|begin} with <place> {equal to|at|=|set to|as} <assigned> => assign($1, $2)
  round <place> down {to a <_whole>|to the nearest <_whole>} => assign($1, floor($1))
  round <place> up {to a <_whole>|to the nearest <_whole>} => assign($1, ceil($1))
  swap|exchange the? <_items> at positions|indices|indexes? <sum> and <sum> of|in <place> => swap(index($3, $1), index($3, $2))
  <_set> <several_places> <_to> <operands> ,? {at the same time|simultaneously|at once} => assign_together(tuple($1), $2)
  simultaneously <_set> <several_places> <_to> <operands> => assign_together(tuple($1), $2)
  discard the? first|front <_item> of|from <place> => pop_front($1)
  discard the? last <_item> of|from <place> => pop_back($1)
  discard the? top <_item>? of|from <place> => pop($1)
  count one more <anything> in <place> => update(add($2, 1))
  <place> {goes up|increases|grows} {by one}? => update(add($1, 1))
  make <place> <sum> <_more> => update(add($1, $2))
  make <place> <sum> <_less> => update(subtract($1, $2))
  cut <place> in half => update(quotient($1, 2))
  change the sign of <place> => assign($1, negate($1))
  extend <place> with|by <value> => append($1, $2)
  join|glue|tack <value> {<_end_of>|to|onto|on to} <place> => append($2, $1)
  record|note|remember that <place> is <assigned> => assign($1, $2)
  move|advance <place> {forward|ahead|on|right|up} by <sum> => update(add($1, $2))
  move <place> {back|left|down} by <sum> => update(subtract($1, $2))
  move <place> to <assigned> ~-2 => assign($1, $2)
  raise <place> to the power of? <sum> => assign($1, power($1, $2))
  remove all? {the? spaces|every space} from <place> => remove_all($1, ' ')
  remove|delete {all|every} {copies of|occurrences of|occurrence of}? <value> from <place> => remove_all($2, $1)
  call <routine> {with|using} <passed> {returning|giving|into|and store the result in} <place> => assign($3, call($1, $2))
  call <routine> ( <arguments>? ) ,? {returning|giving|into|and store the result in} <place> => assign($3, call($1, $2))
  <routine> <passed> ~6 => call($1, $2)
  move <assigned> to|into <place> ~2 => assign($2, $1)
settings
  <_set> <place> <_to> <assigned> => assign($1, $2)
  {take|assume|suppose|assume that|consider|say|choose|pick|note|get|set up} <place> {to be|is|as|=|be} <assigned> => assign($1, $2)
  <settings> {,|and|, and} <place> <_to> <assigned> => $1, assign($2, $3)
_every
  {every <_item>|each <_item>|all the? <_items>|every cell|all cells}
_floored
  {<_rounded> down|( rounded|rounding|round down )|<_truncated>|( <_truncated> )}
  ,? and? round the result down
  ,? and? keeping|keep only? the {whole -? number|whole|integer} part
result_in
  ,? and? {store|storing|save|put|putting} {it|them|the result}? in|into|as <place>
  ,? {giving|to get|into|and call it|calling it|and call the result|and call this|as} <place>
_return
  {return|give back|give|yield|produce|report back|the result is|send back|hand back|the answer is|answer with}
returned
  <assigned>
  <value> ,|and <arguments> ~2 => tuple($1, $2)
call
  <routine> ( <arguments>? ) => call($1, $2)
  <routine> ~1 => call($1)
  the? function|procedure? <routine> {with|on|using|passing} the? arguments|parameters? <passed> => call($1, $2)
  <name> ( <arguments>? ) ~100 => call($1, $2)
passed
  <value>
  <passed> {,|and|, and} <value> => $1, $2
collection_statement
  append|push|enqueue|insert|attach|concatenate <value> <_into> <place> => append($2, $1)
  push <value> on {to|top of} <place> => append($2, $1)
  put|place <value> onto|on <place> => append($2, $1)
  add|append|put|insert|push|attach|place|stick <value> <_end_of> <place> => append($2, $1)
  add|put|insert|push|attach|place|stick <value> {<_start_of>|in front of|before} <place> => prepend($2, $1)
  prepend <value> to|onto <place> => prepend($2, $1)
  insert <value> in|into <place> at position|index? <sum> => insert_at($2, offset($2, $3), $1)
  insert <value> at position|index? <sum> in|into|of <place> => insert_at($3, offset($3, $2), $1)
  {append|add} {all of|all the? <_items> of} <value> to <place> => assign($2, concat($2, $1))
  append|push|enqueue|insert|add ( <place> , <assigned> ) ~2 => append($1, $2)
  insert ( <place> , <expr> , <expr> ) ~2 => insert_at($1, offset($1, $2), $3)
  <place> . append|push|enqueue|insert|add|push_back|offer|addlast|additem ( <assigned> ) => append($1, $2)
  <place> . append|push|enqueue|add ( <expr> , <arguments> ) => append($1, tuple($2, $3))
  <place> . prepend|push_front|addfirst|unshift|appendleft ( <expr> ) => prepend($1, $2)
  <place> . insert ( <expr> , <expr> ) => insert_at($1, offset($1, $2), $3)
  <place> . put|set ( <expr> , <expr> ) => assign(index($1, $2), $3)
  <place> . remove|delete|erase|discard ( <expr> ) => remove($1, $2)
  <place> . removeat|pop ( <expr> ) ~3 => remove_at($1, offset($1, $2))
  <place> . clear ( ) => clear($1)
  <place> . sort ( ) => sort($1)
  <place> . reverse ( ) => reverse($1)
  remove|delete ( <place> , <expr> ) ~2 => remove($1, $2)
  remove|delete <value> from <place> ~2 => remove($2, $1)
  remove|delete|erase the? <_item> at position|index? <sum> from|of|in <place> => remove_at($2, offset($2, $1))
  remove|delete <place> [ <expr> ] {from <_again>}? => remove_at($1, offset($1, $2))
  sort <place> ,? {in? ascending order?|in increasing order|in non -? decreasing order|into ascending order|from <_smallest> to <_largest>|alphabetically|in alphabetical order}? => sort($1)
  sort <place> ,? {in? descending order?|in decreasing order|into descending order|from <_largest> to <_smallest>|in reverse order} => sort_descending($1)
  sort ( <place> ) ~2 => sort($1)
  reverse {the order of}? <place> => reverse($1)
  reverse ( <place> ) ~2 => reverse($1)
  <taken> => $1
  <taken> {into|to|and call it|and store it in|as} <place> => assign($2, $1)
  pop <name> from|off <place> ~1 => assign($1, pop($2))
  dequeue <name> from <place> ~1 => assign($1, pop_front($2))
  pop ( <place> ) ~2 => pop($1)
  dequeue ( <place> ) ~2 => pop_front($1)
  <place> . pop ( ) => pop($1)
  <place> . {dequeue ( )|pop ( 0 )|popleft ( )|pop_front ( )} => pop_front($1)
  put|place <value> into|in <place> ~-2 => put($2, $1)
)rules";

}  // namespace nlpt::grammar
