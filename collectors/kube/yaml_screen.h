#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <map>
#include <streambuf>
#include <string>

#include "base/error.h"
#include "kube/stand_in.h"

namespace limbo {

// Gives the next line, or part of a long one, as LineReader does.
using NextLine = std::function<std::string_view()>;

// What yaml-cpp reads of a dump. It cannot go on after an object that is too much for it, so this
// takes one document or list item at a time, by its indentation, and puts a StandIn in the place of
// one that is over a limit. All else passes unchanged.
class YamlScreen final : public std::streambuf {
 public:
  // The 1.5 MiB that etcd stores have room for 786,432.
  static constexpr size_t kMaxValues = 1'000'000;

  YamlScreen(NextLine nextLine, std::string file);

  // Throws what ended the stream early, if anything did. It waits until then because yaml-cpp leaks
  // when an exception passes through it.
  void rethrow() const {
    if (failure_) std::rethrow_exception(failure_);
  }
  // The file's number for a line of the stream. Both count from 1.
  size_t fileLine(size_t line) const;
  // Of the file's last line that is not blank, as far as it has been read.
  size_t lastLine() const { return lastLine_; }
  bool ended() const { return ended_; }
  // What follows the last newline, once it has ended.
  const std::string& tail() const { return tail_; }
  // pasteDamage() for a line of the stream.
  std::string damageNear(size_t line) const;

 private:
  static constexpr size_t kNone = std::string::npos;
  enum class Part : uint8_t { Document, Item, RestOfList };
  struct Piece {
    Part part = Part::Document;
    size_t line = 1;
    size_t keyColumn = kNone;
    bool inBraces = false;
    bool oversized = false;
    std::string text;
    StandIn standIn;
  };

  int_type underflow() override;
  void advance();
  void take(std::string_view text);
  void place(std::string_view line);
  void noteType(std::string_view line, size_t column);
  void beginPiece(Part part);
  Error refusal(const std::string& excess) const;

  NextLine nextLine_;
  std::string file_;
  Piece piece_;
  size_t line_ = 1, lastLine_ = 1;
  bool atLineStart_ = true;
  bool ended_ = false;
  std::string tail_;
  std::exception_ptr failure_;

  // Of the current document.
  size_t topColumn_ = kNone, itemColumn_ = kNone;
  bool listMayStart_ = true;
  bool sawApiVersion_ = false;

  std::string passed_;  // the end of the stream so far
  size_t passedLines_ = 0;
  std::map<size_t, size_t> resumes_{{1, 1}};  // the file's line for the stream's, after a StandIn
};

}  // namespace limbo
