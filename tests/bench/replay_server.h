#pragma once

#include <functional>
#include <string>

#include "faults/proxy/loopback_server.h"
#include "support/control_plane.h"

namespace e2e {

// Replays a real API server's replies over plain HTTP, with each custom resource of the workload
// repeated under new names and UIDs: a scale that etcd cannot be loaded to. Watches bring only one
// Namespace, five times a second, so that the cluster is never still. `plane` must outlive it.
// Thread-safe.
class ReplayServer {
 public:
  using Copies = std::function<int(const Json& object)>;

  ReplayServer(ControlPlane& plane, Copies copies);

  std::string kubeconfig() const;

 private:
  // An object's text, cut where a copy's number goes: in its name, and in its UID.
  struct Stamp {
    Strings parts;
    int copies = 0;
  };

  void serve(const Socket& client) const;
  void serveWatch(const Socket& client, const std::string& resource) const;
  Stamp stampOf(Json object) const;
  void sendMultiplied(const Socket& client, Json list) const;

  const ControlPlane& plane_;
  const std::string namespaceEvent_;
  const Copies copies_;
  LoopbackServer server_;
};

}  // namespace e2e
