#include "diagnosis/policy.h"

#include <algorithm>

#include "state/marks.h"

namespace limbo {
namespace {

std::string_view inheritedMark(std::string_view key, const Object& object, const View& view) {
  if (object.labels.has(key) || object.ns.empty()) return object.labels[key];
  const Slot* ns = view.store().findNamespace(object.ns);
  return ns != nullptr ? ns->object->labels[key] : std::string_view();
}

}  // namespace

Duration Policy::threshold(Symptom symptom, const Object& object, const View& view) const {
  const auto which = symptom == Symptom::GenerationLag ? &Thresholds::lag
                     : symptom == Symptom::Failing     ? &Thresholds::failing
                                                       : &Thresholds::stuck;
  const bool deletion = which == &Thresholds::stuck;
  if (deletion && annotations) {
    if (const auto annotated = parseDuration(trim(inheritedMark(marks::kStuckAfter, object, view))))
      return *annotated;
  }
  for (const auto& [kinds, thresholds] : byKind) {
    const Kind& kind = *object.kind;
    if (thresholds.*which && (matchesAny(kinds, kind.qualified) || matchesAny(kinds, kind.kind) ||
                              matchesAny(kinds, kind.name()))) {
      return *(thresholds.*which);
    }
  }
  if (flags.*which) return *(flags.*which);
  Duration allowed = kDefaultThreshold;
  if (symptom != Symptom::StuckDeleting) return allowed;
  for (const Operator* known : object.operators())
    allowed = std::max(allowed, known->deleteTakes.value_or(allowed));
  return allowed;
}

bool Policy::inScope(const Object& object) const {
  return namespaces.empty() || std::ranges::count(namespaces, object.home()) != 0;
}

bool Policy::ignores(const Object& object, const View& view) const {
  if (!object.home().empty() && matchesAny(ignoredNamespaces, object.home())) return true;
  return annotations && lower(inheritedMark(marks::kIgnore, object, view)) == "true";
}

}  // namespace limbo
