// How homework asks for input and shows output. A call of a text is a cue to the binder.
#include "grammar/rules.h"

namespace nlpt::grammar {

const std::string_view kProseInputOutputRules = R"rules(
_user
  the|a? user|users|player|person|customer|student|operator|employee
  them|someone|client|participant|shopper
  {the|a} program user
_ask
  ask|prompt|request|asks|prompts|requests|query|invite
  {request|ask} {for|that|from}
  {ask|prompt} / <_word>
_enter
  enter|input|type|provide|give|supply|insert|choose|pick|select|specify|write|put|key in?
_read
  take|grab|collect|capture|fetch|retrieve|gather|inputs|reads|gets|accepts|takes|scanf|cin
  read|get|input|accept|take / read|get|input|accept|take
  {get|read|take|accept|receive|obtain|collect} {the|an|a}? user|user's? input|inputs {of|for|as|:|on} ~1
  <_user> {input|inputs|enters|enter|types|types in|provides|gives|will enter|will input|chooses|selects|picks}
  when|once|after <_user> inputs|enters|types|provides|gives
  use the? scanf|input|cin|prompt {( )}? function|statement|method? to <_read>
  {read|get|accept|input|take} and store|save
_from_user
  from {the|a}? user|keyboard|console|terminal|users|player {input|as input}?
  {from|as|using|via|through} {the|an}? user? input
  {entered|given|provided|typed|inputted} by <_user>
  {by|using|by using|with|via} {the|a}? keyboard|scanner|scanf|prompt|cin|gets|fgets {( )}? function|statement|method|class?
  , use|using a prompt
  <_from_user> <_from_user>
_into_a_variable
  {in|into|to|as|inside|under} <_a_variable>?
_a_variable
  {a|an|the}? {new|separate|local}? {integer|int|string|float|real|numeric}? variable|variables|var {called|named|:|,|name|with the name}?
  {a|an|the}? name
  {a|an|the}? variable {for|to store|to hold} <_hint> {called|named}
  {a|an|the}? variable {titled|labelled|labeled|by the name of?|with the name of|known as} :?
  {a|an|the}? variable called|named :
  {a|an|the|one}? variable named as
  {a|an|some|another} variable ,? say
_store
  store|save|keep|put|assign|record|hold|storing|saving|stores|place
  {assigned|stored|saved}
_what_was_given
  it|them|this|that|is
  {the|this|that|their|these}? user|user's|entered|given? value|values|input|inputs|answer|response|number|numbers|result
  {each|both|all} of them
  {the|this|that}? output
  {the? user|the? users|the? user's|their} input|inputs
_and
  {and|,|, and|then|, then|and then|<_full_stop>|;}
  -
  {that|which} {should|will} be
statement
  <_ask> <_user>? ,? {for|to <_enter>|<_enter>|to}? :? <wanted> <_from_user>? ~-3 => call("asked", $1)
  <_ask> <wanted> <_from_user> => call("asked", $1)
  {have|let|allow|get|tell|instruct|require} <_user> to? <_enter> :? <wanted> => call("asked", $1)
  <_print> {a|the}? message|prompt {asking|prompting|telling|to ask|that asks} <_user>? {for|to <_enter>} <wanted> => call("asked", $1)
  <_ask> <_user>? {for? input|to enter}? {,|:|with|with the message|asking|saying}? <text> ~-1 => prompt($1), call("prompted", read(@answer))
  <_ask> <_user>? {for? input|to enter}? ( <text> ) ~3 => prompt($1), call("prompted", read(@answer))
  <_ask> <_user> ~2 => call("prompted", read(@answer))
  <_ask> <_user>? for <wanted> {:|,|with|asking}? <text> => prompt($2), call("asked", $1)
  <_read> <wanted> <_from_user>? {:|,|with|asking|with the? prompt}? <text> ~1 => prompt($2), $1
  <_read> :? <wanted> <_from_user>?
  <_read> <_from_user> :? <wanted>
  <wanted> is|are entered|read|inputted|input <_from_user>? ~2
  {ask|prompt} {<_user>}? {again|to try again|to re -? enter it?|to <_enter> it? again} ~-6 => call("again")
  {re -? prompt|reprompt} <_user>? ~-1 => call("again")
  <_store> <_what_was_given> {in a variable|to a variable|somewhere}? ~6 => block
  convert|cast|parse|change|turn <place> {from a string}? {to|into|as} <whole_kind> ~-2 => call("retype", $1, $2, to_integer($1))
  convert|cast|parse|change|turn <place> {from a string}? {to|into|as} <real_kind> ~-2 => call("retype", $1, $2, to_real($1))
  <_read> <place> =|<- <input_phrase> => read($1)
  convert|cast|parse {to|into} <whole_kind> => call("retype", call("it"), $1, to_integer(call("it")))
  convert|cast|parse {to|into} <real_kind> => call("retype", call("it"), $1, to_real(call("it")))
  <_store> <group> <_into_a_variable> <several_places> ,? respectively? ~1 => assign_together(tuple($2), $1)
  given {as input}? :? <wanted> ,? => call("given", $1)
  given <_hint> ~60 => call("given")
  <_print> {<_user>|to <_user>}? that <message_words> <_own_line>? ~-9 => print($1) !! these words are taken as a message
  <_ask> <_user> to guess {again|<asked>}? ~-8 => call("asked", read(@guess))
  <_ask> <_user>? if|whether <_hint> ~-3 => call("whether")
  {keep|continue} asking|prompting <_user>? {for it|again}? until <expr> ~-3 => within(while(not($1)), call("again"))
  {keep|continue} asking|prompting <_user>? {for it|again}? {while|as long as} <expr> ~-3 => within(while($1), call("again"))
  <_print> {{a|the}? message {saying|that says|stating|:}?}? that? <plain_message> <_own_line>? ~38 => print($1)
  <_ask> <_user> {inputs|enters|types|provides|input for|inputs for|input of} <wanted> => call("asked", $1)
  <_ask> {<_user>}? input {for|of|on} <wanted> <_from_user>? ~-2 => call("asked", $1)
  {re -? prompt|reprompt|re -? ask} <_user>? {for|to <_enter>} <asked> => call("again")
  <_ask> <_user>? to {try again|re -? enter} <asked>? ~-7 => call("again")
  <_store> <_what_was_given> {in|into|as} {separate|different|individual|their own|appropriate|respective|their respective|their appropriate|two|three} variables ~-6 => block
  <_store> each {one|input|value|answer}? {in|into|as} {a|its own} separate? variable ~-6 => block
  <_verify> that? <place> is|are <whole_kind> => call("retype", $1, $2, to_integer($1))
  <_verify> that? <place> is|are <real_kind> => call("retype", $1, $2, to_real($1))
  <_verify> they're|it's <whole_kind> => call("retype", call("it"), $1, to_integer(call("it")))
  validate <place> to <_verify> {they're|it's|they are|it is} <whole_kind> => call("retype", $1, $2, to_integer($1))
  make <place> <real_kind> ~2 => call("retype", $1, $2, to_real($1))
  <_print> <items> out <_own_line>? => print($1)
  <_print> <items> out? as a|an? string|integer|number|text ~-3 => print($1)
  <_print> <items> ,? {followed by|and|and then|with} a trailing? space ~-4 => write(separated("", $1, " "))
  <_print> <_summary> <_listing> <items> {in it?}? <_own_line>? ~-2 => print($1)
  <_print> <_summary> ( <items> ) ~-2 => print($1)
  <_print> a|an|the? <_word>? {header|heading|title|greeting|label|banner|prompt} {:|,|saying|that says}? <text> => print($1)
  <_print> the? output|outputs|results|calculations ~30 => print(call("results"))
  <_report> whether|if <value> is {a|an}? <finding> or {a|an}? <finding> {number|integer}? => call("which", $1, $2, $3)
  <_report> whether|if <value> is <finding> , <finding> ,? or <finding> => call("which", $1, $2, $3, $4)
  <_report> whether|if <value> is {a|an}? <finding> {number|integer}? or not => call("which", $1, $2, unsaid, "not")
  stop asking|requesting|prompting <_user>? {{for|to <_enter>} <asked>}? ~-3 => break
  <_store> each <_word> {to|in|into} {a|its own} separate? variable ~-6 => block
  <_store> <group> {in|into|to|as} {a|an|the} list|array {called|named}? <name> => assign(call("also", $2, $1), $1)
  <_store> <group> {in|into|to|as} {a|an} list|array ~-4 => assign(call("also", @new_list, $1), $1)
  <_ask> <_user>? for <wanted> ( <text> ) => prompt($2), call("asked", $1)
  <_ask> <_user>? to <_enter> <wanted> {:|,} <text> ~-4 => prompt($2), call("asked", $1)
  <_ask> <_user>? to <_enter> <wanted> ( <text> ) ~-4 => prompt($2), call("asked", $1)
  <_ask> <_user>? to <text> ~2 => prompt($1), call("prompted", read(@answer))
  {input|get input|read input} <text> ~6 => prompt($1), call("prompted", read(@answer))
  <_ask> <_user>? for? {a|an}? {string|integer|numeric}? input <_from_user>? {for|-|:|of} <wanted> ~-5 => call("asked", $1)
  <_ask> <_user>? again {for|to <_enter>} <asked> ~-9 => call("again")
  {<_ask>|<_read>} <_user>? {for|to <_enter>}? {the? input|it} <_from_user>? again ~-9 => call("again")
  <_store> <_into_a_variable> respectively? <several_places> ,? respectively? ~-2 => assign_together(tuple($1), call("them"))
  <_store> <_what_was_given>? as <whole_kind> ~-4 => call("retype", call("it"), $1, to_integer(call("it")))
  <_store> <_what_was_given>? as <real_kind> ~-4 => call("retype", call("it"), $1, to_real(call("it")))
  <_store> <_what_was_given>? <_in_some_variable> ~-2 => block
  {<_ask> <_user>? {for|to <_enter>|input for}|<_read>} the following {information|values|inputs|details|data}? <_from_user>? :? ~-12 => call("inputs below")
  {<_ask> <_user>? {for|to <_enter>}|<_read>} : ~-2 => call("inputs below")
  <_print> {the following <_word>?|the? final? {results|totals|values}}? : ~-12 => call("outputs below")
  <_print> the following <_word>? ~-12 => call("outputs below")
  <_print> {all of? the?|the} <_everything> {in|on} {one|a single} line|sentence ~12 => print(call("everything"))
  <_print> {all of? the?} <_everything> ~6 => print(call("everything"))
  <_print> <_summary> <_listing> {all of? the?|the|these}? <_everything> ~6 => print(call("everything"))
  <_print> <items> in the format|form <_hint> ~20 => print($1) !! the format is not used
  <_set> <name> <_to> <_read> <_again> ~-4 => read($1)
  <_set> <name> <_to> <_read> <wordy> <_from_user>? => read(call("also", $1, $2))
  <_print> the {information|details|data} ~20 => print(call("everything"))
  <_print> ,|: <message_words> ~36 => print($1) !! these words are taken as a message
  <_print> that? <conclusion> ~-4 => print($1) !! these words are taken as a message
  <_print> {the|an|a}? f -? string {with|containing|of} <items> ~-4 => print($1)
  <_print> both <items> => print($1)
  <_print> the? the? {variables|values} {as|:}? <items> ~2 => print($1)
  congratulate <_user> => print("Congratulations") !! the text gives no message, so this one is printed
  {greet|welcome} <_user> => print("Welcome") !! the text gives no message, so this one is printed
  thank <_user> => print("Thank you") !! the text gives no message, so this one is printed
  <_print> as <plain_message> ~20 => print($1)
  <_print> the {word|string|text|message} <choice_word> <_own_line>? ~8 => print($1)
  <items> {is|are} {printed|displayed|output|outputted|shown} out? <_own_line>? ~4 => print($1)
  <items> {will|should} be {printed|displayed|output|shown} out? <_own_line>? ~4 => print($1)
  given {there is|there are} <wanted> {input|entered}? <_from_user>? => call("given", $1)
  <_print> <name> {after evaluating|by evaluating|by calculating|calculated as|using the formula} <assigned> => assign($1, $2), print(call("it"))
  <_print> <_newline> {and|then|, then|followed by} <items> ~-2 => print, print($1)
  <_print> <_newline> {after each <_word>|at the end of each <_word>} ~-2 => print
  <_print> <items> {and then|then|+|, then|, and then} <_newline> ~-2 => print($1)
  <_print> <items> {and|and then|, then} {go|move} to {a|the}? new|next line ~-2 => print($1)
  <_read> the? <input_name> {elements|numbers|integers|values} {one by one}? <_from_user>? ~-5 => read_array(call("new list"), any_type, $1)
  <_print> <items> ,? in reverse order? ~-4 => print(reversed($1))
  <_print> that <quoted> <plain_words> ~-6 => print(words($1, $2))
  <_print> <items> out? {on separate lines|each on a new line} ~-2 => print(separated("\n", $1))
  <_ask> <_user>? for <wanted> as <_count_word> separate? inputs|values => call("asked", $1)
  <_ask> <_user>? {for|to <_enter>} <_hint> <_full_stop> <_store> <_what_was_given> {as|in|into} <symbols> ~-8 => call("asked", $1)
  <_print> <value> x <value> = <variable> ~-6 => print($1, "x", $2, "=", $3)
  {<_ask>|<_read>} {input of|for} {a|an}? <text> ~4 => prompt($1), call("prompted", read(@answer))
whole_kind
  a|an? {integer|int|integers|whole number|whole numbers} type|value|values? => integer_type
real_kind
  a|an? {float|floats|double|decimal|real|floating -? point} number|numbers|value|values|type? => real_type
  a? {number|numbers|numeric value} => number_type
wanted
  <one_wanted>
  <wanted> {,|and|, and|&|then|and then} {for|<_enter>}? <one_wanted> => $1, $2
  <counted_words> <_from_user>? {,|:|called|named|-|say|, say|as|in|into}? <symbols> ~-8 => $2
  <counted_words> ( <symbols> ) ~-3 => $2
  <counted_words> {,|:|called|named}? <several_names> => $2
  <counted_words> ( <several_names> ) => $2
  <counted_words> <_from_user>? <_and>? <_store> <_what_was_given> <_into_a_variable> <several_names> ,? respectively? ~-8 => $2
  <counted_words> <_from_user>? {into|in|as} <_a_variable>? <several_names> ,? respectively? => $2
  <noun_words> {for|of|in} <declared_names> ~-6 => $2
  <two_things> {,|:|-} <name> and <name> ~-12 => read($2), read($3)
symbols
  <symbol> {,|and|, and|&} <symbol> => read($1), read($2)
  <symbols> {,|and|, and|&} <symbol> => $1, read($2)
several_names
  <name> {,|and|, and|&} <name> => read($1), read($2)
  <several_names> {,|and|, and|&} <name> => $1, read($2)
one_wanted
  <target> ~1
  <described> => read($1)
  <described> <_aside> <_hint> ) ~5 => read($1)
  <noun_words> {:|called|named|-|say|, say|as}? <symbol> ~-1 => read(call("also", $2, $1))
  <wordy> , <symbol> ~-3 => read(call("also", $2, $1))
  <described> ( <name> ) => read(call("also", $2, $1))
  <described> <_from_user>? <_and>? <_store> <_what_was_given>? <_into_a_variable> <name> => read(call("also", $2, $1))
  <described> <_from_user>? {into <_a_variable>?|{as|in|to} <_a_variable>|called|named|and call it} <name> => read(call("also", $2, $1))
  <described> as <whole_kind> => read($1, $2)
  <described> as <real_kind> => read($1, $2)
  {the|a|an}? value|values {of|for} <place> => read($1)
  <described> <_from_user>? <_and>? <_store> <_what_was_given>? {in|into} {a|an|the} list|array ~-2 => read($1)
  <described> <_from_user>? <_and> set <_what_was_given> to|as <symbol> ~-2 => read(call("also", $2, $1))
  <described> <_from_user>? <_and> add|append <_what_was_given> to <place> ~-1 => read($1), add_to($2, call("it"))
  <described> <_from_user>? <_and>? <_store> <_what_was_given>? <_in_some_variable> ~-4 => read($1)
  <described> <_from_user>? <_and>? <_store> <_what_was_given>? {in|into} a variable of type list|array ~-4 => read($1)
  <name> = <wordy> ~2 => read(call("also", $1, $2))
  <described> <_from_user>? <_and>? set <_what_was_given>? to|as <name> ~-1 => read(call("also", $2, $1))
  <described> as <symbol> ~-1 => read(call("also", $2, $1))
  <described> ( <whole_kind> ) ~-3 => read($1, $2)
  <described> ( <real_kind> ) ~-3 => read($1, $2)
  <described> <_and> <_store> <_what_was_given>? as <whole_kind> ~-4 => read($1, $2)
  <described> <_and> <_store> <_what_was_given>? as <real_kind> ~-4 => read($1, $2)
  <described> <_and> <_store> <_what_was_given>? {to|in|into} a? variable , <name> ~-2 => read(call("also", $2, $1))
  <described> ( <name> ) <_from_user> ~-2 => read(call("also", $2, $1))
  <described> <_from_user>? <_and> add|append to <place> ~-1 => read($1), add_to($2, call("it"))
  <described> ( {let's|we will|we'll}? {call it|called|named|say} <symbol> ) ~-6 => read(call("also", $2, $1))
described
  <asked>
  <described> {between|from} <literal> and|to <literal> ~1
  <described> {<inequality>|up to} <literal> ~2
  <described> <_from_user> ~1
  <described> / <_word> ~4
  <described> from <_hint> ~14
  <described> by <_user> ~1
  <described> ,? or <literal> to <_word> ~1
  <described> between <number> - <number> <_inclusive>? ~1
  <described> <_aside> possibly the sentinel value? ) ~-4
_hint
  <_word_or_sign>
  <_hint> {<_word_or_sign>|,}
# Output.
_print
  prints|displays|outputs|shows|printf|cout|echo|present|log
  print - out
  print|output|display|show|return / print|output|display|show|return
  {show|tell|give|inform|notify} <_user> ~1
  print|output|display {print|output|back|only|just}
  {just|simply} <_print>
  use the? printf|print|cout {( )}? function|statement|method? to <_print>
  printing|displaying|outputting
  {use|using} {a|an|the}? f -? string {format|formatting}? to <_print>
  puts
  <_print> {on|to} the screen|console
  <_print> of ~4
_own_line
  ,? {to|on|in|onto|for} the? console|screen|user|terminal|output|monitor|display
  ,? as {the? output|a message|calculated|computed|required}
  {using|by using|with|via} {the|a}? printf|cout|puts {( )}? function|statement?
  back to <_user>
  to <_user> on the screen|console
  {back|to the caller|back to the caller}
statement
  <_print> {a|an|the}? {error|appropriate|welcome|warning}? message|text|string|heading|title|line|statement|phrase {saying|that says|stating|:|,|like|such as}? that? <items> <_own_line>? ~1 => print($1)
  <_print> {{a|the}? message {saying|that says|stating|:}?}? that? <message_words> <_own_line>? ~40 => print($1) !! these words are taken as a message
  <conclusion> ~60 => print($1) !! these words are taken as a message to print
  <_print> ( <message_words> ) ~40 => print($1) !! these words are taken as a message
  <_print> LBRACE <message_words> RBRACE ~40 => print($1) !! these words are taken as a message
  <_print> <items> ,? with a space {between them?|in between} => print(separated(" ", $1))
  put <items> to output ~-2 => write($1)
  put <value> to output with <literal> <_places> ~-2 => write(with_places($1, $2))
items
  <items> ,? and <item> ~-2 => $1, $2
  <items> {along with|together with|with|as well as|concatenated with|concatenated to|next to} <item> ~2 => $1, $2
  <items> <symbol> ~9 => $1, $2
  <text> followed by <item> ~-2 => $1, $2
item
  <value> ,? {rounded to|formatted to|formatted with} <literal> <_places> ~-2 => with_places(round($1, $2), $2)
  <value> <_aside> {rounded? to|with} <literal> <_places> ) => with_places($1, $2)
  the? value|values|contents {of|in|stored in} <value> ~1
  <asked> <_aside> <known> ) ~-6 => $2
  <asked> ,? {stored in|held in} <known> => $2
  {the result|the value|the answer} {from|in} <symbol> ~-2
  the output|result of <known> ~-4
  <sum> <marks> ~-2 => repeat($2, $1)
  the value|word <literal> ~2
  <value> -> <literal> <_places> => with_places($1, $2)
  <sum> number of <marks> ~-4 => repeat($2, $1)
_verify
  {verify|validate|ensure|make sure|confirm}
_summary
  {a|an|the|all the?}? {single|full|complete}? {sentence|message|string|line|summary|results|result|following|details|information|output|receipt|report|totals|values} {information|details|values|results}?
  the? following statement|sentence|text
_listing
  ,? {including|containing|with|using|showing|that includes|which includes|that contains|that shows} :?
  :|-
  {that is|which is|which are|that are|namely} ,|:?
_report
  <_print>
  {determine|check|find|decide|find out} and <_print>
  <_print> {a|the} message {saying|stating|indicating|showing|telling <_user>}
finding
  even => equal(remainder(it, 2), 0), "even"
  odd => unequal(remainder(it, 2), 0), "odd"
  positive => greater(it, 0), "positive"
  negative => less(it, 0), "negative"
  zero => equal(it, 0), "zero"
  prime => is_prime(it), "prime"
_everything
  information|details|data|values|variables|results|inputs
listed_input
  <wanted> ,? => call("listed", call("asked", $1))
listed_output
  <items> ,? => call("listed", print($1))
declared_names
  <declared_name> {,|and|, and} <declared_name> => read($1), read($2)
  <declared_names> {,|and|, and} <declared_name> => $1, read($2)
marks
  {hashes|hashtags|pound signs} => "#"
  hash symbols|marks|signs|characters => "#"
  stars|asterisks => "*"
  spaces|blanks => " "
  dots => "."
  dashes|hyphens => "-"
_count_word
  2|3|4|two|three|four
plain_words
  <word_text>
  <plain_words> <word_text> => $1, $2
)rules";

}  // namespace nlpt::grammar
