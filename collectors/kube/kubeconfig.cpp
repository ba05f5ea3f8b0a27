#include "kube/kubeconfig.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <map>

#include "base/file.h"
#include "base/setting.h"

namespace limbo {
namespace {

namespace fs = std::filesystem;

// A cluster, user or context, with the directory that its relative paths start from.
struct KubeconfigEntry {
  Setting body;
  fs::path directory;

  std::string path(const std::string& key) const {
    const std::string value = body[key].text();
    return value.empty() ? value : (directory / value).string();
  }

  std::string inlinePem(const std::string& key) const {
    const Setting data = body[key + "-data"];
    if (data.text().empty()) return {};
    // yaml-cpp reads outside its table for a byte beyond ASCII.
    std::string encoded = data.text();
    std::ranges::replace_if(
        encoded, [](char c) { return static_cast<unsigned char>(c) > 127; }, '?');
    const auto bytes = YAML::DecodeBase64(encoded);
    std::string pem(bytes.begin(), bytes.end());
    if (!contains(pem, "-----BEGIN")) {
      throw data.error("is not PEM in base64 (`kubectl config view` needs --raw to include it)");
    }
    return pem;
  }

  // The path of a file that must be readable.
  std::string checkedPath(const std::string& key, size_t maxBytes = kMaxFileBytes) const {
    try {
      if (!path(key).empty()) readFile(path(key), maxBytes);
    } catch (const Error& failure) {
      throw body[key].error(failure.what());
    }
    return path(key);
  }
};

class MergedKubeconfig {
 public:
  // The first file to define a name wins the whole entry.
  void add(const std::string& file) {
    const Setting root = Setting::parse(readTextFile(file, Setting::kMaxBytes), file);
    if (currentContext_.empty()) currentContext_ = root["current-context"].text();
    for (const std::string type : {"cluster", "user", "context"}) {
      for (const Setting& item : root[type + "s"].items()) {
        entries_[type].emplace(item["name"].requiredText(),
                               KubeconfigEntry{item[type], fs::absolute(file).parent_path()});
      }
    }
    files_.push_back(file);
  }

  const KubeconfigEntry& entry(const std::string& type, const std::string& name) {
    const auto& known = entries_[type];
    if (const auto found = known.find(name); found != known.end()) return found->second;
    Strings names;
    for (const auto& each : known) names.push_back(each.first);
    throw Error("{}: no {} named \"{}\"; there is: {}", files(), type, name,
                names.empty() ? "none" : join(names, ", "));
  }

  const std::string& currentContext() const { return currentContext_; }
  std::string files() const { return join(files_, ", "); }

 private:
  std::map<std::string, std::map<std::string, KubeconfigEntry>> entries_;
  std::string currentContext_;
  Strings files_;
};

void readClusterEntry(const KubeconfigEntry& cluster, ClusterAccess& access) {
  access.server = cluster.body["server"].requiredText();
  if (!contains(access.server, "://")) access.server.insert(0, "https://");
  if (!access.server.starts_with("https://") && !access.server.starts_with("http://")) {
    throw cluster.body["server"].error("must be an https:// or http:// address");
  }
  while (access.server.ends_with('/')) access.server.pop_back();
  access.tlsServerName = cluster.body["tls-server-name"].text();
  access.proxyUrl = cluster.body["proxy-url"].text();
  access.skipTlsVerify = cluster.body["insecure-skip-tls-verify"].flag();
  access.caPem = cluster.inlinePem("certificate-authority");
  if (access.caPem.empty() && cluster.body["certificate-authority"]) {
    const std::string file = cluster.checkedPath("certificate-authority");
    if (!file.empty()) access.caPem = readTextFile(file);
  }
}

ExecPlugin readExecEntry(const Setting& exec, const fs::path& directory) {
  ExecPlugin plugin{.apiVersion = exec["apiVersion"].requiredText(),
                    .command = exec["command"].requiredText(),
                    .installHint = exec["installHint"].text(),
                    .args = exec["args"].texts(),
                    .provideClusterInfo = exec["provideClusterInfo"].flag(),
                    .mayPrompt = exec["interactiveMode"].text() != "Never"};
  if (contains(plugin.command, "/")) plugin.command = (directory / plugin.command).string();
  for (const Setting& variable : exec["env"].items()) {
    plugin.env.push_back(variable["name"].requiredText() + "=" + variable["value"].text());
  }
  return plugin;
}

void readUserEntry(const KubeconfigEntry& user, ClusterAccess& access) {
  access.token = trim(user.body["token"].text());
  access.tokenFile = user.checkedPath("tokenFile", kMaxSecretBytes);
  access.username = user.body["username"].text();
  access.password = user.body["password"].text();
  access.certificatePem = user.inlinePem("client-certificate");
  if (access.certificatePem.empty())
    access.certificateFile = user.checkedPath("client-certificate");
  access.keyPem = user.inlinePem("client-key");
  if (access.keyPem.empty()) access.keyFile = user.checkedPath("client-key");
  if ((access.certificatePem + access.certificateFile).empty() !=
      (access.keyPem + access.keyFile).empty()) {
    throw user.body.error("a client certificate and its key must be given together");
  }
  access.impersonate = user.body["as"].text();
  access.impersonateGroups = user.body["as-groups"].texts();
  if (user.body["exec"]) access.exec = readExecEntry(user.body["exec"], user.directory);
  if (const Setting provider = user.body["auth-provider"]; provider && !access.exec) {
    access.token = provider["config"]["id-token"].text();
    if (access.token.empty()) throw provider.error("is not supported; use an exec plugin");
  }
}

ClusterAccess inClusterAccess(const Environment& environment) {
  std::string directory = environment("KUBE_LIMBO_SERVICE_ACCOUNT_DIR");
  if (directory.empty()) directory = "/var/run/secrets/kubernetes.io/serviceaccount";
  const std::string host = environment("KUBERNETES_SERVICE_HOST");
  const std::string port = environment("KUBERNETES_SERVICE_PORT");
  return {.server = fmt::format("https://{}:{}", contains(host, ":") ? "[" + host + "]" : host,
                                port.empty() ? "443" : port),
          .caPem = readFile(directory + "/ca.crt"),
          .tokenFile = directory + "/token"};
}

}  // namespace

std::string processEnvironment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

ClusterAccess findClusterAccess(const std::string& file, const std::string& context,
                                const Environment& environment) {
  MergedKubeconfig config;
  std::string searched = environment("KUBECONFIG");
  if (searched.empty()) searched = environment("HOME") + "/.kube/config";
  if (!file.empty()) {
    config.add(file);
  } else {
    for (const auto candidate : split(searched, ":")) {
      if (std::error_code ignored; fs::exists(candidate, ignored))
        config.add(std::string(candidate));
    }
  }

  const std::string chosen = context.empty() ? config.currentContext() : context;
  if (chosen.empty() && file.empty() && !environment("KUBERNETES_SERVICE_HOST").empty()) {
    return inClusterAccess(environment);
  }
  if (config.files().empty()) {
    throw Error("no kubeconfig at {}, and not in a Pod; give --kubeconfig, or read a dump with -f",
                searched);
  }
  if (chosen.empty()) throw Error("{}: no current-context is set; give --context", config.files());

  ClusterAccess access;
  const Setting& body = config.entry("context", chosen).body;
  readClusterEntry(config.entry("cluster", body["cluster"].requiredText()), access);
  if (const std::string user = body["user"].text(); !user.empty()) {
    readUserEntry(config.entry("user", user), access);
  }
  access.defaultNamespace = body["namespace"].text();
  return access;
}

std::string encodeBase64(std::string_view bytes) {
  return YAML::EncodeBase64(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

}  // namespace limbo
