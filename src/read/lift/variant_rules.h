// Each rule offers, for one node, what else might stand there and at what cost in nats.
#pragma once

#include <functional>

#include "ir/node.h"

namespace nlpt::lifting {

using Offer = std::function<void(ir::Node other, float cost)>;

// Spacing, the ends of lines, and how an item is shown.
void vary_output(const ir::Node& statement, bool is_cpp, const Offer& offer);

// A word or a line.
void vary_input(const ir::Node& statement, const Offer& offer);

void vary_letter_case(const ir::Node& literal, const Offer& offer);

}  // namespace nlpt::lifting
