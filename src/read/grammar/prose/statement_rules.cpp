// How homework calculates and declares. A call of a text is a cue to the binder.
#include "grammar/rules.h"

namespace nlpt::grammar {

const std::string_view kProseStatementRules = R"rules(
_lead
  {and then|and finally|next step|after this|secondly|thirdly|firstly|second|third|so|we|we will|we then|you|then we|now we|the program will|the program should|program will|it will|just|simply|once done} ,?
  {inside|within|in} {the|that|this|each|every} {for|while}? loop|iteration|pass|body ,|:?
  {on|for|during|with} {each|every} iteration|pass|time ,|:?
  {each|every} time ,
  after iterating|looping {through|over} <_hint> ,
  <_lead> then|finally ,? ~1
  the? program|system|computer|algorithm {will|should|must|then|will then|must then}?
  {after|once|when} the? loop {breaks|is broken|stops|has stopped|is exited} ,|:?
  {use|using|with} {a|an} {if|if -? else|conditional} statement|condition {to|,}
  {after|once|when} the? count|counting|countdown is? finished|done|over|complete|ends ,
  {once|after|when} <_hint> {is|are|has been|have been} {given|entered|known|read|provided|calculated} ,
  <_after_the_loop> ,|:?
  {on|for|during|in} iteration <_word> ,
  {use|using} {the|a|an} <_word> {( <_any>? )}? {function|operator|method} {( <_any> )}? to ~3
  {inside|within|in} the loop body ,?
  for each value of <_counter> ,
  {create|use} {a|the} scanner {object|class}? to ~-9
  process ~4
_calculate
  calculate|compute|find|determine|calc|calculates|computes|evaluate|obtain|derive|get|perform|do|take
  {work out|figure out|find out}
  {extract|process|solve for|calculate for|compute for|solve}
_set
  calc|derive|obtain|evaluate|save|store|reassign|declare|create|sets|calculates|increment|decrement|increase|decrease ~2
  {figure out|find out}
  initialize|initialise|set|declare|create|define|make <_a_variable> ~-1
_to
  {equal to the value of?|to the value of?|with the value of?|with a value of|with value|to an? initial value of|which is|set to|initialized to|initialised to|that is|which equals|starting at|and set it to|and set its value to|and initialize it to|and initialise it to|and assign it|and set it equal to|and give it the value of?|is|which holds|that holds}
  {be to|asign|assign|and assign the value|and initialize to|and initialise to|and set to|and set equal to|, set to|, set it to|starting with|starting from|initially|with an? initial value}
  as equal to
_by_formula
  ,? {using|with|by|by using|from|via|according to|by applying} {the|this}? following? formula|equation|expression {:|,}?
  ,? {using|as|by|with|where|through} :?
  :|-|->
  as equal to
_to_get
  ,? {to get|to find|to calculate|to obtain|to give|to compute|to determine|giving|to make|to produce|for|to work out|which gives|and get|which is|to find out}
result_in
  <_to_get> <place>
  <_and>? <_store> {<_what_was_given>|the sum|the total|the product|the difference|the quotient|the average}? <_into_a_variable> <place> ~1
  <_and> {call|name} {it|this|that|the result} <place>
  =|-> <place> ~3
  {in|into} <_a_variable>? <place> variable ~2
  ,? and assign in to <place>
  , {call|name} {it|this|that|the result} <place>
calculation
  add|sum|total up|together? <several_values> up|together? => add($1)
  add|sum|total|combine up|together? <group> up|together? => call("sum", $1)
  add|sum <value> to|with|onto <value> ~2 => add($2, $1)
  multiply together? <several_values> together? => multiply($1)
  multiply <group> together? => call("product", $1)
  multiply <value> {by|with|times|to|x} <value> ~2 => multiply($1, $2)
  subtract|deduct|minus <value> from <value> ~2 => subtract($2, $1)
  subtract <value> {by|and|with} <value> ~2 => subtract($1, $2)
  subtract <group> => call("difference", $1)
  divide <value> {by|with|and} <value> ~2 => quotient($1, $2)
  divide <group> => call("quotient", $1)
  average <several_values> => mean($1)
  average <group> => call("average", $1)
  square <value> ~2 => power($1, 2)
  cube <value> ~2 => power($1, 3)
  double <value> ~3 => multiply($1, 2)
  halve <value> ~3 => quotient($1, 2)
  raise <value> to the? power of? <value> ~2 => power($1, $2)
  add|sum <sum> + <term> ~1 => add($1, $2)
  compare <several_values> {to|and} find|get|determine the? <_largest> {one|number|value}? {of the two|of them|of the three}? => max($1)
  compare <several_values> {to|and} find|get|determine the? <_smallest> {one|number|value}? {of the two|of them|of the three}? => min($1)
  <_calculate> <worked_out>
  <calculation> <_and> by? add <value> {to <_so_far>}? ~3 => add($1, $2)
  <calculation> <_and> by? subtract <value> {from <_so_far>}? ~3 => subtract($1, $2)
  <calculation> <_and> by? multiply <_so_far>? by <value> ~3 => multiply($1, $2)
  <calculation> <_and> by? multiply <_so_far>? by <several_values> ~5 => multiply($1, $2)
  <calculation> <_and> by? divide <_so_far>? by <value> ~3 => quotient($1, $2)
  <calculation> <_and> by? take <_so_far> mod|modulo <value> ~3 => mod($1, $2)
  <_take_a_value> <value> <_and> by? add <value> {to <_so_far>}? ~3 => add($1, $2)
  <_take_a_value> <value> <_and> by? subtract <value> {from <_so_far>}? ~3 => subtract($1, $2)
  <_take_a_value> <value> <_and> by? multiply <_so_far>? by <value> ~3 => multiply($1, $2)
  <_take_a_value> <value> <_and> by? divide <_so_far>? by <value> ~3 => quotient($1, $2)
  multiply by <value> ~6 => multiply(call("it"), $1)
  divide by <value> ~6 => quotient(call("it"), $1)
  divide <value> by <value> <_floored> ~1 => floor_divide($1, $2)
  count <tight_phrase> ~-4
  reverse <value> ~3 => reversed($1)
  combine|concatenate|join <value> and|with <value> together? with a space {between them?|in between}? => concat($1, " ", $2)
  combine|concatenate|join <value> and <value> together? => concat($1, $2)
  {do|perform} {a|an|the}? addition {operation}? on|of|with <group> => call("sum", $1)
  divide <value> {in|into} two|half ~1 => quotient($1, 2)
  add|sum <group> all? up|together ~1 => call("sum", $1)
  plus <several_values> ~2 => add($1)
  times <value> by|with|and <value> ~2 => multiply($1, $2)
_so_far
  {it|that|this|the result|the sum|the total|their sum|the product}
_take_a_value
  {take|finding|calculating|using}
worked_out
  <phrase>
  <tight_phrase>
  <sum> +|plus <term> ~2 => add($1, $2)
  <sum> -|minus <term> ~2 => subtract($1, $2)
  <term> {*|times|multiplied by} <unary> ~2 => multiply($1, $2)
  <term> {/|divided by} <unary> ~2 => quotient($1, $2)
  <term> {%|mod} <unary> ~2 => mod($1, $2)
  <term> {%|percent} of <unary> => divide(multiply($1, $2), 100)
doing
  <calculation> ~-4
  take|find|calculate|use <value>
several_values
  <sum> {and|, and|&} <sum> => $1, $2
  <sum> , <sum> ~1 => $1, $2
  <sum> with <sum> ~4 => $1, $2
  the? values|numbers {of|in}? <several_values> ~1
  <sum> , <several_values> => $1, $2
  <sum> and <several_values> ~1 => $1, $2
  <_word> <_word>? ( <several_values> ) ~6
  the? two|three|both numbers|values|integers|variables ,? <several_values> ~-2
_converted
  <asked>
  <asked> from <asked>
statement
  <calculation> ~3 => call("result", $1)
  <calculation> <result_in> => assign($2, $1)
  <_calculate> <name> ~9 => call("work out", $1)
  <_calculate> <name> ,? by <doing> => assign($1, $2)
  <_calculate> <name> ,? by <doing> <result_in> => assign(call("also", $3, $1), $2)
  <_calculate> <name> <_by_formula> <assigned> ~2 => assign($1, $2)
  <_calculate> <name> <_by_formula> <number> %|percent ~-4 => assign($1, divide($2, 100)) !! it does not say what the percentage is of, so this is the rate alone
  <_calculate> <name> ( <assigned> ) ~4 => assign($1, $2)
  <_calculate> <name> {<_by_formula>|,}? <name> <_gets> <assigned> ~1 => assign(call("also", $2, $1), $3)
  <_calculate> <name> ( <name> <_gets> <assigned> ) ~1 => assign(call("also", $2, $1), $3)
  convert|change|turn <_converted> to|into <name> <_by_formula> <name> <_gets> <assigned> ~2 => assign(call("also", $2, $1), $3)
  convert|change|turn <_converted> to|into <name> ,? by <doing> => assign($1, $2)
  convert|change|turn <_converted> to|into <name> <_by_formula> <assigned> ~3 => assign($1, $2)
  convert|change|turn <_converted> to|into <name> <symbol> <_gets> <assigned> ~4 => assign(call("also", $2, $1), $3)
  use|apply the? formula|equation :? <place> <_gets> <assigned> {<_to_get> <asked>}? => assign($1, $2)
  <name> <symbol> <_gets> <assigned> ~2 => assign(call("also", $2, $1), $3)
  <_set> <name> <symbol> <_to> <assigned> ~1 => assign(call("also", $2, $1), $3)
  <place> is|are calculated|computed|found|obtained {as|by|=|:} <assigned> => assign($1, $2)
  <place> is|are calculated|computed|found|obtained by <doing> => assign($1, $2)
  <place> {is equal to|will equal|is the result of} <assigned> ~3 => assign($1, $2)
  <_calculate> and <_print> <place> <_to> <assigned> => assign($1, $2), print(call("it"))
  <_calculate> and <_print> <items> ~1 => print($1)
  <_calculate> and <_print> <name> ,? by <doing> => assign($1, $2), print(call("it"))
  <_store> <assigned> <_into_a_variable> <place> => assign($2, $1)
  <_store> <_into_a_variable> <place> ~3 => assign($1, call("it"))
  add <value> ~9 => call("change", add(call("it"), $1))
  subtract <value> ~9 => call("change", subtract(call("it"), $1))
  multiply by <value> ~2 => call("change", multiply(call("it"), $1))
  divide by <value> ~2 => call("change", quotient(call("it"), $1))
  subtract <place> by <value> => update(subtract($1, $2))
  add <place> by <value> => update(add($1, $2))
  increment|increase <place> with <value> => update(add($1, $2))
  swap|exchange <group> => call("swap", $1)
  concatenate|concat|join <value> {to|onto|with|<_end_of>} <place> ~1 => append($2, $1)
  go|move|continue|skip|proceed on? to the? next iteration => continue
  {go back to|return to|go to|goto|proceed to|continue to|move to|skip to|loop back to|repeat from|start again from|start over from|move on to} step? (? <step_number> )? ~1 => go_to($1)
  get|take|retrieve|fetch|select|access <element> ~-5 => call("result", $1)
  get|take|retrieve|receive|store|save <name> {from|returned by|returned from} the? <routine> function|module|method? ~-4 => assign($1, call("it"))
  assume|suppose|take|consider|treat that? <known> {is|to be|as} <name> ~-3 => assign($2, $1)
  this|that {is|gives|gives you|gives us|will be|equals|becomes} <name> => assign($1, call("the result"))
  the? program|algorithm start|starts|begins => block
  {go|go on|move|move on|proceed|continue} to the next step ~-2 => block
  proceed => block
  compare <several_values> ~2 => call("compare", $1)
  compare <value> to <value> ~2 => call("compare", $1, $2)
  compare <group> ~2 => call("compare", $1)
  update <place> ~20 => assign($1, call("it")) !! it is taken to get the value that was just tested
  there is no <name> ~8 => assign($1, 0)
  <calculation> <_and>? <_store> <_what_was_given>? <_in_some_variable> ~-7 => call("result", $1)
  <_calculate> <several_names_worked_out> ~12
  swap|exchange {the values of}? <place> and|with <place> using a? temporary|temp|third variable => swap($1, $2)
  <_calculate> <name> <_by_formula> <assigned> <result_in> ~2 => assign(call("also", $3, $1), $2)
  <_calculate> <name> <_by_formula> <name> <_gets> <assigned> <result_in> ~3 => assign(call("also", $4, $1), $3)
  {take|remove|get and remove} the? front|head {item|element|value}? of|from|off <known> <result_in> ~-6 => assign($2, pop_front($1))
  {take|remove|get and remove} the? top {item|element|value}? of|from|off <known> <result_in> ~-6 => assign($2, pop_back($1))
  add|sum|total up? <asked> ( <several_values> ) up|together? ~-4 => assign($1, add($2))
  add one to the other ~-4 => call("result", call("sum", call("them")))
  <_store> <value> {in|into|inside} <known> list|array ~-1 => append($2, $1)
  sort the <_items> in|of <place> ,? from <_largest> to <_smallest> => sort_descending($1)
  sort <place> {into|in} {alphabetical|alphabetic|numerical} order ~-1 => sort($1)
  {create|define|set up|start|begin} {the|a}? main {function|method|body|module} ~3 => block
  <_lead> <place> should|will|must equal <assigned> ~2 => assign($1, $2)
  <calculation> <_and> <_store> <name> ~-3 => assign($2, $1)
  {check|examine|evaluate|look at|inspect} the? value of <known> => block
  {check|examine|evaluate|inspect} <known> ~12 => block !! this is taken as a remark, which does nothing
  {create|define|declare} {a|the} class {named|called} <_word> ~6 => block
  import the? {scanner|math|random|java . util . scanner} {class|method|module|library|package}? ~-9 => block
  <_set> <place> <_to> <label_word> ~45 => assign($1, $2) !! this word is taken as text
  convert to|into <name> <_by_formula> <assigned> ~2 => assign($1, $2)
  {input|plug|put|substitute|insert} <_hint> in|into the? equation|formula :? <place> <_gets> <assigned> ~-9 => assign($1, $2)
  {start|begin} {...|…} => block
  {perform|do|carry out|apply} the? {chosen|selected}? <operator_name> {on|between|with|to} <value> and <value> ~-4 => call("result", choose(equal($1, "+"), add($2, $3), choose(equal($1, "-"), subtract($2, $3), choose(equal($1, "*"), multiply($2, $3), quotient($2, $3))))) !! an operator other than +, - and * is taken to divide
  <_calculate> <aliased> {<_by_formula>|to equal|=|equal to|to be} <assigned> ~-2 => assign($1, $2)
  <_calculate> <name> ,? by <doing> ,? <_aside> <name> ) => assign(call("also", $3, $1), $2)
  <_calculate> <worked_out> ,? <_aside> <name> ) ~2 => assign($2, $1)
  add|append to <place> ~6 => add_to($1, call("it"))
  add|append|concatenate <value> as a string to <place> ~-2 => add_to($2, $1)
  {add|append|push} <value> {to|into|onto} the end of <place> ~-1 => add_to($2, $1)
  <_set> {a|an} new? variable {equal to|=|to} <assigned> ~-2 => assign(@new_variable, $1)
  <_set> a variable ,? {call it|name it|called|named} <name> ,? <_to> <assigned> ~-2 => assign($1, $2)
  <_set> <place> to {its|it's|the} opposite => assign($1, not($1))
  <_set> {a|an}? {null|empty|blank} string as <name> ~-2 => assign($1, "")
  {read|get|take|look at} the {element|item} ~-12 => block
  divide by <value> <result_in> ~2 => assign($2, quotient(call("it"), $1))
  multiply by <value> <result_in> ~2 => assign($2, multiply(call("it"), $1))
  divide <value> by <value> <result_in> <_floored> => assign($3, floor_divide($1, $2))
  divide <value> by <value> <_and>? <_store> the remainder <_into_a_variable> <place> ~-4 => assign($3, mod($1, $2))
  <assignings> ~-4
  <replacings> ~-1
  <_set> <known> {=|to|as} <name> ~36 => assign($2, $1) !! the name on the right has no value yet, so it is taken to get the one on the left
  <known> is {the|our} <name> ~64 => assign($2, $1) !! this is taken to give the value another name
  <_store> <known> <_in_some_variable> ~-6 => block
  apply|give|deduct a? <number> %|percent discount {to|on|from} <place> => update(multiply($2, subtract(1, divide($1, 100))))
  apply|give|deduct a? <number> %|percent discount => call("change", multiply(call("it"), subtract(1, divide($1, 100))))
  compare <value> with|against <value> ~2 => call("compare", $1, $2)
  <symbol> <_to_hold> <asked> ~12 => declare(any_type, call("also", $1, $2))
  <symbol> <_role_of_it> ( <_initially> <assigned> ) ~4 => assign($1, $2)
  <_set> <several_places> {counters|variables} <_to> <assigned> ~-4 => assign_each(tuple($1), $2)
  <_set> {a|an} {empty|blank} array|list|collection variable? ~-6 => assign(@new_list, new(list_of(any_type)))
  <_declare> {a|an}? empty array|list <name> =? [ ] ~-8 => assign($1, new(list_of(any_type)))
  {initialize|initialise|init} {a|the}? <name> variable? ~14 => assign($1, 0) !! it is taken to start at 0
  {remove|drop|delete|discard} the {right most|rightmost|right - most} digit of|from <place> => update(div($1, 10))
  {go|goto|move|advance|skip} to? {a new|the next} line|row ~-4 => print
  <_calculate> and <_print> <name> {<_by_formula>|after evaluating} <assigned> => assign($1, $2), print(call("it"))
  <_described_step> {:|,? <_that_is>} <formula_step> ~5 => $1 !! the words before the formula are taken to describe it
  <statement> ,? <_that_is> <_hint> ~20 !! the words after 'i.e.' are taken to say the same
  to {get|compute|calculate|find} <name> , <formula_step> ~-2 => $2
  to {get|compute|calculate|find} <name> , <calculation> => assign($1, $2)
  <_calculate> <name> ( = <assigned> ) ~2 => assign($1, $2)
  <statement> for {later|future|further} {use|comparison|reference|calculations} ~-6
  increment of <place> => update(add($1, 1))
  given <given_values> ~-4
  <_declare> {a|an} array|list of size|length <known> ~-6 => declare(array_of(any_type, $1), @array)
  <_declare> a? variable of type list|array <_called> <name> ~-6 => assign($1, new(list_of(any_type)))
  <_set> {a|an}? <name> {that|which} {starts|begins} at|from|with <assigned> ~-2 => assign($1, $2)
  <_set> <_a_variable> <name> {that|which} {stores|holds|contains} <input_phrase> ~-6 => assign($1, $2)
  <_set> {a|an|another|some} variable <_to_hold> <asked> ,? say <name> <_to> <assigned> ~-6 => assign(call("also", $2, $1), $3)
  <_set> {the? <_word>}? {input|inputs|numbers|values} {into|to|in|as} variables :? <several_places> ~-4 => assign_together(tuple($1), call("them"))
  divide <place> by 10 to {remove|drop} the? last digit {of <known>}? ~-6 => update(div($1, 10))
  {return|go back|go} to {step|line|#}? <step_number> .? ~3 => go_to($1)
  repeat from step <step_number> until|till <expr> => within(if(not($2)), go_to($1))
  repeat from step <step_number> {while|as long as} <expr> => within(if($2), go_to($1))
  {stop|end} the algorithm|program|process ~-1 => stop
  {include|import} <_hint>? {header|library|libraries|headers|modules|package|packages|stdio . h} <_hint>? ~-30 => block
  {name|call} {it|this|that} as? <name> ~4 => assign($1, call("it"))
  <_described_step> <formula_step> ~14 => $1 !! the words before the formula are taken to describe it
  <_described_step> .? <_aside> <formula_step> ) ~4 => $1 !! the words before the formula are taken to describe it
  <_store> {the? user?|their} input {as|in|into} <symbol> ~-4 => assign($1, call("it"))
  {create|make|initialize|declare} {a|an|the}? scanner {object|instance|class}? {for? <_hint>}? ~-9 => block
# Steps that only frame the program.
  {start|begin|run|launch|open|initialize|initialise} {of}? the? main? program|algorithm|process|procedure|application|programme|execution ~1 => block
  {start|begin} the program by including <_hint> => block
  {end|stop|exit|terminate|finish|close|quit} of? the? program|algorithm|process|procedure|application|programme|execution {by returning 0 <_hint>?}? => stop
  the? program ends|stops|terminates|exits => stop
  declare|define|create|initialize|initialise|declaring {the|all|all the}? necessary|required|needed? variables ~-1 => block
  <place> {will contain|now contains|contains|holds|now holds|will hold} the <_hint> ~30 => block !! this is taken as a remark, which does nothing
# Declarations.
_declare
  declaring|initializing|creating|introduce|take
  declare|define|create|make|initialize|initialise|take|declaring|introduce {two|three|four|five|<_count>}? {integer|int|float|real|string|double}? variables {called|named|:|,}?
_count
  2|3|4|5|6
_to_hold
  ,? {to|that will|which will|that|which|for} store|hold|keep|contain|save|represent|stores|holds|storing|holding|track|count
  ,? {to|that will|which will} keep track of
  for
declarator
  <name> <_to_hold> <asked> ~1 => call("also", $1, $2)
  <name> <_to_hold> <asked> ,? <_to> <assigned> ~2 => initial(call("also", $1, $2), $3)
  <name> {,|and}? <_to> <assigned> ~2 => initial($1, $2)
  <name> <symbol> ~3 => call("also", $2, $1)
  <name> ( <_initially> <assigned> ) => initial($1, $2)
  <name> {,? and}? <_initially> <assigned> ~1 => initial($1, $2)
  <symbol> {to use as|to be used as|as} a|an|the {loop counter|counter|loop variable|flag|index|temporary variable} ~-2
declaration
  declare|define|create|make|initialize|initialise|use {a|an|two|three}? {integer|int|float|real|string|double}? variable|variables <_to_hold> <held> ~-1 => declare(any_type, $1)
  declare|define|create|make|initialize|initialise|use {a|an}? {integer|int|float|real|string|double}? variable <_to_hold> <asked> ,? <_to> <assigned> ~-1 => assign($1, $2)
  <_declare> {a|an}? new? ,? empty|blank <name> array|list|collection ~-2 => assign(call("also", $1, @new_list), new(list_of(any_type)))
  <_declare> {a|an}? new? ,? empty|blank <name> string ~-2 => assign(call("also", $1, @new_string), "")
  <_declare> {a|an}? new? ,? empty|blank string {called|named} <name> => assign($1, "")
  <_declare> {a|an}? new? ,? empty|blank? array|list|collection ~2 => assign(@new_list, new(list_of(any_type)))
  <_declare> {a|an}? new? ,? empty|blank? array|list <_to_hold> <asked> ~-3 => assign(call("also", $1, @new_list), new(list_of(any_type)))
  <_declare> <_adjectives> adjacency list <_called> <name> for|with|of <sum> nodes|vertices => declare(array_of(list_of(any_type), $2), $1)
  <_declare> <_adjectives> <_map> <_called> <name> {that|which} maps <type> to <type> => declare(map_of($2, $3), $1)
  <_declare> <_adjectives> matrix <shape> ~2 => declare(array_of(number_type, $1), @matrix)
  <_declare> {a|an}? new? empty? array|list for <asked> ~-1 => assign(call("also", $1, @new_list), new(list_of(any_type)))
  <_declare> {a|an}? new? empty? array|list {called|named}? <symbol> <_to_hold> <asked> ~-3 => assign(call("also", $1, $2), new(list_of(any_type)))
  <_declare> <_to_hold> {a|an|the} list|array of <asked> {called|named} <name> ~-5 => assign(call("also", $2, $1), new(list_of(any_type)))
  <_declare> <name> list|array {to be|as|to} empty ~-3 => assign(call("also", $1, @new_list), new(list_of(any_type)))
  <_declare> {a|an}? {constant|input|integer|float|new}? variable {<_to_hold>} <asked> ,? {called|named|and call it|and name it} <name> ~-2 => declare(any_type, call("also", $2, $1))
  <_declare> {a|an}? {constant|input|integer|float|new}? variable {<_to_hold>} <asked> ,? {called|named|and call it|and name it} <name> ,? <_to> <assigned> ~-2 => assign(call("also", $2, $1), $3)
  <_declare> {a|an}? {empty|blank} variable <_to_hold> {our|the|a} string => assign(@result_string, "")
  create one variable <_to_hold> <asked> {named as?|called} <name> => declare(any_type, call("also", $2, $1))
  <_declare> {a|an}? new? ,? empty|blank string ~-4 => assign(@new_string, "")
  <_declare> {a|an}? {number|numbers|final|result|results|output} array|list ~-6 => assign(@new_list, new(list_of(any_type)))
_role_of_it
  {to use as|to be used as|as|for|to} <_hint>
_initially
  {initialize|initialise|initialized|initialised|set|starting|start} it? to|at|with
  initially
_in_some_variable
  {in|into|to|as} {a|another|its own} {new|separate|different}? variable
assignings
  assign|copy|store|move|put <assigned> to|in|into <place> {,|and|, and} <assigned> to|in|into <place> => assign($2, $1), assign($4, $3)
  <assignings> {,|and|, and} <assigned> to|in|into <place> => $1, assign($3, $2)
replacings
  replace <place> with|by <assigned> {,|and|, and} <place> with|by <assigned> => assign($1, $2), assign($3, $4)
held
  <asked>
  <held> {,|and|, and} <described> => $1, $2
  <described> ~1
assigned
  a|an? new? blank|empty string ~-1 => ""
  a|an? new? blank array|list => new(list_of(any_type))
  the? result of <doing>
input_phrase
  {the? user|user's given? input|value|response|answer|entry} => user_input
  {get|read|take} {the? next input|user? input {from the? user}?} => user_input
  {the? <_word>|what|whatever} {that}? <_user> {types in?|enters|inputs|gives|provides} => user_input
several_names_worked_out
  <name> {,|and|, and} <name> => call("work out", $1), call("work out", $2)
  <several_names_worked_out> {,|and|, and} <name> => $1, call("work out", $2)
settings
  start|begin with <name> {of|at|=|equal to|set to} <assigned> ~-2 => assign($1, $2)
shape
  with|of that many <asked> and <asked> => call("number of", $1), call("number of", $2)
  with|of that many <asked> => call("number of", $1)
statements
  <statements> and ~4
aliased
  <name> ,? <_aside> <name> ) => call("also", $2, $1)
formula_step
  <place> <_gets> <assigned> => assign($1, $2)
  <place> ++ => update(add($1, 1))
  <place> -- => update(subtract($1, 1))
  <place> += <expr> => update(add($1, $2))
given_values
  <name> = <assigned> => assign($1, $2)
  <given_values> {,|and|, and} <name> = <assigned> => $1, assign($2, $3)
)rules";

}  // namespace nlpt::grammar
