#include "bench/results.h"

#include <fmt/core.h>

#include <cmath>
#include <iostream>

namespace e2e {

void beginTable(const std::string& title, const Strings& columns) {
  std::cout << "\n### " << title << "\n\n";
  printRow(concat({""}, columns));
  printRow(Strings(columns.size() + 1, "---"));
}

void printRow(const Strings& cells) {
  std::cout << "| " << join(cells, " | ") << " |" << std::endl;
}

std::string figure(std::optional<double> value) {
  if (!value) return "–";
  return std::abs(*value) >= 100 ? fmt::format("{:.0f}", *value) : fmt::format("{:.3g}", *value);
}

std::string target(double value, std::optional<double> limit, const std::string& origin) {
  if (!limit) return "";
  return fmt::format("≤ {}{}: {}", figure(limit), origin.empty() ? "" : " (" + origin + ")",
                     value <= *limit ? "met" : "MISSED");
}

void sayProgress(const std::string& text) { std::cerr << timestamp() << " " << text << "\n"; }

}  // namespace e2e
