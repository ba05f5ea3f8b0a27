#include "kube/yaml_to_json.h"

#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <istream>
#include <map>
#include <set>

#include "base/error.h"
#include "base/file.h"
#include "base/text.h"
#include "base/yaml_gauge.h"
#include "kube/splitter.h"

namespace limbo {
namespace {

bool isJsonInteger(std::string_view text) {
  if (text.starts_with('-')) text.remove_prefix(1);
  return !text.empty() && text.size() <= 18 && std::ranges::all_of(text, isDigit) &&
         (text[0] != '0' || text.size() == 1);
}

// Writes JSON straight from the parser's events: a tree of nodes would cost many times the file.
class JsonFromYaml final : public YAML::EventHandler {
 public:
  JsonFromYaml(const std::string& file, const YamlScreen& screen, const JsonPartHandler& onJson)
      : file_(file), screen_(screen), onJson_(onJson) {}

  bool endedOnEmptyValue() const { return lastWasNull_; }
  // Passes on the rest of a document, which was held back until the file's end could be checked.
  void flush() {
    if (json_ != "null") passOn();
    json_.clear();
    passed_ = 0;
  }

  void OnDocumentStart(const YAML::Mark& mark) override {
    // yaml-cpp finds empty documents for ever at a token that it cannot place.
    if (mark.pos == std::exchange(documentStart_, mark.pos)) throw failure(mark, "not valid YAML");
    flush();
    anchors_.clear();
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    if (expectsKey()) return key(mark, "null");
    leaf(mark, anchor, "null");
    lastWasNull_ = !open_.empty();
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end() || expectsKey())
      throw failure(mark, "an alias is used as a key, or inside itself");
    const auto [start, size] = found->second;
    aliasBytes_ += size;
    if (aliasBytes_ > Splitter::kMaxPieceBytes) {
      throw failure(mark, "aliases expand to more than " + formatSize(Splitter::kMaxPieceBytes));
    }
    const std::string copy = json_.substr(start, size);
    if (!open_.empty() && open_.back().lastKey == "<<" && copy.starts_with('{'))
      open_.back().merged = copy;
    leaf(mark, 0, copy);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    if (expectsKey()) return key(mark, value);
    const bool plain = tag == "?";
    if (plain && isOneOf(value, {"true", "True", "TRUE", "false", "False", "FALSE"}))
      return leaf(mark, anchor, lower(value));
    if (plain && isJsonInteger(value)) return leaf(mark, anchor, value);
    std::string quoted;
    appendJsonString(quoted, value);
    leaf(mark, anchor, quoted);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(mark, anchor, false);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(mark, anchor, true);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Container {
    bool isMap = false;
    YAML::anchor_t anchor = 0;
    size_t start = 0;
    size_t count = 0;  // of keys and values alike
    std::set<std::string> keys;
    std::string lastKey;
    std::string merged;  // the map given to "<<"
  };

  Error failure(const YAML::Mark& mark, const std::string& cause) const {
    return Error("{}: line {}: {}", file_, screen_.fileLine(mark.line + 1), cause);
  }

  bool expectsKey() const {
    return !open_.empty() && open_.back().isMap && open_.back().count % 2 == 0;
  }

  void key(const YAML::Mark& mark, const std::string& name) {
    if (open_.back().keys.contains(name)) {
      const auto& seen = open_.back().keys;
      if (open_.size() > 1 || name != "apiVersion" || !seen.contains("kind") ||
          !seen.contains("metadata")) {
        throw failure(
            mark, fmt::format("the key \"{}\" is repeated; the YAML may have lost its indentation",
                              printable(name)));
      }
      // `kubectl get -o yaml >> file` appends documents without a separator.
      close();
      flush();
      anchors_.clear();
      open(mark, 0, true);
    }
    Container& map = open_.back();
    map.keys.insert(name);
    map.lastKey = name;
    if (map.count++ > 0) json_ += ',';
    appendJsonString(json_, name);
    json_ += ':';
  }

  void passOn() {
    if (passed_ < json_.size()) onJson_(std::string_view(json_).substr(passed_), line_);
    const auto anchored = [](const Container& each) { return each.anchor != 0; };
    // An alias is copied from the text of its anchor.
    if (anchors_.empty() && std::ranges::none_of(open_, anchored)) json_.clear();
    passed_ = json_.size();
  }

  size_t beginValue(const YAML::Mark& mark) {
    lastWasNull_ = false;
    if (open_.empty()) {
      line_ = screen_.fileLine(mark.line + 1);
    } else if (Container& parent = open_.back(); parent.count++ > 0 && !parent.isMap) {
      json_ += ',';
    }
    const bool inItems = open_.size() == 1 || (open_.size() == 2 && open_[0].lastKey == "items");
    if (inItems && !open_.back().isMap) {
      passOn();
      line_ = screen_.fileLine(mark.line + 1);
    }
    return json_.size();
  }

  void leaf(const YAML::Mark& mark, YAML::anchor_t anchor, const std::string& json) {
    const size_t start = beginValue(mark);
    json_ += json;
    if (anchor != 0) anchors_[anchor] = {start, json.size()};
  }

  void open(const YAML::Mark& mark, YAML::anchor_t anchor, bool isMap) {
    if (expectsKey())
      throw failure(mark, "a key is not plain text; is this an unrendered template?");
    open_.push_back({.isMap = isMap, .anchor = anchor, .start = beginValue(mark)});
    json_ += isMap ? '{' : '[';
  }

  void close() {
    const Container& last = open_.back();
    // Lookups take the first of two equal keys, so merged ones go last.
    if (last.merged.size() > 2) json_ += "," + last.merged.substr(1, last.merged.size() - 2);
    json_ += last.isMap ? '}' : ']';
    if (last.anchor != 0) anchors_[last.anchor] = {last.start, json_.size() - last.start};
    open_.pop_back();
  }

  const std::string& file_;
  const YamlScreen& screen_;
  const JsonPartHandler& onJson_;
  std::string json_;
  size_t passed_ = 0;  // bytes of json_
  size_t line_ = 0;    // where the rest starts
  std::vector<Container> open_;
  std::map<YAML::anchor_t, std::pair<size_t, size_t>> anchors_;
  size_t aliasBytes_ = 0;
  int documentStart_ = -1;
  bool lastWasNull_ = false;
};

}  // namespace

void convertYaml(const NextLine& nextLine, const std::string& file, const JsonPartHandler& onJson) {
  YamlScreen screen(nextLine, file);
  std::istream stream(&screen);
  JsonFromYaml converter(file, screen, onJson);
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(converter)) {
    }
  } catch (const YAML::DeepRecursion& failure) {
    throw Error("{}: line {}: nested deeper than {} levels; save it as JSON", file,
                screen.fileLine(failure.mark.line + 1), kMaxYamlDepth);
  } catch (const YAML::Exception& failure) {
    screen.rethrow();
    const size_t line = screen.fileLine(failure.mark.line + 1);
    std::string hint = screen.damageNear(failure.mark.line + 1);
    if (hint.empty()) {
      hint = screen.ended() && line == screen.lastLine() ? "; the file may be truncated"
                                                         : "; check its indentation";
    }
    throw Error("{}: line {}: not valid YAML ({}){}", file, line, printable(failure.msg), hint);
  }
  screen.rethrow();
  const auto tail = trim(screen.tail());
  if (!tail.empty() && converter.endedOnEmptyValue() &&
      !endsWithAny(tail, {"null", "~", "}", "]"})) {
    throw Error("{}: line {}: the file is truncated in the middle of a line", file,
                screen.lastLine());
  }
  converter.flush();
}

}  // namespace limbo
