#pragma once

#include <string>
#include <string_view>

namespace limbo {

// yaml-cpp gives up at 500 levels.
inline constexpr size_t kMaxYamlDepth = 480;

// Why YAML is too much to parse, as in "is nested deeper than 480 levels", or "". yaml-cpp cannot
// be asked: it may take in a whole [...] or {...} before it reports any of it, at some 250 bytes
// for each value. This estimates from the punctuation, and does not check the syntax.
std::string yamlExcess(std::string_view text, size_t maxValues);

}  // namespace limbo
