#include "diagnosis/controller.h"

#include <algorithm>

#include "diagnosis/names.h"

namespace limbo {
namespace {

using State = Controller::State;
using Ailment = Controller::Ailment;

// A Deployment's own default deadline for progress.
constexpr Duration kRolloutAllowance = 10min;
constexpr Duration kStaleLease = 2min;
// A ready workload is called silent only after this, since the claim goes against its probes.
constexpr Duration kSilentLeader = 10min;

bool serves(const Suspect& suspect, const Symbol& ns) {
  const Access& access = suspect.access;
  return ns.empty() || access.clusterWide || access.reach == Reach::None ||
         std::ranges::count(access.namespaces, ns) != 0;
}

class ControllerJudge {
 public:
  ControllerJudge(const ControllerQuery& query, const Suspects& suspects, const View& view)
      : query_(query), suspects_(suspects), view_(view) {}

  Controller judge(const Symbol& ns) const {
    std::optional<Controller> best;
    int bestScore = 0;
    const bool removed = !removalTraces().empty();
    for (const Suspect& suspect : suspects_.workloads) {
      if (best && suspect.score < bestScore) break;
      if (!serves(suspect, ns) || (removed && !suspect.convincing)) continue;
      Controller candidate = ofWorkload(suspect);
      if (best) candidate.certain = best->certain = false;
      if (!best || (best->state == State::Down && candidate.state != State::Down))
        best = std::move(candidate);
      bestScore = suspect.score;
    }
    // Whoever renews its Lease is the controller, wherever that runs.
    const bool ledFromElsewhere = std::ranges::any_of(
        suspects_.leases, [&](auto& each) { return each.close && !each.holder && isFresh(each); });
    Controller result = best && !(best->state == State::Down && ledFromElsewhere)
                            ? std::move(*best)
                            : withoutWorkload();
    if (!query_.manager.empty()) {
      result.evidence.insert(result.evidence.begin(),
                             {fmt::format("The finalizer was added by the field manager \"{}\"",
                                          query_.manager.str())});
    }
    return result;
  }

 private:
  ObjectPtr latest(const ObjectPtr& object) const {
    const Lookup found =
        view_.find(object->kind->group, object->kind->kind, object->ns, object->name);
    return found.object ? found.object : object;
  }

  Time renewed(const SuspectLease& lease) const {
    return latest(lease.lease)->as<LeaseFacts>()->renewed;
  }

  bool isFresh(const SuspectLease& lease) const {
    const auto& facts = *lease.lease->as<LeaseFacts>();
    return !facts.holder.empty() && view_.now() - renewed(lease) <= facts.lasts + 45s;
  }

  bool isStale(const SuspectLease& lease, Duration least) const {
    const Table& table = *view_.store().table("coordination.k8s.io", "Lease");
    return renewed(lease) != kNoTime &&
           view_.asOf(table) - renewed(lease) >
               std::max(least, 4 * lease.lease->as<LeaseFacts>()->lasts);
  }

  Evidence leaseEvidence(const SuspectLease& lease) const {
    return {
        fmt::format("{} was last renewed at {}", lease.lease->ref(), formatTime(renewed(lease)))};
  }

  std::vector<Evidence> removalTraces() const {
    std::vector<Evidence> traces;
    for (const SuspectLease& lease : suspects_.leases) {
      if (lease.close && !lease.holder && isStale(lease, kStaleLease))
        traces.push_back({leaseEvidence(lease).text + ", by a Pod whose workload is gone"});
    }
    for (const NamespacedName& account : suspects_.idleAccounts) {
      traces.push_back({fmt::format("ServiceAccount {} may still update {}, but nothing runs as it",
                                    account.str(), query_.kind->name())});
    }
    traces.resize(std::min<size_t>(traces.size(), 4));
    return traces;
  }

  Objects podsOf(const ObjectPtr& workload) const {
    const auto* facts = workload->as<WorkloadFacts>();
    if (facts == nullptr) return {workload};
    Objects pods = view_.list("", "Pod", workload->ns);
    std::erase_if(pods, [&](const ObjectPtr& pod) {
      return pod->terminating() || facts->selector.empty() || !facts->selector.matches(pod->labels);
    });
    return pods;
  }

  // Why a workload has no ready Pod, if it has none.
  Ailment examine(const ObjectPtr& workload, std::vector<Evidence>& evidence) const {
    const auto* facts = workload->as<WorkloadFacts>();
    if (facts != nullptr && facts->desired == 0) return Ailment::ScaledToZero;
    const Objects pods = podsOf(workload);
    if (std::ranges::any_of(pods, [](auto& pod) { return pod->template as<PodFacts>()->ready; }))
      return Ailment::None;

    Time activity = facts != nullptr ? facts->rolloutActive : kNoTime;
    for (const ObjectPtr& pod : pods) {
      const auto& state = *pod->as<PodFacts>();
      if (state.trouble.empty() && state.restarts < 3) {
        activity = std::max(activity, pod->created);
        continue;
      }
      evidence.push_back({fmt::format("{} is {} after {}", pod->ref(),
                                      state.trouble.empty() ? "not ready" : state.trouble.str(),
                                      countOf(state.restarts, "restart"))});
      return state.restarts > 0 || state.trouble == "CrashLoopBackOff" ? Ailment::Crashing
                                                                       : Ailment::NotReady;
    }
    if (facts != nullptr && facts->ready > 0) return Ailment::None;
    if (facts != nullptr && !facts->problem.empty()) {
      evidence.push_back({workload->ref() + " reports", facts->problem});
      return Ailment::NotReady;
    }
    return view_.now() - activity < kRolloutAllowance ? Ailment::RollingOut : Ailment::NotReady;
  }

  Controller ofWorkload(const Suspect& suspect) const {
    Controller result{.workload = latest(suspect.workload)};
    result.name = result.workload->ref();
    result.evidence.push_back(
        {fmt::format("Its controller is {}: {}", result.name, join(suspect.signs, "; "))});
    for (const Symbol& image : programOf(*result.workload).images) {
      if (query_.known != nullptr && matchesAny(query_.known->workloads, imageName(image)))
        result.version = imageVersion(image);
    }
    result.ailment = examine(result.workload, result.evidence);
    const auto lease = std::ranges::find(suspects_.leases, suspect.workload, &SuspectLease::holder);
    if (lease != suspects_.leases.end()) {
      const auto stale = [&](auto& each) {
        return each.holder != suspect.workload || isStale(each, kSilentLeader);
      };
      if (result.ailment == Ailment::None && std::ranges::all_of(suspects_.leases, stale))
        result.ailment = Ailment::Silent;
      result.evidence.push_back(leaseEvidence(*lease));
    }
    const bool alive = result.ailment == Ailment::None || result.ailment == Ailment::RollingOut;
    const bool guessed = !suspect.named && suspect.access.reach == Reach::None;
    result.state = !alive ? State::Down : guessed ? State::Unknown : State::Running;
    result.certain =
        result.ailment != Ailment::Silent && suspect.signs.size() >= 2 && suspect.convincing;
    return result;
  }

  // Whether finding no workload means anything.
  Lookup::Presence workloadAbsence() const {
    const Store& store = view_.store();
    if (store.isDump()) {
      // A dump of one namespace says nothing about where controllers live.
      const Table* deployments = store.table("apps", "Deployment");
      const Table* own = store.table(*query_.kind);
      const bool wide =
          deployments != nullptr && std::ranges::any_of(deployments->slots, [&](const Slot& slot) {
            return own == nullptr || own->in(slot.object->ns).empty() ||
                   slot.object->ns == "kube-system" ||
                   slot.object->ns != deployments->slots.begin()->object->ns;
          });
      return wide ? Lookup::Presence::NotInDump : Lookup::Presence::Unknown;
    }
    for (const BuiltInKind& each : kindsOf(Type::Workload)) {
      if (view_.absence(store.table(each.group, each.kind), "") != Lookup::Presence::Absent)
        return Lookup::Presence::Unknown;
    }
    return Lookup::Presence::Absent;
  }

  Controller withoutWorkload() const {
    const Operator* known = query_.known;
    Controller result{.outOfSight = suspects_.outOfSight,
                      .name = known != nullptr ? known->name : "its controller"};
    const auto conclude = [&](State state, std::string why) {
      result.state = state;
      result.evidence.push_back({std::move(why)});
      return result;
    };
    for (const SuspectLease& lease : suspects_.leases) {
      if (!isFresh(lease) || (lease.holder && !suspects_.outOfSight)) continue;
      result.lease = lease.lease;
      return conclude(lease.close ? State::Running : State::Unknown,
                      leaseEvidence(lease).text + ", from outside this cluster's workloads");
    }
    const auto stale = std::ranges::find_if(
        suspects_.leases, [&](auto& each) { return each.close && isStale(each, kStaleLease); });
    if (suspects_.outOfSight) {
      if (stale == suspects_.leases.end())
        return conclude(State::Unknown,
                        fmt::format("Its controller, {}, runs out of sight",
                                    known != nullptr ? known->name : query_.manager.str()));
      result.lease = stale->lease;
      result.ailment = Ailment::Silent;
      return conclude(State::Down, leaseEvidence(*stale).text);
    }

    const auto absence = workloadAbsence();
    if (absence == Lookup::Presence::Unknown)
      return conclude(
          State::Unknown,
          "The cluster's workloads are not all in view, so its controller cannot be judged");
    result.evidence = removalTraces();
    result.leftTraces = !result.evidence.empty();
    if (stale == suspects_.leases.end()) {
      if (!suspects_.users.empty())
        return conclude(
            State::Unknown,
            fmt::format(
                "The user \"{}\" may update it, so its controller may run outside the cluster",
                suspects_.users.front().str()));
      result.outOfSight =
          known != nullptr && known->runs == Operator::Runs::Anywhere && !result.leftTraces;
      if (result.outOfSight)
        return conclude(
            State::Unknown,
            fmt::format("No workload here is {}, which often runs out of sight", known->name));
    }
    const bool identifiable = result.leftTraces || suspects_.distinctiveManager ||
                              (known != nullptr && !known->workloads.empty());
    if (!identifiable && !suspects_.generalists.empty()) {
      return conclude(State::Unknown,
                      fmt::format("No workload is clearly its controller, though {} may update it",
                                  suspects_.generalists.front()->ref()));
    }
    result.certain = absence == Lookup::Presence::Absent && stale != suspects_.leases.end() &&
                     suspects_.users.empty() && suspects_.workloads.empty();
    return conclude(
        State::Missing,
        fmt::format(
            "No Deployment, StatefulSet, DaemonSet or Pod {} is {}, by name, rights or Lease",
            view_.store().isDump() ? "in the dump" : "in the cluster", result.name));
  }

  const ControllerQuery& query_;
  const Suspects& suspects_;
  const View& view_;
};

}  // namespace

std::string_view nameOf(State state) {
  return state == State::Running   ? "running"
         : state == State::Down    ? "down"
         : state == State::Missing ? "missing"
                                   : "unknown";
}

const ControllerPtr& Controllers::of(const ControllerQuery& query, const Symbol& ns) {
  const Suspects& suspects = finder_.find(query, view_);
  const bool everywhere = std::ranges::all_of(suspects.workloads, [](const Suspect& each) {
    return each.access.clusterWide || each.access.reach == Reach::None;
  });
  ControllerPtr& controller = judged_[{&suspects, everywhere ? Symbol() : ns}];
  if (!controller)
    controller = std::make_shared<Controller>(ControllerJudge(query, suspects, view_).judge(ns));
  return controller;
}

const ControllerPtr& Controllers::of(const Object& object, const Finalizer* finalizer) {
  if (finalizer != nullptr)
    return of(
        {object.kind, finalizer->name, finalizer->manager, object.statusManager, finalizer->known},
        object.ns);
  const auto& operators = object.kind->operators;
  const auto known = std::ranges::find_if(
      operators, [](const Operator* each) { return !each->workloads.empty(); });
  return of({.kind = object.kind,
             .statusManager = object.statusManager,
             .known = known == operators.end() ? nullptr : *known},
            object.ns);
}

}  // namespace limbo
