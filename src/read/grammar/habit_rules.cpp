// What people bring to pseudocode from Python, JavaScript, Java and Visual Basic, and their slips.
#include "grammar/rules.h"

namespace nlpt::grammar {

const std::string_view kHabitRules = R"rules(
statements
  <statements> : <statement> ~4 => $1, $2
  <statements> <name> <-|:= <assigned> ~12 => $1, assign($2, $3)
  <statements> <name> = <assigned> ~14 => $1, assign($2, $3)
  <statements> break ~4 => $1, break
statement
  <_log> ( <items>? ) ~-2 => print($1)
  {console . write|system . out . print} ( <items> ) ~-2 => write($1)
  <place> &= <expr> => update(ampersand($1, $2))
  <place> ^= <expr> => update(power($1, $2))
  <place> ** = <expr> => update(power($1, $2))
  <postfix> . pop|pop_back ~2 => pop($1)
  <postfix> . dequeue|pop_front ~2 => pop_front($1)
  <place> . extend|addall ( <expr> ) => update(concat($1, $2))
  <place> . sort ( reverse = true ) => sort_descending($1)
  del <place> [ <expr> ] => remove_at($1, offset($1, $2))
  {continue for|continue while|continue do|continue loop} => continue
  {exit|quit|sys . exit} ( <number>? ) => stop
_log
  {console . log|console . writeline|system . out . println|alert|msgbox|puts|echo}
input
  {console . readline|raw_input|inputbox} ( <expr>? ) ~-2 => user_input($1)
  console . readline ~-2 => user_input
  input ( <expr> , <arguments> ) => user_input(concat($1, $2))
built_in
  cint|clng ( <expr> ) => round(to_number($1))
  cdbl|cdec|csng|parsefloat ( <expr> ) => to_real($1)
  cstr ( <expr> ) => to_text($1)
  integer . parseint|parse ( <expr> ) => to_integer($1)
  double . parsedouble|parse ( <expr> ) => to_real($1)
  random . randint ( <expr> , <expr> ) => random($1, $2)
  random . random ( ) => random
  <text> . join ( <expr> ) => join($2, $1)
  list ( <expr> ) ~2 => characters($1)
postfix
  <postfix> . trim|strip ( ) => trim($1)
  <postfix> . replace|replaceall ( <expr> , <expr> ) => replace($1, $2, $3)
  <postfix> . concat ( <expr> ) => concat($1, $2)
  <postfix> . equals ( <expr> ) => equal($1, $2)
  <postfix> . join ( <text> ) => join($1, $2)
  <postfix> . isnumeric ( ) => is_numeric($1)
  <postfix> . isalnum ( ) => is_alphanumeric($1)
  <postfix> . isspace ( ) => is_space($1)
  <postfix> . charcodeat ( <expr> ) => code(index($1, $2))
  <postfix> . tofixed ( <expr> ) => with_places($1, $2)
  <postfix> . top|peek ~3 => top($1)
primary
  math . pi => 3.141592653589793
unary
  ( int|integer ) <postfix> => to_integer($1)
  ( float|double|real ) <postfix> => to_real($1)
conjunction
  <conjunction> andalso <negation> => and($1, $2)
disjunction
  <disjunction> orelse <conjunction> => or($1, $2)
parameter_name
  <any_name> = <literal> => initial($1, $2)
opener
  {else if|elseif|elif|elsif} <expr> :|do => within(else, if($1))
loop
  <_repeat> from <counter> => for($1)
branches
  check|test whether|if? <expr> ,? if true|so|yes ,|then? <statements> => within(if($1), $2)
# `read name, age` has two variables, where `read a name, s` has one.
targets
  <name> , <targets> ~-2 => read($1), $2
# `if n if even` is one test. This costs less than prose's `if even` inside an `if n`.
condition
  if <if_for_is> ~20 => if($1) !! the second 'if' is taken as 'is'
if_for_is
  <value> if <property> => is($1, $2)
  <conjunction> and <if_for_is> => and($1, $2)
)rules";

}  // namespace nlpt::grammar
