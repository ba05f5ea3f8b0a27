#include "diagnosis/chronicle.h"

#include <algorithm>

#include "diagnosis/causes.h"
#include "diagnosis/history_causes.h"
#include "diagnosis/management.h"
#include "state/churn.h"

namespace limbo {
namespace {

constexpr size_t kMaxDeletions = 1000;
constexpr size_t kMaxRememberedFindings = 1000;
// Each kind has a watch of its own, so an owner's going can be reported after its dependent's.
constexpr Duration kSettling = 1500ms;

uint64_t findingKey(const Object& object, Symptom symptom) {
  return nameKey(object) + static_cast<uint64_t>(symptom);
}

std::string summaryOf(const Verdict& verdict) {
  Explanation words;
  verdict.explain(words);
  return words.summary;
}

// Whether what its cleanup needed outlived it, though it is gone by now.
bool dependencyOutlived(const Departure& departure, const Root& root, const History& history) {
  return std::ranges::any_of(departure.last->references, [&](const Reference& reference) {
    const Departure* other = history.departed(reference.kind, reference.ns, reference.name);
    return other != nullptr && other->last->ref() == root.ref && other->version > departure.version;
  });
}

bool reportedCleanup(const Object& object) {
  return std::ranges::any_of(object.conditions(), [](const Condition& each) {
    return each.reason.str().starts_with("UninstallSucce");
  });
}

// A live controller replaces what it owns as it sees fit.
bool hasLiveOwner(const Object& object, const View& view) {
  return std::ranges::any_of(
      object.owners, [&](const Owner& owner) { return !view.find(owner, object).surelyMissing(); });
}

Verdict withFirstEvidence(Verdict verdict, std::string text) {
  verdict.explain = [inner = std::move(verdict.explain), text = std::move(text)](Explanation& out) {
    out.evidence.push_back({text});
    inner(out);
  };
  return verdict;
}

}  // namespace

Chronicle::Chronicle() : remembered_(kMaxRememberedFindings) {}

void Chronicle::update(Investigation& investigation, const Policy& policy) {
  const View& view = investigation.view();
  const History& history = view.store().history();
  const auto& departures = history.departures();
  for (auto next = std::ranges::upper_bound(departures, judgedUpTo_, {}, &Departure::sequence);
       next != departures.end(); ++next) {
    if (view.now() - next->gone < kSettling) break;
    judgedUpTo_ = next->sequence;
    const Object& object = *next->last;
    const bool ofInterest =
        next->witnessed && (object.kind->custom || object.type() == Type::Namespace);
    if (ofInterest && policy.inScope(object) && !policy.ignores(object, view))
      judge(*next, investigation);
  }
  judgeRepetitions(investigation, policy);
  const Time oldest = view.now() - history.windows().keepFor;
  while (!deletions_.empty() &&
         (deletions_.size() > kMaxDeletions || deletions_.front().departure.gone < oldest))
    deletions_.pop_front();
  remembered_.dropOldestWhile([&](const Remembered& each) { return each.last < oldest; });
}

void Chronicle::judge(const Departure& departure, Investigation& investigation) {
  const View& view = investigation.view();
  const ObjectPtr& object = departure.last;
  const auto companion = causes::wentWith(departure, view);
  std::optional<Verdict> verdict;
  if (object->type() == Type::Namespace) {
    verdict = causes::releaseOwnsNamespace(object, object, view);
  } else if (companion && companion->object->type() == Type::Namespace) {
    verdict = causes::releaseOwnsNamespace(companion->object, object, view);
  } else if (!companion) {
    verdict = causes::ownerInvalid(object, view);
    if (!verdict) verdict = causes::pruned(object, view);
  }

  Deletion deletion{
      .departure = departure, .reason = "unknown", .managedBy = managerOf(*object, view)};
  if (verdict) {
    deletion.reason = nameOf(verdict->cause);
    deletion.confidence = verdict->confidence;
    deletion.summary = summaryOf(*verdict);
  } else if (companion) {
    deletion.reason = companion->reason;
    deletion.confidence = Confidence::Likely;
    deletion.summary = fmt::format("It went with {}.", companion->object->ref());
  } else {
    deletion.summary = "The API does not record who deleted it; the audit log does.";
  }
  deletions_.push_back(std::move(deletion));

  const bool ordinary =
      isShortLivedByNature(*object) || (!verdict && (companion || hasLiveOwner(*object, view)));
  if (departure.shortLived && !ordinary) {
    const std::string life = fmt::format("It was created at {}, and its deletion began at {}",
                                         formatTime(object->created), formatTime(departure.began));
    remember(investigation.adopt(
                 object, Symptom::ShortLived, departure.began,
                 withFirstEvidence(verdict.value_or(causes::deletedByUnknown(departure)), life)),
             departure.gone);
  }
  if (reportedCleanup(*object)) return;
  for (const Finalizer& finalizer : object->finalizers) {
    if (finalizer.known == nullptr) continue;
    for (Verdict& skipped :
         causes::cleanupSkipped(
             {view, object, &finalizer, investigation.controllers().of(*object, &finalizer)})
             .verdicts) {
      if (!dependencyOutlived(departure, skipped.root, view.store().history())) {
        remember(investigation.adopt(object, Symptom::Leaked, departure.gone, std::move(skipped)),
                 departure.gone);
      }
    }
  }
}

void Chronicle::remember(Finding finding, Time when) {
  Remembered& entry = remembered_.touch(findingKey(*finding.object, finding.symptom));
  if (entry.finding) finding.since = entry.finding->since;
  entry = {std::move(finding), when};
}

void Chronicle::judgeRepetitions(Investigation& investigation, const Policy& policy) {
  const View& view = investigation.view();
  const History& history = view.store().history();
  const auto isNews = [&](const Repetition& each, Symptom symptom) {
    const Remembered* known = remembered_.find(findingKey(*each.latest, symptom));
    return (known == nullptr ? each.last >= repetitionsJudgedAt_ : each.last > known->last) &&
           policy.inScope(*each.latest) && !policy.ignores(*each.latest, view);
  };
  for (const auto& [key, repetition] : history.contested()) {
    if (!isNews(repetition, Symptom::Contested)) continue;
    remember(investigation.adopt(repetition.latest, Symptom::Contested, repetition.since,
                                 causes::writersFight(repetition)),
             repetition.last);
  }
  for (const auto& [key, repetition] : history.recreated()) {
    if (!isNews(repetition, Symptom::Recreated)) continue;
    const ObjectPtr& object = repetition.latest;
    auto verdict = causes::pruned(object, view);
    if (!verdict) verdict = causes::restored(object, view);
    std::string count = fmt::format("The name has had {} since {}",
                                    countOf(repetition.count, "UID"), formatTime(repetition.since));
    for (const Symbol& creator : repetition.managers)
      count += fmt::format(", the last one made by the field manager \"{}\"", creator.str());
    remember(investigation.adopt(
                 object, Symptom::Recreated, repetition.since,
                 withFirstEvidence(verdict.value_or(causes::recreatedByUnknown(object)), count)),
             repetition.last);
  }
  repetitionsJudgedAt_ = view.now();
}

Findings Chronicle::findings() const {
  Findings found;
  for (const auto& [key, entry] : remembered_) {
    // That a name keeps returning says more than that one of its lives was short.
    const bool saidBetter =
        entry.finding->symptom == Symptom::ShortLived && entry.finding->cause() == Cause::Unknown &&
        remembered_.find(findingKey(*entry.finding->object, Symptom::Recreated)) != nullptr;
    if (!saidBetter) found.push_back(*entry.finding);
  }
  return found;
}

}  // namespace limbo
