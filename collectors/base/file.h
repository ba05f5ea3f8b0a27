#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace limbo {

// Enough for a bundle of every public authority, many times over.
inline constexpr size_t kMaxFileBytes = size_t{4} << 20;
// A token or password has to fit in an HTTP header.
inline constexpr size_t kMaxSecretBytes = size_t{64} << 10;

// Reads text as UTF-8, whether it was saved as that or as UTF-16, with or without byte order marks.
// It holds little at a time, however long the text or a line is. Throws Error.
class LineReader {
 public:
  // A file, or standard input for "-".
  explicit LineReader(const std::string& path);
  // Bytes in memory. `name` is for messages.
  LineReader(std::string bytes, std::string name);

  // The next line with its "\n", valid until the next call; empty at the end. A line of more than
  // 64 KiB comes in parts, none shorter than 32 KiB.
  std::string_view next();
  const std::string& name() const { return name_; }

 private:
  enum class Encoding : uint8_t { Unknown, Utf8, Utf16Big, Utf16Little };

  void refill();
  void decode();

  std::string name_;
  std::unique_ptr<FILE, int (*)(FILE*)> file_;  // null once it has ended
  std::string undecoded_, text_;
  size_t decoded_ = 0;  // bytes of the file
  size_t taken_ = 0;    // bytes of text_
  Encoding encoding_ = Encoding::Unknown;
  bool macLineEnds_ = false;
  bool atLineStart_ = true;
};

// The bytes of a file, or of standard input for "-". Throws Error.
std::string readFile(const std::string& path, size_t maxBytes = kMaxFileBytes);

// The same, decoded as LineReader does.
std::string readTextFile(const std::string& path, size_t maxBytes = kMaxFileBytes);

// The decoding step of readTextFile. `name` is for messages.
std::string decodeText(std::string bytes, const std::string& name);

// The one line of a file, without the space around it. No Error quotes it.
std::string readTokenFile(const std::string& path);

// "16 MiB" or "64 KiB".
std::string formatSize(size_t bytes);

}  // namespace limbo
