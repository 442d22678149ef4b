// The instructions. Operands a to e are registers unless it says otherwise, a takes the result, and
// d is where a jump goes. A "counted" result is borrowed unless it is new.
// clang-format off

CODE(move) CODE(retain) CODE(drop)   // `retain` also moves; `drop` releases a.
CODE(store)                          // The counted variable a takes over b.
CODE(text)                           // The program's text number b.
CODE(get_global) CODE(set_global) CODE(store_global)  // Global number b; for the last two, a.
CODE(check_set)                      // Warns if a is 0.

CODE(add) CODE(subtract) CODE(multiply) CODE(negate)
// For a positive divisor, and otherwise by their routine.
CODE(quotient) CODE(remainder) CODE(floor_quotient) CODE(modulo)
CODE(bit_and) CODE(bit_or) CODE(bit_xor) CODE(shift_left) CODE(shift_right)
CODE(least) CODE(greatest)
CODE(add_real) CODE(subtract_real) CODE(multiply_real) CODE(divide_real) CODE(negate_real)
CODE(to_real) CODE(to_byte) CODE(to_truth)

CODE(jump) CODE(loop)                // A loop's jump is a step.
CODE(jump_if) CODE(jump_unless)
CODE(jump_equal) CODE(jump_unequal) CODE(jump_less) CODE(jump_at_most)
// If the outcome of comparing a with b is among the Outcomes c.
CODE(jump_real) CODE(jump_text) CODE(jump_compare)
CODE(leave_count)                    // Counter a, last b, step c, CountFlags e.
CODE(count_up) CODE(count_before) CODE(count_down)  // Step, and jump if there is another turn.

CODE(call)                           // Function b. Its frame starts at its first argument, a.
CODE(call_method) CODE(leave)        // `leave` gives a, from function b.
CODE(halt) CODE(mark) CODE(no_result) CODE(missing)
CODE(watch)                          // The Event e.

// Container b, key c. A list's first index is `first`.
CODE(get_item) CODE(get_narrow) CODE(get_byte) CODE(get_field) CODE(get_member) CODE(get_entry)
// Container a, key b, value c. The container is first made its register's own.
CODE(set_item) CODE(set_narrow) CODE(store_item) CODE(set_byte) CODE(set_field) CODE(set_member)
CODE(set_entry)
// As the gets, but the container and then the part are made their holders' own, for a change.
CODE(own) CODE(own_global) CODE(own_item) CODE(own_field) CODE(own_member) CODE(own_entry)
CODE(reach)                          // Grows list a with c until it has index b.
CODE(end_index)                      // Of list or bytes b: its first if c is 0, else its last.

CODE(new_cell)                       // Takes over b.
CODE(new_place)                      // Key c within place or instance b, which it takes over.
CODE(get_place) CODE(set_place) CODE(own_place)

CODE(new_record) CODE(put_field)     // Field number b of the new record a takes over c.
CODE(push)                           // List a takes over b.
CODE(append_text) CODE(append_byte)
CODE(list_size) CODE(byte_size)
CODE(text_length) CODE(character_at) CODE(substring)  // For ASCII, and otherwise by their routine.
CODE(has_key) CODE(look_up)          // Table b, key c. A missing value is its routine's.
CODE(write_integer) CODE(write_text) CODE(write_byte)
// Only fuse.cpp makes these.
CODE(loop_less) CODE(loop_at_most) CODE(loop_unequal)
CODE(test_character) CODE(test_substring) CODE(get_item_field) CODE(set_item_field)

CODE(routine)                        // Of b, c, d and e, which are borrowed. Its result is new.
    // clang-format on
