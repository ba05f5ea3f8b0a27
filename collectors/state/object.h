#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "state/facts.h"
#include "state/kind.h"
#include "state/thin_vector.h"

namespace limbo {

struct Finalizer {
  Symbol name;
  Symbol manager;  // who added it
  Time written;    // that manager's last write, so no earlier than the finalizer came
  const Operator* known = nullptr;
};

struct Owner {
  Symbol group, kind, name;
  Uid uid;
  bool controls = false;
  bool blockedByUs = false;
  bool operator==(const Owner&) const = default;
};

struct Reference {
  Symbol group, kind, ns, name;
  Symbol field;
  Relation relation = Relation::Mentions;
  Reaction whenMissing = Reaction::Unknown;
  bool groupIsGuess = false;
  bool operator==(const Reference&) const = default;
};

struct Condition {
  Symbol type, status, reason;
  std::string message;
  Time since;
};

// Why a status counts as failing. `type` is a condition's, or the name of a field.
struct Failure : Condition {
  bool terminal = false;  // the controller says that it has stopped trying
  bool retrying = false;  // or that it is still trying
  int64_t observedGeneration = 0;
};

struct Counter {
  Symbol name;
  int64_t value = 0;
};

// Kept only for an object in trouble, unless the decoder is asked for more.
struct Detail {
  std::vector<Condition> conditions;
  std::vector<Counter> counters;
  std::optional<Failure> failure;
  Time lagSince;
  Time statusWritten;
  Duration grace{};
  bool triedThisGeneration = false;
  bool finished = false;  // a run that has ended, well or badly
  bool writtenAtOtherVersion = false;
};

// The compact record of one object. Immutable once decoded, so any thread may hold it.
struct Object {
  static constexpr int64_t kUnobserved = -1;

  KindPtr kind;
  Symbol ns;
  std::string name;
  Uid uid;
  Time created, deleted;
  int64_t generation = 0;
  int64_t observedGeneration = kUnobserved;
  uint64_t specHash = 0;
  ThinVector<Finalizer> finalizers;
  ThinVector<Owner> owners;
  ThinVector<Reference> references;
  // The labels and annotations of marks.h; all labels too where selectors may be matched.
  Labels labels;
  Symbol statusManager;
  Symbol pausedBy;  // a field's path, an annotation's key, or "status"
  std::unique_ptr<const Detail> detail;
  std::unique_ptr<const Facts> facts;
  bool pausedByAnnotation = false;
  bool allLabels = false;
  bool generatedName = false;
  bool keepsResources = false;  // its deletion is set to leave what it made
  bool actsRemotely = false;    // what it makes lives in another cluster
  bool restoresDrift = false;

  Type type() const { return kind->type; }
  bool terminating() const { return deleted != kNoTime; }
  bool paused() const { return !pausedBy.empty(); }
  // Empty where the generations cannot be compared.
  std::optional<int64_t> lag() const;
  bool lagging() const { return !terminating() && !paused() && lag().value_or(0) > 0; }
  const Failure* failure() const { return detail && detail->failure ? &*detail->failure : nullptr; }
  bool failing() const {
    return !terminating() && !paused() && failure() != nullptr && !detail->finished;
  }
  bool troubled() const { return terminating() || lagging() || failing(); }

  const std::vector<Condition>& conditions() const;
  const Condition* condition(std::string_view type) const;
  const Finalizer* finalizer(std::string_view finalizerName) const;
  const Owner* controllingOwner() const;
  // Whether that owner's foreground deletion waits for it.
  bool blocks(const Object& owner) const;
  // Whether one of its finalizers is known to stay while others use it.
  bool waitsForUsers() const;
  const Reference* reference(Relation relation) const;
  // The catalogue's entries for its finalizers, then for its kind.
  std::vector<const Operator*> operators() const;

  // Null unless it is of a kind with such facts.
  template <typename Extract>
  const Extract* as() const {
    return dynamic_cast<const Extract*>(facts.get());
  }

  // "Kind/namespace/name" or "Kind/name".
  std::string ref() const;
  // The namespace that it is reported under: for a Namespace, its own name.
  const std::string& home() const { return type() == Type::Namespace ? name : ns.str(); }
};
using ObjectPtr = std::shared_ptr<const Object>;
using Objects = std::vector<ObjectPtr>;

std::string formatRef(std::string_view kind, std::string_view ns, std::string_view name);

// Orders by namespace, kind and name.
bool comesBefore(const ObjectPtr& a, const ObjectPtr& b);

}  // namespace limbo
