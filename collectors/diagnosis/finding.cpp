#include "diagnosis/finding.h"

#include <algorithm>

#include "diagnosis/kubectl.h"
#include "diagnosis/management.h"

namespace limbo {
namespace {

void offerRemoval(const Object& object, const Finalizer& finalizer, Explanation& out) {
  const std::string leaks = finalizer.known != nullptr && !finalizer.known->leaks.empty()
                                ? finalizer.known->leaks
                                : "whatever its controller made outside the object stays";
  out.remedy.push_back(kubectl::save(object));
  out.destructiveStep(
      fmt::format(
          "As a last resort, remove the finalizer {}. This skips its cleanup and can leak: {}.",
          finalizer.name.str(), leaks),
      kubectl::removeFinalizer(object, finalizer.name));
}

void describeState(Symptom symptom, const Object& subject, Explanation& out) {
  if (symptom == Symptom::GenerationLag && subject.lag()) {
    out.note("It is at generation {}, and the status has observed {}", subject.generation,
             subject.observedGeneration);
  }
  if (symptom != Symptom::StuckDeleting) return;
  Strings names;
  for (const Finalizer& finalizer : subject.finalizers) names.push_back(finalizer.name.str());
  out.note("{} has been terminating since {}{}{}", subject.ref(), formatTime(subject.deleted),
           names.empty() ? "" : ", held by ", join(names, ", "));
}

}  // namespace

Explanation Finding::explain() const {
  const Object& subject = *verdict->subject;
  Explanation out;
  describeState(symptom, subject, out);
  verdict->explain(out);
  if (subject.ref() != object->ref() && !chain.empty())
    out.summary =
        fmt::format("{} waits for {}. {}", object->ref(), chain.front()->ref(), out.summary);

  if (verdict->manager) {
    // Before the first step that saves or destroys, which belong together at the end.
    const auto risky = std::ranges::find_if(
        out.remedy, [](const Step& step) { return step.destructive || step.savesACopy; });
    out.remedy.insert(risky, whereChangesBelong(subject, *verdict->manager));
  }
  const Finalizer* finalizer = subject.finalizer(verdict->finalizer);
  if (symptom == Symptom::StuckDeleting && verdict->allowsRemoval && finalizer != nullptr)
    offerRemoval(subject, *finalizer, out);
  return out;
}

void sortFindings(Findings& findings) {
  // Findings are large, so their keys are sorted and each is moved once.
  std::vector<std::tuple<std::string_view, Symptom, Cause, size_t, Finding*>> keys;
  keys.reserve(findings.size());
  for (Finding& each : findings)
    keys.emplace_back(each.root().ref, each.symptom, each.cause(), each.chain.size(), &each);
  std::ranges::sort(keys);
  Findings sorted;
  sorted.reserve(findings.size());
  for (const auto& key : keys) sorted.push_back(std::move(*std::get<Finding*>(key)));
  findings = std::move(sorted);
}

}  // namespace limbo
