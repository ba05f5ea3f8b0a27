#include "base/file.h"

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

#include "base/error.h"
#include "base/text.h"

namespace limbo {
namespace {

using OpenFile = std::unique_ptr<FILE, int (*)(FILE*)>;

constexpr size_t kReadBytes = size_t{64} << 10;

std::string nameOfFile(const std::string& path) { return path == "-" ? "standard input" : path; }

Error unreadableFile(const std::string& name) {
  return Error("{}: cannot read: {}", name, std::generic_category().message(errno));
}

OpenFile openFile(const std::string& path) {
  if (path == "-") return {stdin, [](FILE*) { return 0; }};
  OpenFile file(std::fopen(path.c_str(), "rbe"), std::fclose);
  if (!file) throw unreadableFile(path);
  return file;
}

// False once the file has ended.
bool appendBlock(FILE* file, const std::string& name, std::string& bytes) {
  const size_t before = bytes.size();
  bytes.resize(before + kReadBytes);
  bytes.resize(before + std::fread(bytes.data() + before, 1, kReadBytes, file));
  if (std::ferror(file) != 0) throw unreadableFile(name);
  return std::feof(file) == 0;
}

// Returns how many bytes it used. Unless they are the last, it leaves half a surrogate pair.
size_t appendUtf16(std::string_view bytes, bool bigEndian, bool last, std::string& text) {
  const auto unitAt = [&](size_t at) -> char32_t {
    const auto high = static_cast<unsigned char>(bytes[at + (bigEndian ? 0 : 1)]);
    return high << 8 | static_cast<unsigned char>(bytes[at + (bigEndian ? 1 : 0)]);
  };
  size_t at = 0;
  for (; at + (last ? 2 : 4) <= bytes.size(); at += 2) {
    char32_t point = unitAt(at);
    if (point >> 10 == 0x36 && at + 4 <= bytes.size() && unitAt(at + 2) >> 10 == 0x37) {
      at += 2;
      point = 0x10000 + ((point & 0x3FF) << 10 | (unitAt(at) & 0x3FF));
    } else if (point >> 11 == 0x1B) {
      point = 0xFFFD;
    }
    appendUtf8(text, point);
  }
  return at;
}

}  // namespace

LineReader::LineReader(const std::string& path) : name_(nameOfFile(path)), file_(openFile(path)) {}

LineReader::LineReader(std::string bytes, std::string name)
    : name_(std::move(name)), file_(nullptr, nullptr), undecoded_(std::move(bytes)) {
  decode();
}

std::string_view LineReader::next() {
  while (file_ && text_.size() - taken_ <= kReadBytes) refill();
  auto rest = std::string_view(text_).substr(taken_);
  // Files that were joined with cat carry a byte order mark at the start of each part.
  if (atLineStart_ && rest.starts_with("\xEF\xBB\xBF")) {
    rest.remove_prefix(3);
    taken_ += 3;
  }
  const size_t end = rest.substr(0, kReadBytes).find('\n');
  atLineStart_ = end != std::string_view::npos;
  if (atLineStart_) {
    rest = rest.substr(0, end + 1);
  } else if (file_ || rest.size() > kReadBytes) {
    rest = rest.substr(0, kReadBytes / 2);
  }
  taken_ += rest.size();
  return rest;
}

void LineReader::refill() {
  text_.erase(0, std::exchange(taken_, 0));
  if (!appendBlock(file_.get(), name_, undecoded_)) file_.reset();
  decode();
}

void LineReader::decode() {
  const std::string_view bytes = undecoded_;
  const bool first = encoding_ == Encoding::Unknown;
  if (first) {
    if (bytes.starts_with("\x1F\x8B") || bytes.starts_with("PK\x03\x04"))
      throw Error("{}: is compressed; unpack it first", name_);
    const bool halfEmpty = bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0);
    encoding_ = bytes.starts_with("\xFE\xFF") || (halfEmpty && bytes[0] == 0) ? Encoding::Utf16Big
                : bytes.starts_with("\xFF\xFE") || halfEmpty ? Encoding::Utf16Little
                                                             : Encoding::Utf8;
  }
  const size_t start = text_.size();
  size_t used = bytes.size();
  if (encoding_ == Encoding::Utf8) {
    text_ += bytes;
  } else {
    used = appendUtf16(bytes, encoding_ == Encoding::Utf16Big, !file_, text_);
  }
  if (!file_ && used < bytes.size()) {
    throw Error("{}: byte {}: truncated in the middle of a UTF-16 character", name_,
                decoded_ + bytes.size());
  }
  if (const size_t at = text_.find('\0', start); at != std::string::npos) {
    throw Error("{}: byte {}: not a text file (it holds a NUL byte)", name_, decoded_ + at - start);
  }
  // yaml-cpp understands only LF and CRLF.
  if (first) macLineEnds_ = !contains(text_, "\n") && contains(text_, "\r");
  if (macLineEnds_) std::replace(text_.data() + start, text_.data() + text_.size(), '\r', '\n');
  decoded_ += used;
  undecoded_.erase(0, used);
}

std::string readFile(const std::string& path, size_t maxBytes) {
  const OpenFile file = openFile(path);
  const std::string name = nameOfFile(path);
  std::string bytes;
  while (appendBlock(file.get(), name, bytes) && bytes.size() <= maxBytes) {
  }
  if (bytes.size() > maxBytes)
    throw Error("{}: is larger than {}; is it the right file?", name, formatSize(maxBytes));
  return bytes;
}

std::string readTextFile(const std::string& path, size_t maxBytes) {
  return decodeText(readFile(path, maxBytes), nameOfFile(path));
}

std::string decodeText(std::string bytes, const std::string& name) {
  LineReader lines(std::move(bytes), name);
  std::string text;
  for (auto line = lines.next(); !line.empty(); line = lines.next()) text += line;
  return text;
}

std::string readTokenFile(const std::string& path) {
  std::string token(trim(readTextFile(path, kMaxSecretBytes)));
  // The one would sign in as nobody, and the other send some other file to the server.
  if (token.empty()) throw Error("{}: is empty; it should hold a token", path);
  if (contains(token, "\n"))
    throw Error("{}: has several lines; it should hold only a token", path);
  return token;
}

std::string formatSize(size_t bytes) {
  return bytes >> 20 > 0 ? fmt::format("{} MiB", bytes >> 20) : fmt::format("{} KiB", bytes >> 10);
}

}  // namespace limbo
