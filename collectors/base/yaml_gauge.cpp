#include "base/yaml_gauge.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace limbo {
namespace {

bool isYamlSpace(char c) { return c == ' ' || c == '\t' || c == '\r'; }

// Counts levels and values, passing over the brackets and commas that are only text.
class YamlGauge {
 public:
  bool tooDeep() const { return blocks_.size() + flows_ > kMaxYamlDepth; }
  size_t values() const { return values_; }

  void readLine(std::string_view line) {
    size_t at = line.find_first_not_of(" \t\r");
    if (at == std::string_view::npos) return;
    if (quote_ == 0 && flows_ == 0) {
      // A plain or literal scalar goes on for as long as the lines are indented below its key.
      if (inPlain_ && !blocks_.empty() && at > blocks_.back() / 2) return;
      inPlain_ = false;
      if (line.starts_with("---")) {
        blocks_.clear();
        at = 3;
      }
    }
    for (size_t keyColumn = at; at < line.size() && !tooDeep(); ++at) {
      const char c = line[at];
      if (quote_ != 0) {
        if (c == '\\' && quote_ == '"') ++at;
        if (c == quote_) quote_ = 0;
        continue;
      }
      if (isYamlSpace(c)) continue;
      if (c == '#' && (at == 0 || isYamlSpace(line[at - 1]))) return;
      const bool spaced = at + 1 == line.size() || isYamlSpace(line[at + 1]);
      const bool wasPlain = std::exchange(inPlain_, false);
      if (flows_ == 0 && spaced && c == ':') {
        enterBlock(2 * keyColumn, 2);
      } else if (flows_ == 0 && spaced && !wasPlain && (c == '-' || c == '?')) {
        enterBlock(2 * at + 1, 1);
        keyColumn = std::min(line.find_first_not_of(' ', at + 1), line.size());
      } else if ((c == '[' || c == '{') && (flows_ > 0 || !wasPlain)) {
        ++flows_;
        ++values_;
      } else if (flows_ > 0 && (c == ']' || c == '}')) {
        --flows_;
      } else if (flows_ > 0 && (c == ',' || (c == ':' && (spaced || !wasPlain)))) {
        ++values_;
      } else if (!wasPlain && (c == '"' || c == '\'')) {
        quote_ = c;
      } else if (!wasPlain && (c == '&' || c == '!')) {
        at = std::min(line.find_first_of(" ,]}", at), line.size()) - 1;
      } else {
        inPlain_ = true;
      }
    }
  }

 private:
  void enterBlock(size_t rank, size_t values) {
    while (!blocks_.empty() && blocks_.back() >= rank) blocks_.pop_back();
    blocks_.push_back(rank);
    values_ += values;
  }

  // Twice the column of each; one more for a list, which may share the column of its key.
  std::vector<size_t> blocks_;
  size_t flows_ = 0;
  size_t values_ = 0;
  char quote_ = 0;
  bool inPlain_ = false;
};

}  // namespace

std::string yamlExcess(std::string_view text, size_t maxValues) {
  YamlGauge gauge;
  for (size_t at = 0; at < text.size();) {
    const auto line = text.substr(at, text.find('\n', at) - at);
    at += line.size() + 1;
    gauge.readLine(line);
    if (gauge.tooDeep()) return fmt::format("is nested deeper than {} levels", kMaxYamlDepth);
    if (gauge.values() > maxValues) return fmt::format("holds more than {} values", maxValues);
  }
  return "";
}

}  // namespace limbo
