#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <unordered_map>

#include "kube/sink.h"
#include "state/history.h"
#include "state/table.h"

namespace limbo {

// Every followed object's record, with the indexes that keep diagnosis independent of the
// cluster's size. A live cluster fills it as a Sink, and a dump through addFromDump. Not
// thread-safe; the records that it hands out are. `catalogue` and `clock` must outlive it.
class Store final : public Sink {
 public:
  struct Options {
    DecoderOptions decoder;
    HistoryWindows history;
  };
  using Tables = std::map<KindKey, Table>;

  Store(const Catalogue& catalogue, const Clock& clock, const Options& options);

  void onServed(const Resource& resource) override;
  void onWithdrawn(const Resource& resource) override;
  void onSync(const Feed& feed, Sync sync, const std::string& reason) override;
  void onListBegin(const Feed& feed) override;
  void onListEnd(const Feed& feed) override;
  void onObject(const Feed& feed, Change change, const Json& body) override;
  void onRejected(const Feed& feed, const std::string& reason) override;
  void onServer(const ServerState& server) override;

  // Of two copies of an object, the later one stays.
  void addFromDump(const Resource& resource, const Json& body);
  void finishDump();
  void expireHistory() { history_.expire(now()); }

  bool isDump() const { return isDump_; }
  // By the server's clock.
  Time now() const { return clock_.now() + server_.skew; }
  // The latest moment that a dump records, which is near when it was saved.
  Time dumpedAt() const { return dumpedAt_; }
  const ServerState& server() const { return server_; }
  const Catalogue& catalogue() const { return catalogue_; }
  const History& history() const { return history_; }
  // Grows with every change, and with every change to who could be a controller.
  uint64_t revision() const { return revision_; }
  uint64_t controllersRevision() const { return controllersRevision_; }

  const Tables& tables() const { return tables_; }
  const Table* table(std::string_view group, std::string_view kind) const;
  const Table* table(const Kind& kind) const { return table(kind.group, kind.kind); }
  std::span<const Table* const> tablesNamed(std::string_view kind) const;
  // Null when absent. Quicker than its table, since every troubled object asks for its own.
  const Slot* findNamespace(const Symbol& name) const;
  // Candidates only, in no order: the caller checks group and namespace.
  Objects mentioning(std::string_view kind, std::string_view ns, std::string_view name) const;
  Objects ownedBy(const Uid& uid) const;

  struct NamespaceUse {
    size_t objects = 0;
    Time vanished;  // when its Namespace was seen to go
  };
  // The namespaces that hold objects other than Events.
  const std::map<Symbol, NamespaceUse>& namespacesInUse() const { return namespacesInUse_; }

 private:
  struct TextHash : std::hash<std::string_view> {
    using is_transparent = void;
  };

  Table& tableFor(const Resource& resource);
  const Slot& put(Table& table, ObjectPtr object);
  void remove(Table& table, const Slot& slot);
  void depart(Table& table, const Slot& slot, Departure departure);
  void removeUnlisted(Table& table, const std::string& ns, uint32_t list);
  void index(Table& table, const Slot& slot, bool add, bool withLinks);
  Objects linked(uint64_t key) const;
  uint64_t surroundings(const Object& object) const;

  const Catalogue& catalogue_;
  const Clock& clock_;
  Decoder decoder_;
  History history_;
  ServerState server_;
  Tables tables_;
  std::unordered_map<std::string, std::vector<const Table*>, TextHash, std::equal_to<>>
      tablesByKind_;
  std::unordered_map<Symbol, const Slot*, Symbol::Hash> namespaces_;
  std::set<std::pair<uint64_t, const Slot*>> links_;
  std::map<Symbol, NamespaceUse> namespacesInUse_;
  std::map<const Slot*, int64_t> dumpVersions_;
  uint64_t revision_ = 0, controllersRevision_ = 0;
  uint32_t lists_ = 0;
  Time dumpedAt_;
  bool isDump_ = false;
};

// Whether a Pod runs on its own, or under an owner that is no built-in workload.
bool isStandalonePod(const Object& object);

}  // namespace limbo
