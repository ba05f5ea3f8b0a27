#include "diagnosis/view.h"

#include <algorithm>

namespace limbo {
namespace {

using Presence = Lookup::Presence;

// So that replicas, and one run after another, name the same holder first.
Objects inOrder(Objects objects) {
  std::ranges::sort(objects, comesBefore);
  objects.erase(std::unique(objects.begin(), objects.end()), objects.end());
  return objects;
}

size_t sharedSuffix(std::string_view a, std::string_view b) {
  return std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
}

}  // namespace

bool View::gone(const Object& object) const {
  if (!supposed(object) || !object.finalizers.empty()) return false;
  if (object.type() == Type::Namespace || object.type() == Type::Definition) return false;
  // A Pod goes only when its node says so.
  const Reference* node = object.reference(Relation::RunsOn);
  if (node == nullptr || object.as<PodFacts>()->finished) return true;
  const Lookup found = actual().find(*node, object);
  return found.present() ? found.object->as<NodeFacts>()->ready != false : !found.surelyMissing();
}

bool View::current(const Table& table, std::string_view ns) const {
  if (store_.isDump()) return true;
  const FeedState* feed = table.feedFor(ns);
  return feed != nullptr && feed->sync == Sync::Current && store_.server().up;
}

Presence View::absence(const Table* table, std::string_view ns) const {
  if (table == nullptr) return Presence::Unknown;
  if (!table->kind->namespaced) ns = {};
  // The object that was sought may be one that could not be decoded.
  if (store_.isDump())
    return table->in(ns).empty() || table->rejected > 0 ? Presence::Unknown : Presence::NotInDump;
  return current(*table, ns) && table->feedFor(ns)->skipped.empty() ? Presence::Absent
                                                                    : Presence::Unknown;
}

bool View::seesEveryKind() const {
  return !store_.isDump() && std::ranges::all_of(store_.tables(), [&](const auto& entry) {
    return entry.second.kind->type == Type::Secret || entry.first.first == "events.k8s.io" ||
           current(entry.second, "");
  });
}

Time View::asOf(const Table& table) const {
  return std::min(now_, store_.isDump() ? store_.dumpedAt() : table.lastHeard);
}

Lookup View::findIn(const Table* table, std::string_view ns, std::string_view name) const {
  if (table == nullptr) return {};
  const ObjectPtr& object = table->find(ns, name);
  if (!object) return {absence(table, ns), nullptr, table->kind};
  return {gone(*object) ? Presence::Absent : Presence::Present, object, table->kind};
}

Lookup View::find(std::string_view group, std::string_view kind, std::string_view ns,
                  std::string_view name) const {
  return findIn(store_.table(group, kind), ns, name);
}

// A reference without a group means the kind of that name whose group is most like the referrer's.
const Table* View::tableFor(const Reference& reference, const Object& from) const {
  if (!reference.groupIsGuess) return store_.table(reference.group, reference.kind);
  const Table* best = nullptr;
  size_t bestScore = 0;
  for (const Table* table : store_.tablesNamed(reference.kind)) {
    const Kind& kind = *table->kind;
    const size_t shared = sharedSuffix("." + kind.group, "." + from.kind->group);
    // Sharing only ".io" makes no relatives.
    const bool related = std::ranges::count(std::string_view(from.kind->group)
                                                .substr(from.kind->group.size() -
                                                        std::min(shared, from.kind->group.size())),
                                            '.') >= 2 ||
                         kind.group == from.kind->group;
    const size_t score = related                                                     ? 2 + shared
                         : !kind.custom || table->find(reference.ns, reference.name) ? 1
                                                                                     : 0;
    if (score > bestScore) std::tie(best, bestScore) = std::pair(table, score);
  }
  return best;
}

Lookup View::find(const Reference& reference, const Object& from) const {
  const Table* table = tableFor(reference, from);
  if (table != nullptr && table->kind->namespaced && reference.ns.empty())
    return {.kind = table->kind};
  return findIn(table, reference.ns, reference.name);
}

Lookup View::find(const Owner& owner, const Object& from) const {
  Lookup found = find(owner.group, owner.kind, from.ns, owner.name);
  if (found.object && found.object->uid != owner.uid && !owner.uid.empty() &&
      !found.object->uid.empty()) {
    return {store_.isDump() ? Presence::NotInDump : Presence::Absent, nullptr, found.kind};
  }
  return found;
}

Lookup View::namespaceOf(const Object& object) const {
  // No delete makes a Namespace go at once, so a supposed one needs no thought here.
  if (const Slot* slot = store_.findNamespace(object.ns))
    return {Presence::Present, slot->object, slot->object->kind};
  return find("", "Namespace", "", object.ns);
}

Lookup View::definitionOf(const Kind& kind) const {
  return find("apiextensions.k8s.io", "CustomResourceDefinition", "", kind.name());
}

void View::append(const Table& table, std::string_view ns, Objects& out) const {
  for (const Slot& slot : table.in(ns)) {
    if (!gone(*slot.object)) out.push_back(slot.object);
  }
}

Objects View::list(std::string_view group, std::string_view kind, std::string_view ns) const {
  Objects found;
  if (const Table* table = store_.table(group, kind)) append(*table, ns, found);
  return found;
}

Objects View::list(Type type, std::string_view ns) const {
  Objects found;
  for (const BuiltInKind& each : kindsOf(type)) {
    if (const Table* table = store_.table(each.group, each.kind)) append(*table, ns, found);
  }
  return found;
}

Objects View::contents(std::string_view ns) const {
  Objects found;
  for (const auto& [key, table] : store_.tables()) {
    const bool derived =
        table.kind->type == Type::Event || isOneOf(key.first, {"events.k8s.io", "metrics.k8s.io"});
    if (!derived && !table.slots.empty()) append(table, ns, found);
  }
  return found;
}

Objects View::dependents(const Object& owner) const {
  Objects found = store_.ownedBy(owner.uid);
  std::erase_if(found, [&](const ObjectPtr& each) {
    return gone(*each) || (!owner.ns.empty() && each->ns != owner.ns) ||
           std::ranges::count(each->owners, owner.uid, &Owner::uid) == 0;
  });
  return inOrder(std::move(found));
}

Objects View::referrers(const Object& target, std::initializer_list<Relation> relations) const {
  return referrers(target.kind->group, target.kind->kind, target.ns, target.name, relations);
}

Objects View::referrers(std::string_view group, std::string_view kind, std::string_view ns,
                        std::string_view name, std::initializer_list<Relation> relations) const {
  Objects found = store_.mentioning(kind, ns, name);
  std::erase_if(found, [&](const ObjectPtr& each) {
    return gone(*each) || std::ranges::none_of(each->references, [&](const Reference& reference) {
             if (std::ranges::count(relations, reference.relation) == 0 || reference.name != name ||
                 reference.kind != kind)
               return false;
             if (!ns.empty() && reference.ns != ns) return false;
             const Table* table = reference.groupIsGuess ? tableFor(reference, *each) : nullptr;
             return (table == nullptr ? reference.group.str() : table->kind->group) == group;
           });
  });
  return inOrder(std::move(found));
}

Objects View::warnings(const Object& object, Time since) const {
  Objects found = store_.mentioning(object.kind->kind, object.ns, object.name);
  std::erase_if(found, [&](const ObjectPtr& each) {
    const auto* event = each->as<EventFacts>();
    if (event == nullptr || event->last < since || each->references.front().ns != object.ns)
      return true;
    return !event->about.empty() && !object.uid.empty() && event->about != object.uid;
  });
  found = inOrder(std::move(found));
  std::ranges::stable_sort(found, std::greater(),
                           [](const ObjectPtr& each) { return each->as<EventFacts>()->last; });
  return found;
}

}  // namespace limbo
