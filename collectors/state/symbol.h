#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

namespace limbo {

// An interned, printable string: equal texts share one copy, which goes with its last user.
// Different Symbols may be used on different threads, even when they are equal.
class Symbol {
 public:
  Symbol() = default;
  explicit Symbol(std::string_view text);
  Symbol(const Symbol& other) : entry_(other.entry_) {
    if (entry_ != nullptr) entry_->users.fetch_add(1, std::memory_order_relaxed);
  }
  Symbol(Symbol&& other) noexcept : entry_(std::exchange(other.entry_, nullptr)) {}
  Symbol& operator=(Symbol other) noexcept {
    std::swap(entry_, other.entry_);
    return *this;
  }
  ~Symbol() {
    if (entry_ != nullptr) release();
  }

  const std::string& str() const { return entry_ == nullptr ? kEmpty : entry_->text; }
  operator std::string_view() const { return str(); }
  bool empty() const { return entry_ == nullptr; }

  bool operator==(const Symbol& other) const { return entry_ == other.entry_; }
  bool operator==(std::string_view text) const { return str() == text; }
  auto operator<=>(const Symbol& other) const {
    return *this == other ? std::strong_ordering::equal : str() <=> other.str();
  }

  struct Hash {
    size_t operator()(const Symbol& symbol) const { return std::hash<Entry*>()(symbol.entry_); }
  };

  // How many distinct texts are held.
  static size_t poolSize();

 private:
  struct Entry {
    std::atomic<uint32_t> users;
    std::string text;
  };
  struct Pool;
  static Pool& pool();
  void release();

  static const std::string kEmpty;
  Entry* entry_ = nullptr;
};

}  // namespace limbo
