#include <algorithm>

#include "diagnosis/causes.h"
#include "diagnosis/kubectl.h"

namespace limbo::causes {
namespace {

struct Dependency {
  std::string kind, ns, name;
  std::string field;  // empty when only a message names it
  bool namespaceGoing = false;
  bool lacksOnlyRights = false;
  bool actsAsIt = false;   // its controller is known to work with this account's rights
  bool goesAlong = false;  // with a supposed delete
};

void adviseOnDependency(const Object& object, const Dependency& dependency, Explanation& out) {
  const std::string ref = formatRef(dependency.kind, dependency.ns, dependency.name);
  const bool account = dependency.kind == "ServiceAccount";
  if (dependency.goesAlong)
    return out.destructiveStep(
        fmt::format("Delete it first, while {} exists, and wait until it is gone.", ref),
        kubectl::on(object, "delete"));
  if (!dependency.namespaceGoing && !dependency.lacksOnlyRights) {
    out.step(
        fmt::format("Make {} again, as it was.{}", ref,
                    object.terminating() ? " It can be deleted once the cleanup has run." : ""),
        account ? fmt::format("kubectl create serviceaccount {} -n {}", shellQuote(dependency.name),
                              shellQuote(dependency.ns))
                : "");
  }
  if (account && !dependency.actsAsIt &&
      (!dependency.namespaceGoing || dependency.lacksOnlyRights)) {
    out.step("Give it back the rights that it had.");
  } else if (account && (!dependency.namespaceGoing || dependency.lacksOnlyRights)) {
    // Nothing can be created in a terminating namespace, so there the binding is cluster-wide.
    const std::string binding =
        shellQuote(fmt::format("{}-{}-restored", dependency.ns, dependency.name));
    out.step(fmt::format("Give it back its rights. This grants the role admin{}: narrow it if you "
                         "can, and delete the binding when it has served.",
                         dependency.namespaceGoing ? " in every namespace" : ""),
             fmt::format("kubectl create {} {} --clusterrole=admin --serviceaccount={}{}",
                         dependency.namespaceGoing ? "clusterrolebinding" : "rolebinding", binding,
                         shellQuote(dependency.ns + ":" + dependency.name),
                         dependency.namespaceGoing ? "" : " -n " + shellQuote(dependency.ns)));
  } else if (dependency.namespaceGoing && account &&
             dependency.field == "spec.serviceAccountName") {
    out.step(
        "The account cannot be made again in a terminating namespace. Drop the reference, so that "
        "the controller cleans up with its own rights.",
        kubectl::mergePatch(object, R"({"spec":{"serviceAccountName":null}})"));
  } else if (dependency.namespaceGoing) {
    out.step(
        fmt::format("It cannot be made again in a terminating namespace. Point {} at one that "
                    "exists elsewhere, or clean up by hand.",
                    dependency.field.empty() ? "the object" : dependency.field));
  }
}

Verdict dependencyVerdict(const Case& c, Dependency dependency, std::vector<Evidence> evidence,
                          bool certain) {
  const Lookup ns =
      dependency.ns.empty() ? Lookup() : c.view.find("", "Namespace", "", dependency.ns);
  dependency.namespaceGoing = ns.present() && ns.object->terminating();
  return {.cause = Cause::DependencyMissing,
          .confidence = provenIf(certain),
          .root = {dependency.kind, dependency.ns, dependency.name},
          .explain =
              [object = c.object, deleting = c.view.deleting(*c.object), dependency,
               evidence = std::move(evidence)](Explanation& out) {
                out.say("{} needs {}{}, which {}.", object->ref(),
                        formatRef(dependency.kind, dependency.ns, dependency.name),
                        deleting ? " for its cleanup" : "",
                        dependency.lacksOnlyRights ? "has lost its rights"
                        : dependency.goesAlong     ? "would go with it"
                                                   : "is missing");
                out.add(evidence);
                adviseOnDependency(*object, dependency, out);
              },
          .allowsRemoval = true,
          .avoidable = dependency.goesAlong};
}

bool namesIt(const std::vector<Evidence>& messages, std::string_view name) {
  return std::ranges::any_of(messages,
                             [&](const Evidence& each) { return messageNames(each.quote, name); });
}

std::vector<Evidence> withFirst(Evidence first, std::vector<Evidence> rest) {
  rest.insert(rest.begin(), std::move(first));
  return rest;
}

// What the cluster's bindings say of an account that exists.
Outcome accountWithoutRights(const Case& c, const Reference& reference,
                             const std::vector<Evidence>& messages) {
  const auto bindings = [&](const View& view) {
    const auto naming = [&](std::string_view name) {
      return view.referrers("", "ServiceAccount", reference.ns, name, {Relation::Describes});
    };
    return naming(reference.name).size() + naming("*").size();
  };
  const bool known = reference.relation == Relation::Needs;
  const bool refused =
      namesIt(messages, reference.name) && anyQuoteHas(messages, {"forbidden", "cannot "});
  // An error of another sort, since the delete, shows that it still has what it needs.
  const bool unexplained = c.object->terminating() && !messages.empty() && c.complaints().empty();
  if (!refused && !(known && (unexplained || c.supposed()))) return {};
  const auto absence =
      c.view.absence(c.view.store().table("rbac.authorization.k8s.io", "ClusterRoleBinding"), "");
  if (absence == Lookup::Presence::Unknown || bindings(c.view) > 0) return {};
  const bool goesAlong = c.supposed() && bindings(c.view.actual()) > 0;
  const Evidence bare{fmt::format("{} names it, and no RoleBinding or ClusterRoleBinding {}",
                                  reference.field.str(), goesAlong ? "would" : "does")};
  return dependencyVerdict(c,
                           {.kind = "ServiceAccount",
                            .ns = reference.ns.str(),
                            .name = reference.name.str(),
                            .field = reference.field.str(),
                            .lacksOnlyRights = true,
                            .actsAsIt = known,
                            .goesAlong = goesAlong},
                           withFirst(bare, messages),
                           refused && absence == Lookup::Presence::Absent);
}

// Without a message that names it, a dangling reference counts only when it is known to matter.
bool matters(const Case& c, const Reference& reference, const Kind& kind,
             const std::vector<Evidence>& complaints) {
  if (!c.view.deleting(*c.object)) {
    // A Secret or ConfigMap that it names may be one that it has yet to write.
    return reference.relation != Relation::Mentions || kind.custom ||
           anyQuoteHas(complaints, {"not found", "missing", "does not exist"});
  }
  if (reference.relation == Relation::Needs) return !c.object->keepsResources;
  return c.known() == nullptr && complaints.empty() && reference.relation == Relation::Mentions &&
         (isOneOf(reference.kind, {"ServiceAccount", "Secret"}) ||
          (!c.supposed() && reference.kind != "ConfigMap"));
}

Outcome danglingReference(const Case& c, const std::vector<Evidence>& complaints,
                          const std::vector<Evidence>& messages) {
  Outcome outcome;
  for (const Reference& reference : c.object->references) {
    if (reference.relation != Relation::Needs && reference.relation != Relation::Mentions &&
        reference.relation != Relation::DependsOn)
      continue;
    const Lookup found = c.view.find(reference, *c.object);
    if (!isLost(found, c.view)) {
      if (found.present() && reference.kind == "ServiceAccount")
        outcome.add(accountWithoutRights(c, reference, messages));
      continue;
    }
    const bool named = namesIt(complaints, reference.name) &&
                       (reference.name != c.object->name || anyQuoteHas(complaints, {"not found"}));
    if (!named && !matters(c, reference, *found.kind, complaints)) continue;
    if (c.supposed() && reference.whenMissing == Reaction::Skips &&
        skipsRatherThanHangs(c) != false)
      continue;
    const std::string ns = found.kind->namespaced ? reference.ns.str() : "";
    const Evidence dangling{fmt::format("{} names {}, which {}", reference.field.str(),
                                        formatRef(reference.kind, ns, reference.name),
                                        found.object            ? "would be deleted too"
                                        : found.surelyMissing() ? "does not exist"
                                                                : "is not in the dump")};
    const bool catalogued = reference.relation != Relation::Mentions && c.object->terminating() &&
                            c.controller->state == Controller::State::Running;
    Verdict verdict = dependencyVerdict(c,
                                        {.kind = reference.kind.str(),
                                         .ns = ns,
                                         .name = reference.name.str(),
                                         .field = reference.field.str(),
                                         .actsAsIt = reference.relation == Relation::Needs,
                                         .goesAlong = found.object != nullptr},
                                        withFirst(dangling, messages),
                                        found.surelyMissing() && (named || catalogued));
    if (named) return verdict;
    if (outcome.empty()) outcome.add(std::move(verdict));
  }
  return outcome;
}

// Outside systems have buckets and databases too, so a custom kind counts only with its group.
const Table* tableCalled(std::string_view word, const View& view) {
  const std::string wanted = lower(word);
  for (const auto& [key, table] : view.store().tables()) {
    const Kind& kind = *table.kind;
    if (wanted == kind.name() || wanted == lower(kind.qualified) ||
        (word == kind.kind && !kind.custom))
      return &table;
  }
  return nullptr;
}

// The API server's own wording, which controllers pass on: `secrets "db" not found`.
Outcome reportedNotFound(const Case& c, const std::vector<Evidence>& complaints) {
  for (const Evidence& complaint : complaints) {
    const size_t end = complaint.quote.find(" not found");
    if (end == std::string::npos) continue;
    const auto words = split(std::string_view(complaint.quote).substr(0, end), " ");
    if (words.size() < 2 || !containsAny(words.back().substr(0, 2), {"\"", "'"})) continue;
    const auto path = split(words.back(), "\"'\\/");
    const auto type = words[words.size() - 2];
    const bool secret = isOneOf(lower(type), {"secret", "secrets"});
    const Table* table = tableCalled(type, c.view);
    if (path.empty() || path.size() > 2 || (table == nullptr && !secret)) continue;

    Dependency dependency{.kind = secret ? "Secret" : table->kind->kind,
                          .ns = c.object->ns.str(),
                          .name = std::string(path.back())};
    for (const Reference& reference : c.object->references) {
      if (reference.kind != dependency.kind || reference.name != dependency.name) continue;
      dependency.ns = reference.ns.str();
      dependency.field = reference.field.str();
    }
    if (path.size() == 2) dependency.ns = path.front();
    if (!secret && !table->kind->namespaced) dependency.ns.clear();
    const Lookup found = c.view.find(secret ? "" : table->kind->group, dependency.kind,
                                     dependency.ns, dependency.name);
    // What a remote controller misses lives in another cluster.
    if (found.present() || (c.object->actsRemotely && dependency.field.empty())) continue;
    return dependencyVerdict(c, dependency, {complaint},
                             found.surelyMissing() && !dependency.field.empty());
  }
  return {};
}

}  // namespace

bool isLost(const Lookup& dependency, const View& view) {
  if (!dependency.present()) return dependency.missing();
  return view.supposed(*dependency.object) && !dependency.object->waitsForUsers();
}

Outcome dependencyMissing(const Case& c) {
  // Kubernetes' own finalizers need nothing that the object names.
  if (c.known() != nullptr && c.known()->runs == Operator::Runs::OutOfSight) return {};
  const std::vector<Evidence>& complaints = c.complaints();
  Outcome outcome =
      danglingReference(c, complaints, complaints.empty() ? c.standingFailure() : complaints);
  return outcome.empty() ? reportedNotFound(c, complaints) : outcome;
}

}  // namespace limbo::causes
