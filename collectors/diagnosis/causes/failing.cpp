#include <algorithm>

#include "diagnosis/causes.h"
#include "diagnosis/kubectl.h"

namespace limbo::causes {
namespace {

// What to do when the catalogue knows this error as one that is never retried.
const std::string* finalErrorAdvice(const Object& object) {
  for (const Operator* known : object.operators()) {
    for (const auto& [glob, advice] : known->givesUpOn) {
      const auto says = [&pattern = glob](const Condition& each) {
        return globMatch(pattern, each.message);
      };
      if (std::ranges::any_of(object.conditions(), says)) return &advice;
    }
  }
  return nullptr;
}

void adviseRetry(const Object& object, Explanation& out) {
  if (const std::string* advice = finalErrorAdvice(object)) out.step(*advice);
  for (const Operator* known : object.operators()) {
    if (known->retryAnnotations.empty()) continue;
    std::string flags = "--overwrite";
    for (const std::string& key : known->retryAnnotations)
      flags += fmt::format(" {}=\"$now\"", shellQuote(key));
    return out.step("Then ask for a new attempt.",
                    "now=$(date +%s); " + kubectl::on(object, "annotate", flags));
  }
}

Verdict failingVerdict(const Case& c, Cause cause, bool certain) {
  return {.cause = cause,
          .confidence = provenIf(certain),
          .root = Root(*c.object),
          .explain = [object = c.object, controller = c.controller, cause,
                      evidence = c.complaints()](Explanation& out) {
            const Failure& failure = *object->failure();
            const std::string& code =
                failure.reason.empty() ? failure.type.str() : failure.reason.str();
            out.say("{} is failing{}, and its controller {}.", object->ref(),
                    isIdentifier(code) ? " (" + code + ")" : "",
                    cause == Cause::GaveUp ? "has stopped trying" : "keeps trying");
            out.add(evidence);
            for (const Counter& counter : object->detail->counters) {
              if (counter.value > 0) out.note("status.{} is {}", counter.name.str(), counter.value);
            }
            if (const Condition* stalled = object->condition("Stalled");
                stalled != nullptr && stalled->status == "True" && failure.type != "Stalled") {
              out.evidence.push_back(conditionEvidence(*object, *stalled));
            }
            out.step(
                "Repair what the error names. Do not delete and recreate it: that can uninstall "
                "what works, or duplicate a cloud resource.",
                kubectl::on(*object, "describe"));
            suggestLogs(*controller, out);
            adviseRetry(*object, out);
          }};
}

// Its own error points at what it depends on, and is not a second, separate fault.
bool blames(const Failure& failure, const Reference& reference) {
  if (reference.relation == Relation::Child) return true;
  if (messageNames(failure.message, reference.name) &&
      contains(lower(failure.message), lower(reference.kind)))
    return true;
  const Words reason(failure.reason);
  if (reference.relation == Relation::Inventory) return reason.has({"health*", "degraded"});
  if (reference.relation != Relation::DependsOn)
    return reason.has({"not ready"}) && contains(failure.message, reference.name);
  return reference.field.str().ends_with("dependsOn")
             ? reason.has({"dependenc*"})
             : reason.has({"source", "artifact", "not ready"}) && !reason.has({"dependenc*"});
}

void collectFailing(const Object& from, const Failure& failure, int levels, const View& view,
                    Objects& found) {
  for (const Reference& reference : from.references) {
    if (!blames(failure, reference)) continue;
    const Lookup other = view.find(reference, from);
    if (!other.present() || other.object.get() == &from) continue;
    if (other.object->failing()) {
      found.push_back(other.object);
    } else if (reference.relation == Relation::Child && levels > 0) {
      // A composite says only "Creating" while something below it fails.
      collectFailing(*other.object, failure, levels - 1, view, found);
    }
  }
}

}  // namespace

Outcome dependencyFailing(const Case& c) {
  Outcome outcome;
  collectFailing(*c.object, *c.object->failure(), 3, c.view, outcome.waitsFor);
  return outcome;
}

Outcome gaveUp(const Case& c) {
  const Failure& failure = *c.object->failure();
  const bool finalPhase =
      failure.type == "Failed" || (failure.status.empty() && lower(failure.reason) == "failed");
  const bool terminal = failure.terminal || finalErrorAdvice(*c.object) != nullptr;
  if (!terminal && (failure.retrying || !finalPhase)) return {};
  return failingVerdict(c, Cause::GaveUp, terminal);
}

Outcome retrying(const Case& c) {
  const Failure& failure = *c.object->failure();
  // What a stopped controller last wrote says nothing of now.
  if (c.controller->state == Controller::State::Down || c.controller->leftTraces) return {};
  const auto repeated = [](const ObjectPtr& event) { return event->as<EventFacts>()->count > 1; };
  const bool seenRetrying =
      failure.retrying ||
      std::ranges::any_of(c.view.warnings(*c.object, c.view.now() - 1h), repeated);
  if (!seenRetrying && failure.status.empty()) return {};
  return failingVerdict(c, Cause::Retrying,
                        seenRetrying && c.controller->state == Controller::State::Running);
}

}  // namespace limbo::causes
