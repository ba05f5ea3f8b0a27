#include "state/store.h"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "base/json.h"

namespace limbo {
namespace {

// Whether this change can alter which workload is taken for a controller.
bool affectsControllers(const Object* before, const Object& object, bool removed) {
  const bool cameOrWent = before == nullptr || removed;
  switch (object.type()) {
    case Type::Role:
    case Type::Binding:
      return true;
    case Type::Workload:
      return cameOrWent || before->specHash != object.specHash;
    case Type::Lease:
      return object.ns != "kube-node-lease" &&
             (cameOrWent || before->as<LeaseFacts>()->holder != object.as<LeaseFacts>()->holder);
    default:
      return cameOrWent && isStandalonePod(object);
  }
}

// Any other reference carries its referrer's namespace even when it names a cluster-wide object.
bool namespaceIsCertain(const Reference& reference) {
  return reference.relation == Relation::Describes || reference.relation == Relation::Uses ||
         isOneOf(reference.kind,
                 {"ServiceAccount", "Secret", "ConfigMap", "Service", "Deployment"});
}

Time latestMoment(const Object& object, const Json& body) {
  Time latest = std::max(lastTouched(body), object.type() == Type::Pod ? kNoTime : object.deleted);
  if (const auto* lease = object.as<LeaseFacts>()) latest = std::max(latest, lease->renewed);
  return latest;
}

}  // namespace

bool isStandalonePod(const Object& object) {
  if (object.type() != Type::Pod) return false;
  const Owner* owner = object.controllingOwner();
  return owner == nullptr || !isOneOf(owner->kind, {"ReplicaSet", "StatefulSet", "DaemonSet",
                                                    "Deployment", "Job", "Node"});
}

Store::Store(const Catalogue& catalogue, const Clock& clock, const Options& options)
    : catalogue_(catalogue),
      clock_(clock),
      decoder_(catalogue, options.decoder),
      history_(options.history, clock.now() - 1s) {}

Table& Store::tableFor(const Resource& resource) {
  const auto [entry, isNew] = tables_.try_emplace({resource.group, resource.kind});
  if (isNew) {
    entry->second.kind = std::make_shared<Kind>(resource, catalogue_);
    tablesByKind_[resource.kind].push_back(&entry->second);
  }
  return entry->second;
}

void Store::onServed(const Resource& resource) {
  tableFor(resource).kind = std::make_shared<Kind>(resource, catalogue_);
  ++revision_;
}

void Store::onWithdrawn(const Resource& resource) {
  Table& table = tableFor(resource);
  removeUnlisted(table, "", ++lists_);
  history_.forget(*table.kind);
  std::erase(tablesByKind_[resource.kind], &table);
  if (tablesNamed(resource.kind).empty()) tablesByKind_.erase(resource.kind);
  tables_.erase({resource.group, resource.kind});
  ++revision_;
}

void Store::onSync(const Feed& feed, Sync sync, const std::string& reason) {
  Table& table = tableFor(feed.resource);
  ++revision_;
  ++controllersRevision_;
  if (sync == Sync::Dropped) {
    table.feeds.erase(feed.ns);
    return;
  }
  FeedState& state = table.feeds[feed.ns];
  if (sync == Sync::Current || state.sync == Sync::Current)
    state.staleSince = sync == Sync::Current ? kNoTime : now();
  state.sync = sync;
  state.required = feed.required;
  state.reason = reason;
}

void Store::onListBegin(const Feed& feed) {
  FeedState& state = tableFor(feed.resource).feeds[feed.ns];
  state.list = ++lists_;
  state.skipped.clear();
}

void Store::onListEnd(const Feed& feed) {
  Table& table = tableFor(feed.resource);
  table.lastHeard = now();
  removeUnlisted(table, feed.ns, table.feeds[feed.ns].list);
}

// A relist updates records in place and sweeps up afterwards, so nothing blinks or is held twice.
void Store::removeUnlisted(Table& table, const std::string& ns, uint32_t list) {
  const auto range = table.in(ns);
  for (auto slot = range.begin(); slot != range.end();) {
    const Slot& current = *slot++;
    if (current.seenInList != list)
      depart(table, current, {.last = current.object, .witnessed = false});
  }
}

void Store::onObject(const Feed& feed, Change change, const Json& body) {
  Table& table = tableFor(feed.resource);
  table.lastHeard = now();
  const Json metadata = body["metadata"];
  const Table::Key received{metadata["namespace"].text(), metadata["name"].text()};
  auto slot = table.slots.find(received);
  const bool known = slot != table.slots.end() && slot->object->uid == Uid(metadata["uid"].text());
  const ObjectPtr previous = known ? slot->object : nullptr;
  const bool wantDetail =
      change == Change::Deleted && (table.kind->custom || table.kind->type == Type::Namespace);
  const ObjectPtr object =
      decoder_.decode(table.kind, body, {previous.get(), table.lastHeard, wantDetail});
  if (object->name.empty()) return onRejected(feed, "an object has no name");

  // The name as it is kept can differ from the one received.
  if (const Table::Key kept{object->ns, object->name}; kept != received)
    slot = table.slots.find(kept);
  const bool present = slot != table.slots.end();
  if (change == Change::Deleted) {
    const auto version = static_cast<uint64_t>(metadata["resourceVersion"].integer().value_or(0));
    if (present && slot->object->uid == object->uid)
      depart(table, *slot, {.last = object, .version = version});
    return;
  }
  if (present && slot->object->uid != object->uid)
    depart(table, *slot, {.last = slot->object, .witnessed = false});
  put(table, object).seenInList = table.feeds[feed.ns].list;
  if (change != Change::Written) return;
  if (!previous) {
    std::string_view creator;
    for (const Json entry : metadata["managedFields"].items()) creator = entry["manager"].text();
    history_.onArrival(object, creator, surroundings(*object), now());
  } else if (previous->specHash != object->specHash) {
    history_.onSpecChange(*previous, object, readSpecWriters(body), now());
  }
}

void Store::onRejected(const Feed& feed, const std::string& reason) {
  Table& table = tableFor(feed.resource);
  table.feeds[feed.ns].skipped = reason;
  if (table.rejected++ == 0)
    spdlog::warn("skipped an object of {}: {}", feed.resource.name(), reason);
  ++revision_;
}

void Store::onServer(const ServerState& server) {
  server_ = server;
  ++revision_;
}

void Store::addFromDump(const Resource& resource, const Json& body) {
  isDump_ = true;
  Table& table = tableFor(resource);
  table.kind->guessed = true;
  table.kind->namespaced |= resource.namespaced;
  const ObjectPtr object = decoder_.decode(table.kind, body, {});
  dumpedAt_ = std::max(dumpedAt_, latestMoment(*object, body));
  const int64_t version = body["metadata"]["resourceVersion"].integer().value_or(0);
  const auto earlier = table.slots.find(Table::Key{object->ns, object->name});
  if (earlier == table.slots.end() || version >= dumpVersions_[&*earlier])
    dumpVersions_[&put(table, object)] = version;
}

void Store::finishDump() {
  isDump_ = server_.up = server_.ready = true;
  dumpVersions_.clear();
  const Table* definitions = table("apiextensions.k8s.io", "CustomResourceDefinition");
  if (definitions == nullptr) return;
  for (const Slot& slot : definitions->slots) {
    const auto& facts = *slot.object->as<DefinitionFacts>();
    const auto defined = tables_.find({facts.group.str(), facts.kind.str()});
    if (defined == tables_.end() || facts.plural.empty()) continue;
    Kind& kind = *defined->second.kind;
    kind.plural = facts.plural.str();
    kind.aliases = facts.shortNames;
    kind.hasStatus = facts.hasStatus;
  }
}

const Slot& Store::put(Table& table, ObjectPtr object) {
  ++revision_;
  const auto [slot, isNew] = table.slots.insert({object});
  const Object* before = isNew ? nullptr : slot->object.get();
  if (affectsControllers(before, *object, false)) ++controllersRevision_;
  const bool relink =
      isNew || before->owners != object->owners || before->references != object->references;
  if (!isNew) {
    index(table, *slot, false, relink);
    slot->object = std::move(object);
  } else if (!object->ns.empty() && object->type() != Type::Event) {
    ++namespacesInUse_[object->ns].objects;
  }
  index(table, *slot, true, relink);
  return *slot;
}

void Store::depart(Table& table, const Slot& slot, Departure departure) {
  const Object& last = *departure.last;
  departure.gone = now();
  // A Pod's deletionTimestamp lies a grace period after the request, and the kubelet's final
  // delete moves it; the record from before that knows when it began.
  const Object& marked = slot.object->terminating() ? *slot.object : last;
  departure.began = marked.terminating()
                        ? std::min(marked.deleted - marked.detail->grace, departure.gone)
                        : departure.gone;
  if (last.type() == Type::Namespace) {
    if (const auto use = namespacesInUse_.find(Symbol(last.name)); use != namespacesInUse_.end())
      use->second.vanished = departure.gone;
  }
  const uint64_t around = surroundings(last);
  remove(table, slot);
  history_.onDeparture(std::move(departure), around);
}

void Store::remove(Table& table, const Slot& slot) {
  const ObjectPtr object = slot.object;
  ++revision_;
  if (affectsControllers(object.get(), *object, true)) ++controllersRevision_;
  index(table, slot, false, true);
  if (!object->ns.empty() && object->type() != Type::Event &&
      --namespacesInUse_[object->ns].objects == 0) {
    namespacesInUse_.erase(object->ns);
  }
  table.slots.erase(table.slots.find(slot));
}

void Store::index(Table& table, const Slot& slot, bool add, bool withLinks) {
  const Object& object = *slot.object;
  if (add && object.troubled()) table.troubled.insert(&slot);
  if (!add && object.detail) table.troubled.erase(&slot);
  if (object.paused()) table.paused = add ? table.paused + 1 : table.paused - 1;
  for (const Finalizer& finalizer : object.finalizers) {
    const auto entry =
        table.carriers
            .try_emplace({finalizer.name, finalizer.manager, object.statusManager, finalizer.known})
            .first;
    if (add) {
      ++entry->second;
    } else if (--entry->second == 0) {
      table.carriers.erase(entry);
    }
  }
  if (!withLinks) return;
  if (object.type() == Type::Namespace && object.ns.empty()) {
    const Symbol name(object.name);
    add ? void(namespaces_[name] = &slot) : void(namespaces_.erase(name));
  }
  const auto link = [&](uint64_t key) {
    add ? void(links_.emplace(key, &slot)) : void(links_.erase({key, &slot}));
  };
  for (const Owner& owner : object.owners) link(owner.uid.hash());
  for (const Reference& reference : object.references)
    link(nameKey(reference.kind, namespaceIsCertain(reference) ? reference.ns : Symbol(),
                 reference.name));
}

uint64_t Store::surroundings(const Object& object) const {
  const Table* namespaces = table("", "Namespace");
  const Object* ns = namespaces == nullptr ? nullptr : namespaces->find("", object.ns).get();
  const Owner* owner = object.controllingOwner();
  // What goes with its namespace, or arrives before it is seen, is given a key of its own.
  const bool adrift = namespaces != nullptr && !namespaces->slots.empty() && !object.ns.empty() &&
                      (ns == nullptr || ns->terminating());
  return (adrift          ? object.uid.hash()
          : ns == nullptr ? 0
                          : ns->uid.hash()) *
             31 +
         (owner == nullptr ? 0 : owner->uid.hash());
}

const Table* Store::table(std::string_view group, std::string_view kind) const {
  for (const Table* each : tablesNamed(kind)) {
    if (each->kind->group == group) return each;
  }
  return nullptr;
}

std::span<const Table* const> Store::tablesNamed(std::string_view kind) const {
  const auto found = tablesByKind_.find(kind);
  if (found == tablesByKind_.end()) return {};
  return found->second;
}

const Slot* Store::findNamespace(const Symbol& name) const {
  const auto found = namespaces_.find(name);
  return found == namespaces_.end() ? nullptr : found->second;
}

Objects Store::linked(uint64_t key) const {
  Objects found;
  for (auto link = links_.lower_bound({key, nullptr}); link != links_.end() && link->first == key;
       ++link) {
    found.push_back(link->second->object);
  }
  return found;
}

Objects Store::mentioning(std::string_view kind, std::string_view ns, std::string_view name) const {
  Objects found = linked(nameKey(kind, "", name));
  if (!ns.empty()) std::ranges::move(linked(nameKey(kind, ns, name)), std::back_inserter(found));
  return found;
}

Objects Store::ownedBy(const Uid& uid) const {
  return uid.empty() ? Objects() : linked(uid.hash());
}

}  // namespace limbo
