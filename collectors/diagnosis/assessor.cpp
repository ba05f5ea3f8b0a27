#include "diagnosis/assessor.h"

#include <algorithm>

#include "diagnosis/grouping.h"
#include "diagnosis/symptoms.h"

namespace limbo {
namespace {

std::vector<Unreadable> findUnreadable(const Store& store) {
  const ServerState& server = store.server();
  if (!server.up)
    return {{"*", "*",
             server.problem.empty() ? "the API server has not answered yet"
                                    : "the API server does not answer: " + server.problem}};
  std::vector<Unreadable> gaps = server.undiscovered;
  for (const auto& [key, table] : store.tables()) {
    const auto lost = std::ranges::find_if(table.feeds, [](const auto& feed) {
      return feed.second.required &&
             (feed.second.sync == Sync::Unreadable || !feed.second.skipped.empty());
    });
    if (lost != table.feeds.end())
      gaps.push_back({key.first, table.kind->plural,
                      lost->second.reason.empty() ? lost->second.skipped : lost->second.reason});
  }
  return gaps;
}

Blindness findBlindness(const Store& store) {
  Blindness blindness{.general = !store.server().up};
  for (const auto& [key, table] : store.tables()) {
    if (std::ranges::all_of(table.feeds,
                            [](const auto& feed) { return feed.second.staleSince == kNoTime; }))
      continue;
    blindness.general |= table.kind->type != Type::Other;
    blindness.kinds.insert(table.kind->kind);
  }
  return blindness;
}

KindCounts countKind(const Table& table, const Policy& policy, const View& view) {
  KindCounts counts{.kind = table.kind,
                    .objects = table.slots.size(),
                    .suspended = table.paused,
                    .rejected = table.rejected};
  if (!table.feeds.empty() || view.store().isDump()) {
    counts.synced = std::ranges::all_of(
        table.feeds, [&](const auto& feed) { return view.current(table, feed.first); });
  }
  for (const Slot* slot : table.troubled) {
    const Object& object = *slot->object;
    if (!object.troubled() || !policy.inScope(object)) continue;
    if (policy.ignores(object, view)) {
      ++counts.ignored;
      continue;
    }
    counts.terminating += object.terminating() ? 1 : 0;
    counts.lagging += object.lagging() ? 1 : 0;
    counts.failing += object.failing() ? 1 : 0;
  }
  return counts;
}

NamespaceRemainder remainderOf(const ObjectPtr& ns, const View& view) {
  NamespaceRemainder remainder{ns};
  for (const ObjectPtr& object : view.contents(ns->name)) {
    if (remainder.kinds.empty() ||
        remainder.kinds.back().first->qualified != object->kind->qualified)
      remainder.kinds.emplace_back(object->kind, 0);
    ++remainder.kinds.back().second;
  }
  return remainder;
}

void addHealthyObjects(const Policy& policy, const View& view,
                       const std::vector<SeriesCandidate>& troubled, Report& report) {
  std::unordered_set<const Object*> counted;
  for (const SeriesCandidate& each : troubled) counted.insert(each.object.get());
  for (const auto& [key, table] : view.store().tables()) {
    if (!table.kind->custom) continue;
    for (const Slot& slot : table.slots) {
      if (counted.contains(slot.object.get()) || !policy.inScope(*slot.object) ||
          policy.ignores(*slot.object, view))
        continue;
      if (report.withSeries.size() < policy.maxObjects) {
        report.withSeries.push_back(slot.object);
      } else {
        ++report.omitted;
      }
    }
  }
}

// An object with a finding gets its series at once; one merely in trouble, after a while.
void chooseSeries(const Policy& policy, const View& view, const std::vector<Onset>& onsets,
                  Report& report) {
  std::vector<SeriesCandidate> candidates;
  candidates.reserve(onsets.size());
  std::unordered_map<const Object*, bool> chosen(onsets.size());
  for (const Finding& finding : report.findings) {
    if (chosen.try_emplace(finding.object.get()).second)
      candidates.push_back({finding.object, finding.root().ref, finding.since});
  }
  for (const Onset& onset : onsets) {
    if (view.now() - onset.since >= policy.seriesAfter &&
        chosen.try_emplace(onset.object.get()).second)
      candidates.push_back({onset.object, {}, onset.since});
  }
  report.withSeries = shareFairly(candidates, policy.maxObjects);
  report.omitted = candidates.size() - report.withSeries.size();
  for (const ObjectPtr& object : report.withSeries) chosen[object.get()] = true;
  ObjectSet departed;
  for (Finding& finding : report.findings) {
    const Object& object = *finding.object;
    finding.hasSeries = chosen[&object];
    // A finding from recent history can be about a record that has gone, or been replaced.
    if (finding.symptom > Symptom::Orphaned &&
        view.find(object.kind->group, object.kind->kind, object.ns, object.name).object !=
            finding.object)
      departed.insert(&object);
  }
  std::erase_if(report.withSeries,
                [&](const ObjectPtr& object) { return departed.contains(object.get()); });
  for (const ObjectPtr& object : report.withSeries) {
    if (object->type() == Type::Namespace && object->terminating())
      report.namespaces.push_back(remainderOf(object, view));
  }
  if (policy.allObjects) addHealthyObjects(policy, view, candidates, report);
}

}  // namespace

Assessor::Assessor(const Store& store, const Policy& policy)
    : store_(store), policy_(policy), steadier_(policy.settleAfter) {}

Report Assessor::wrap(Findings findings, Time now) const {
  const View view(store_, now);
  Report report{.now = now,
                .fromDump = store_.isDump(),
                .server = store_.server(),
                .cluster = describeCluster(view),
                .unreadable = findUnreadable(store_),
                .labelNames = policy_.labels,
                .findings = std::move(findings),
                .allObjects = policy_.allObjects};
  if (!policy_.provider.empty()) report.cluster.provider = policy_.provider;
  for (Finding& finding : report.findings) {
    finding.backlog =
        finding.symptom <= Symptom::Orphaned && now - finding.since >= policy_.backlogAfter;
    const ObjectPtr ns =
        policy_.labels.empty() ? nullptr : view.namespaceOf(*finding.object).object;
    for (const std::string& name : policy_.labels) {
      finding.labels.emplace_back(finding.object->labels.has(name) || !ns
                                      ? finding.object->labels[name]
                                      : ns->labels[name]);
    }
  }
  sortFindings(report.findings);
  report.roots = groupByRoot(report.findings, policy_.maxObjects);
  return report;
}

Report Assessor::assess(Time now) {
  const View view(store_, now);
  const Blindness blindness = findBlindness(store_);
  steadier_.beginEvaluation(now, blindness);
  Investigation investigation(view, suspects_, &steadier_);
  // Until everything has been read once, absence proves nothing and causes would be wrong.
  const bool ready = store_.server().ready;
  const std::vector<Onset> onsets = ready ? findOnsets(view, policy_) : std::vector<Onset>();
  Findings findings = chronicle_.findings();
  findings.reserve(findings.size() + onsets.size());
  for (const Onset& onset : onsets)
    std::ranges::move(dueFindings(onset, investigation, policy_), std::back_inserter(findings));

  Report report = wrap(std::move(findings), now);
  for (const auto& [key, table] : store_.tables()) {
    report.kinds.push_back(countKind(table, policy_, view));
    if (ready) countFinalizers(table, investigation.controllers(), report);
  }
  if (ready) chooseSeries(policy_, view, onsets, report);
  report.blind = blindness.general;
  report.deletions = store_.history().statistics();
  return report;
}

Report Assessor::explain(const ObjectPtr& object, Time now) {
  const View view(store_, now);
  Investigation investigation(view, suspects_);
  Findings findings;
  for (const Onset& onset : onsetsOf(object, view)) {
    std::ranges::move(investigation.explain(object, onset.symptom, onset.since),
                      std::back_inserter(findings));
  }
  return wrap(std::move(findings), now);
}

void Assessor::chronicle(Time now) {
  const View view(store_, now);
  Investigation investigation(view, suspects_);
  chronicle_.update(investigation, policy_);
}

void Assessor::countFinalizers(const Table& table, Controllers& controllers, Report& report) const {
  std::map<std::pair<Symbol, Controller::State>, size_t> counts;
  for (const auto& [carriers, count] : table.carriers) {
    const ControllerQuery query{table.kind, carriers.finalizer, carriers.manager,
                                carriers.statusManager, carriers.known};
    counts[{carriers.finalizer, controllers.of(query, {})->state}] += count;
  }
  for (const auto& [key, count] : counts)
    report.finalizers.push_back({table.kind, key.first, key.second, count});
}

}  // namespace limbo
