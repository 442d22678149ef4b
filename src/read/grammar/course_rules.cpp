// What the books of introductory courses teach: Gaddis, Farrell, Robertson, Venit and Coral.
#include "grammar/rules.h"

namespace nlpt::grammar {

const std::string_view kCourseRules = R"rules(
built_in
  toreal|tofloat|stringtoreal|stringtofloat ( <expr> ) => to_real($1)
  stringtointeger|stringtoint ( <expr> ) => to_integer($1)
  integertostring|realtostring ( <expr> ) => to_text($1)
  isreal|isfloat ( <expr> ) => is_numeric(to_text($1))
  isinteger|is_integer ( <expr> ) ~-1 => and(is_numeric(to_text($1)), not(contains(to_text($1), ".")))
  iswhitespace ( <expr> ) => is_space($1)
  currencyformat|formatcurrency ( <expr> ) => concat("$", with_places($1, 2))
  append ( <expr> , <expr> ) ~6 => concat($1, $2)
  format ( <expr> , <number> ) => with_places($1, $2)
  length_of|lengthof ( <expr> ) => length($1)
  raisetopower ( <expr> , <expr> ) => power($1, $2)
  absolutevalue ( <expr> ) => abs($1)
  randomnumber ( <expr> , <expr> ) => random($1, $2)
  converttoreal ( <expr> ) => to_real($1)
  converttointeger|converttoint ( <expr> ) => to_integer($1)
primary
  blank|blanks ~9 => ""
input_phrase
  get the? next input ~-3 => user_input
test
  <variable> =|==|is <bare_sign> ~6 => compare($1, "==", $2)
  <variable> =|==|is <number> - <number> ~-2 => and(at_least($1, $2), at_most($1, $3)) !! the two numbers are taken as a range
  <_more_records> ~-1 => more_input
  no <_more_records> ~-1 => not(more_input)
  <value> not > <value> => not(compare($1, ">", $2))
  <value> not < <value> => not(compare($1, "<", $2))
_more_records
  {there are}? more records|data {exist|exists|remain|to process|to read}?
  records exist|remain
statement
  put <items> to output ~-12 => write($1)
  put <value> to output with <sum> decimal place|places ~-12 => write(with_places($1, $2))
  <_set>? <worked_sum> = <name> ~14 => assign($2, $1)
  <variable> + <literal> ~25 => update(add($1, $2)) !! this is taken to change the variable
  <variable> - <literal> ~25 => update(subtract($1, $2)) !! this is taken to change the variable
  <place> = + <unary> ~-1 => update(add($1, $2)) !! =+ is taken as +=
  {compute|calculate|set|let|process|do} :? <place> =|<-|:= <assigned> ~3 => assign($1, $2)
  call : <call>
  call? <routine> ( <arguments>? ) ,? and store|save|assign the? {returned|return}? value|values|result|results in|into|to <several_places> => assign_together(tuple($3), call($1, $2))
  <variable> << <value> ~-2 => append($1, $2)
  repeat step|steps <step_number> <_more_steps>? again? ~9 => go_to($1) !! this is taken as a jump back to the first of them
  repeat step|steps <step_number> <_more_steps>? till <expr> => within(if(not($2)), go_to($1))
  <_set_in_capitals> <name> ~-2 => block
  store|create|set <name> with any value ~-3 => read($1)
  store|create|set <name> {without any|with no|without a?} value ~-3 => declare(any_type, $1)
  read and write|store|save <targets> ~-2
  <_read> <text> =|-> <name> ~-3 => prompt($1), read($2)
  <_print> <text> <_read> <name> ~-3 => print($1), read($2)
  convert|cast <place> and <place> to|into a|an? integer|integers|int => assign($1, to_integer($1)), assign($2, to_integer($2))
  convert|cast <place> and <place> to|into a? float|floats|real|reals => assign($1, to_real($1)), assign($2, to_real($2))
  convert|format|limit <place> to <literal> <_places> => assign($1, round($1, $2))
  set|store <assigned> as a? variable called|named <name> => assign($2, $1)
  set {the phrase|the text|the string|the value}? <literal> and store it in <place> => assign($2, $1)
  <_read> a|an <scalar> <_from_user>? and set {it|the value} in|to|as a|the? variable? <name> ~-3 => read($2, $1)
  prompt|ask the? user for <text> => prompt($1)
  {blank line|empty line|skip a line} => print
  <_print> <word_text> = <value> ~20 => print($1, "=", $2)
  <_print> (? <worked_sum> = <variable> )? ~-3 => print($1, "=", $2) !! the sign is taken to be printed, and not to compare
  <_print> <text> [ <variable> ] ~-3 => print($1, $2)
  <_print> {=>|->} <items> ~2 => print($1)
  <_print> <name> = <worked_sum> ~-6 => assign($1, $2), print($1)
  <_print> <text> = <value> ~-3 => print($1, "=", $2)
  <_print> <text> <worked_sum> = <value> ~-3 => print($1, $2, "=", $3)
  <_print> <text> : <items> => print($1, $2)
  <_print> <items> + ~6 => print($1) !! nothing follows the last '+', so it is left out
  printf ( <items> ) ~-3 => write($1)
  scanf ( <text> , <addresses> ) ~-3 => $2
  <_read> <place> = QUERY => read($1)
  <_read> [ <targets> ] ~1
  wait for the? user? to? {input|enter|entry} ~-2 => block
  {pause|clear the? screen|clrscr {( )}?|cls} ~4 => block !! it is taken to do nothing
  {go to|goto|jump to|skip to} the? {end|stop|last step|final step} {of the program|of the algorithm}? ~3 => stop
  {go to|goto|go back to|jump to} step|line {-|:|#|no .?|number} <step_number> => go_to($1)
  generate|pick|choose a? random number|integer <_called> <name> between|from <sum> and|to <sum> => assign($1, random($2, $3))
  import math|random ~-3 => block
  seedrandomnumbers ( <expr> ) => block !! the seed is not used
  open <name> <text> => assign($1, open_handle($2, "both"))
  open <name> <variable> ~3 => assign($1, open_handle($2, "both"))
  write <handle> <items> ~-6 => write_to($1, separated("\n", $2))
  return <scalar> <variable> ~2 => return($2)
  assign <place> = <assigned> ~-2 => assign($1, $2)
assigned
  prompt|ask|get|read <text> ~2 => user_input($1)
  <_whole> input <_from_user>? ~1 => to_integer(user_input)
_steps
  through|thru step <number>
statements
  <statements> {goto|go to} step? <step_number> ~6 => $1, go_to($2)
  <name> = <sum> & <name> = <sum> ~-3 => assign($1, $2), assign($3, $4)
  <name> = <variable> <name> = <variable> <name> = <variable> ~-3 => assign($1, $2), assign($3, $4), assign($5, $6)
addresses
  & <place> => read($1)
  <addresses> , & <place> => $1, read($2)
worked_sum
  <sum> + <term> => add($1, $2)
  <sum> - <term> => subtract($1, $2)
  <term> * <unary> => multiply($1, $2)
  <term> / <unary> => quotient($1, $2)
  <term> % <unary> => mod($1, $2)
line
  <name> ->|<= <worked_sum> ~20 => assign($1, $2) !! this is taken as an assignment
  <worked_sum> -> <name> ~9 => assign($2, $1)
  while <expr> {goto|go to} step? <step_number> ,? <_else> {goto|go to} step? <step_number> => within(if($1), go_to($2)), within(else, go_to($3))
  <text> ~24 => print($1) !! this text is taken to be printed
branches
  <condition> <_body> repeat step|steps <step_number> <_more_steps>? again? ~-9 => within($1, go_to($2))
  <condition> {= >|>=|->} <_print> <items> => within($1, print($2))
arguments
  <scalar> <_by_reference>? <variable> ~4 => $2
  <arguments> , <scalar> <_by_reference>? <variable> ~4 => $1, $3
sum
  <sum> - [ <worked_sum> ] ~-2 => subtract($1, $2)
  <sum> {subtracted by|subtract} <term> ~2 => subtract($1, $2)
  <sum> + <number> % ~-1 => multiply($1, add(1, divide($2, 100))) !! the percentage is taken to be of what it is added to
  <sum> - <number> % ~-1 => multiply($1, subtract(1, divide($2, 100))) !! the percentage is taken to be of what it is taken from
term
  <term> {division by|divide by} <unary> ~2 => quotient($1, $2)
  <term> {multiply by|multiplied with|multiplication by} <unary> ~2 => multiply($1, $2)
  LBRACE <worked_sum> RBRACE * <unary> ~-2 => multiply($1, $2)
  LBRACE <worked_sum> RBRACE / <unary> ~-2 => quotient($1, $2)
  <term> * LBRACE <worked_sum> RBRACE ~-2 => multiply($1, $2)
  <term> / LBRACE <worked_sum> RBRACE ~-2 => quotient($1, $2)
unary
  <variable> ( 1 + <term> ) ~3 => multiply($1, add(1, $2))
  <variable> ( 1 - <term> ) ~3 => multiply($1, subtract(1, $2))
  <variable> ( 1 + <term> ) ^|** <unary> ~2 => multiply($1, power(add(1, $2), $3))
  ( <number> / <number> ) <factor> ~2 => multiply(divide($1, $2), $3)
item
  <variable> % ~2 => $1, "%"
  <value> {formatted as currency|as currency|in currency format} => concat("$", with_places($1, 2))
symbol_inequality
  {> or =|> / =} => ">="
  {< or =|< / =} => "<="
predicates
  <predicate> &|&& <later_predicate> => and($1, $2)
  <predicate> BARS <later_predicate> => or($1, $2)
case
  <capital> => equal(it, $1)
  <bare_sign> => equal(it, $1)
bare_sign
  + => "+"
  - => "-"
  * => "*"
  / => "/"
  % => "%"
declaration
  variables|variable : <declarators> => declare(any_type, $1)
  declare <declarators> as <scalar> {datatype|data type|type|variables} => declare($2, $1)
  set <names> as a|an? <scalar> {datatype|data type|type|variable}? ~1 => declare($2, $1)
  set|declare|create <names> as a? variable|variables ~-2 => declare(any_type, $1)
  declare outputfile appendmode <declarators> ~-1 => declare(text_type, $1)
  <scalar> array ( <sum> ) <name> ~-3 => declare(array_of($1, $2), $3)
  <scalar> array ( QUERY ) <name> => declare(list_of($1), $2)
  constant|const <scalar> <name> [ <sum> ] = <assigned> => declare(array_of($1, $3), initial($2, $4))
  <_declare>? :? <typed_names> ~-6
  <_declare> <_shaped> <_called> <name> {with|of|holding|containing} <_noun>? :? [ <arguments> ] ~-4 => assign($1, list($2))
  declare <name> = <scalar> <literal> ~-2 => declare($2, initial($1, $3))
parameter
  <typed_parameter> as <passing> ~-1 => parameter($2, $1)
  <scalar> array ( QUERY ) <any_name> => parameter(unsaid, list_of($1), $2)
_routine
  subprogram|submodule
header
  main module|program|function {( )}? => function(any_type, @main)
opener
  if <expr> ,? then? repeat step|steps <number> <_more_steps>? ~-3 => while($1)
  select case of <expr> ~-1 => select($1)
  else <comparison> ~6 => within(else, if($1))
label
  other : ~-2 => case
  other ~-2 => case
loop
  <_repeat> till <expr> => while(not($1))
  for <step> ;|, <expr> ;|, <name> + <literal> ~2 => c_for($1, $2, update(add($3, $4)))
  do <name> =|<- <value> to <value> => for($1, $2, $3, through, unsaid)
  do <name> =|<- <value> to <value> <stride> => for($1, $2, $3, through, $4)
  for ( <step> ; <expr> ; <name> + <literal> ) => c_for($1, $2, update(add($3, $4)))
  for ( <step> ; <expr> ; <name> - <literal> ) => c_for($1, $2, update(subtract($3, $4)))
  iterate {over|through}? <postfix> characters|elements? with index BAR <name> , <name> BAR ~-4 => each_at($2, $1, $3)
  iterate {over|through}? <postfix> characters|elements? BAR <name> BAR ~-4 => each($2, $1)
typed_names
  <name> <_aside> <scalar> ) => declare($2, $1)
  <name> , <names> <_aside> <scalar> ) => declare($3, $1, $2)
  <typed_names> {,|and|, and} <typed_names> => $1, $2
postfix
  <postfix> . toreal|tofloat ( ) => to_real($1)
  <postfix> . toint|tointeger ( ) => to_integer($1)
  input . toreal|tofloat ( ) ~-9 => to_real(user_input)
  input . toint|tointeger ( ) ~-9 => to_integer(user_input)
_then
  loop
)rules";

}  // namespace nlpt::grammar
