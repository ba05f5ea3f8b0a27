#pragma once

#include <yaml-cpp/yaml.h>

#include <string>
#include <vector>

#include "base/error.h"
#include "base/text.h"
#include "base/time.h"

namespace limbo {

// A value in a settings file. Each accessor throws an Error that names file, line and key when
// the value has another type; an absent value gives the empty answer. Not thread-safe.
class Setting {
 public:
  // Room for a kubeconfig of two thousand clusters. Both count what aliases stand for.
  static constexpr size_t kMaxBytes = size_t{16} << 20;
  static constexpr size_t kMaxValues = 200'000;

  static Setting parse(const std::string& text, const std::string& file);

  explicit operator bool() const { return node_.IsDefined() && !node_.IsNull(); }
  Setting operator[](const std::string& key) const;
  std::vector<Setting> items() const;
  Strings keys() const;
  // Refuses unknown and repeated keys, which would otherwise be dropped in silence.
  void allowOnly(Views known) const;

  std::string text() const;
  std::string requiredText() const;
  std::string choice(Views choices) const;
  // A list, or one value standing for a list of one.
  Strings texts() const;
  bool flag(bool otherwise = false) const;
  std::optional<Duration> duration() const;

  Error error(const std::string& cause) const;

 private:
  Setting(const YAML::Node& node, std::string file, std::string path, int line);

  YAML::Node node_;
  std::string file_, path_;
  int line_;
};

// What pasting may have done to the YAML around this line, as the end of a message; else "".
std::string pasteDamage(std::string_view text, ptrdiff_t line, ptrdiff_t firstLine = 1);

}  // namespace limbo
