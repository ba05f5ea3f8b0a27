#pragma once

#include <atomic>
#include <string>

#include "support/api.h"

namespace e2e {

struct WorkloadSize {
  int objects = 0;
  int kinds = 0;
  int emptyKinds = 0;  // further CRDs, with no objects
  int namespaces = 100;
};

// Custom resources shaped like Flux's HelmRelease, 4.2 KB each as served. Of every hundred in a
// kind, one is terminating behind a finalizer and one is failing. `api` must outlive it. Not
// thread-safe.
class Workload {
 public:
  // Returns once it is all in the cluster.
  Workload(Api& api, WorkloadSize size);

  int troubled() const { return size_.objects / 50; }
  Strings groups() const;
  // One path for each kind that has objects.
  Strings listPaths() const;

  // Status writes that change nothing that is exported, as most reconciles do.
  void update(int count);
  // Gives a failing object in each of the first `kinds` kinds a new reason, which it returns.
  std::string markFailures(int kinds);
  // Adds an object to each empty kind, failing for a new reason, which it returns.
  std::string fillEmptyKinds();
  // Makes the server fill its cache of each kind, which it does on first use.
  void warmServerCaches() const;

 private:
  std::string collectionOf(int object) const;
  std::string pathOf(int object) const;
  void defineKinds() const;
  void createObject(int object) const;
  void send(const std::string& method, const std::string& path, const std::string& body) const;

  Api& api_;
  const WorkloadSize size_;
  std::atomic<int> updates_ = 0;
};

}  // namespace e2e
