#include <algorithm>

#include "diagnosis/causes.h"
#include "diagnosis/kubectl.h"
#include "state/marks.h"

namespace limbo::causes {
namespace {

constexpr size_t kHoldersNamed = 5;

bool saysInUse(std::string_view text) {
  const Words words(text);
  return words.has({"in use", "used by", "still used", "referenced by", "still referenc*",
                    "has dependents", "dependents are"}) &&
         !words.startsWith({"not", "no"});
}

Objects usersOf(const Object& object, const View& view) {
  // Kubernetes protects storage only from its own kinds, whoever else may name it.
  const bool storage = object.type() == Type::Claim || object.type() == Type::Volume;
  Objects users = storage ? view.referrers(object, {Relation::Uses})
                          : view.referrers(object, {Relation::Needs, Relation::Mentions});
  std::erase_if(users, [&](const ObjectPtr& user) {
    // As for the claim protection controller, a Pod that was never scheduled holds nothing.
    if (user->type() == Type::Pod) return user->reference(Relation::RunsOn) == nullptr;
    return user.get() == &object || user->kind->kind.ends_with("ConfigUsage");
  });
  if (const Reference* claim =
          object.type() == Type::Volume ? object.reference(Relation::Describes) : nullptr) {
    const Lookup found = view.find(*claim, object);
    if (found.present() && found.object->references.empty()) users.push_back(found.object);
  }
  return users;
}

void adviseOnData(const ObjectPtr& volume, Explanation& out) {
  if (!volume || !volume->as<VolumeFacts>()->deletesData) return;
  out.step(
      "The delete cannot be undone, and the disk goes with it. If the data matters, have it "
      "retained first.",
      kubectl::mergePatch(*volume, R"({"spec":{"persistentVolumeReclaimPolicy":"Retain"}})"));
}

Verdict heldBy(const Case& c, Objects holders) {
  const Reference* bound =
      c.object->type() == Type::Claim ? c.object->reference(Relation::Uses) : nullptr;
  const ObjectPtr volume = bound != nullptr ? c.view.find(*bound, *c.object).object
                           : c.object->type() == Type::Volume ? c.object
                                                              : nullptr;
  const size_t count = holders.size();
  holders.resize(std::min(count, kHoldersNamed));
  const ObjectPtr first = holders.front();
  return {.cause = Cause::InUse,
          .confidence =
              provenIf(c.known() != nullptr && (!first->kind->custom || !first->owners.empty() ||
                                                first->reference(Relation::Needs) != nullptr)),
          .root = Root(*first),
          .trail = {first},
          .explain = [object = c.object, holders, count, volume](Explanation& out) {
            const Object& holder = *holders.front();
            out.say("{} is still in use by {}{}. Its finalizer is doing its job.", object->ref(),
                    holder.ref(), count > 1 ? fmt::format(" and {} more", count - 1) : "");
            for (const ObjectPtr& each : holders)
              out.note("{} holds it, and is not being deleted", each->ref());
            adviseOnData(volume, out);
            const Owner* owner = holder.controllingOwner();
            out.step(owner == nullptr
                         ? "Confirm that the delete was meant, and see what the holder is for."
                         : fmt::format("Confirm that the delete was meant. {} {} would replace the "
                                       "holder, so change or scale down that first.",
                                       owner->kind.str(), owner->name.str()),
                     kubectl::on(holder, "describe"));
            for (const ObjectPtr& each : holders) {
              out.destructiveStep(
                  fmt::format("Point {} elsewhere or, if it is no longer needed, delete it.",
                              each->ref()),
                  kubectl::on(*each, "delete", "--wait=false"));
            }
          }};
}

// Holders that are going too are waited for; the others are the cause.
Outcome waitOrBlame(const Case& c, Objects holders) {
  Outcome outcome;
  const auto staying = std::stable_partition(holders.begin(), holders.end(),
                                             [&](auto& each) { return c.view.deleting(*each); });
  if (staying != holders.end()) outcome.add(heldBy(c, {staying, holders.end()}));
  outcome.waitsFor.assign(holders.begin(), staying);
  return outcome;
}

Verdict budgetVerdict(const Case& c, const ObjectPtr& node, const ObjectPtr& pod,
                      const ObjectPtr& budget) {
  Objects trail{node, pod, budget};
  std::erase_if(trail, [&](const ObjectPtr& each) { return !each || each == c.object; });
  return {.cause = Cause::InUse,
          .confidence = Confidence::Likely,
          .root = Root(*trail.back()),
          .trail = trail,
          .explain = [node, pod, budget](Explanation& out) {
            out.say("{} cannot be drained: {} forbids evicting {}.", node->ref(),
                    budget ? budget->ref() : "an annotation", pod->ref());
            if (!budget) {
              out.note("{} has the annotation {}", pod->ref(), marks::kDoNotDisrupt);
              return out.step(
                  "Wait for the Pod to finish, or allow its eviction.",
                  kubectl::on(*pod, "annotate", fmt::format("{}-", marks::kDoNotDisrupt)));
            }
            out.note("{} selects {} and allows no disruption", budget->ref(), pod->ref());
            out.step("Give the budget room: repair or add replicas elsewhere, or relax it.",
                     kubectl::on(*budget, "describe"));
            out.destructiveStep(
                "If its service can be down meanwhile, delete the Pod, which bypasses the budget.",
                kubectl::on(*pod, "delete", "--wait=false"));
          }};
}

Outcome drainBlocked(const Case& c, const ObjectPtr& node) {
  Outcome outcome;
  for (const ObjectPtr& pod : c.view.referrers(*node, {Relation::RunsOn})) {
    const auto& facts = *pod->as<PodFacts>();
    if (facts.finished || !facts.evictable) continue;
    if (c.view.deleting(*pod)) {
      outcome.waitsFor.push_back(pod);
      continue;
    }
    if (pod->labels[marks::kDoNotDisrupt] == "true")
      outcome.add(budgetVerdict(c, node, pod, nullptr));
    for (const ObjectPtr& budget : c.view.list("policy", "PodDisruptionBudget", pod->ns)) {
      const auto& rules = *budget->as<BudgetFacts>();
      if (rules.blocks && rules.selector && rules.selector->matches(pod->labels))
        outcome.add(budgetVerdict(c, node, pod, budget));
    }
  }
  return outcome;
}

// A condition made for the purpose says so, though nothing in view refers to it. A mere message
// does not count: that is often an outside system's error.
Outcome heldByUnseen(const Case& c) {
  for (const Condition& condition : c.object->conditions()) {
    const bool byType = condition.status == "True" && saysInUse(condition.type);
    if (!byType && !saysInUse(condition.reason)) continue;
    return Verdict{
        .cause = Cause::InUse,
        .confidence = Confidence::Likely,
        .root = Root(*c.object),
        .explain = [object = c.object, condition](Explanation& out) {
          out.say("The controller of {} says that it is still in use.", object->ref());
          out.evidence.push_back(conditionEvidence(*object, condition));
          out.step(
              "Confirm that the delete was meant, then move or delete the users that it names.",
              kubectl::on(*object, "describe"));
        }};
  }
  return {};
}

bool seesItsUsers(const Object& object, const View& view) {
  const auto sees = [&](std::string_view kind) {
    return view.absence(view.store().table("", kind), object.ns) == Lookup::Presence::Absent;
  };
  return object.type() == Type::Claim    ? sees("Pod")
         : object.type() == Type::Volume ? sees("PersistentVolumeClaim")
                                         : view.seesEveryKind();
}

bool guardsUse(const Case& c) {
  if (c.known() != nullptr) return c.known()->waitsForUsers;
  return Words(c.finalizer->name).has({"in use", "inuse", "used by", "usage", "referenced"});
}

}  // namespace

bool mayHaveUsers(const Object& object, const View& view) {
  if (object.type() == Type::Node) {
    return std::ranges::any_of(view.referrers(object, {Relation::RunsOn}),
                               [](const ObjectPtr& pod) {
                                 return !pod->terminating() && !pod->as<PodFacts>()->finished &&
                                        pod->as<PodFacts>()->evictable;
                               });
  }

  if (object.type() == Type::Attachment) return false;
  if (object.waitsForUsers() && !seesItsUsers(object, view)) return true;
  return std::ranges::any_of(usersOf(object, view), [](const ObjectPtr& user) {
    return !user->terminating() || !user->kind->custom;
  });
}

Outcome contentsRemain(const Case& c) {
  Outcome outcome;
  if (const auto* defines = c.object->as<DefinitionFacts>())
    outcome.waitsFor = c.view.list(defines->group, defines->kind);
  if (c.object->type() == Type::Namespace) outcome.waitsFor = c.view.contents(c.object->name);
  std::erase_if(outcome.waitsFor, [&](const ObjectPtr& each) { return !c.view.deleting(*each); });
  return outcome;
}

Outcome inUse(const Case& c) {
  const Object& object = *c.object;
  if (c.finalizer->name == "foregroundDeletion") {
    Outcome outcome;
    Objects blocking;
    for (const ObjectPtr& dependent : c.view.dependents(object)) {
      if (!dependent->blocks(object)) continue;
      Outcome refused = dependent->terminating() ? Outcome() : deleteRefused({c.view, dependent});
      if (refused.empty()) blocking.push_back(dependent);
      for (Verdict& verdict : refused.verdicts) verdict.trail = {dependent};
      outcome.add(std::move(refused));
    }
    if (!blocking.empty() && !c.controller->stopped())
      outcome.add(waitOrBlame(c, std::move(blocking)));
    return outcome;
  }
  if (guardsUse(c)) {
    // Of a volume's users, an attachment holds only the attacher's finalizer, and a claim the
    // others.
    Objects users = usersOf(object, c.view);
    const bool attacher = c.finalizer->name.str().starts_with("external-attacher/");
    std::erase_if(users, [&](const ObjectPtr& user) {
      return (user->type() == Type::Attachment) != attacher;
    });
    return users.empty() ? Outcome() : waitOrBlame(c, std::move(users));
  }
  if (c.controller->stopped()) return {};
  if (object.type() == Type::Node) return drainBlocked(c, c.object);
  const Reference* drains = object.reference(Relation::Drains);
  const Lookup node = drains == nullptr ? Lookup() : c.view.find(*drains, object);
  return node.present() ? drainBlocked(c, node.object) : Outcome();
}

Outcome childrenRemain(const Case& c) {
  if (c.controller->stopped() && c.controller->certain) return {};
  Outcome outcome;
  outcome.waitsFor = c.view.dependents(*c.object);
  for (const Reference& reference : c.object->references) {
    if (reference.relation != Relation::Child && reference.relation != Relation::Inventory)
      continue;
    if (const Lookup child = c.view.find(reference, *c.object); child.present())
      outcome.waitsFor.push_back(child.object);
  }
  // A child that was stuck before the delete, for the same want of a controller, explains nothing.
  std::erase_if(outcome.waitsFor, [&](const ObjectPtr& child) {
    const bool sameController =
        c.controller->stopped() && child->finalizer(c.finalizer->name) != nullptr;
    return !child->terminating() || child == c.object || sameController ||
           (child->type() == Type::Namespace && child->name == c.object->ns.str());
  });
  return outcome;
}

Outcome saidToBeInUse(const Case& c) {
  std::vector<Evidence> said = c.complaints();
  for (const Condition& condition : c.object->conditions()) {
    if (condition.since >= c.object->deleted)
      said.push_back(conditionEvidence(*c.object, condition));
  }
  std::erase_if(said,
                [](const Evidence& each) { return !saysInUse(each.text + " " + each.quote); });
  const bool protects =
      c.known() == nullptr && Words(c.finalizer->name).has({"protect*"}) && c.complaints().empty();
  if (c.supposed() || (said.empty() && !protects)) return {};
  Objects users = usersOf(*c.object, c.view);
  if (users.empty()) return heldByUnseen(c);
  Outcome outcome = waitOrBlame(c, std::move(users));
  for (Verdict& verdict : outcome.verdicts) {
    verdict.confidence = Confidence::Likely;
    verdict.explain = [inner = std::move(verdict.explain), said](Explanation& out) {
      inner(out);
      if (!said.empty()) out.evidence.push_back(said.front());
    };
  }
  return outcome;
}

}  // namespace limbo::causes
