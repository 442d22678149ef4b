// Types, declarations, and the headers of procedures and records.
#include "grammar/rules.h"

namespace nlpt::grammar {

const std::string_view kTypeRules = R"rules(
scalar
  {non -? negative|positive|signed|unsigned|64 - bit}? integer|integers|int|ints|natural|naturals => integer_type
  {long long|long longs|long|longs} int|ints|integer|integers? => integer_type
  whole|natural number|numbers => integer_type
  real|reals|float|floats|double|doubles|decimal|decimals|currency number|numbers? => real_type
  floating -? point number|numbers? => real_type
  string|strings|str|text|word|words => text_type
  date|dates => date_type
  char|chars|character|characters|letter|letters => character_type
  boolean|booleans|bool|bools|flag => boolean_type
  number|numbers|num|numeric => number_type
  comparable? value|values|item|items|element|elements|entries => any_type
  <record> ~1
type
  <scalar>
  <container>
  <type> [ <dimensions> ] => array_of($1, $2)
  <type> [ ] => list_of($1)
  pair|pairs {of integers|of numbers}? => tuple_of(any_type, any_type)
container
  <_adjectives> <_list> => list_of(any_type)
  <_adjectives> <_list> of <_adjectives> <type> values? => list_of($1)
  <_adjectives> <_list> < <type> > => list_of($1)
  <_adjectives> <scalar> <_list> => list_of($1)
  <_adjectives> <_table> {of <scalar>}? => list_of(list_of(any_type))
  <_adjectives> <_shaped> <shape> => array_of(any_type, $1)
  <_adjectives> <_shaped> <shape> of <_adjectives> <type> => array_of($2, $1)
  <_adjectives> <_shaped> of <type> values? <shape> => array_of($1, $2)
  <_adjectives> <scalar> <_shaped> <shape> => array_of($1, $2)
  <_adjectives> <_shaped> {of|with} <sizes> <_adjectives> <type> => array_of($2, $1)
  <_adjectives> <_shaped> {of|with} <sizes> <filler> => filled(array_of(any_type, $1), $2)
  <_adjectives> <_shaped> <shape> of <filler> => filled(array_of(any_type, $1), $2)
  <_adjectives> <_shaped> of <filler> => filled(list_of(any_type), $1)
  <_adjectives> <_shaped> of <filler> <shape> => filled(array_of(any_type, $2), $1)
  <_adjectives> <sizes> <_shaped> ~1 => array_of(any_type, $1)
  <_adjectives> <sizes> <scalar> <_shaped> => array_of($2, $1)
  <_adjectives> <sizes> <_shaped> of <type> => array_of($2, $1)
  <_adjectives> <sizes> <_shaped> of <filler> => filled(array_of(any_type, $1), $2)
  <_adjectives> stack|stacks <content> => stack_of($1)
  <_adjectives> fifo? queue|queues <content> => queue_of($1)
  <_adjectives> deque <content> => list_of($1)
  <_adjectives> {min -?|minimum}? {priority queue|heap|priorityqueue} <content> => heap_of($1)
  <_adjectives> max -? {priority queue|heap} <content> => max_heap_of($1)
  <_adjectives> hash? set|sets|hashset <content> => set_of($1)
  <_adjectives> <_map> => map_of(any_type, any_type)
  <_adjectives> <_map> of|from <type> to <type> => map_of($1, $2)
  <container> ,? <_holding> <filling> => filled($1, $2)
  <container> ( <_holding> <filling> ) => filled($1, $2)
content
  empty? => any_type
  of <type>
  < <type> >
_adjectives
  {a|an|the}? {new|fresh}? {empty|sorted|dynamic|linked}? {1d|one -? dimensional}?
_list
  array|arrays|list|lists|vector|vectors|sequence|collection|arraylist
_table
  {table|tables|matrix|matrices|grid|{2d|2 - d|two -? dimensional} <_list>|2d table}
_shaped
  {<_list>|<_table>}
_map
  {dictionary|dict|map|hashmap|hash map|hash table|hashtable|associative array}
_holding
  {all|each|every <_item>|with all|with every <_item>|with each <_item>|with all <_items>|with all of its <_items>|all <_items>|all of them} {set to|equal to|initially|initialized to|initialised to|=}?
  and {set to|equal to|initially|initialized to|initialised to|=}
  {filled with|initialized to|initialised to|initialized with|initialised with|set to|initially all? {set to}?|containing all|of all}
filler
  zeros|zeroes|0s => 0
  ones|1s => 1
  true values? => true
  false values? => false
  copies of <sum>
  empty strings => ""
filling
  <filler>
  <sum>
shape
  [ <dimensions> ]
  ( <dimensions> )
  [ <dimensions> ] [ <dimensions> ] => $1, $2
  {of|with}? size|length|dimensions <sizes>
  of <sum> by|x <sum> => $1, $2
  {with|of} <sum> rows and <sum> columns => $1, $2
  ,? {indexed {by integers}?|numbered|with indices|with indexes|with positions} from? <sum> to|..|... <sum> => range($1, $2)
  ( positions|indices|indexes|indexed from? <sum> to|..|... <sum> ) => range($1, $2)
sizes
  <sum> by|x|*|× <sum> => $1, $2
  <sum> - by - <sum> => $1, $2
  <sum> ~1
dimensions
  <dimension>
  <dimensions> , <dimension> => $1, $2
dimension
  <sum>
  <sum> {:|..|...|to|. .} <sum> => range($1, $2)
assigned
  <value>
  <expr> ~3
  <container> ~3 => new($1)
  <container> ( ) => new($1)
  new <scalar> [ <dimensions> ] => new(array_of($1, $2))
  new <scalar> [ <dimensions> ] [ <dimensions> ] => new(array_of($1, $2, $3))
  a? new <record> <_call> => construct($1)
  new? <record> ( <arguments> ) => construct($1, $2)
  empty ~3 => new(list_of(any_type))
  [ ] * <unary> ~-1 => new(array_of(any_type, $1))
  [ <expr> ] * <unary> ~-1 => new(filled(array_of(any_type, $2), $1))
  a|an|the? list|array {of|containing|with}? <listed> => list($1)
  a|the? set {of|containing|with} <listed> => construct(set_of(any_type), $1)
  <literals> ~5 => list($1)
  <container> {with|containing|holding} the? values|elements? <literals> => list($2)
  <input_phrase> ~1
  <_adjectives> <_map> {mapping|that maps|with|of} <entries> => dictionary($1)
  a|an|the? list|array|queue {of|containing|with} <phrase>
listed
  <literals>
  only|just <value>
  <value> ~9
declared
  <name>
  <declared> [ <dimensions> ] => index($1, $2)
  <declared> [ ] => index($1)
  <name> ( <dimensions> ) ~5 => index($1, $2)
declarator
  <declared>
  <declared> {=|<-|:=|initially|set to|with the? value of?|with an? initial value of?|initialized to|initialised to} <assigned> => initial($1, $2)
declarators
  <declarator>
  <declarators> {,|and|, and} <declarator> => $1, $2
_declare
  {declare|define|create|make|var|dim|let|local|global|public|private|initialize|initialise|set up|allocate|prepare|build|keep|use|start|have} {a|an|the}? new? variable|variables?
_as
  {:|as|be|is|are|to be|of type|as type} a|an? new?
_called
  {called|named|, called|,|variable|variables|variable called|variable named|:}?
_starts_as
  {=|<-|:=|,? initially|,? set to|,? initialized to|,? initialised to|with the? value of?|and set it to|and initialize it to}
declaration
  <_declare>? <declarators> <_as> <type> => declare($2, $1)
  <_declare>? <declarators> : <type> <_starts_as> <assigned> => declare($2, initial($1, $3))
  <_declare> <declarators> <_as> <type> <_starts_as> <assigned> => declare($2, initial($1, $3))
  <_declare>? a|an? <scalar> <_called> <declarators> ~2 => declare($1, $2)
  <_declare>? <type> <_called> <declarators> ~3 => declare($1, $2)
  <_declare>? <container> <_called> <declared> <container_rest> ~2 => declare(refine($1, $3), $2)
  <_declare> <declarators> ~4 => declare(any_type, $1)
  <_declare>? <declarators> ,? <_holding> <filling> ~6 => declare(filled(any_type, $2), $1)
  start|begin with <container> ,? <_called> <name> => declare($1, $2)
  <_declare>? constant|const <scalar>? <name> {=|<-|:=|be|as|to} <assigned> => constant($2, $3, $1)
  constant|const <name> : <scalar> =|<-|:= <assigned> => constant($1, $3, $2)
  global <declarators> => global($1)
  type|enum <any_name> {=|is}? enum? {(|LBRACE} <names> {)|RBRACE} => enumeration($1, $2)
  <_declare> two|three <container> ,|:|called|named? <declarators> => declare($1, $2)
  <_declare> <_adjectives> stack ~4 => declare(stack_of(any_type), @stack)
  <_declare> <_adjectives> queue ~4 => declare(queue_of(any_type), @queue)
  <_declare> <_adjectives> list ~4 => declare(list_of(any_type), @list)
  <_declare> <_adjectives> dictionary ~4 => declare(map_of(any_type, any_type), @dictionary)
  <_declare> <_adjectives> list|array|queue|stack <_called> <name> {containing|holding|with|of} {the? values|the? items}? <listed> => assign($1, list($2))
  <_declare> <_adjectives> list|array|queue|stack <_called> <name> {containing|holding|with|of} <phrase> => assign($1, $2)
  <names> = a|an? <scalar> ~1 => declare($2, $1)
  <name> = a|an? <scalar> {<_starts_as>|,|, equal to|equal to} <assigned> ~1 => declare($2, initial($1, $3))
  <names> = <scalar> ,? <_holding> <filling> ~1 => declare(filled($2, $3), $1)
  <declaration> ,? and a|an? <scalar> <_called> <declarators> ~1 => $1, declare($2, $3)
container_rest
  <shape> => array_of(any_type, $1)
  <shape> of <type> => array_of($2, $1)
  of <type> => list_of($1)
  {of|with} <sizes> <type> => array_of($2, $1)
  {of|with} <sizes> <filler> => filled(array_of(any_type, $1), $2)
  <container_rest> ,? <_holding> <filling> => filled($1, $2)
  ,? <_holding> <filling> => filled(any_type, $1)
names
  <name>
  <names> {,|and|, and} <name> => $1, $2
_by_reference
  {byref|by ref|ref|var|inout|in out|out|by reference|&}
_by_value
  {byval|byvalue|by val|by value|in|value}
passing
  <_by_reference> => by_reference
  <_by_value> ~1 => by_value
parameter
  <typed_parameter> => parameter(unsaid, $1)
  <type> <passing> <parameter_name> ~1 => parameter($2, $1, $3)
  <passing> <typed_parameter> => parameter($1, $2)
  <typed_parameter> : <passing> => parameter($2, $1)
typed_parameter
  <parameter_name> => no_type, $1
  <parameter_name> {:|as|is|of type} a|an? <type> => $2, $1
  <parameter_name> : {list|array} of <anything> ~9 => list_of(any_type), $1
  a|an? <type> <parameter_name> ~2 => $1, $2
parameter_name
  <any_name>
  <parameter_name> [ <dimensions> ] => index($1, $2)
  <parameter_name> [ ] => index($1)
parameters
  <parameter>
  <parameters> {,|;|and|, and} <parameter> => $1, $2
_routine
  public|private|static? function|procedure|subroutine|sub|def|proc|func|algorithm|method|module|routine
  define|create|declare {a|the}? recursive? function|procedure|subroutine {called|named}?
  to|define|begin
  to compute|calculate|find|check|test|get|do
result
  {returns|return|returning|:|->|as|of type|that returns|which returns} a|an? <type>
  {returns nothing|returns void|: void|-> void} => nothing_type
signature
  <any_name> ( <parameters>? ) => $1, $2
  <any_name> ,? {that|which}? {with|takes|taking|given|of|using} the? parameter|parameters|arguments|argument? <parameters> ~2 => $1, $2
header
  <_routine> :? <signature> <_then>? => function(any_type, $1)
  <_routine> :? <signature> ,? <result> <_then>? => function($2, $1)
  <_routine> :? <any_name> <_then>? ~3 => function(any_type, $1)
  <_routine> <any_name> <result> ~3 => function($2, $1)
  <_routine>? <type> <signature> ~3 => function($1, $2)
  void <signature> => function(any_type, $1)
  <own_name> ( <parameters>? ) <_then>? ~5 => function(any_type, $1, $2)
  {main|main program|in main|the main program} => function(any_type, @main)
  type|record|struct|structure <any_name> {=? record|is|=}? => record($1)
  var|variables|declare|declarations|const|constants => scope
  to <_description> {and <_description>}? , <_routine> <signature> <_then>? ~3 => function(any_type, $1)
  <_routine> <signature> ,? {as follows|as|like this|to be|by} => function(any_type, $1)
)rules";

}  // namespace nlpt::grammar
