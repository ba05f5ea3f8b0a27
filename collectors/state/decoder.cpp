#include "state/decoder.h"

#include <algorithm>

#include "base/json.h"
#include "state/extract.h"
#include "state/marks.h"
#include "state/references.h"
#include "state/status_rules.h"

namespace limbo {
namespace {

// What managedFields says of an object as a whole.
struct Writes {
  Time spec, status;
  std::string_view statusManager;
  bool statusThroughSubresource = false;
  bool otherVersion = false;
};

Writes readWrites(const Json& metadata, const Kind& kind) {
  Writes writes;
  for (const Json entry : metadata["managedFields"].items()) {
    const Json fields = entry["fieldsV1"];
    const Time time = entry["time"].time();
    const auto apiVersion = entry["apiVersion"].text();
    if (fields["f:spec"]) writes.spec = std::max(writes.spec, time);
    const bool subresource = entry["subresource"].text() == "status";
    if ((fields["f:status"] || subresource) && time >= writes.status) {
      writes.status = time;
      writes.statusManager = entry["manager"].text();
    }
    writes.statusThroughSubresource |= subresource;
    writes.otherVersion |=
        !apiVersion.empty() && apiVersion.substr(apiVersion.find('/') + 1) != kind.version;
  }
  return writes;
}

void readOwners(const Json& metadata, Object& object) {
  for (const Json owner : metadata["ownerReferences"].items()) {
    object.owners.push_back({Symbol(groupOf(owner["apiVersion"].text())),
                             Symbol(owner["kind"].text()), Symbol(owner["name"].text()),
                             Uid(owner["uid"].text()), owner["controller"].isTrue(),
                             owner["blockOwnerDeletion"].isTrue()});
  }
}

// YAML written by hand leaves "true" and numbers unquoted.
std::string scalarText(const Json& value) {
  if (value.isBool()) return value.isTrue() ? "true" : "false";
  return value.isString() || !value.integer() ? value.string() : std::to_string(*value.integer());
}

// RBAC names may hold control characters. Each gets its own picture, so that names stay distinct.
std::string displayName(std::string_view name) {
  constexpr char32_t kControlPictures = 0x2400;
  std::string shown;
  for (const char c : name) {
    if (static_cast<unsigned char>(c) < ' ') {
      appendUtf8(shown, kControlPictures + c);
    } else {
      shown += c;
    }
  }
  return printable(shown, 1024);
}

bool passesAny(const FieldTests& tests, const Json& body) {
  return std::ranges::any_of(tests, [&](const auto& test) {
    const Json value = body.at(test.first);
    return value && matchesAny(test.second, scalarText(value));
  });
}

void readPause(const Json& body, const std::vector<const Operator*>& operators, Object& object) {
  const auto catalogued = [&](std::string_view annotation) {
    return std::ranges::any_of(operators, [&](const Operator* known) {
      return matchesAny(known->pauseAnnotations, annotation);
    });
  };
  // Where the catalogue knows the markers, one that merely looks like them is somebody else's.
  const bool guess = std::ranges::all_of(
      operators, [](const Operator* known) { return known->whenPaused == Reaction::Unknown; });
  for (const auto [key, value] : (guess ? body["spec"] : Json()).fields()) {
    const bool off =
        value.isTrue() && isOneOf(key, {"suspend", "suspended", "pause", "paused", "hibernate"});
    if (off || (key == "managementState" && lower(value.text()) == "unmanaged"))
      object.pausedBy = Symbol("spec." + std::string(key));
  }
  for (const Operator* known : operators) {
    for (const std::string& path : known->pauseFields) {
      if (body.at(path).isTrue()) object.pausedBy = Symbol(path);
    }
  }
  for (const auto [key, value] : body["metadata"]["annotations"].fields()) {
    const bool pauses = (guess && endsWithAny(key, {"/paused", "/pause", "/suspend", "/suspended",
                                                    "/pause-reconciliation", "/pause-reconcile",
                                                    "/reconcile-paused", "/skip-reconcile"})) ||
                        catalogued(key);
    if (pauses && !isOneOf(lower(scalarText(value)), {"false", "no", "off"})) {
      object.pausedBy = Symbol(key);
      object.pausedByAnnotation = true;
    }
  }
}

void readPolicies(const Json& body, Object& object) {
  const auto operators = object.operators();
  readPause(body, operators, object);
  for (const Operator* known : operators) {
    object.keepsResources |=
        passesAny(known->keepsWhen, body) && !passesAny(known->cleansWhen, body);
    object.actsRemotely |= passesAny(known->remoteWhen, body);
    object.restoresDrift |= passesAny(known->restoresWhen, body);
  }
}

// The Application in "APP:GROUP/KIND:NAMESPACE/NAME", unless the mark was copied from another
// object.
std::string_view trackedApplication(std::string_view id, const Object& object) {
  const bool own = contains(id, "/" + object.kind->kind + ":") && id.ends_with("/" + object.name);
  return own ? id.substr(0, id.find(':')) : std::string_view();
}

size_t countFields(const Json& tree, int levels) {
  size_t count = tree.size();
  for (const auto [key, value] : tree.fields())
    count += levels > 0 ? countFields(value, levels - 1) : 0;
  return count;
}

Time firstKnown(std::initializer_list<Time> times) {
  const auto* found = std::ranges::find_if(times, [](Time time) { return time != kNoTime; });
  return found == times.end() ? kNoTime : *found;
}

// A state keeps the time at which it was first seen, though later writes move the timestamps on.
void dateStates(const Object& object, const Writes& writes, const Decoder::Context& context,
                Detail& detail) {
  const Object* previous = context.previous;
  const bool stillLagging =
      previous != nullptr && previous->lag().value_or(0) > 0 && previous->detail &&
      previous->observedGeneration == object.observedGeneration && !previous->paused();
  detail.lagSince = stillLagging ? previous->detail->lagSince
                                 : firstKnown({writes.spec, context.seen, object.created});
  if (!detail.failure) return;
  Time& since = detail.failure->since;
  since = firstKnown({since, writes.status, context.seen, object.created});
  if (previous != nullptr && previous->failing() && !object.terminating())
    since = std::min(since, previous->failure()->since);
}

}  // namespace

std::vector<SpecWriter> readSpecWriters(const Json& body) {
  std::vector<SpecWriter> writers;
  for (const Json entry : body["metadata"]["managedFields"].items()) {
    if (const Json spec = entry["fieldsV1"]["f:spec"]) {
      writers.push_back({Symbol(entry["manager"].text()), entry["time"].time(),
                         countFields(spec, 16), entry["subresource"].text() == "scale"});
    }
  }
  return writers;
}

Time lastTouched(const Json& body) {
  Time latest = body["metadata"]["creationTimestamp"].time();
  for (const Json entry : body["metadata"]["managedFields"].items())
    latest = std::max(latest, entry["time"].time());
  return latest;
}

Decoder::Decoder(const Catalogue& catalogue, DecoderOptions options)
    : catalogue_(catalogue), options_(std::move(options)) {}

std::shared_ptr<Object> Decoder::decode(const KindPtr& kind, const Json& body,
                                        const Context& context) {
  const Json metadata = body["metadata"];
  auto record = std::make_shared<Object>();
  Object& object = *record;
  object.kind = kind;
  object.ns = Symbol(metadata["namespace"].text());
  object.name = displayName(scalarText(metadata["name"]));
  object.uid = Uid(metadata["uid"].text());
  object.created = metadata["creationTimestamp"].time();
  object.deleted = metadata["deletionTimestamp"].time();
  object.generation = metadata["generation"].integer().value_or(0);
  object.generatedName = !metadata["generateName"].text().empty();
  readFinalizers(metadata, object);
  readOwners(metadata, object);

  const Writes writes = readWrites(metadata, *kind);
  object.statusManager = Symbol(writes.statusManager);
  if (kind->custom || kind->type == Type::Workload) object.specHash = body["spec"].hash();
  StatusReading status;
  if (kind->custom) {
    readPolicies(body, object);
    status = readStatus(body["status"], object.generation);
    // A retry is no recovery, or an object that is retried often would never be reported.
    const Object* previous = context.previous;
    if (status.undecided && !status.failure && previous != nullptr && previous->failing() &&
        previous->generation == object.generation) {
      status.failure = *previous->failure();
    }
    if (status.paused && !object.paused()) object.pausedBy = Symbol("status");
    // Without its CRD at hand, this is the sign that status writes raise the generation.
    const bool statusInline =
        kind->guessed && !writes.statusManager.empty() && !writes.statusThroughSubresource;
    if (!statusInline || object.generation - status.observedGeneration > 1)
      object.observedGeneration = status.observedGeneration;
  }

  const bool detailed = options_.everything || context.wantDetail || object.terminating() ||
                        object.lagging() || (status.failure && !status.finished);
  if (detailed || (options_.allCounters && kind->custom)) {
    Detail detail{.counters = kind->custom ? readCounters(body["status"]) : std::vector<Counter>(),
                  .failure = std::move(status.failure),
                  .statusWritten = writes.status,
                  .grace = 1s * std::clamp<int64_t>(
                                    metadata["deletionGracePeriodSeconds"].integer().value_or(0), 0,
                                    INT32_MAX),
                  .triedThisGeneration = status.triedThisGeneration,
                  .finished = status.finished,
                  .writtenAtOtherVersion = writes.otherVersion};
    if (detailed) detail.conditions = readConditions(body["status"]);
    dateStates(object, writes, context, detail);
    object.detail = std::make_unique<Detail>(std::move(detail));
  }

  const Type type = kind->type;
  readLabels(metadata,
             detailed || type == Type::Pod || type == Type::Namespace || type == Type::Node ||
                 type == Type::Workload,
             object);
  if (kind->custom) {
    readReferences(body, detailed, object);
  } else {
    extractFacts(body, object);
  }
  return record;
}

void Decoder::readFinalizers(const Json& metadata, Object& object) {
  // Some operators put an object's name into the finalizer.
  if (operatorsByFinalizerAndKind_.size() > 4096) operatorsByFinalizerAndKind_.clear();
  object.finalizers.reserve(std::min(metadata["finalizers"].size(), kMaxFinalizers));
  for (const Json name : metadata["finalizers"].items()) {
    if (object.finalizers.size() == kMaxFinalizers) break;
    Finalizer finalizer{.name = Symbol(name.text())};
    const auto [cached, isNew] =
        operatorsByFinalizerAndKind_[finalizer.name].try_emplace(object.kind->qualified);
    if (isNew) cached->second = catalogue_.forFinalizer(object.kind->qualified, finalizer.name);
    finalizer.known = cached->second;

    std::string key = "v:";
    appendJsonString(key, name.text());
    for (const Json entry : metadata["managedFields"].items()) {
      if (!entry["fieldsV1"]["f:metadata"]["f:finalizers"][key]) continue;
      const Time written = entry["time"].time();
      if (finalizer.manager.empty() || (written != kNoTime && written < finalizer.written)) {
        finalizer.manager = Symbol(entry["manager"].text());
        finalizer.written = written;
      }
    }
    object.finalizers.push_back(std::move(finalizer));
  }
}

void Decoder::readLabels(const Json& metadata, bool all, Object& object) const {
  const auto isMark = [](std::string_view key) {
    return std::ranges::find(marks::kAll, key) != marks::kAll.end();
  };
  object.allLabels = all && object.type() != Type::Secret;
  for (const auto [key, value] : metadata["labels"].fields()) {
    if (object.allLabels || isMark(key) || std::ranges::count(options_.extraLabels, key) != 0)
      object.labels.add(key, scalarText(value));
  }
  // No other annotation is kept: last-applied-configuration holds even a Secret's values.
  for (const auto [key, value] : metadata["annotations"].fields()) {
    if (key == marks::kArgoTracking) {
      object.labels.add(key, trackedApplication(value.text(), object));
    } else if (isMark(key)) {
      object.labels.add(key, scalarText(value));
    }
  }
}

}  // namespace limbo
