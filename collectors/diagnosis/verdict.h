#pragma once

#include <fmt/core.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "state/object.h"

namespace limbo {

enum class Symptom : uint8_t {
  StuckDeleting,
  GenerationLag,
  Failing,
  Orphaned,
  ShortLived,
  Leaked,
  Recreated,
  Contested,
  WouldHang,
  WouldLeak,
  WouldCascade,
  WouldReturn,
};

enum class Cause : uint8_t {
  Unknown,
  ControllerMissing,
  ControllerDown,
  ControllerInside,
  DependencyMissing,
  WebhookBlocking,
  InUse,
  CleanupFailing,
  CleanupNeedsNamespace,
  ApiUnavailable,
  ConversionUnavailable,
  DependentsRecreated,
  NodeUnreachable,
  Paused,
  FinalizerIgnored,
  Retrying,
  GaveUp,
  NamespaceGone,
  ReleaseOwnsNamespace,
  OwnerInvalid,
  Pruned,
  CleanupSkipped,
  RestoredByOwner,
  RestoredByGitops,
  WritersFight,
};

enum class Confidence : uint8_t { Unknown, Likely, Proven };

std::string_view nameOf(Symptom symptom);
std::string_view nameOf(Cause cause);
std::string_view nameOf(Confidence confidence);
inline Confidence provenIf(bool certain) {
  return certain ? Confidence::Proven : Confidence::Likely;
}

struct Evidence {
  std::string text;
  std::string quote;  // the cluster's own words, which can hold secrets

  std::string str(bool withQuote = true) const {
    return withQuote && !quote.empty() ? text + ": " + quote : text;
  }
};

struct Step {
  std::string description, command;
  bool destructive = false;
  bool savesACopy = false;  // for the destructive step that follows
};

struct Explanation {
  std::string summary;  // never quotes a message
  std::vector<Evidence> evidence;
  std::vector<Step> remedy;

  template <typename... Args>
  void say(fmt::format_string<Args...> format, Args&&... args) {
    summary = fmt::format(format, std::forward<Args>(args)...);
  }
  template <typename... Args>
  void note(fmt::format_string<Args...> format, Args&&... args) {
    evidence.push_back({fmt::format(format, std::forward<Args>(args)...)});
  }
  void add(const std::vector<Evidence>& more) {
    evidence.insert(evidence.end(), more.begin(), more.end());
  }
  void step(std::string description, std::string command = {}) {
    remedy.push_back({std::move(description), std::move(command)});
  }
  void destructiveStep(std::string description, std::string command) {
    remedy.push_back({std::move(description), std::move(command), true});
  }
};

// The one thing to fix.
struct Root {
  Root() = default;
  explicit Root(const Object& object) : ref(object.ref()), ns(object.home()) {}
  Root(std::string_view kind, std::string_view home, std::string_view name)
      : ref(formatRef(kind, home, name)), ns(home) {}

  std::string ref, ns;
};

// Who decides whether an object exists.
struct Manager {
  std::string tool, ref;
  ObjectPtr object;  // null when it is not in view
};

// Why one object is in trouble. It owns all that it refers to, so it outlives the store's lock.
struct Verdict {
  Cause cause = Cause::Unknown;
  Confidence confidence = Confidence::Unknown;
  Root root;
  Objects trail;  // what the chain passes after the subject: a holder, a Node
  // Words are made only when someone reads them. It must capture by value, and never a View.
  std::function<void(Explanation&)> explain;
  bool allowsRemoval = false;  // of the finalizer, as the last resort
  bool avoidable = false;      // in a preflight: deleting the subject first avoids it
  bool resumable = false;      // or resuming it does

  // Filled in by the investigation.
  ObjectPtr subject;
  Symbol finalizer;
  std::optional<Manager> manager;
  bool held = false;  // kept from an earlier evaluation
};
using VerdictPtr = std::shared_ptr<const Verdict>;

}  // namespace limbo
