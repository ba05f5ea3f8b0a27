#include "bench/workload.h"

#include <fmt/core.h>

#include <functional>
#include <future>
#include <nlohmann/json.hpp>
#include <stdexcept>

namespace e2e {
namespace {

constexpr int kWriters = 8;
constexpr int kKindsInAGroup = 20;
constexpr const char* kDefinitions = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";

constexpr const char* kRelease = R"({
  "apiVersion": "${apiVersion}", "kind": "${kind}",
  "metadata": {"name": "${name}", "finalizers": ["finalizers.fluxcd.io"],
               "labels": {"app.kubernetes.io/name": "${name}"}},
  "spec": {
    "interval": "5m",
    "chart": {"spec": {"chart": "shop", "version": "2.7.1",
                       "sourceRef": {"kind": "HelmRepository", "name": "stable"}}},
    "values": {
      "replicas": 3,
      "image": {"repository": "registry.example/${name}", "digest": "${digest}"},
      "resources": {"limits": {"cpu": "2", "memory": "768Mi"},
                    "requests": {"cpu": "250m", "memory": "256Mi"}},
      "env": [${env}],
      "settings": "${settings}"}},
  "status": {
    "observedGeneration": 1, "failures": ${failures}, "conditions": ${conditions},
    "history": [{"chartVersion": "2.7.1", "digest": "${digest}", "status": "deployed",
                 "version": 5}]}})";

void inParallel(int count, const std::function<void(int)>& action) {
  std::vector<std::future<void>> writers;
  writers.reserve(kWriters);
  for (int first = 0; first < kWriters; ++first) {
    writers.push_back(std::async(std::launch::async, [=] {
      for (int i = first; i < count; i += kWriters) action(i);
    }));
  }
  for (auto& writer : writers) writer.get();
}

CustomKind kindNumber(int kind) {
  return {.group = fmt::format("bench{}.example.com", kind / kKindsInAGroup),
          .kind = fmt::format("Release{}", kind)};
}

std::string collectionIn(const std::string& ns, int kind) {
  return fmt::format("/apis/{}/{}{}", kindNumber(kind).apiVersion(),
                     ns.empty() ? "" : "namespaces/" + ns + "/", kindNumber(kind).resource());
}

std::string namespaceNumber(int number) { return fmt::format("team-{:04}", number); }
std::string objectName(int object) { return fmt::format("app-{:06}", object); }

// Healthy when `failure` is empty.
std::string conditions(const std::string& name, const std::string& failure) {
  Strings each;
  for (const char* type : {"Ready", "Released"}) {
    each.push_back(fmt::format(
        R"({{"type": "{}", "status": "{}", "reason": "{}", "observedGeneration": 1,
             "lastTransitionTime": "{}",
             "message": "Helm upgrade {} for release {}.v5 with chart shop@2.7.1"}})",
        type, failure.empty() ? "True" : "False", failure.empty() ? "UpgradeSucceeded" : failure,
        timestamp(-1h), failure.empty() ? "succeeded" : "failed", name));
  }
  return "[" + join(each, ",") + "]";
}

std::string release(int kind, int object, const std::string& failure) {
  const std::string name = objectName(object);
  const auto noise = [&](int salt) {
    return std::hash<std::string>()(name + std::to_string(salt));
  };
  Strings env;
  for (int i = 0; i < 12; ++i)
    env.push_back(fmt::format(R"({{"name": "FEATURE_{0}", "value": "{1}-value-{0}"}})", i, name));
  std::string settings;
  for (int i = 0; i < 84; ++i) settings += fmt::format("option_{} = {}\\n", i, noise(i) % 1000);
  return substitute(kRelease, {{"apiVersion", kindNumber(kind).apiVersion()},
                               {"kind", kindNumber(kind).kind},
                               {"name", name},
                               {"digest", fmt::format("sha256:{:016x}{:016x}{:016x}{:016x}",
                                                      noise(-1), noise(-2), noise(-3), noise(-4))},
                               {"env", join(env, ",")},
                               {"settings", settings},
                               {"failures", failure.empty() ? "0" : "3"},
                               {"conditions", conditions(name, failure)}});
}

// An object's place among each hundred of its kind. The kind shifts it, so that trouble is spread
// over namespaces.
int placeOf(int object, int kinds) { return (object / kinds + object % kinds) % 100; }
constexpr int kTerminatingPlace = 49;
constexpr int kFailingPlace = 99;

}  // namespace

Workload::Workload(Api& api, WorkloadSize size) : api_(api), size_(size) {
  inParallel(size_.namespaces, [this](int i) {
    api_.createNamespace(namespaceNumber(i), {{"team", std::to_string(i)}});
  });
  defineKinds();
  inParallel(size_.objects, [this](int object) { createObject(object); });
  // Without the status subresource, one request has stored both spec and status.
  inParallel(size_.kinds, [this](int kind) {
    send("PATCH", fmt::format("{}/{}", kDefinitions, kindNumber(kind).definition().name),
         kindNumber(kind).manifest().dump());
  });
  for (int kind = 0; kind < size_.kinds; ++kind) {
    waitFor(
        "the status subresource",
        [&] { return api_.request("GET", pathOf(kind) + "/status").ok(); }, 10min);
  }
  warmServerCaches();
}

void Workload::defineKinds() const {
  inParallel(size_.kinds + size_.emptyKinds, [this](int kind) {
    CustomKind plain = kindNumber(kind);
    plain.statusSubresource = false;
    send("POST", kDefinitions, plain.manifest().dump());
  });
  warmServerCaches();
}

void Workload::createObject(int object) const {
  const int place = placeOf(object, size_.kinds);
  send("POST", collectionOf(object),
       release(object % size_.kinds, object, place == kFailingPlace ? "UpgradeFailed" : ""));
  if (place == kTerminatingPlace) send("DELETE", pathOf(object), "");
}

void Workload::warmServerCaches() const {
  inParallel(size_.kinds + size_.emptyKinds, [this](int kind) {
    const std::string nothing = collectionIn("default", kind) + "?resourceVersion=0";
    waitFor(
        "the cache of " + kindNumber(kind).kind, [&] { return api_.request("GET", nothing).ok(); },
        10min);
  });
}

Strings Workload::groups() const {
  Strings groups;
  for (int kind = 0; kind < size_.kinds + size_.emptyKinds; kind += kKindsInAGroup)
    groups.push_back(kindNumber(kind).group);
  return groups;
}

Strings Workload::listPaths() const {
  Strings paths;
  for (int kind = 0; kind < size_.kinds; ++kind) paths.push_back(collectionIn("", kind));
  return paths;
}

void Workload::update(int count) {
  inParallel(count, [this](int /*unused*/) {
    const int number = updates_++;
    send("PATCH", pathOf(number % size_.objects) + "/status",
         fmt::format(R"({{"status": {{"lastHandledReconcileAt": "{}"}}}})", number));
  });
}

std::string Workload::markFailures(int kinds) {
  std::string reason = uniqueName("UpgradeFailed");
  for (int kind = 0; kind < kinds; ++kind) {
    int object = kind;
    while (placeOf(object, size_.kinds) != kFailingPlace) object += size_.kinds;
    send("PATCH", pathOf(object) + "/status",
         fmt::format(R"({{"status": {{"conditions": {}}}}})",
                     conditions(objectName(object), reason)));
  }
  return reason;
}

std::string Workload::fillEmptyKinds() {
  std::string reason = uniqueName("InstallFailed");
  inParallel(size_.emptyKinds, [&](int i) {
    const int kind = size_.kinds + i;
    send("POST", collectionIn(namespaceNumber(0), kind), release(kind, i, reason));
  });
  return reason;
}

std::string Workload::collectionOf(int object) const {
  return collectionIn(namespaceNumber(object / size_.kinds % size_.namespaces),
                      object % size_.kinds);
}

std::string Workload::pathOf(int object) const {
  return collectionOf(object) + "/" + objectName(object);
}

void Workload::send(const std::string& method, const std::string& path,
                    const std::string& body) const {
  HttpResponse reply;
  waitFor("an end to throttling", [&] {
    reply = api_.request(method, path + "?fieldManager=loader", body,
                         method == "PATCH" ? "application/merge-patch+json" : "application/json");
    return reply.status != 429 && reply.status != 503;
  });
  if (!reply.ok())
    throw std::runtime_error(fmt::format("{} {}: {} {}", method, path, reply.status, reply.body));
}

}  // namespace e2e
