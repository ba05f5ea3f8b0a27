#include "support/control_plane.h"

#include <nlohmann/json.hpp>

#include <utility>

#include "support/tools.h"

namespace e2e {
namespace {

constexpr const char* kTokenFile = R"(admin-token,admin,1,system:masters
harness-token,harness,2,system:masters
controller-manager-token,system:kube-controller-manager,3,system:masters
)";

constexpr const char* kAuditPolicy = R"(
apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived]
rules:
- {level: None, users: [harness, "system:kube-controller-manager", "system:apiserver"]}
- {level: Metadata}
)";

constexpr const char* kKubeconfigTemplate = R"(apiVersion: v1
kind: Config
current-context: test
contexts:
- name: test
  context: {cluster: test, user: test}
clusters:
- name: test
  cluster: {server: "${server}", certificate-authority: "${ca}"}
users:
- name: test
  user: {token: "${token}"}
)";

// Fewer garbage collections leave more of a small machine to the tests.
ProcessOptions goServerOptions(StringMap env = {}) {
  env.emplace("GOGC", "300");
  return {.env = std::move(env)};
}

}  // namespace

ControlPlane::ControlPlane(ControlPlaneOptions options)
    : options_(std::move(options)),
      port_(freePort()),
      etcdUrl_("http://" + freeAddress()),
      etcdPeerUrl_("http://" + freeAddress()),
      api_(std::make_unique<Api>(url(), caFile(), "harness-token")) {
  for (const char* tool : {"kube-apiserver", "kube-controller-manager", "etcd"}) requireTool(tool);
  directory_.write("tokens.csv", kTokenFile);
  directory_.write("audit-policy.yaml", kAuditPolicy);
  directory_.write("accounts.key",
                   runOrThrow({"openssl", "ecparam", "-name", "prime256v1", "-genkey", "-noout"}));
  writeKubeconfig("kubeconfig", token(), url());
  startEtcd();
  startApiServer();
  if (options_.controllerManager) startControllerManager();
}

ControlPlane& ControlPlane::shared() {
  static ControlPlane plane;
  return plane;
}

void ControlPlane::startEtcd() {
  const Strings command = {"etcd",
                           "--data-dir=" + etcdDataDirectory(),
                           "--listen-client-urls=" + etcdUrl_,
                           "--advertise-client-urls=" + etcdUrl_,
                           "--listen-peer-urls=" + etcdPeerUrl_,
                           "--initial-advertise-peer-urls=" + etcdPeerUrl_,
                           "--initial-cluster=default=" + etcdPeerUrl_,
                           "--unsafe-no-fsync"};
  etcd_ = std::make_unique<Process>(concat(command, options_.etcdFlags), goServerOptions());
  etcd_->waitUntil([this] { return httpGet(etcdUrl_ + "/health").ok(); });
}

void ControlPlane::startApiServer() {
  Strings command = {
      "kube-apiserver", "--etcd-servers=" + etcdUrl_, "--bind-address=127.0.0.1",
      "--advertise-address=127.0.0.1", "--endpoint-reconciler-type=none",
      "--secure-port=" + std::to_string(port_), "--cert-dir=" + directory_.file("certs"),
      "--token-auth-file=" + directory_.file("tokens.csv"), "--authorization-mode=RBAC",
      "--service-account-key-file=" + directory_.file("accounts.key"),
      "--service-account-signing-key-file=" + directory_.file("accounts.key"),
      "--service-account-issuer=https://kubernetes.default.svc",
      // Calls to webhooks and aggregated APIs go to a Service's cluster IP, which
      // keeps them on loopback and away from DNS.
      "--service-cluster-ip-range=127.77.0.0/24"};
  if (options_.audit) {
    command.push_back("--audit-policy-file=" + directory_.file("audit-policy.yaml"));
    command.push_back("--audit-log-path=" + directory_.file("audit.log"));
  }
  apiServer_ = std::make_unique<Process>(concat(command, options_.apiServerFlags),
                                         goServerOptions(options_.apiServerEnv));
  apiServer_->waitUntil([this] {
    return api_->request("GET", "/readyz").ok() &&
           api_->request("GET", "/api/v1/namespaces/default").ok();
  });
}

void ControlPlane::startControllerManager() {
  const std::string config = writeKubeconfig("kcm.kubeconfig", "controller-manager-token", url());
  const Strings controllers = {"namespace",      "garbagecollector", "serviceaccount",
                               "pvc-protection", "pv-protection",    "clusterrole-aggregation"};
  controllerManager_ = std::make_unique<Process>(
      Strings{"kube-controller-manager", "--kubeconfig=" + config, "--secure-port=0",
              "--leader-elect=false", "--kube-api-qps=500", "--kube-api-burst=1000",
              "--controllers=" + join(controllers, ",")},
      goServerOptions());
  controllerManager_->waitUntil([this] {
    return api_->exists({"v1", "ServiceAccount", "default", "default"});
  });
}

std::string ControlPlane::token() const { return "admin-token"; }

std::string ControlPlane::writeKubeconfig(const std::string& name, const std::string& token,
                                          const std::string& server) const {
  return directory_.write(
      name,
      substitute(kKubeconfigTemplate, {{"server", server}, {"ca", caFile()}, {"token", token}}));
}

std::string ControlPlane::kubeconfigFor(const std::string& token, const std::string& server) const {
  return writeKubeconfig(uniqueName("kubeconfig"), token, server.empty() ? url() : server);
}

ProcessOptions ControlPlane::kubectlOptions() const {
  return {.env = {{"KUBECONFIG", kubeconfig()}, {"KUBECACHEDIR", directory_.file("cache")}}};
}

RunResult ControlPlane::kubectl(const Strings& arguments, const std::string& input) const {
  ProcessOptions options = kubectlOptions();
  options.input = input;
  return run(concat({"kubectl"}, arguments), options);
}

RunResult ControlPlane::shell(const std::string& line, const std::string& directory) const {
  requireTool("kubectl");
  ProcessOptions options = kubectlOptions();
  options.directory = directory.empty() ? directory_.path() : directory;
  return run({"sh", "-c", line}, options);
}

std::vector<Json> ControlPlane::auditEvents() const {
  std::string log = readFile(directory_.file("audit.log"));
  log.erase(log.rfind('\n') + 1);  // a line that is still being written
  std::vector<Json> events;
  for (const std::string& line : split(log, '\n')) events.push_back(Json::parse(line));
  return events;
}

}  // namespace e2e
