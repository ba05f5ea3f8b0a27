#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/text.h"
#include "base/time.h"

namespace limbo {

class Setting;

// What one object is to another that it names.
enum class Relation : uint8_t {
  Needs,      // its cleanup cannot run without the other
  DependsOn,  // it is not reconciled until the other is ready
  Child,      // its cleanup deletes the other, and waits for that
  Drains,     // its cleanup empties this Node
  Mentions,   // a reference that no catalogue entry explains
  Inventory,  // a GitOps tool applied the other
  Uses,       // a built-in object holds the other: a Pod its claim, a claim its volume
  RunsOn,
  // An Event its subject, endpoints their Service, a binding its accounts, a volume its claim.
  Describes,
};

// What a controller does about its cleanup when something stands in the way.
enum class Reaction : uint8_t { Unknown, Hangs, Skips, Proceeds };

struct ReferenceRule {
  std::string path, kind, group;
  Relation relation = Relation::Needs;
  Reaction whenMissing = Reaction::Hangs;
};

// Field paths, each with the values that count; "*" stands for any.
using FieldTests = std::map<std::string, Strings>;

// One entry. docs/configuration.md describes each field.
struct Operator {
  enum class Runs : uint8_t { InCluster, Anywhere, OutOfSight };

  std::string name;
  Strings kinds, finalizers;
  Strings shortNames;

  Runs runs = Runs::InCluster;
  Strings workloads, except, leases, managers;

  std::vector<ReferenceRule> references;
  Strings pauseFields, pauseAnnotations;
  Reaction whenPaused = Reaction::Unknown;
  std::string cleanupJob;  // a name in which {name} stands for the object's
  bool needsNamespace = false;
  std::string skipsFrom;  // the version from which it skips its cleanup where it used to hang
  bool waitsForUsers = false;
  FieldTests keepsWhen, cleansWhen, remoteWhen, restoresWhen;

  std::optional<Duration> deleteTakes;
  std::string leaks;
  Strings retryAnnotations;
  std::map<std::string, std::string> givesUpOn;  // a glob on a message, and what to do then
  bool shortLived = false;
};

// What is known of particular operators. Immutable once loaded, and then thread-safe. Entries
// live as long as it does.
class Catalogue {
 public:
  static Catalogue builtIn();
  // Adds entries that take precedence over those already here. Throws Error.
  void extend(const Setting& operators);

  // `kind` is "Kind.group", or "Kind" in the core group.
  const Operator* forFinalizer(std::string_view kind, std::string_view finalizer) const;
  // The entries that name this kind, as against those for any kind.
  std::vector<const Operator*> forKind(std::string_view kind) const;
  const std::vector<Operator>& operators() const { return operators_; }
  // The API groups of the operators that it knows.
  const Strings& groups() const { return groups_; }

 private:
  std::vector<Operator> operators_;
  Strings groups_;
};

}  // namespace limbo
