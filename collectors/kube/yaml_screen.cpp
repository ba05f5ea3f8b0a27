#include "kube/yaml_screen.h"

#include <algorithm>

#include "base/file.h"
#include "base/setting.h"
#include "base/yaml_gauge.h"
#include "kube/splitter.h"

namespace limbo {
namespace {

bool startsWithToken(std::string_view text, std::string_view token) {
  return text.starts_with(token) && trim(text.substr(token.size(), 1)).empty();
}

std::string tooLarge() { return "is larger than " + formatSize(Splitter::kMaxPieceBytes); }

}  // namespace

YamlScreen::YamlScreen(NextLine nextLine, std::string file)
    : nextLine_(std::move(nextLine)), file_(std::move(file)) {}

size_t YamlScreen::fileLine(size_t line) const {
  const auto resume = std::prev(resumes_.upper_bound(std::max<size_t>(line, 1)));
  return std::min(resume->second + line - resume->first, lastLine_);
}

std::string YamlScreen::damageNear(size_t line) const {
  const ptrdiff_t first =
      static_cast<ptrdiff_t>(passedLines_) + 1 - std::ranges::count(passed_, '\n');
  const auto resume = std::prev(resumes_.upper_bound(std::max<size_t>(line, 1)));
  const auto shift = static_cast<ptrdiff_t>(resume->second - resume->first);
  return pasteDamage(passed_, static_cast<ptrdiff_t>(line) + shift, first + shift);
}

YamlScreen::int_type YamlScreen::underflow() {
  // The parser reads ahead, and damageNear() must still find the line that it stumbled on.
  constexpr size_t kKept = size_t{16} << 10;
  if (passed_.size() > 2 * kKept) passed_.erase(0, passed_.size() - kKept);
  const size_t before = passed_.size();
  try {
    while (passed_.size() == before && !ended_) advance();
  } catch (...) {
    failure_ = std::current_exception();
    ended_ = true;
  }
  setg(passed_.data(), passed_.data() + before, passed_.data() + passed_.size());
  return gptr() == egptr() ? traits_type::eof() : traits_type::to_int_type(*gptr());
}

void YamlScreen::advance() {
  if (const auto text = nextLine_(); !text.empty()) return take(text);
  beginPiece(Part::Document);
  ended_ = true;
  tail_ = passed_.substr(passed_.rfind('\n') + 1);
  // A last comment shows a quoted value that the file's end cut off, which yaml-cpp accepts.
  passed_ += "\n#";
  ++passedLines_;
}

void YamlScreen::take(std::string_view text) {
  if (!trim(text).empty()) lastLine_ = line_;
  if (piece_.inBraces && !atLineStart_) piece_.standIn.read(text);
  if (atLineStart_) place(text);
  atLineStart_ = text.ends_with('\n');
  if (atLineStart_) ++line_;

  if (piece_.oversized) return;
  piece_.oversized = piece_.text.size() + text.size() > Splitter::kMaxPieceBytes;
  if (!piece_.oversized) {
    piece_.text += text;
  } else if (piece_.part != Part::Item && !piece_.standIn.looksLikeObject()) {
    throw refusal(tooLarge());  // it may never end
  }
}

// Decides whether the line begins another piece.
void YamlScreen::place(std::string_view line) {
  size_t column = line.find_first_not_of(" \t\r\n");
  if (column == kNone || line[column] == '#') return;
  const auto body = line.substr(column);
  if (startsWithToken(line, "---") || startsWithToken(line, "...")) {
    beginPiece(Part::Document);
    topColumn_ = itemColumn_ = kNone;
    listMayStart_ = true;
    sawApiVersion_ = false;
    return noteType(line, line.find_first_not_of(" \t\r\n", 3));
  }

  if (topColumn_ == kNone) topColumn_ = column;
  const bool dash = startsWithToken(body, "-");
  if (dash && (listMayStart_ || column == itemColumn_)) {
    // What comes before the first item is no object of its own.
    if (itemColumn_ == kNone) piece_.part = Part::RestOfList;
    beginPiece(Part::Item);
    itemColumn_ = column;
    listMayStart_ = false;
    return noteType(line, line.find_first_not_of(" \t\r\n", column + 1));
  }
  if (itemColumn_ != kNone && column <= itemColumn_) {
    beginPiece(Part::RestOfList);
    itemColumn_ = kNone;
  }
  // `kubectl get -o yaml >> file` appends documents without a separator.
  if (column == topColumn_ && body.starts_with("apiVersion:") &&
      std::exchange(sawApiVersion_, true))
    beginPiece(Part::Document);
  listMayStart_ = column == topColumn_ && trim(body.substr(0, body.find('#'))) == "items:";
  noteType(line, column);
}

void YamlScreen::noteType(std::string_view line, size_t column) {
  if (column == kNone || line[column] == '#') return;
  if (piece_.keyColumn == kNone) {
    piece_.keyColumn = column;
    piece_.inBraces = line[column] == '{';
  }
  if (piece_.inBraces) {
    piece_.standIn.read(line.substr(column));
  } else if (column == piece_.keyColumn) {
    piece_.standIn.readField(line.substr(column));
  }
}

// Passes on the piece before.
void YamlScreen::beginPiece(Part part) {
  const std::string excess = piece_.oversized ? tooLarge() : yamlExcess(piece_.text, kMaxValues);
  if (!excess.empty()) {
    if (piece_.part == Part::RestOfList) throw refusal(excess);
    const std::string json = piece_.standIn.json(excess);
    piece_.text = piece_.part == Part::Item ? std::string(itemColumn_, ' ') + "- " + json + "\n"
                                            : "--- " + json + "\n---\n";
  }
  passed_ += piece_.text;
  passedLines_ += std::ranges::count(piece_.text, '\n');
  if (!excess.empty()) resumes_[passedLines_ + 1] = line_;
  piece_ = {.part = part, .line = line_};
}

Error YamlScreen::refusal(const std::string& excess) const {
  return Error("{}: line {}: what starts here {}, and is not a Kubernetes object", file_,
               piece_.line, excess);
}

}  // namespace limbo
