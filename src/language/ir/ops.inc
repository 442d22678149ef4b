// Every kind of node: OP(name, fewest operands, most operands), where N is any number.
//
// Readers (the grammar and the lifter) write "written" nodes. Sema turns them into "core" nodes,
// which are typed and are all that a back end sees. "Shared" nodes are both.
// A template names an op without its trailing underscore.
//
// The order matters: code tests for ranges, such as the literals, the comparisons, the loops, the
// operations (from `add` on), and among those the ones on input and on files, which come last.
// clang-format off

// Shared: values.
OP(integer, 0, 0)      // `number`
OP(real, 0, 0)         // `real`
OP(boolean, 0, 0)      // `number`
OP(character, 0, 0)    // `text`: one character, in UTF-8.
OP(byte, 0, 0)         // `number`: C++'s char.
OP(text, 0, 0)         // `text`, with its escapes already resolved.
OP(null, 0, 0)         // In the core, a reference or a pointer.
OP(and_, 2, N)         // Left to right, stopping early. Core: two booleans.
OP(or_, 2, N)
OP(not_, 1, 1)
OP(choose, 3, 3)       // test, then, otherwise
OP(sequence, 2, 2)     // C++'s comma: both in order, with the second's value.
OP(equal, 2, 2)        // Core: two values of one type. Lists and tuples compare in dictionary order,
OP(unequal, 2, 2)      // records field by field, and references and pointers by identity.
OP(less, 2, 2)
OP(at_most, 2, 2)
OP(greater, 2, 2)
OP(at_least, 2, 2)
// C++ that the IR lacks: `text`, in which $0, $1, ... are the operands and $$ is a dollar. Written,
// its last operand is its type. Core, `number` is 1 for a statement. Only a compiler can run it.
OP(foreign, 0, N)

// Shared: places and assignment.
// Written: object, keys... in the user's own numbering, or from 0 if `number` is 1. Core: a list and an integer, which counts
// from the type's `first`; bytes and an integer, which may be the length and then gives 0; or a map
// and a key, which is added with a default value if it is missing.
OP(index, 1, N)
OP(address, 1, 1)      // A pointer to a place.
OP(pointee, 1, 1)
OP(assign, 2, 2)       // place, value. The value is worked out first, and copied. Gives the new value.
// Written: update(add(place, 1)), with any op whose first operand is the place. Core: place, value,
// where the value's `current` node is the place's old value and the place is found only once. Both
// give the new value or, if `number` is 1, the old.
OP(update, 1, 2)
OP(swap, 2, 2)         // Core: two places of one type.

// Shared: statements. Any value may also stand as one.
OP(block, 0, N)
OP(break_, 0, 0)
OP(continue_, 0, 0)
OP(return_, 0, 1)      // Core: never in the main program.
OP(stop, 0, 0)         // Ends the program normally.
OP(label, 0, 1)        // Written: a name, or a step's number as text. Core: `id`, and `text` for a name.
OP(go_to, 0, 1)        // Likewise. Core: within its function, which defines its variables at its top.

// Core: values and places.
OP(variable, 0, 0)     // The symbol `id`.
OP(current, 0, 0)
OP(field, 1, 1)        // Field `id` of a record, or of the object behind a reference.
OP(part, 1, 1)         // Part `id` of a tuple.
OP(element, 2, 2)      // As index, for a list that first grows with default values to reach it.
OP(enumerator, 0, 0)   // `number`, from 0.
OP(enumerator_name, 1, 1)
// Between integer, real (truncating), boolean, byte (wrapping) and enumeration (checked); among
// text, bytes and character, which are stored alike; or from a reference to one to an ancestor.
OP(cast, 1, 1)
OP(fresh, 0, 0)        // The type's default: 0, false, "", empty, null, or a record of its fields' own.
// size, value: a list of copies. `number` more may follow, which no length counts: the C++ makes
// room for them, and a forgiving run allows them.
OP(new_list, 2, 2)
OP(make, 0, N)         // A tuple or record from all its parts; a container from its items (for a map, pairs).
OP(new_object, 0, N)   // Calls the constructor `id`, if that is not -1, with the object and these.
OP(call_function, 0, N)  // Function `id`, exactly. Arguments go left to right.
OP(call_method, 1, N)  // object, arguments...: the object's own class's version of function `id`.
OP(temporary, 1, 1)    // A place that holds a copy of a value, until its statement ends.
// places...: C++'s `cin >> a >> b`, for integers, reals, bytes (a word) and a byte (one that is not
// white space). Gives whether all were read. As a statement, a run that fails stops.
OP(input, 1, N)

// Core: statements.
OP(define, 0, 1)       // Symbol `id`, with this value or the default. One that is by reference is bound to a place.
OP(output, 1, N)       // Integers, text, characters, bytes and single bytes, each printed before the next is worked out.
OP(branch, 2, 3)       // test, block, otherwise a block or (for "else if") a branch
OP(while_loop, 2, 2)   // test, block
OP(do_loop, 2, 2)      // block, the test for going on
// variable or define, first, last, step, block: all integers or all reals, and worked out once.
// `number` is 1 if `last` is left out. The step's sign gives the direction; 0 stops a run.
OP(count_loop, 5, 5)
// define, collection, block. A map gives (key, value), text characters, and a set or heap its items
// in order. The block does not resize the collection. A symbol that is by reference is the item itself.
OP(each_loop, 3, 3)
OP(c_loop, 4, 4)       // a block of defines or of values, test, a block of values as the step, block
OP(note, 0, 0)         // Stands for a line that does nothing, so that its comment has a place.
OP(missing, 0, 1)      // A line that is not translated, with any block under it, which never runs.

// Written: names, calls and lists of values.
OP(name, 0, 0)         // `text`
OP(member, 2, 2)       // object, name
OP(call, 1, N)         // name, arguments...
OP(method, 2, N)       // object, name, arguments...; the object may be the name super.
OP(construct, 1, N)    // type, arguments...
OP(new_, 1, 1)         // type: an empty container, or an array of the stated size.
OP(convert, 2, 2)      // type, value: C++'s cast.
OP(list, 0, N)         // [a, b]
OP(braces, 0, N)       // {a, b}: a list, a set, a tuple or a record, as its place needs.
OP(tuple, 1, N)
OP(dictionary, 0, N)   // tuples
OP(range, 2, 2)        // first, last: as bounds, a loop's collection, or the first operand of contains.
OP(infinity, 0, 0)
OP(empty_set, 0, 0)    // ∅: an empty collection, or null.
OP(offset, 2, 2)       // object, position: the user's position, counted from 0. The object is not worked out.
OP(position, 2, 2)     // object, offset: the reverse.
OP(part_of, 2, 2)      // tuple or list, a number from 0
OP(either, 2, 2)       // Two readings of the same words, the likelier first.
OP(unsupported, 1, N)  // A text that names what nlpt cannot do, then anything: the line is refused.

// Written: tests.
OP(it, 0, 0)           // The subject of the nearest `is` or `case`.
OP(is, 2, 2)           // subject, test
OP(compare, 3, 3)      // left, one of the texts == != < <= > >=, right
OP(chain, 3, 3)        // compare or chain, relation, right: a < b < c.
OP(one_of, 2, N)       // subject, choices...
OP(is_set, 1, 1)       // A place: whether it is there, and holds something other than NIL.

// Written: arithmetic whose meaning depends on the notation or the program.
OP(quotient, 2, 2)     // `/` and "divided by".
OP(div, 2, 2)          // The notation's own whole division.
OP(mod, 2, 2)          // The notation's own remainder.
OP(mean, 1, N)
OP(add_to, 2, 2)       // place, value: adds to a number, or appends to a collection.
OP(put, 2, 2)          // place, value: appends to a collection, or assigns.
OP(reset_next, 1, 1)   // IB's collections.
OP(has_next, 1, 1)
OP(get_next, 1, 1)

// Written: what textbooks take for granted. Desugaring leaves none of these.
OP(vertices, 0, 1)     // Any graph.
OP(edges, 0, 1)
OP(neighbours, 1, 2)   // vertex, any graph
OP(edges_from, 1, 2)
OP(marked, 2, 2)       // value, a name such as `visited`: a test, or a place for a truth value.
// What to make, a loop's header, a value for each turn, and any test that a turn must pass. It makes
// a "list", "set", "sum", "product", "min", "max", "argmin", "argmax", "any", "all" or "first".
OP(gather, 3, 4)
OP(for_all, 2, N)      // statement, names...: for every value that the program goes on to use.
OP(sorted_by, 3, 3)    // collection, key, whether it descends. A name in the key is the item's own.
OP(keyed, 2, 2)        // priority queue, the name of what orders its items
OP(insert_keyed, 3, 3) // priority queue, item, priority
OP(change_key, 2, 3)   // priority queue, item, any priority

// Written: input and output.
OP(print, 0, N)        // items..., and ends the line. The notation says what stands between items.
OP(write, 0, N)        // The same, without ending it.
OP(stream, 1, N)       // C++'s `cout << a << b`: nothing between, and a truth value as 1 or 0.
OP(separated, 2, N)    // separator, items... or one collection: the only item of a print.
OP(words, 1, N)        // Unquoted words, as texts and names: the only item of a print.
// A value's text as it would be typed: [1, 2]. With `number` 1, a call's result as a line of output:
// text is not quoted, and no result is no line.
OP(as_literal, 1, 1)
OP(prompt, 1, 1)
OP(read, 1, 2)         // place, and the type that the line states, or word_type or line_type
OP(read_each, 2, N)    // type, places...
OP(read_array, 3, N)   // place, type of an item, dimensions...
OP(user_input, 0, 1)   // The next input as a value, after any prompt.
OP(read_from, 2, N)    // file, places...: a line for each.
OP(write_to, 1, N)     // file, items...: one line.
OP(get_record, 2, 2)   // file, place
OP(put_record, 2, 2)   // file, value

// Written: assignment.
OP(assign_together, 2, N)  // tuple of places, values... or one tuple
OP(assign_each, 2, 2)  // tuple of places, value
OP(fill_range, 3, N)   // place, value, dimensions...

// Written: headers. One that is last on its line and has no `within` takes the lines under it.
OP(within, 1, N)       // header, statements...: its body, whose last statement may be a header again.
OP(if_, 1, 1)
OP(else_, 0, 0)        // "else if" is within(else, if(test)).
OP(while_, 1, 1)       // Straight after a `do`, and with no block, it is the test of that.
OP(do_, 0, 0)
OP(for_, 5, 5)         // name, first, last, bound, step (a value, unsaid, downwards or gap)
OP(times, 1, 1)
OP(each, 2, 2)         // name, tuple of names, or by_reference(name); collection
OP(each_at, 3, 3)      // item's name, collection, index's name
OP(c_for, 3, 3)        // a block or a statement, test, a block or a statement
OP(select, 1, 1)       // A case ends where the next begins.
OP(c_switch, 1, 1)     // A case falls into the next, and its statements may be its siblings.
OP(case_, 0, N)        // Tests of `it`, of which one must hold; none for the default.
OP(function, 2, N)     // type of the result, name, parameters...; a constructor is called new.
OP(record, 1, 1)       // name
OP(class_, 1, 2)       // name, parent
OP(scope, 0, 0)        // Only groups its lines.
OP(through, 0, 0)      // A loop's bound is included,
OP(before, 0, 0)       // or is not,
OP(unsaid, 0, 0)       // or the line does not say. Also a step or a way of passing that is not stated.
OP(downwards, 1, 1)
OP(gap, 2, 2)          // The first two values of a loop's counter.

// Written: declarations.
OP(declare, 2, N)      // type, declarators...: a name, index(declarator, dimensions...), initial or by_reference
OP(initial, 2, 2)      // declarator, value
OP(constant, 2, 3)     // name, value, type
OP(global, 1, N)       // declarators...
OP(enumeration, 2, N)  // name, names...
OP(alias, 2, 2)        // name, type
OP(hidden, 1, N)       // Members of a class that are private.
OP(parameter, 3, 3)    // by_value, by_reference or unsaid; type; declarator
OP(by_value, 0, 0)
OP(by_reference, 0, 1)

// Written: types. A name stands for a record, a class, an enumeration or an alias.
OP(any_type, 0, 0)     // The line leaves it open.
OP(no_type, 0, 0)      // A parameter with none, which may share the next one's.
OP(nothing_type, 0, 0)
OP(integer_type, 0, 0)
OP(real_type, 0, 0)
OP(number_type, 0, 0)  // An integer or a real.
OP(boolean_type, 0, 0)
OP(character_type, 0, 0)  // In C++'s dialect, a byte,
OP(text_type, 0, 0)    // and bytes.
OP(word_type, 0, 0)    // Text that is read up to a space,
OP(line_type, 0, 0)    // or to the end of the line.
OP(date_type, 0, 0)
OP(foreign_type, 0, N) // `text`, with $0, $1, ... for these types; empty if only the compiler knows it.
OP(list_of, 1, 1)
OP(array_of, 2, N)     // type, dimensions...: each a size or a range
OP(set_of, 1, 1)
OP(map_of, 2, 2)
OP(map_or_set, 0, 0)   // {}
OP(object_type, 0, 0)  // A class called `text`, which no line declares.
OP(stack_of, 1, 1)
OP(queue_of, 1, 1)
OP(heap_of, 1, 1)      // A sorted bag, the least first.
OP(max_heap_of, 1, 1)
OP(tuple_of, 2, N)
OP(pointer_to, 1, 1)
OP(filled, 2, 2)       // type, the value of every element
OP(refine, 2, 2)       // type, and more of it that stood after the name

// Shared: operations, whose operands and meaning operations.inc gives. Core, `id` is the row.
// Positions count from 0, and `number` is where the user's own count from, for messages.
OP(add, 2, N) OP(subtract, 2, 2) OP(multiply, 2, N) OP(negate, 1, 1) OP(opposite, 1, 1)
OP(divide, 2, 2) OP(truncated_divide, 2, 2) OP(floor_divide, 2, 2) OP(ceil_divide, 2, 2)
OP(remainder, 2, 2) OP(modulo, 2, 2) OP(power, 2, 2) OP(real_power, 2, 2) OP(power_mod, 3, 3)
OP(bit_and, 2, 2) OP(bit_or, 2, 2) OP(xor_, 2, 2) OP(bit_not, 1, 1) OP(shift_left, 2, 2)
OP(shift_right, 2, 2) OP(count_bits, 1, 1) OP(ampersand, 2, 2)
OP(abs, 1, 1) OP(magnitude, 1, 1) OP(floor, 1, 1) OP(ceil, 1, 1) OP(truncate, 1, 1) OP(round, 1, 2)
OP(sqrt, 1, 1) OP(cbrt, 1, 1) OP(exp, 1, 1) OP(log, 1, 1) OP(log2, 1, 1) OP(log10, 1, 1)
OP(sin, 1, 1) OP(cos, 1, 1) OP(tan, 1, 1) OP(asin, 1, 1) OP(acos, 1, 1) OP(atan, 1, 2) OP(hypot, 2, 2)
OP(gcd, 2, 2) OP(lcm, 2, 2) OP(min, 1, N) OP(max, 1, N) OP(sum, 1, 3) OP(is_prime, 1, 1)
OP(digits, 1, 1) OP(numbers, 2, 2) OP(random, 0, 2) OP(factorial, 1, 1) OP(binomial, 2, 2)
OP(extended_add, 2, 2) OP(extended_text, 1, 1) OP(not_nil, 2, 2)
OP(to_integer, 1, 1) OP(to_real, 1, 1) OP(to_number, 1, 1) OP(to_boolean, 1, 1) OP(to_text, 1, 1)
OP(to_date, 1, 1) OP(short_text, 1, 1) OP(with_places, 2, 2) OP(code, 1, 1) OP(character_of, 1, 1)
OP(upper, 1, 1) OP(lower, 1, 1) OP(trim, 1, 1) OP(is_letter, 1, 1) OP(is_digit, 1, 1)
OP(is_alphanumeric, 1, 1) OP(is_upper, 1, 1) OP(is_lower, 1, 1) OP(is_space, 1, 1) OP(is_numeric, 1, 1)
OP(starts_with, 2, 2) OP(ends_with, 2, 2) OP(split, 1, 2) OP(join, 2, 2) OP(repeat, 2, 2)
OP(concat, 2, N) OP(replace, 3, 3) OP(character_at, 2, 2) OP(with_character, 3, 3) OP(characters, 1, 1)
OP(c_text, 1, 1) OP(store_c_text, 2, 2)
OP(make_date, 3, 3) OP(day, 1, 1) OP(month, 1, 1) OP(year, 1, 1) OP(day_index, 1, 1) OP(today, 0, 0)
OP(length, 1, 1) OP(size, 1, 1) OP(empty, 1, 1) OP(keys, 1, 1) OP(values, 1, 1) OP(copy, 1, 1)
OP(lookup, 2, 2) OP(contains, 2, 2) OP(index_of, 2, 3) OP(count, 2, 4) OP(lower_bound, 4, 4) OP(upper_bound, 4, 4)
OP(index_of_min, 3, 3) OP(index_of_max, 3, 3)
OP(slice, 2, 3) OP(loose_slice, 3, 3) OP(last_part, 2, 2) OP(reversed, 1, 1) OP(sorted, 1, 1)
OP(union_, 2, 2) OP(difference, 2, 2) OP(intersection, 2, 2)
OP(top, 1, 1) OP(front, 1, 1) OP(back, 1, 1)
OP(append, 2, 2) OP(prepend, 2, 2) OP(insert_at, 3, 3) OP(remove, 2, 2) OP(remove_all, 2, 2)
OP(remove_at, 2, 3) OP(erase, 2, 3) OP(clear, 1, 1) OP(resize, 2, 3) OP(fill, 2, 4)
OP(sort, 1, 3) OP(sort_descending, 1, 3) OP(reverse, 1, 3) OP(next_permutation, 3, 3)
OP(pop, 1, 1) OP(pop_front, 1, 1) OP(pop_back, 1, 1) OP(pop_min, 1, 1) OP(pop_max, 1, 1)
OP(read_integer, 0, 0) OP(read_real, 0, 0) OP(read_boolean, 0, 0) OP(read_character, 0, 0)
OP(read_word, 0, 0) OP(read_line, 0, 0) OP(more_input, 0, 0) OP(get_line, 1, 1) OP(get_byte, 0, 0)
OP(skip_space, 0, 0) OP(fail, 1, 1)
OP(open_file, 2, 2) OP(open_handle, 2, 2) OP(close_file, 1, 1) OP(file_exists, 1, 1)
OP(end_of_file, 1, 1) OP(line_from, 1, 1) OP(line_to, 2, 2) OP(seek, 2, 2) OP(load_record, 1, 1)
OP(load_field, 1, 1) OP(store_field, 2, 2) OP(store_record, 1, 1)
    // clang-format on
