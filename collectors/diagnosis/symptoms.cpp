#include "diagnosis/symptoms.h"

#include <algorithm>

namespace limbo {
namespace {

// The watches of a namespace and of its contents can report a moment apart.
constexpr Duration kWatchSkew = 2s;

// Only a dump that shows a namespace which every cluster has can be taken to show them all.
bool namespaceIsGone(const Symbol& ns, const View& view) {
  if (view.store().findNamespace(ns) != nullptr) return false;
  const Lookup found = view.find("", "Namespace", "", ns);
  if (found.presence == Lookup::Presence::NotInDump) {
    return !isOneOf(ns, {"default", "kube-system", "kube-public"}) &&
           (view.find("", "Namespace", "", "default").present() ||
            view.find("", "Namespace", "", "kube-system").present());
  }
  if (found.presence != Lookup::Presence::Unknown) return found.missing();
  // While blind, what was known to be gone stays so.
  const Table* namespaces = view.store().table("", "Namespace");
  const FeedState* feed = namespaces == nullptr ? nullptr : namespaces->feedFor("");
  return feed != nullptr && feed->staleSince != kNoTime && !view.store().server().up;
}

std::optional<Onset> orphanOnset(const ObjectPtr& object, const View& view) {
  if (object->ns.empty() || object->type() == Type::Event || !namespaceIsGone(object->ns, view))
    return {};
  const Time vanished = view.store().namespacesInUse().at(object->ns).vanished;
  if (view.now() - vanished < kWatchSkew) return {};
  const Time since = object->terminating() ? object->deleted : std::max(vanished, object->created);
  return Onset{object, Symptom::Orphaned, since};
}

Time knownOrNow(Time time, const View& view) { return time == kNoTime ? view.now() : time; }

}  // namespace

std::vector<Onset> onsetsOf(const ObjectPtr& object, const View& view) {
  if (auto orphan = orphanOnset(object, view))
    return {{object, Symptom::Orphaned, knownOrNow(orphan->since, view)}};
  if (object->terminating()) return {{object, Symptom::StuckDeleting, object->deleted}};
  std::vector<Onset> onsets;
  if (object->failing())
    onsets.push_back({object, Symptom::Failing, knownOrNow(object->failure()->since, view)});
  // A controller that is failing at this very generation has not fallen behind.
  if (object->lagging() && !(object->failing() && object->detail->triedThisGeneration)) {
    onsets.push_back({object, Symptom::GenerationLag, knownOrNow(object->detail->lagSince, view)});
  }
  return onsets;
}

std::vector<Onset> findOnsets(const View& view, const Policy& policy) {
  std::vector<Onset> onsets;
  const auto add = [&](const ObjectPtr& object) {
    if (policy.inScope(*object) && !policy.ignores(*object, view))
      std::ranges::move(onsetsOf(object, view), std::back_inserter(onsets));
  };
  for (const auto& [key, table] : view.store().tables()) {
    for (const Slot* slot : table.troubled) add(slot->object);
  }
  for (const auto& [ns, use] : view.store().namespacesInUse()) {
    if (!namespaceIsGone(ns, view)) continue;
    for (const ObjectPtr& object : view.contents(ns)) {
      if (!view.store()
               .table(*object->kind)
               ->troubled.contains(Table::Key{object->ns, object->name}))
        add(object);
    }
  }
  return onsets;
}

Findings dueFindings(const Onset& onset, Investigation& investigation, const Policy& policy) {
  const View& view = investigation.view();
  const Object& object = *onset.object;
  // Stale data is judged as of when it was last current: the object may have recovered since.
  const Table& table = *view.store().table(*object.kind);
  const bool stale = !view.current(table, object.ns);
  const FeedState* feed = table.feedFor(object.ns);
  const Time now = stale && feed != nullptr ? feed->staleSince : view.now();
  if (now - onset.since < policy.threshold(onset.symptom, object, view)) return {};

  Findings findings = investigation.explain(onset.object, onset.symptom, onset.since);
  // What waits for a slow kind, or for a Pod within its grace period, is allowed as long.
  std::erase_if(findings, [&](const Finding& finding) {
    const Object& leaf = *finding.verdict->subject;
    if (onset.symptom != Symptom::StuckDeleting || &leaf == &object || !leaf.terminating())
      return false;
    if (leaf.type() == Type::Pod && leaf.deleted > now) return true;
    const bool ownLimit = policy.threshold(onset.symptom, object, view) <
                          policy.flags.stuck.value_or(Policy::kDefaultThreshold);
    return !ownLimit && now - std::min(leaf.deleted, object.deleted) <
                            policy.threshold(onset.symptom, leaf, view);
  });
  for (Finding& finding : findings) finding.held |= stale;
  return findings;
}

}  // namespace limbo
