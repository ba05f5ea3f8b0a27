#pragma once

#include <utility>
#include <vector>

#include "state/symbol.h"
#include "state/thin_vector.h"

namespace limbo {

class Json;

// A few keys and values: labels, annotations, or a choice of both.
class Labels {
 public:
  Labels() = default;
  explicit Labels(const Json& map);

  void add(std::string_view key, std::string_view value) {
    entries_.push_back({Symbol(key), Symbol(value)});
  }
  bool has(std::string_view key) const { return find(key) != nullptr; }
  // Empty when absent.
  std::string_view operator[](std::string_view key) const;
  auto begin() const { return entries_.begin(); }
  auto end() const { return entries_.end(); }

 private:
  const Symbol* find(std::string_view key) const;

  ThinVector<std::pair<Symbol, Symbol>> entries_;
};

// A label selector. The empty one matches everything.
class Selector {
 public:
  Selector() = default;
  // From matchLabels and matchExpressions.
  explicit Selector(const Json& selector);
  // From a plain map, as a Service has.
  static Selector fromMap(const Json& map);

  bool empty() const { return terms_.empty(); }
  bool matches(const Labels& labels) const;

 private:
  struct Term {
    Symbol key, operation;
    std::vector<Symbol> values;
  };
  std::vector<Term> terms_;
};

}  // namespace limbo
