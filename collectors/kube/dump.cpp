#include "kube/dump.h"

#include <algorithm>
#include <filesystem>

#include "base/error.h"
#include "base/file.h"
#include "base/json.h"
#include "kube/splitter.h"
#include "kube/stand_in.h"
#include "kube/yaml_to_json.h"

namespace limbo {
namespace {

constexpr const char* kHowToSave = "save it with `kubectl get -o yaml` or `-o json`";

// Turns JSON documents into objects.
class DumpObjects {
 public:
  DumpObjects(const std::string& file, const DumpHandler& onObject, const SkipHandler& onSkipped)
      : file_(file), onObject_(onObject), onSkipped_(onSkipped) {
    splitter_.onOverflow([this](std::string_view text, bool isItem) {
      (isItem ? largeItem_ : largeDocument_).read(text);
    });
  }

  bool betweenDocuments() const { return splitter_.betweenDocuments(); }

  // `json` holds no newline, except at its end.
  void read(std::string_view json, size_t line) {
    if (betweenDocuments()) documentLine_ = line;
    if (!trim(json).empty()) line_ = line;
    if (!splitter_.feed(json)) throw failure(line, "not valid JSON: expected an object here");
  }

  void finish() const {
    if (!betweenDocuments())
      throw failure(line_, "the file is truncated: it ends in the middle of an object");
    if (documents_ == 0) throw failure(1, fmt::format("the file is empty; {}", kHowToSave));
  }

 private:
  Error failure(size_t line, const std::string& cause) const {
    return Error("{}: line {}: {}", file_, line, cause);
  }

  void onPiece(const Splitter::Piece& piece) {
    StandIn standIn = std::exchange(piece.isItem ? largeItem_ : largeDocument_, {});
    const size_t line = piece.isItem
                            ? line_ - standIn.newlines() - std::ranges::count(piece.text, '\n')
                            : std::exchange(documentLine_, line_);
    std::string_view text = piece.text;
    std::string replacement;
    Json json = parser_.parse(text);
    if (piece.oversized || parser_.overLimit()) {
      standIn.read(text);
      text = replacement =
          standIn.json(piece.oversized ? "is larger than " + formatSize(Splitter::kMaxPieceBytes)
                                       : "is " + parser_.error());
      json = parser_.parse(text);
    }
    if (!json)
      throw failure(line, "the object that starts here is not valid JSON: " + parser_.error());
    if (!piece.isItem) return onDocument(line, json);
    ++items_;
    if (json["kind"] && json["apiVersion"])
      return accept(line, json, json["apiVersion"].text(), json["kind"].text());
    // A raw API list names its items' kind once, perhaps after them.
    if (!sawForeignItem_) untyped_.emplace_back(line, text);
    sawForeignItem_ |= !json["metadata"] && !json[StandIn::kReason];
  }

  void onDocument(size_t line, const Json& document) {
    ++documents_;
    const std::string kind = document["kind"].string();
    const std::string apiVersion = document["apiVersion"].string();
    const auto untyped = std::exchange(untyped_, {});
    const bool hadItems = std::exchange(items_, 0) > 0 || document["items"].isArray();
    sawForeignItem_ = false;
    const bool named = document["metadata"]["name"] || document[StandIn::kReason];
    if (kind == "Status" && !named) {
      throw failure(line, "this is an error from the API server, not a dump: " +
                              document["message"].string());
    }
    if (kind == "Table" && !named)
      throw failure(line, fmt::format("this is a table of objects; {}", kHowToSave));
    if (document["object"].isObject() &&
        isOneOf(document["type"].text(), {"ADDED", "MODIFIED", "DELETED"})) {
      throw failure(line, fmt::format("this is a stream of watch events; {}", kHowToSave));
    }
    if (named || !(hadItems || kind.ends_with("List") || document.isArray()))
      return accept(line, document, apiVersion, kind);

    if (document.isObject() && !kind.ends_with("List") && document["apiVersion"]) {
      throw failure(line, "the list that starts here has no `kind: List`; the file is truncated");
    }
    if (!document["metadata"]["continue"].text().empty()) {
      throw failure(line, fmt::format("this is one page of a longer list; {}", kHowToSave));
    }
    const std::string itemKind = kind.substr(0, kind.rfind("List"));
    for (const auto& [itemLine, text] : untyped)
      accept(itemLine, parser_.parse(text), apiVersion, itemKind);
  }

  void accept(size_t line, const Json& object, std::string_view apiVersion, std::string_view kind) {
    if (const Json excess = object[StandIn::kReason])
      return skip(line, excess.text(), apiVersion, kind);
    const Json metadata = object["metadata"];
    if (!metadata.isObject() && (object["name"] || object["uid"] || object["creationTimestamp"])) {
      throw failure(
          line,
          "metadata is empty and its fields stand beside it; the YAML has lost its indentation");
    }
    if (metadata["name"].text().empty() && metadata["generateName"])
      return;  // in a manifest: not created yet
    const bool named = !metadata["name"].text().empty() || metadata["name"].integer();
    const char* lacking = kind.empty()         ? "kind"
                          : apiVersion.empty() ? "apiVersion"
                          : !named             ? "metadata.name"
                                               : nullptr;
    if (lacking != nullptr) {
      throw failure(line, fmt::format("the object that starts here has no {}; it is truncated, "
                                      "has lost its indentation, or is not a Kubernetes object",
                                      lacking));
    }
    if (kind == "PartialObjectMetadata")
      throw failure(line,
                    fmt::format("a metadata-only list does not name its kind; {}", kHowToSave));
    for (const char* field : {"creationTimestamp", "deletionTimestamp"}) {
      if (metadata[field] && !parseTime(metadata[field].text())) {
        throw failure(line, fmt::format("metadata.{} \"{}\" is not an RFC 3339 time", field,
                                        printable(metadata[field].text())));
      }
    }
    for (const char* field : {"finalizers", "ownerReferences"}) {
      if (metadata[field] && !metadata[field].isArray())
        throw failure(line, fmt::format("metadata.{} is not a list", field));
    }
    onObject_(guessResource(apiVersion, kind, static_cast<bool>(metadata["namespace"])), object);
  }

  void skip(size_t line, std::string_view excess, std::string_view apiVersion,
            std::string_view kind) {
    if (kind == "List") {
      throw failure(line, fmt::format("the list that starts here {}, and cannot be taken apart; {}",
                                      excess, kHowToSave));
    }
    if (apiVersion.empty() || kind.empty()) {
      throw failure(line,
                    fmt::format("what starts here {}, and is not a Kubernetes object", excess));
    }
    const std::string cause = fmt::format("the object that starts here {}", excess);
    if (!onSkipped_) throw failure(line, cause);
    onSkipped_(guessResource(apiVersion, kind, false), printable(failure(line, cause).what()));
  }

  const std::string& file_;
  const DumpHandler& onObject_;
  const SkipHandler& onSkipped_;
  Splitter splitter_{[this](const Splitter::Piece& piece) { onPiece(piece); }};
  JsonParser parser_;
  StandIn largeItem_, largeDocument_;
  std::vector<std::pair<size_t, std::string>> untyped_;
  bool sawForeignItem_ = false;  // it will be refused, so those after it need not be kept
  size_t line_ = 1, documentLine_ = 1;
  size_t items_ = 0;
  size_t documents_ = 0;
};

// Blanks what shares a stream with the objects, keeping the line numbers: the Pod logs that
// `kubectl cluster-info dump` prints, kubectl's own warnings, and Markdown fences.
class DumpLines {
 public:
  explicit DumpLines(LineReader& reader) : reader_(reader) {
    constexpr size_t kHeadBytes = size_t{1} << 20;
    for (std::string_view line; head_.size() < kHeadBytes && !(line = read()).empty();)
      head_ += line;
    unread_ = head_;
  }

  // Enough of the beginning to tell what the file is.
  std::string_view head() const { return trim(head_); }

  std::string_view next() {
    if (unread_.empty()) return read();
    const auto line = unread_.substr(0, std::min(unread_.find('\n'), unread_.size()) + 1);
    unread_.remove_prefix(line.size());
    return line;
  }

 private:
  std::string_view read() {
    for (auto line = reader_.next(); !line.empty(); line = reader_.next()) {
      if (atLineStart_) {
        inLogs_ |= line.starts_with("==== START logs for ");
        blank_ = inLogs_ || line.starts_with("Warning: ") ||
                 line.starts_with("No resources found") || line.starts_with("```");
      }
      atLineStart_ = line.ends_with('\n');
      if (!blank_) return line;
      inLogs_ &= !contains(line, "==== END logs for ");
      if (atLineStart_) return "\n";
    }
    return {};
  }

  LineReader& reader_;
  std::string head_;
  std::string_view unread_;
  bool atLineStart_ = true;
  bool inLogs_ = false;
  bool blank_ = false;
};

void refuseHumanOutput(std::string_view text, const std::string& file) {
  const auto words = split(text.substr(0, text.find('\n')), " \t\r");
  if (!words.empty() && isOneOf(words[0], {"NAME", "NAMESPACE", "LAST"})) {
    throw Error("{}: line 1: this is kubectl's table output, which lacks the objects' fields; {}",
                file, kHowToSave);
  }
  if (text.starts_with("Name:  "))
    throw Error("{}: line 1: this is the output of `kubectl describe`; {}", file, kHowToSave);
  if (text.starts_with("Error from server") || text.starts_with("error: ")) {
    throw Error("{}: line 1: this is an error from kubectl, not a dump: {}", file,
                text.substr(0, text.find('\n')));
  }
}

bool looksLikeJson(std::string_view text) {
  if (text.empty() || (text[0] != '{' && text[0] != '[') || contains(text, "\n---")) return false;
  const auto rest = trim(text.substr(1, 4096));
  return rest.empty() || !isAlnum(rest[0]);
}

void readDumpText(LineReader reader, const DumpHandler& onObject,
                  const SkipHandler& onSkipped) try {
  const std::string& file = reader.name();
  DumpLines lines(reader);
  refuseHumanOutput(lines.head(), file);
  DumpObjects objects(file, onObject, onSkipped);
  if (looksLikeJson(lines.head())) {
    size_t number = 1;
    for (auto line = lines.next(); !line.empty(); line = lines.next()) {
      if (!objects.betweenDocuments() || trim(line) != "---") objects.read(line, number);
      if (line.ends_with('\n')) ++number;
    }
  } else {
    convertYaml(
        [&] { return lines.next(); }, file,
        [&](std::string_view json, size_t line) {
          if (objects.betweenDocuments() && !json.starts_with('{') && !json.starts_with('[')) {
            throw Error("{}: line {}: this is plain text, not Kubernetes objects; {}", file, line,
                        kHowToSave);
          }
          objects.read(json, line);
        });
  }
  objects.finish();
} catch (const std::bad_alloc&) {
  throw Error("{}: out of memory; `kubectl get -o json` makes the dump that needs least",
              reader.name());
}

}  // namespace

void parseDump(const std::string& text, const std::string& file, const DumpHandler& onObject,
               const SkipHandler& onSkipped) {
  readDumpText({text, file}, onObject, onSkipped);
}

void readDump(const std::string& path, const DumpHandler& onObject, const SkipHandler& onSkipped) {
  namespace fs = std::filesystem;
  std::error_code failure;
  if (!fs::is_directory(path, failure)) return readDumpText(LineReader(path), onObject, onSkipped);

  Strings files;
  for (fs::recursive_directory_iterator entry(path, failure), end; !failure && entry != end;
       entry.increment(failure)) {
    // Hidden entries are other tools' business: .git, or a ConfigMap volume's ..data.
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (!entry->is_directory() &&
               isOneOf(lower(entry->path().extension().string()), {".json", ".yaml", ".yml"})) {
      files.push_back(entry->path().string());
    }
  }
  if (failure) throw Error("{}: cannot read: {}", path, failure.message());
  if (files.empty()) throw Error("{}: the directory holds no .json, .yaml or .yml file", path);
  std::ranges::sort(files);
  for (const std::string& file : files) readDumpText(LineReader(file), onObject, onSkipped);
}

}  // namespace limbo
