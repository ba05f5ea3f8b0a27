#include "exporter/workspace.h"

#include <unistd.h>

#include "base/error.h"
#include "base/file.h"
#include "base/setting.h"
#include "exporter/config_file.h"
#include "kube/cluster_reader.h"
#include "kube/curl_handle.h"
#include "kube/curl_transport.h"
#include "kube/dump.h"

namespace limbo {
namespace {

bool asksAboutOneObject(const Options& options) {
  return options.command == Command::Explain || options.command == Command::Preflight;
}

Store::Options storeOptions(const Options& options) {
  return {.decoder = {.extraLabels = options.policy.labels,
                      .allCounters = options.policy.allObjects,
                      .everything = options.command == Command::Preflight},
          .history = options.history};
}

// One line on a terminal that rewrites itself, and is gone when the work is done.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { show(""); }

  void show(const std::string& text) {
    if (enabled_ && text != std::exchange(shown_, text))
      std::fputs(("\r\x1b[K" + text).c_str(), stderr);
  }

 private:
  bool enabled_ = isatty(STDERR_FILENO) != 0;
  std::string shown_;
};

}  // namespace

Workspace::Workspace(const Options& options, const Clock& clock)
    : options_(options),
      clock_(clock),
      catalogue_(Catalogue::builtIn()),
      policy_(options.policy),
      store_(catalogue_, clock, storeOptions(options)),
      assessor_(store_, policy_) {
  if (!options.configFile.empty())
    applyConfig(readTextFile(options.configFile, Setting::kMaxBytes), options.configFile, policy_,
                catalogue_);
  if (!options.dumps.empty()) {
    loadDumps();
    return;
  }
  access_ = findClusterAccess(options.kubeconfig, options.context);
  if (!options.impersonate.empty()) access_->impersonate = options.impersonate;
}

void Workspace::loadDumps() {
  // Whoever hands over a dump with Secrets in it has asked for them to be read.
  ResourceFilter filter = options_.reader.filter;
  if (filter.include.empty()) filter.include = {"secrets"};
  for (const std::string& path : options_.dumps) {
    readDump(
        path,
        [&](const Resource& resource, const Json& object) {
          if (filter.allows(resource)) store_.addFromDump(resource, object);
        },
        [&](const Resource& resource, const std::string& reason) {
          if (filter.allows(resource)) store_.onRejected({resource}, reason);
        });
  }
  store_.finishDump();
}

ReaderOptions Workspace::readerOptions() const {
  ReaderOptions reader = options_.reader;
  reader.seed = std::random_device()();
  reader.once = options_.command != Command::Serve;
  reader.discoverOnly = options_.command == Command::Rbac;
  reader.appetite = [everywhere = asksAboutOneObject(options_)](const Resource& resource) {
    Appetite appetite = appetiteFor(resource);
    appetite.isEvidence |= everywhere;
    return appetite;
  };
  if (isOneOf(lower(options_.target.substr(0, options_.target.find('/'))), {"secret", "secrets"}))
    reader.filter.include.emplace_back("secrets");
  return reader;
}

void Workspace::readOnce() {
  if (!access_) return;
  const std::atomic<bool> neverStop = false;
  const ReaderOptions options = readerOptions();
  ApiCounters counters;
  CurlTransport transport(*access_, clock_, counters, neverStop);
  ClusterReader reader(transport, store_, clock_, options, counters);
  ProgressLine line;
  while (!reader.server().ready) {
    const auto [settled, total] = reader.progress();
    line.show(total == 0 ? "Connecting..."
                         : fmt::format("Reading the cluster: {} of {} kinds", settled, total));
    reader.step();
    if (const std::string problem = reader.fatalProblem(); !problem.empty()) {
      throw Error("cannot read the cluster at {}: {}", redactUrl(access_->server), problem);
    }
  }
}

}  // namespace limbo
