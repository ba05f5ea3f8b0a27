#include "diagnosis/suspects.h"

#include <fmt/core.h>

#include <algorithm>

#include "diagnosis/names.h"

namespace limbo {
namespace {

using Workload = SuspectFinder::Workload;

// A sign's weight. One of the strong ones, or rights that name the kind, makes a suspect.
constexpr int kStrongSign = 5;
constexpr int kLeastScore = 3;

Workload describeWorkload(const ObjectPtr& object, const Catalogue& catalogue) {
  const Program& program = programOf(*object);
  Workload workload{object, {object->ns, program.account}, {object->name}};
  for (const char* label : {"app.kubernetes.io/name", "app"}) {
    if (object->labels.has(label)) workload.names.emplace_back(object->labels[label]);
  }
  for (const Symbol& image : program.images) workload.names.emplace_back(imageName(image));
  for (const Symbol& executable : program.executables) workload.names.push_back(executable.str());
  workload.names.push_back(object->ns.str() + "/" + object->name);
  workload.description = lower(join(workload.names, " "));

  const auto anyName = [&](const Strings& globs) {
    return std::ranges::any_of(workload.names, [&](auto& name) { return matchesAny(globs, name); });
  };
  const auto anyImage = [&](const Strings& globs) {
    return std::ranges::any_of(program.images,
                               [&](auto& image) { return matchesAny(globs, image); });
  };
  for (const Operator& known : catalogue.operators()) {
    if (anyName(known.workloads) && !anyName(known.except) && !anyImage(known.except))
      workload.knownAs.push_back(&known);
  }
  return workload;
}

// A holder is a Pod's name with a suffix, and a Pod's name is its workload's with one.
ObjectPtr holderOf(const Object& lease, const std::vector<Workload>& workloads) {
  const std::string& holder = lease.as<LeaseFacts>()->holder;
  ObjectPtr best;
  const auto rank = [&](const Object& each) {
    return std::pair(each.name.size(), each.ns == lease.ns);
  };
  for (const Workload& workload : workloads) {
    const std::string_view name = std::string_view(workload.object->name).substr(0, 57);
    const bool holds =
        holder.starts_with(name) &&
        (holder.size() == name.size() || name.size() == 57 || !isAlnum(holder[name.size()]));
    if (holds && (!best || rank(*workload.object) > rank(*best))) best = workload.object;
  }
  return best;
}

// Weighs every workload against one query.
class Search {
 public:
  Search(const ControllerQuery& query, const Catalogue& catalogue, const Rights& rights)
      : query_(query),
        kind_(*query.kind),
        rights_(rights),
        ofTheKind_(kind_.custom && !isForeignFinalizer(query.finalizer, kind_)) {
    words_ = tellingWords(query.finalizer.str() +
                          (ofTheKind_ ? "/" + kind_.group + "/" + kind_.kind : ""));
    for (const Symbol& manager : {query.manager, ofTheKind_ ? query.statusManager : Symbol()}) {
      // A GitOps tool that applied a manifest with a finalizer in it does not own that finalizer.
      const bool applier = std::ranges::any_of(catalogue.operators(), [&](const Operator& other) {
        return matchesAny(other.managers, manager);
      });
      const bool ours = query.known != nullptr && matchesAny(query.known->managers, manager);
      if (isDistinctiveManager(manager) && (ours || !applier)) managers_.push_back(manager.str());
      // The status may be another controller's, so it speaks only when the finalizer's manager does
      // not.
      if (!managers_.empty()) break;
    }
    if (ofTheKind_) domains_.push_back(kind_.group);
    if (const auto domain = finalizerDomain(query.finalizer); !domain.empty())
      domains_.emplace_back(domain);
  }

  Suspects run(const std::vector<Workload>& workloads, const std::vector<SuspectLease>& leases) {
    result_.distinctiveManager = !managers_.empty();
    result_.outOfSight =
        (query_.known != nullptr && query_.known->runs == Operator::Runs::OutOfSight) ||
        std::ranges::any_of(managers_, isOutOfSightManager);
    for (const SuspectLease& lease : leases) consider(lease);
    if (!result_.outOfSight) {
      for (const Workload& workload : workloads) weigh(workload, leases);
      findOutsiders(workloads);
    }
    // A Lease that another workload holds is that one's, whatever it is called.
    std::erase_if(result_.leases, [&](const SuspectLease& lease) {
      return lease.holder && !result_.outOfSight &&
             std::ranges::count(result_.workloads, lease.holder, &Suspect::workload) == 0;
    });
    std::ranges::stable_sort(result_.workloads, std::greater(), &Suspect::score);
    std::ranges::stable_sort(result_.leases, std::greater(), &SuspectLease::close);
    return std::move(result_);
  }

 private:
  bool hinted() const { return query_.known != nullptr && !query_.known->workloads.empty(); }

  void consider(SuspectLease lease) {
    const std::string& name = lease.lease->name;
    if (query_.known != nullptr && !query_.known->leases.empty()) {
      lease.close = matchesAny(query_.known->leases, name) &&
                    !(result_.outOfSight && query_.known->runs != Operator::Runs::OutOfSight);
      if (lease.close) result_.leases.push_back(lease);
      return;
    }
    const std::string text = name + " " + lease.lease->as<LeaseFacts>()->holder;
    const auto suffix = after(name, ".");
    const bool vendor = contains(suffix, ".") && std::ranges::any_of(domains_, [&](auto& domain) {
                          return isWithinDomain(domain, suffix);
                        });
    lease.close =
        std::ranges::any_of(managers_, [&](auto& manager) { return contains(name, manager); }) ||
        std::ranges::any_of(domains_,
                            [&](auto& domain) {
                              return name == domain || (isWithinDomain(name, domain) &&
                                                        std::ranges::count(domain, '.') >= 2);
                            }) ||
        (ofTheKind_ && hasWord(text, lower(kind_.kind)) &&
         containsAny(text, {"operator", "controller", "leader", "lock"})) ||
        (vendor && std::ranges::any_of(words_, [&](auto& word) {
           return hasWord(text, word) && !hasWord(suffix, word);
         }));
    if (lease.close || vendor) result_.leases.push_back(lease);
  }

  void weigh(const Workload& workload, const std::vector<SuspectLease>& allLeases) {
    Suspect suspect{workload.object, rights_.access(workload.account, kind_)};
    const Reach reach = suspect.access.reach;
    const bool catalogued = std::ranges::count(workload.knownAs, query_.known) != 0;
    const auto manager = std::ranges::find_if(
        managers_, [&](auto& each) { return isNamedLike(workload.names, each); });
    const bool byName = catalogued || manager != managers_.end();
    const auto shared = std::ranges::count_if(
        words_, [&](auto& word) { return hasWord(workload.description, word); });
    if (reach == Reach::None && !byName && shared == 0) return;

    const Strings groups = rights_.customGroups(workload.account);
    const bool sameVendor = std::ranges::any_of(groups, [&](auto& group) {
      return std::ranges::any_of(domains_, [&](auto& domain) {
        return isWithinDomain(group, domain) || isWithinDomain(domain, group);
      });
    });
    const bool pointed = kind_.custom
                             ? reach >= Reach::Group
                             : reach == Reach::Subresource || (reach != Reach::None && sameVendor);
    // Its role names other operators' kinds and not this one, or it is known to be another
    // controller.
    if (reach == Reach::None && !groups.empty() && (kind_.custom || !byName)) return;
    if (!workload.knownAs.empty() && !byName && (hinted() || !pointed)) return;

    const auto sign = [&](int weight, std::string text) {
      suspect.score += weight;
      suspect.signs.push_back(std::move(text));
    };
    if (catalogued) sign(kStrongSign, "its name or image is that of " + query_.known->name);
    if (manager != managers_.end())
      sign(kStrongSign, fmt::format("it is named like the field manager \"{}\"", *manager));
    if (reach != Reach::None) {
      const int weight = !pointed                      ? 0
                         : reach == Reach::Subresource ? 5
                         : reach == Reach::Kind        ? 4
                                                       : 3;
      sign(weight, fmt::format("its service account may update {}",
                               reach == Reach::Everything ? "anything" : kind_.name()));
    }
    suspect.named = byName;

    const auto leads = std::ranges::find(allLeases, workload.object, &SuspectLease::holder);
    const bool soundsLikeController =
        containsAny(workload.description, {"operator", "controller", "manager"});
    if (byName) {
      suspect.score += static_cast<int>(std::min<ptrdiff_t>(shared, 2));
    } else if (shared > 0 && (reach != Reach::None || soundsLikeController)) {
      sign(static_cast<int>(std::min<ptrdiff_t>(shared, 2)) + (pointed || hinted() ? 0 : 2),
           "its name resembles the finalizer or the kind");
      if (reach == Reach::None) suspect.score = std::min(suspect.score, kLeastScore);
    }
    if (const auto held = std::ranges::find(result_.leases, workload.object, &SuspectLease::holder);
        held != result_.leases.end() && (held->close || reach != Reach::None)) {
      sign(held->close ? kStrongSign : 2, "it leads " + held->lease->ref());
      suspect.named |= held->close;
    } else if (leads != allLeases.end() && suspect.score >= kLeastScore) {
      ++suspect.score;
    }

    const bool leadsSomething = leads != allLeases.end();
    suspect.convincing =
        suspect.named || (shared > 0 && pointed) ||
        (ofTheKind_ && reach == Reach::Subresource && (leadsSomething || soundsLikeController));
    if (suspect.score < kLeastScore) {
      // A Lease under another vendor's domain shows that it is somebody else's controller.
      const bool anothers =
          leadsSomething && contains(after(leads->lease->name, "."), ".") &&
          std::ranges::count(result_.leases, workload.object, &SuspectLease::holder) == 0;
      const bool couldBe = (leadsSomething || soundsLikeController) && !anothers &&
                           (groups.empty() || !kind_.custom);
      if (reach != Reach::None && couldBe) result_.generalists.push_back(workload.object);
      return;
    }
    // These often share the controller's account and name.
    if (Words(workload.object->name)
            .has({"webhook*", "dashboard", "ui", "console", "exporter", "metrics", "apiserver",
                  "backup", "docs"}))
      suspect.score -= 2;
    result_.workloads.push_back(std::move(suspect));
  }

  void findOutsiders(const std::vector<Workload>& workloads) {
    if (kind_.custom) result_.users = rights_.usersFor(kind_);
    for (const NamespacedName& account : rights_.accountsFor(kind_)) {
      if (account.name == "*" || std::ranges::count(workloads, account, &Workload::account) != 0)
        continue;
      const bool resembles =
          std::ranges::any_of(words_, [&](auto& word) { return hasWord(account.str(), word); });
      const bool ours =
          hinted()
              ? matchesAny(query_.known->workloads, account.name)
              : resembles || (ofTheKind_ &&
                              containsAny(account.str(), {"operator", "controller", "manager"}));
      if (ours) result_.idleAccounts.push_back(account);
    }
  }

  const ControllerQuery& query_;
  const Kind& kind_;
  const Rights& rights_;
  bool ofTheKind_;  // as against a bystander that puts its finalizer on the kinds of others
  Strings words_, managers_, domains_;
  Suspects result_;
};

}  // namespace

const Program& programOf(const Object& workload) {
  const auto* pod = workload.as<PodFacts>();
  return pod != nullptr ? pod->program : workload.as<WorkloadFacts>()->program;
}

void SuspectFinder::survey(const View& view) {
  revision_ = view.store().controllersRevision();
  rights_.emplace(view);
  found_.clear();
  workloads_.clear();
  leases_.clear();
  const Catalogue& catalogue = view.store().catalogue();
  for (const ObjectPtr& workload : view.list(Type::Workload))
    workloads_.push_back(describeWorkload(workload, catalogue));
  // Where workloads are not in view, their Pods stand in for them.
  const bool podsOnly = workloads_.empty() && view.absence(view.store().table("apps", "Deployment"),
                                                           "") != Lookup::Presence::Absent;
  const size_t managed = workloads_.size();
  for (const ObjectPtr& pod : view.list("", "Pod")) {
    if ((!podsOnly && !isStandalonePod(*pod)) || pod->as<PodFacts>()->finished) continue;
    const auto selects = [&](const Workload& each) {
      return each.object->ns == pod->ns &&
             each.object->as<WorkloadFacts>()->selector.matches(pod->labels);
    };
    if (std::none_of(workloads_.begin(), workloads_.begin() + static_cast<ptrdiff_t>(managed),
                     selects))
      workloads_.push_back(describeWorkload(pod, catalogue));
  }
  for (const ObjectPtr& lease : view.list("coordination.k8s.io", "Lease")) {
    if (lease->ns != "kube-node-lease") leases_.push_back({lease, holderOf(*lease, workloads_)});
  }
}

const Suspects& SuspectFinder::find(const ControllerQuery& query, const View& view) {
  if (revision_ != view.store().controllersRevision()) survey(view.actual());
  const auto [entry, isNew] = found_.try_emplace(
      {query.kind->qualified, query.finalizer, query.manager, query.statusManager});
  if (isNew)
    entry->second = Search(query, view.store().catalogue(), *rights_).run(workloads_, leases_);
  return entry->second;
}

}  // namespace limbo
