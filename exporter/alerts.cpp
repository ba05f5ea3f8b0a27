#include "exporter/alerts.h"

#include <array>

#include "metrics/exposition.h"

namespace limbo {
namespace {

constexpr size_t kMostObjectsNamed = 20;

struct SymptomAlert {
  const char* name;
  const char* summary;
};
constexpr std::array<SymptomAlert, 8> kSymptomAlerts = {
    {{"KubeLimboStuckDeleting", "Objects are stuck deleting."},
     {"KubeLimboGenerationLag", "A controller has not acted on a changed spec."},
     {"KubeLimboFailing", "Objects keep failing to reconcile."},
     {"KubeLimboOrphaned", "Objects have outlived their namespace."},
     {"KubeLimboShortLived", "Objects were deleted right after their creation."},
     {"KubeLimboLeaked", "Objects went without their cleanup."},
     {"KubeLimboRecreated", "Objects keep being deleted and created again."},
     {"KubeLimboContested", "Writers are fighting over objects."}}};

std::string firstFew(Strings lines, size_t total) {
  lines.resize(std::min(lines.size(), kMostObjectsNamed));
  if (total > lines.size()) lines.push_back(fmt::format("and {} more", total - lines.size()));
  return join(lines, "\n");
}

StringMap findingAnnotations(const Report& report, const RootGroup& group, bool quoteMessages) {
  const Explanation words = report.findings[group.findings.front()].explain();
  Strings objects;
  Strings evidence;
  Strings remedy;
  for (size_t i = 0; i < std::min(group.findings.size(), kMostObjectsNamed); ++i)
    objects.push_back(report.findings[group.findings[i]].object->ref());
  for (const Evidence& each : words.evidence) evidence.push_back("- " + each.str(quoteMessages));
  for (const Step& step : words.remedy) {
    remedy.push_back(fmt::format("{}. {}{}{}{}", remedy.size() + 1,
                                 step.destructive ? "DESTRUCTIVE: " : "", step.description,
                                 step.command.empty() ? "" : "\n   ", step.command));
  }
  return {{"summary", kSymptomAlerts.at(static_cast<size_t>(group.symptom)).summary},
          {"description",
           fmt::format("{} {} with the root {} and the cause {}.", words.summary,
                       countOf(group.findings.size(), "finding"), group.root, nameOf(group.cause))},
          {"objects", firstFew(objects, group.findings.size())},
          {"evidence", join(evidence, "\n")},
          {"remedy", join(remedy, "\n")}};
}

class AlertMaker {
 public:
  AlertMaker(const ReportPtr& report, const PushOptions& options)
      : report_(report), options_(options) {}

  void addFindings() {
    size_t old = 0;
    for (const RootGroup& group : report_->roots) {
      old += group.backlog ? group.findings.size() : 0;
      if (!group.backlog) addRoot(group);
    }
    if (old == 0) return;
    addHealth({{"alertname", "KubeLimboBacklog"}, {"severity", "info"}}, old, {},
              "The cluster holds old findings.",
              fmt::format("{} are older than --backlog-after. `kube-limbo scan` lists them.",
                          countOf(old, "finding")));
  }

  void addMissingControllers() {
    std::map<std::string, size_t> carriers;
    for (const FinalizerCount& each : report_->finalizers) {
      if (each.controller == Controller::State::Missing)
        carriers[each.finalizer.str()] += each.objects;
    }
    for (const auto& [finalizer, count] : carriers) {
      addHealth({{"alertname", "KubeLimboControllerMissing"},
                 {"severity", "info"},
                 {"finalizer", finalizer}},
                count, 15min, "A finalizer has no controller.",
                fmt::format("No controller is left for {}. Deleting any of its {} would hang.",
                            finalizer, countOf(count, "carrier")));
    }
  }

  void addOwnHealth(const Strings& failingPeers) {
    addHealth(
        {{"alertname", "KubeLimboHeartbeat"}, {"severity", "none"}}, 1, {},
        "kube-limbo is running.",
        "This alert always fires. Route it to a dead man's switch, to notice a dead sidecar.");
    if (!report_->server.up) {
      addHealth({{"alertname", "KubeLimboApiUnreachable"}, {"severity", "warning"}}, 1, 5min,
                "kube-limbo cannot reach the API server.",
                "Known findings are held, and new ones go unseen. " + report_->server.problem);
    } else if (!report_->unreadable.empty()) {
      Strings kinds;
      for (const Unreadable& gap : report_->unreadable) kinds.push_back(gap.name());
      addHealth({{"alertname", "KubeLimboKindsUnreadable"}, {"severity", "warning"}}, kinds.size(),
                15min, "kube-limbo cannot read some kinds.",
                "Trouble in these goes unseen:\n" + firstFew(kinds, kinds.size()));
    }
    if (report_->omitted > 0) {
      addHealth({{"alertname", "KubeLimboObjectsOmitted"}, {"severity", "info"}}, report_->omitted,
                15min, "Some objects have no series.",
                fmt::format("--max-objects leaves out {}. Counts and alerts are still whole.",
                            countOf(report_->omitted, "object")));
    }
    for (const std::string& peer : failingPeers) {
      addHealth(
          {{"alertname", "KubeLimboPushFailing"}, {"severity", "warning"}, {"alertmanager", peer}},
          1, 10min, "kube-limbo cannot push alerts.",
          "Pushes to " + peer + " fail; its log says why.");
    }
  }

  std::vector<Alert> alerts;

 private:
  void addRoot(const RootGroup& group) {
    const bool oneOff = group.symptom == Symptom::ShortLived && group.cause == Cause::Unknown &&
                        group.findings.size() == 1;
    StringMap labels{{"alertname", kSymptomAlerts.at(static_cast<size_t>(group.symptom)).name},
                     {"severity", oneOff ? "info" : "warning"},
                     {"symptom", std::string(nameOf(group.symptom))},
                     {"cause", std::string(nameOf(group.cause))},
                     {"root", group.root},
                     {"namespace", group.ns}};
    for (size_t i = 0; i < group.labels.size(); ++i)
      labels[copiedLabelName(report_->labelNames[i])] = group.labels[i];
    add({.labels = std::move(labels),
         .count = group.findings.size(),
         .link = "#root=" + urlEncode(group.root),
         .annotations = [report = report_, &group, quote = options_.quoteMessages] {
           return findingAnnotations(*report, group, quote);
         }});
  }

  void addHealth(StringMap labels, size_t count, Duration waitsFor, const std::string& summary,
                 const std::string& description) {
    add({.labels = std::move(labels),
         .count = count,
         .waitsFor = waitsFor == 0ms ? waitsFor : options_.healthAfter.value_or(waitsFor),
         .annotations = [summary, description] {
           return StringMap{{"summary", summary}, {"description", description}};
         }});
  }

  void add(Alert alert) {
    std::erase_if(alert.labels, [](const auto& label) { return label.second.empty(); });
    // As with Prometheus's external labels, the alert's own win.
    alert.labels.insert(options_.labels.begin(), options_.labels.end());
    alert.link = options_.externalUrl.empty() ? "" : options_.externalUrl + "/" + alert.link;
    alerts.push_back(std::move(alert));
  }

  const ReportPtr& report_;
  const PushOptions& options_;
};

}  // namespace

std::vector<Alert> alertsFor(const ReportPtr& report, const Strings& failingPeers,
                             const PushOptions& options) {
  AlertMaker maker(report, options);
  maker.addFindings();
  maker.addMissingControllers();
  maker.addOwnHealth(failingPeers);
  return std::move(maker.alerts);
}

bool mayResolve(const StringMap& labels, const Report& report) {
  const std::string& name = labels.at("alertname");
  if (name == "KubeLimboPushFailing") return true;
  return report.server.up && !(report.blind && name == "KubeLimboControllerMissing");
}

}  // namespace limbo
