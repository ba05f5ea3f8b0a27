#include "diagnosis/preflight.h"

#include <algorithm>
#include <set>

#include "diagnosis/backend.h"
#include "diagnosis/cascade.h"
#include "diagnosis/causes.h"
#include "diagnosis/history_causes.h"
#include "diagnosis/investigation.h"
#include "diagnosis/kubectl.h"

namespace limbo {
namespace {

// What the control plane puts in every namespace, and Helm's own records.
bool isFurniture(const Object& object) {
  return !object.owners.empty() || object.name == "kube-root-ca.crt" ||
         object.name.starts_with("sh.helm.release.") ||
         (object.type() == Type::ServiceAccount && object.name == "default") ||
         object.type() == Type::Endpoints || object.type() == Type::Lease;
}

// Plays one delete through.
class Rehearsal {
 public:
  Rehearsal(const View& actual, SuspectFinder& suspects, const ObjectSet& alreadyGone,
            const ObjectSet& resumed)
      : actual_(actual),
        suspects_(suspects),
        alreadyGone_(alreadyGone),
        resumed_(resumed),
        cascade_(actual, alreadyGone) {}

  void run(const Objects& targets) {
    for (const ObjectPtr& target : targets) intended_.insert(target.get());
    for (Objects seeds = targets; !seeds.empty();) seeds = judgeWave(cascade_.doom(seeds));

    const View view = actual_.supposing(cascade_.doomed(), resumed_);
    Investigation investigation(view, suspects_);
    for (const ObjectPtr& target : targets) {
      if (auto verdict = causes::restored(target, view))
        add(investigation, target, Symptom::WouldReturn, std::move(*verdict));
    }
    findCascades(targets, investigation);
    findStrandedFinalizers(investigation);
    findStrandedRegistrations(investigation);
  }

  const ObjectSet& doomed() const { return cascade_.doomed(); }

  Findings findings;
  std::set<std::string> caveats;

 private:
  void add(const Investigation& investigation, const ObjectPtr& object, Symptom symptom,
           Verdict verdict) {
    findings.push_back(investigation.adopt(object, symptom, actual_.now(), std::move(verdict)));
  }

  // Returns what the wave's cleanups remove in turn.
  Objects judgeWave(const Objects& wave) {
    const View view = actual_.supposing(cascade_.doomed(), resumed_);
    Investigation investigation(view, suspects_);
    Objects next;
    for (const ObjectPtr& object : wave) {
      Findings hangs = investigation.explain(object, Symptom::WouldHang, actual_.now());
      // An object that is merely on its way out already is no news.
      std::erase_if(hangs, [&](const Finding& each) {
        return alreadyGone_.contains(each.verdict->subject.get()) ||
               (each.cause() == Cause::Unknown &&
                actual_.now() - each.verdict->subject->deleted < 1min);
      });
      const bool cleansUp = hangs.empty() && !leaks(object, investigation);
      std::ranges::move(hangs, std::back_inserter(findings));
      if (!cleansUp || object->finalizers.empty()) continue;
      for (const ObjectPtr& removed : cascade_.aftermath(*object)) {
        intended_.insert(removed.get());
        next.push_back(removed);
      }
    }
    return next;
  }

  bool leaks(const ObjectPtr& object, Investigation& investigation) {
    const size_t before = findings.size();
    for (const Finalizer& finalizer : object->finalizers) {
      const Case c{investigation.view(), object, &finalizer,
                   investigation.controllers().of(*object, &finalizer)};
      for (Verdict& verdict : causes::cleanupSkipped(c).verdicts)
        add(investigation, object, Symptom::WouldLeak, std::move(verdict));
      if (c.controller->state == Controller::State::Unknown && !c.controller->outOfSight) {
        caveats.insert(
            fmt::format("the controller behind {} could not be judged", finalizer.name.str()));
      }
    }
    return findings.size() > before;
  }

  // A Namespace that goes as part of a release, with more in it than the release.
  void findCascades(const Objects& targets, Investigation& investigation) {
    for (const ObjectPtr& ns : actual_.list("", "Namespace")) {
      if (!intended_.contains(ns.get()) || (targets.size() == 1 && targets.front() == ns)) continue;
      for (const ObjectPtr& content : actual_.contents(ns->name)) {
        if (intended_.contains(content.get()) || alreadyGone_.contains(content.get()) ||
            isFurniture(*content))
          continue;
        auto verdict = causes::releaseOwnsNamespace(ns, content, investigation.view());
        add(investigation, content, Symptom::WouldCascade,
            verdict ? std::move(*verdict) : sweptAlong(ns, content));
      }
    }
  }

  static Verdict sweptAlong(const ObjectPtr& ns, const ObjectPtr& content) {
    return {.cause = Cause::ReleaseOwnsNamespace,
            .confidence = Confidence::Proven,
            .root = Root(*ns),
            .trail = {ns},
            .explain = [ns, content](Explanation& out) {
              out.say("Namespace {} is among what would be deleted, and takes {} with it.",
                      ns->name, content->ref());
              out.note("{} is not part of the set", content->ref());
              out.step("Take the Namespace out of the set, or move the object elsewhere first.");
            }};
  }

  // Objects that stay, but could never be deleted afterwards.
  void findStrandedFinalizers(Investigation& investigation) {
    const View& view = investigation.view();
    for (const auto& [key, table] : actual_.store().tables()) {
      if (table.carriers.empty()) continue;
      for (const Slot& slot : table.slots) {
        if (view.doomed(*slot.object)) continue;
        for (const Finalizer& finalizer : slot.object->finalizers) {
          const Case c{view, slot.object, &finalizer,
                       investigation.controllers().of(*slot.object, &finalizer)};
          for (Verdict& verdict : causes::controllerInside(c).verdicts)
            add(investigation, slot.object, Symptom::WouldHang, std::move(verdict));
        }
      }
    }
  }

  // Registrations with the API server that stay, while what answers for them goes.
  void findStrandedRegistrations(Investigation& investigation) {
    const View& view = investigation.view();
    const auto losesBackend = [&](const ObjectPtr& object,
                                  const std::optional<NamespacedName>& service) {
      if (view.doomed(*object) || !deadBackend(service, view)) return false;
      const Lookup found = actual_.find("", "Service", service->ns, service->name);
      return found.present() && (view.doomed(*found.object) || !deadBackend(service, actual_));
    };
    const auto strand = [&](const ObjectPtr& object, Verdict verdict) {
      verdict.avoidable = true;
      add(investigation, object, Symptom::WouldHang, std::move(verdict));
    };
    for (const ObjectPtr& configuration : actual_.list(Type::WebhookConfiguration)) {
      const auto& webhooks = configuration->as<WebhookFacts>()->webhooks;
      const auto stranded = std::ranges::find_if(webhooks, [&](const Webhook& each) {
        return each.failsClosed && losesBackend(configuration, each.service);
      });
      if (stranded != webhooks.end())
        strand(configuration,
               causes::webhookVerdict(configuration, *stranded, view,
                                      {{"It fails closed, and would stay registered"}}, true));
    }
    for (const ObjectPtr& apiService : actual_.list("apiregistration.k8s.io", "APIService")) {
      if (losesBackend(apiService, apiService->as<ApiServiceFacts>()->service))
        strand(apiService,
               causes::apiServiceVerdict(apiService, view, {{"It would stay registered"}}, true));
    }
    for (const ObjectPtr& definition :
         actual_.list("apiextensions.k8s.io", "CustomResourceDefinition")) {
      const auto& facts = *definition->as<DefinitionFacts>();
      if (facts.severalVersions && !actual_.list(facts.group, facts.kind).empty() &&
          losesBackend(definition, facts.conversionService)) {
        strand(definition,
               causes::conversionVerdict(definition, view, {{"Its objects would stay"}}, false));
      }
    }
  }

  const View& actual_;
  SuspectFinder& suspects_;
  const ObjectSet& alreadyGone_;
  const ObjectSet& resumed_;
  Cascade cascade_;
  ObjectSet intended_;  // as against swept along
};

// Finds steps that, done first and waited for, leave nothing to find. Each is rehearsed in turn.
class Planner {
 public:
  Planner(const View& actual, SuspectFinder& suspects, const ObjectSet& asked)
      : actual_(actual), suspects_(suspects), asked_(asked) {}

  bool plan(const Objects& targets, int levels) {
    constexpr int kRounds = 6;
    for (int round = 0; round < kRounds && levels > 0; ++round) {
      Rehearsal rehearsal(actual_, suspects_, gone_, resumed_);
      rehearsal.run(targets);
      if (rehearsal.findings.empty()) {
        gone_ = rehearsal.doomed();
        for (const ObjectPtr& target : targets) {
          const char* warning =
              asked_.contains(target.get())
                  ? ""
                  : " It is not part of your delete, so be sure that it should go.";
          steps.push_back(
              {fmt::format("Delete {}, and wait until it is gone.{}", target->ref(), warning),
               kubectl::on(*target, "delete"), true});
        }
        return true;
      }
      if (resumeWhatIsPaused(rehearsal.findings)) continue;
      const Objects earlier = toDeleteFirst(rehearsal.findings);
      if (earlier.empty() || earlier.size() > kMostSteps) return false;
      for (const ObjectPtr& object : earlier) {
        if (!gone_.contains(object.get()) && !plan({object}, levels - 1)) return false;
      }
    }
    return false;
  }

  std::vector<Step> steps;

 private:
  static constexpr size_t kMostSteps = 500;

  bool resumeWhatIsPaused(const Findings& findings) {
    const size_t before = steps.size();
    for (const Finding& finding : findings) {
      const Object& subject = *finding.verdict->subject;
      if (!finding.verdict->resumable || !resumed_.insert(&subject).second) continue;
      steps.push_back(
          {fmt::format("Resume {}, so that its cleanup runs. Find out first why it was paused.",
                       subject.ref()),
           kubectl::resume(subject)});
    }
    return steps.size() > before;
  }

  // Users before what they use, and everything before the registrations that serve it.
  static Objects toDeleteFirst(const Findings& findings) {
    Objects earlier;
    for (const Finding& finding : findings) {
      const ObjectPtr& subject = finding.verdict->subject;
      if (finding.verdict->avoidable && std::ranges::count(earlier, subject) == 0)
        earlier.push_back(subject);
    }
    std::ranges::stable_sort(earlier, {}, [](const ObjectPtr& each) {
      return std::pair(each->finalizers.empty(), each->references.empty());
    });
    return earlier;
  }

  const View& actual_;
  SuspectFinder& suspects_;
  const ObjectSet& asked_;  // what the delete as given would take
  ObjectSet gone_, resumed_;
};

}  // namespace

Forecast preflight(const Objects& targets, const View& view, SuspectFinder& suspects) {
  const ObjectSet none;
  Rehearsal rehearsal(view, suspects, none, none);
  rehearsal.run(targets);
  Forecast forecast{.findings = std::move(rehearsal.findings),
                    .objectsDeleted = rehearsal.doomed().size(),
                    .caveats = {rehearsal.caveats.begin(), rehearsal.caveats.end()}};
  if (Planner planner(view, suspects, rehearsal.doomed());
      !forecast.findings.empty() && planner.plan(targets, 4))
    forecast.order = std::move(planner.steps);
  return forecast;
}

}  // namespace limbo
