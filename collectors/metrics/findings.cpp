#include <unordered_map>

#include "metrics/collectors.h"

namespace limbo {

void collectFindings(const Scrape& scrape, Exposition& out) {
  // A namespace has a finding for each of its blockers, which --max-objects would not bound.
  constexpr size_t kMostFindingsOfOneObject = 100;
  const Report& report = scrape.report;
  Strings names;
  for (const std::string& label : report.labelNames) names.push_back(copiedLabelName(label));

  std::unordered_map<const Object*, size_t> shown;
  for (const Finding& finding : report.findings) {
    if (!finding.hasSeries ||
        (!finding.chain.empty() && ++shown[finding.object.get()] > kMostFindingsOfOneObject))
      continue;
    out.add(families::kFinding, *finding.object,
            {nameOf(finding.symptom), nameOf(finding.cause()), finding.root().ref}, 1,
            {names, finding.labels});
  }
  for (const RootGroup& group : report.roots) {
    out.add(families::kRootFindings,
            {nameOf(group.symptom), nameOf(group.cause), group.root, group.ns,
             group.backlog ? "true" : "false"},
            static_cast<double>(group.findings.size()), {names, group.labels});
  }
}

}  // namespace limbo
