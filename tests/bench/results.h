// Prints a benchmark's findings as Markdown.
#pragma once

#include <optional>
#include <string>

#include "support/text.h"

namespace e2e {

// A title, and the head of a table whose rows are the measures.
void beginTable(const std::string& title, const Strings& columns);
void printRow(const Strings& cells);

// Three significant digits, or the whole number. A dash when it was not measured.
std::string figure(std::optional<double> value);
// "≤ 80: met", "≤ 3.1 (1.5 × the floor): MISSED". Empty without a limit.
std::string target(double value, std::optional<double> limit, const std::string& origin = "");

// On standard error, which is not part of the results.
void sayProgress(const std::string& text);

}  // namespace e2e
