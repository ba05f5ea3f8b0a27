#pragma once

#include <optional>

#include "diagnosis/case.h"

// The causes, which live under causes/. All are pure functions of their case.
// investigation.cpp lists the order in which they are tried.
namespace limbo::causes {

// Asked of an object as a whole.
Outcome apiUnavailable(const Case& c);
Outcome conversionUnavailable(const Case& c);
Outcome deleteRefused(const Case& c);
Outcome contentsRemain(const Case& c);
Outcome nodeUnreachable(const Case& c);

// Asked of each finalizer.
Outcome paused(const Case& c);
Outcome perhapsPaused(const Case& c);
Outcome dependentsRecreated(const Case& c);
Outcome inUse(const Case& c);
Outcome childrenRemain(const Case& c);
Outcome updateRefused(const Case& c);
Outcome controllerMissing(const Case& c);
Outcome controllerDown(const Case& c);
Outcome controllerInside(const Case& c);
Outcome creationRefused(const Case& c);
Outcome dependencyMissing(const Case& c);
Outcome cleanupNeedsNamespace(const Case& c);
Outcome saidToBeInUse(const Case& c);
Outcome cleanupFailing(const Case& c);
Outcome finalizerIgnored(const Case& c);
// Empty unless the controller would drop the finalizer and skip its cleanup.
Outcome cleanupSkipped(const Case& c);

// Asked of a failing object.
Outcome dependencyFailing(const Case& c);
Outcome gaveUp(const Case& c);
Outcome retrying(const Case& c);

Outcome namespaceGone(const Case& c);
// What is left to say when no cause applies.
Verdict unexplained(const Case& c, Symptom symptom);
// For objects that wait for one another. `ring` is in the order of waiting.
Verdict deadlock(const Objects& ring, Symptom symptom);

// Verdicts that a preflight also gives for what a delete would leave behind.
Verdict apiServiceVerdict(const ObjectPtr& apiService, const View& view,
                          std::vector<Evidence> evidence, bool certain);
Verdict conversionVerdict(const ObjectPtr& definition, const View& view,
                          std::vector<Evidence> evidence, bool certain);
Verdict webhookVerdict(const ObjectPtr& configuration, const Webhook& webhook, const View& view,
                       std::vector<Evidence> evidence, bool certain);

// Whether something uses the object, or may do so out of view. Then no finalizer may be removed.
bool mayHaveUsers(const Object& object, const View& view);
// Whether this version of the controller skips its cleanup where older ones hang, if that is known.
std::optional<bool> skipsRatherThanHangs(const Case& c);
// Whether the referenced object is gone, or would go together with the object that needs it.
bool isLost(const Lookup& dependency, const View& view);

}  // namespace limbo::causes
