#pragma once

#include <memory>
#include <string>
#include <vector>

#include "support/api.h"
#include "support/files.h"
#include "support/process.h"

namespace e2e {

struct ControlPlaneOptions {
  Strings apiServerFlags;  // appended, so they override the harness's
  StringMap apiServerEnv;
  Strings etcdFlags;
  // Namespace deletion, garbage collection, volume protection and role aggregation.
  bool controllerManager = true;
  // Logs every request made by neither the test itself nor the control plane.
  bool audit = false;
};

// Owns a real etcd, kube-apiserver and kube-controller-manager on loopback. There is no kubelet and
// no scheduler. Starting and stopping are not thread-safe; api() is.
class ControlPlane {
 public:
  // Returns once it is ready. Skips the running test when a binary is missing.
  explicit ControlPlane(ControlPlaneOptions options = {});

  // The one that this executable's tests share, started on first use. What harms other tests (a
  // dead APIService, a restart) belongs on a private one.
  static ControlPlane& shared();

  Api& api() { return *api_; }  // as an administrator
  int port() const { return port_; }
  std::string url() const { return "https://127.0.0.1:" + std::to_string(port_); }
  std::string caFile() const { return directory_.file("certs/apiserver.crt"); }
  std::string etcdDataDirectory() const { return directory_.file("etcd"); }

  // For the program under test: all rights, as the user "admin".
  std::string token() const;
  std::string kubeconfig() const { return directory_.file("kubeconfig"); }
  // Writes a kubeconfig for another token, or for a proxy at `server`, and returns its path.
  std::string kubeconfigFor(const std::string& token, const std::string& server = "") const;

  RunResult kubectl(const Strings& arguments, const std::string& input = "") const;
  // Runs a POSIX shell line in `directory`, where `kubectl` reaches this cluster.
  RunResult shell(const std::string& line, const std::string& directory = "") const;

  // audit.k8s.io/v1 Events so far. A watch appears at the stage ResponseStarted too.
  std::vector<Json> auditEvents() const;

  // Stopping is a crash (SIGKILL). Starting keeps the port and data, and waits until it is ready.
  void stopApiServer() { apiServer_.reset(); }
  void startApiServer();
  void stopEtcd() { etcd_.reset(); }
  void startEtcd();
  void stopControllerManager() { controllerManager_.reset(); }
  void startControllerManager();
  Process& apiServer() { return *apiServer_; }
  Process& etcd() { return *etcd_; }

 private:
  std::string writeKubeconfig(const std::string& name, const std::string& token,
                              const std::string& server) const;
  ProcessOptions kubectlOptions() const;

  const ControlPlaneOptions options_;
  const TempDir directory_;
  const int port_;
  const std::string etcdUrl_;
  const std::string etcdPeerUrl_;
  std::unique_ptr<Api> api_;
  std::unique_ptr<Process> etcd_;
  std::unique_ptr<Process> apiServer_;
  std::unique_ptr<Process> controllerManager_;
};

}  // namespace e2e
