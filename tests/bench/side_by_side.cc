#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <stdexcept>

#include "bench/meter.h"
#include "bench/results.h"
#include "bench/scenarios.h"

namespace e2e {
namespace {

constexpr int kStarts = 3;
constexpr int kUpdates = 3000;

// What the API server has spent since it started.
struct ServerCost {
  double requests = 0, cpu = 0, allocatedMebibytes = 0;

  ServerCost operator-(const ServerCost& earlier) const {
    return {requests - earlier.requests, cpu - earlier.cpu,
            allocatedMebibytes - earlier.allocatedMebibytes};
  }
};

struct Cost {
  double start = 0, startWall = 0, peak = 0, updates = 0, idlePercent = 0, slowestChange = 0;
  double scrape = 0, gzipScrape = 0, series = 0, reconnect = 0;
  ServerCost serverAtStart, serverAtReconnect;
};

class SideBySide {
 public:
  explicit SideBySide(WorkloadSize size)
      : plane_(largePlane()), workload_(plane_.api(), size), kinds_(size.kinds) {}

  Cost measure(const std::function<std::unique_ptr<Contender>()>& launch) {
    Cost cost;
    const auto contender = measureStarts(launch, cost);
    cost.idlePercent = idleCpuPercent(contender->pid(), 20s);
    measureUpdates(*contender, cost);
    const auto change = [this] { workload_.update(1); };
    cost.scrape = contender->scrapeCost(change).cpuMilliseconds;
    cost.gzipScrape = contender->scrapeCost(change, /*gzip=*/true).cpuMilliseconds;
    const std::string text = contender->scrape();
    cost.series = static_cast<double>(occurrences(text, "\n") - occurrences(text, "# "));
    measureFreshness(*contender, cost);
    measureReconnect(*contender, cost);
    cost.peak = std::max(cost.peak, peakMebibytes(contender->pid()));
    return cost;
  }

  // The CPU that curl needs to download the same lists, and discard them.
  double floor() const {
    Strings command = {"curl",         "--silent",
                       "--fail",       "--fail-early",
                       "--user-agent", "floor",
                       "--cacert",     plane_.caFile(),
                       "--header",     "Authorization: Bearer " + plane_.token()};
    for (const std::string& path : workload_.listPaths())
      command = concat(command, {"-o", "/dev/null", plane_.url() + path + "?resourceVersion=0"});
    std::vector<double> runs;
    for (int i = 0; i < kStarts; ++i) {
      const double before = endedChildrenCpuSeconds();
      if (run(command, {}, 10min).exitCode != 0) throw std::runtime_error("curl failed");
      runs.push_back(endedChildrenCpuSeconds() - before);
    }
    return median(runs);
  }

  // A restart that no exporter sees.
  ServerCost restartAlone() {
    restartServer();
    workload_.markFailures(kinds_);
    return serverCost();
  }

  const Workload& workload() const { return workload_; }
  std::string kubeconfig() const { return plane_.kubeconfig(); }

 private:
  std::unique_ptr<Contender> measureStarts(
      const std::function<std::unique_ptr<Contender>()>& launch, Cost& cost) {
    std::unique_ptr<Contender> contender;
    std::vector<double> cpu;
    std::vector<double> wall;
    for (int i = 0; i < kStarts; ++i) {
      contender.reset();
      const ServerCost before = serverCost();
      wall.push_back(wallSeconds([&] {
        contender = launch();
        contender->waitForTroubled(workload_.troubled());
      }));
      cpu.push_back(cpuSeconds(contender->pid()));
      cost.peak = std::max(cost.peak, peakMebibytes(contender->pid()));
      cost.serverAtStart = serverCost() - before;
      sayProgress(fmt::format("started in {:.2f} s of CPU", cpu.back()));
    }
    cost.start = median(cpu);
    cost.startWall = median(wall);
    return contender;
  }

  void measureUpdates(const Contender& contender, Cost& cost) {
    const double before = cpuSeconds(contender.pid());
    workload_.update(kUpdates);
    waitUntilQuiet(contender.pid());
    cost.updates = (cpuSeconds(contender.pid()) - before) * 1000 / kUpdates;
  }

  void measureFreshness(const Contender& contender, Cost& cost) {
    for (int i = 0; i < 10; ++i) {
      const std::string label = '"' + workload_.markFailures(1) + '"';
      const double took = wallSeconds([&] {
        waitFor(label + " to show", [&] { return contains(contender.scrape(), label); });
      });
      cost.slowestChange = std::max(cost.slowestChange, took);
    }
  }

  void measureReconnect(const Contender& contender, Cost& cost) {
    const double before = cpuSeconds(contender.pid());
    const ServerCost earlier{.requests = serverCost().requests};
    restartServer();
    contender.waitForReason(workload_.markFailures(kinds_), kinds_);
    cost.reconnect = cpuSeconds(contender.pid()) - before;
    cost.serverAtReconnect = serverCost() - earlier;
  }

  void restartServer() {
    plane_.stopApiServer();
    plane_.startApiServer();
    workload_.warmServerCaches();
  }

  // The audit log outlasts a restart, and leaves out the benchmark's own requests.
  ServerCost serverCost() {
    std::set<std::string> requests;
    for (const Json& event : plane_.auditEvents()) requests.insert(event.at("auditID"));
    const std::string metrics = plane_.api().request("GET", "/metrics").body;
    const std::string allocated = "\ngo_memstats_alloc_bytes_total ";
    return {static_cast<double>(requests.size()), cpuSeconds(plane_.apiServer().pid()),
            std::stod(metrics.substr(metrics.find(allocated) + allocated.size(), 32)) / (1 << 20)};
  }

  ControlPlane plane_;
  Workload workload_;
  const int kinds_;
};

class Comparison {
 public:
  Comparison(const Cost& ours, const std::optional<Cost>& peer) : ours_(ours), peer_(peer) {}

  // `of` picks a figure from a Cost.
  void row(const std::string& measure, const auto& of, Strings targets = {}) const {
    std::erase(targets, "");
    const auto theirs = peer_ ? std::optional(std::invoke(of, *peer_)) : std::nullopt;
    printRow({measure, figure(std::invoke(of, ours_)), figure(theirs), join(targets, "; ")});
  }

  std::string share(double Cost::*of, std::optional<double> most) const {
    if (!peer_ || !most) return "";
    return target(ours_.*of, (*peer_).*of * *most, fmt::format("1/{:.0f} of the peer", 1 / *most));
  }

  void serverRows(const std::string& occasion, ServerCost Cost::*of) const {
    const std::string prefix = "API server, " + occasion + ": ";
    row(prefix + "requests", [of](const Cost& each) { return (each.*of).requests; });
    row(prefix + "CPU, s", [of](const Cost& each) { return (each.*of).cpu; });
    row(prefix + "MiB allocated", [of](const Cost& each) { return (each.*of).allocatedMebibytes; });
  }

 private:
  const Cost ours_;
  const std::optional<Cost> peer_;
};

}  // namespace

void benchSideBySide(WorkloadSize size, const Targets& targets, const std::string& peerBinary) {
  sayProgress(fmt::format("loading {} objects", size.objects));
  SideBySide bench(size);
  sayProgress("the floor");
  const double floor = bench.floor();
  sayProgress("kube-limbo");
  const Cost ours = bench.measure([&] { return Contender::kubeLimbo(bench.kubeconfig()); });
  std::optional<Cost> peer;
  if (!peerBinary.empty()) {
    sayProgress("kube-state-metrics");
    peer = bench.measure([&] {
      return Contender::kubeStateMetrics(peerBinary, bench.kubeconfig(), bench.workload().groups());
    });
  }
  const ServerCost alone = bench.restartAlone();

  beginTable(fmt::format("{} objects in {} kinds, {} in trouble", size.objects, size.kinds,
                         bench.workload().troubled()),
             {"kube-limbo", "kube-state-metrics", "Target"});
  const Comparison table(ours, peer);
  const auto floorLimit =
      targets.startOverFloor ? std::optional(floor * *targets.startOverFloor) : std::nullopt;
  table.row("Peak RSS, MiB", &Cost::peak,
            {target(ours.peak, targets.peakMebibytes), table.share(&Cost::peak, targets.peak)});
  table.row("CPU to the first full scrape, s", &Cost::start,
            {table.share(&Cost::start, targets.start),
             target(ours.start, floorLimit, figure(targets.startOverFloor) + " × the floor")});
  table.row("Time to the first full scrape, s", &Cost::startWall);
  table.row("CPU per 1,000 updates, s", &Cost::updates,
            {table.share(&Cost::updates, targets.updates)});
  table.row("CPU per scrape, ms", &Cost::scrape, {table.share(&Cost::scrape, targets.scrape)});
  table.row("CPU per gzipped scrape, ms", &Cost::gzipScrape);
  table.row("Series", &Cost::series);
  table.row("Idle, % of a core", &Cost::idlePercent);
  table.row("From a write to a scrape that shows it, s", &Cost::slowestChange,
            {target(ours.slowestChange, 1)});
  table.row("CPU to catch up after the server's restart, s", &Cost::reconnect);
  table.serverRows("a start", &Cost::serverAtStart);
  table.serverRows("its restart", &Cost::serverAtReconnect);
  fmt::print(
      "\nThe floor took {} s of CPU. With no exporter, the server's restart took {} s of CPU and "
      "allocated {} MiB.\n",
      figure(floor), figure(alone.cpu), figure(alone.allocatedMebibytes));
}

}  // namespace e2e
