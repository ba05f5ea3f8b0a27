#include "kube/dump.h"

#include "fuzz.h"

// Each \x01 stands for nesting, so that a small input can hold an object that is over a limit.
void limbo::fuzz(const std::string& input) {
  std::string text;
  for (const char c : input) {
    if (c != '\x01' || text.size() > 50'000) {
      text += c;
      continue;
    }
    const size_t depth = input.starts_with('{') ? 10'240 : 480;
    text.append(depth, '[').append(depth, ']');
  }
  const auto check = [](const Resource& resource, const auto&) { require(!resource.kind.empty()); };
  parseDump(text, "input", check, check);
}
