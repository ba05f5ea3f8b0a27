#include "diagnosis/grouping.h"

#include <algorithm>
#include <unordered_map>

namespace limbo {
namespace {

// What all of the group's findings agree on; the rest stays empty.
void describeGroup(RootGroup& group, const Findings& findings) {
  const Finding& first = findings[group.findings.front()];
  group.ns = first.object->home();
  group.labels = first.labels;
  for (const size_t at : group.findings) {
    if (findings[at].object->home() != group.ns) group.ns.clear();
    for (size_t i = 0; i < group.labels.size(); ++i) {
      if (findings[at].labels[i] != group.labels[i]) group.labels[i].clear();
    }
  }
  if (group.root == first.root().ref && !first.root().ns.empty()) group.ns = first.root().ns;
}

void poolSurplus(std::vector<RootGroup>& groups, const Findings& findings, size_t most) {
  const auto weight = [&](const RootGroup& group) {
    return std::tuple(!group.backlog, group.findings.size(),
                      findings[group.findings.front()].since);
  };
  std::ranges::stable_sort(groups, std::greater(), weight);
  std::map<std::tuple<Symptom, Cause, bool>, std::vector<size_t>> pooled;
  for (size_t i = most; i < groups.size(); ++i) {
    auto& pool = pooled[{groups[i].symptom, groups[i].cause, groups[i].backlog}];
    pool.insert(pool.end(), groups[i].findings.begin(), groups[i].findings.end());
  }
  groups.resize(most);
  for (auto& [key, members] : pooled) {
    groups.push_back({.symptom = std::get<0>(key),
                      .cause = std::get<1>(key),
                      .root = "other",
                      .backlog = std::get<2>(key),
                      .findings = std::move(members)});
  }
}

}  // namespace

std::vector<RootGroup> groupByRoot(const Findings& findings, size_t most) {
  std::vector<RootGroup> groups;
  for (size_t at = 0; at < findings.size(); ++at) {
    const Finding& finding = findings[at];
    const auto fits = [&](const RootGroup& group) {
      return group.root == finding.root().ref && group.symptom == finding.symptom &&
             group.cause == finding.cause() && group.backlog == finding.backlog;
    };
    // Sorting leaves only backlog and not mixed, so its group is one of the last two.
    auto group =
        std::find_if(groups.end() - static_cast<ptrdiff_t>(std::min<size_t>(groups.size(), 2)),
                     groups.end(), fits);
    if (group == groups.end())
      group = groups.insert(group, {.symptom = finding.symptom,
                                    .cause = finding.cause(),
                                    .root = finding.root().ref,
                                    .backlog = finding.backlog});
    group->findings.push_back(at);
  }
  if (groups.size() > most) poolSurplus(groups, findings, most);
  for (RootGroup& group : groups) describeGroup(group, findings);
  return groups;
}

Objects shareFairly(std::vector<SeriesCandidate> candidates, size_t most) {
  Objects chosen;
  if (candidates.size() <= most) {
    for (SeriesCandidate& each : candidates) chosen.push_back(std::move(each.object));
    return chosen;
  }
  std::vector<std::pair<size_t, const SeriesCandidate*>> turns;
  std::ranges::stable_sort(candidates, std::greater(), &SeriesCandidate::since);
  std::unordered_map<std::string_view, size_t> taken;
  turns.reserve(candidates.size());
  for (const SeriesCandidate& each : candidates) turns.emplace_back(taken[each.root]++, &each);
  std::ranges::stable_sort(turns, {}, [](const auto& turn) { return turn.first; });

  for (size_t i = 0; i < most; ++i) chosen.push_back(turns[i].second->object);
  return chosen;
}

}  // namespace limbo
