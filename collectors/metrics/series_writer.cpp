#include "metrics/series_writer.h"

#include <fmt/compile.h>

#include <algorithm>
#include <cmath>

namespace limbo {
namespace {

// The most that writeLabel can write.
size_t roomFor(std::string_view name, std::string_view value) {
  return name.size() + 2 * value.size() + sizeof "=\"\",";
}

// Leaves a comma behind.
char* writeLabel(char* out, std::string_view name, std::string_view value) {
  out = std::ranges::copy(name, out).out;
  *out++ = '=';
  *out++ = '"';
  for (const char c : value) {
    if (c == '\\' || c == '"' || c == '\n') *out++ = '\\';
    *out++ = c == '\n' ? 'n' : c;
  }
  *out++ = '"';
  *out++ = ',';
  return out;
}

char* writeValue(char* out, double value) {
  const bool whole = std::abs(value) < 1e15 && value == std::floor(value);
  return whole ? fmt::format_to(out, FMT_COMPILE(" {}\n"), static_cast<int64_t>(value))
               : fmt::format_to(out, FMT_COMPILE(" {}\n"), value);
}

}  // namespace

void SeriesWriter::add(const Family& family, Views first, Views rest, double value,
                       const CopiedLabels& copied) {
  const auto eachLabel = [&](const auto& visit) {
    size_t position = 0;
    for (const Views values : {first, rest}) {
      for (const auto text : values) visit(family.labels.at(position++), text);
    }
    for (size_t i = 0; i < copied.names.size(); ++i) {
      if (!copied.values[i].empty()) visit(copied.names[i], copied.values[i]);
    }
  };
  constexpr size_t kRoomForValue = 32;
  size_t room = family.name.size() + kRoomForValue;
  eachLabel([&](std::string_view name, std::string_view text) { room += roomFor(name, text); });
  if (line_.size() < room) line_.resize(room);

  char* out = std::ranges::copy(family.name, line_.data()).out;
  *out++ = '{';
  eachLabel(
      [&](std::string_view name, std::string_view text) { out = writeLabel(out, name, text); });
  out[-1] = '}';
  out = writeValue(out, value);
  append(family, {line_.data(), out});
}

void SeriesWriter::append(const Family& family, std::string_view line) {
  auto found = std::ranges::find(families_, &family, &Lines::family);
  if (found == families_.end()) {
    found = families_.insert(
        found,
        {&family, {fmt::format("# HELP {0} {1}\n# TYPE {0} gauge\n", family.name, family.help)}});
  }
  // In blocks, since one string would be copied each time that it grew.
  constexpr size_t kBlockBytes = 32 << 10;
  Strings& blocks = found->blocks;
  if (blocks.back().size() + line.size() > blocks.back().capacity())
    blocks.emplace_back().reserve(kBlockBytes);
  blocks.back() += line;
}

void SeriesWriter::appendTo(std::string& text) const {
  size_t size = text.size();
  for (const Lines& lines : families_) {
    for (const std::string& block : lines.blocks) size += block.size();
  }
  text.reserve(size);
  for (const Lines& lines : families_) {
    for (const std::string& block : lines.blocks) text += block;
  }
}

}  // namespace limbo
