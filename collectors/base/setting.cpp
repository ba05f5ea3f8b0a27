#include "base/setting.h"

#include <set>

#include "base/file.h"
#include "base/yaml_gauge.h"

namespace limbo {
namespace {

// yaml-cpp shares the node behind an alias, but whoever reads the settings copies it each time.
void refuseAliasBomb(const YAML::Node& root, const std::string& file) {
  std::vector<YAML::Node> pending = {root};
  size_t bytes = 0;
  for (size_t seen = 1; !pending.empty(); ++seen) {
    const YAML::Node node = pending.back();
    pending.pop_back();
    for (const auto& child : node) {
      if (node.IsMap()) pending.push_back(child.first);
      pending.push_back(node.IsMap() ? child.second : static_cast<const YAML::Node&>(child));
    }
    bytes += node.Scalar().size();
    if (bytes > Setting::kMaxBytes || seen + pending.size() > Setting::kMaxValues) {
      throw Error("{}: its aliases expand to more than {} or {} values", file,
                  formatSize(Setting::kMaxBytes), Setting::kMaxValues);
    }
  }
}

}  // namespace

Setting::Setting(const YAML::Node& node, std::string file, std::string path, int line)
    : node_(node), file_(std::move(file)), path_(std::move(path)), line_(line) {
  if (*this) line_ = node.Mark().line + 1;
}

Setting Setting::parse(const std::string& text, const std::string& file) {
  if (const std::string excess = yamlExcess(text, kMaxValues); !excess.empty())
    throw Error("{}: {}; is it the right file?", file, excess);
  try {
    const YAML::Node root = YAML::Load(text);
    if (contains(text, "&")) refuseAliasBomb(root, file);
    return {root, file, "", 1};
  } catch (const YAML::Exception& failure) {
    throw Error("{}: line {}: not valid YAML: {}{}", file, failure.mark.line + 1, failure.msg,
                pasteDamage(text, failure.mark.line + 1));
  }
}

Setting Setting::operator[](const std::string& key) const {
  const std::string path = path_.empty() ? key : path_ + "." + key;
  if (!*this) return {YAML::Node(), file_, path, line_};
  if (!node_.IsMap()) throw error("expected keys and values");
  return {node_[key], file_, path, line_};
}

std::vector<Setting> Setting::items() const {
  std::vector<Setting> result;
  if (!*this) return result;
  if (!node_.IsSequence()) throw error("expected a list");
  for (const auto& item : node_) {
    result.push_back({item, file_, fmt::format("{}[{}]", path_, result.size()), line_});
  }
  return result;
}

Strings Setting::keys() const {
  Strings result;
  if (!*this) return result;
  if (!node_.IsMap()) throw error("expected keys and values");
  for (const auto& entry : node_) result.push_back(entry.first.Scalar());
  return result;
}

void Setting::allowOnly(Views known) const {
  std::set<std::string> seen;
  if (keys().empty()) return;
  for (const auto& entry : node_) {
    const Setting key(entry.first, file_, path_, line_);
    const std::string& name = entry.first.Scalar();
    if (!isOneOf(name, known)) {
      throw key.error(
          fmt::format("unknown key \"{}\" (check its spelling and indentation); known: {}",
                      printable(name), join(Strings(known.begin(), known.end()), ", ")));
    }
    if (!seen.insert(name).second) throw key.error(fmt::format("key \"{}\" is repeated", name));
  }
}

std::string Setting::text() const {
  if (!*this) return {};
  if (!node_.IsScalar()) throw error("expected a single value");
  return node_.Scalar();
}

std::string Setting::requiredText() const {
  if (text().empty()) throw error("is required");
  return text();
}

std::string Setting::choice(Views choices) const {
  if (*this && !isOneOf(text(), choices)) {
    throw error(fmt::format("\"{}\" is not one of: {}", printable(text()),
                            join(Strings(choices.begin(), choices.end()), ", ")));
  }
  return text();
}

Strings Setting::texts() const {
  if (*this && node_.IsScalar()) return {text()};
  Strings result;
  for (const Setting& item : items()) result.push_back(item.text());
  return result;
}

bool Setting::flag(bool otherwise) const {
  bool value = otherwise;
  if (*this && !YAML::convert<bool>::decode(node_, value)) throw error("expected true or false");
  return value;
}

std::optional<Duration> Setting::duration() const {
  if (!*this) return {};
  const auto value = parseDuration(text());
  if (!value)
    throw error(fmt::format("\"{}\" is not a duration such as 90s, 15m or 2h", printable(text())));
  return value;
}

Error Setting::error(const std::string& cause) const {
  return Error("{}: line {}: {}{}{}", file_, line_, path_, path_.empty() ? "" : ": ", cause);
}

std::string pasteDamage(std::string_view text, ptrdiff_t line, ptrdiff_t firstLine) {
  // The parser notices on the damaged line, or on the next.
  for (ptrdiff_t number = firstLine; number <= line && !text.empty(); ++number) {
    const auto current = text.substr(0, text.find('\n'));
    text = after(text, "\n");
    if (number < line - 1) continue;
    if (current.starts_with("```")) return fmt::format("; line {} is a Markdown fence", number);
    if (current.starts_with('\t')) return fmt::format("; line {} is indented with a tab", number);
    if (contains(current, "\u00A0")) return fmt::format("; line {} has a no-break space", number);
  }
  return "";
}

}  // namespace limbo
