#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "bench/meter.h"
#include "bench/replay_server.h"
#include "bench/results.h"
#include "bench/scenarios.h"
#include "support/metrics.h"

namespace e2e {
namespace {

constexpr int kDefaultMaxObjects = 10'000;

struct ReplayedCost {
  double start = 0, scrapeCpu = 0, slowestScrape = 0, peak = 0, objectsWithSeries = 0;
};

bool isTroubled(const Json& object) {
  return object.at("metadata").contains("deletionTimestamp") ||
         object.at("status").at("failures") != 0;
}

// Throws unless it counts `objects` custom resources, and `troubled` findings about them or about
// their namespace.
ReplayedCost measureReplay(ControlPlane& plane, const ReplayServer::Copies& copies, int objects,
                           int troubled) {
  sayProgress(fmt::format("replaying {} objects, {} in trouble", objects, troubled));
  const ReplayServer server(plane, copies);
  const auto limbo = Contender::kubeLimbo(server.kubeconfig());
  limbo->waitForTroubled(std::min(troubled, kDefaultMaxObjects));
  const double start = cpuSeconds(limbo->pid());
  const ScrapeCost scrape = limbo->scrapeCost([] {});  // the server keeps changing

  const Metrics shown(limbo->scrape());
  const double counted = shown.sum("limbo_objects", {{"group", "bench0.example.com"}});
  const double findings = shown.sum("limbo_root_findings");
  if (counted != objects || findings < troubled)
    throw std::runtime_error(fmt::format("it shows {} objects, {} findings", counted, findings));
  return {start, scrape.cpuMilliseconds, scrape.slowestSeconds, peakMebibytes(limbo->pid()),
          static_cast<double>(
              shown.select("limbo_object_terminating_seconds").size() +
              shown.select("limbo_object_failing_seconds", {{"reason", "UpgradeFailed"}}).size())};
}

}  // namespace

void benchReplayedGrowth() {
  constexpr WorkloadSize kRecorded{.objects = 2000, .kinds = 20};
  ControlPlane plane(largePlane());
  const Workload workload(plane.api(), kRecorded);
  const auto replay = [&](int healthyCopies, int troubledCopies) {
    const int troubled = workload.troubled() * troubledCopies;
    return measureReplay(
        plane, [=](const Json& each) { return isTroubled(each) ? troubledCopies : healthyCopies; },
        (kRecorded.objects - workload.troubled()) * healthyCopies + troubled, troubled);
  };
  const ReplayedCost base = replay(50, 50);
  const ReplayedCost healthier = replay(509, 50);
  const ReplayedCost tenfold = replay(500, 500);

  beginTable("Replayed growth", {"100,000 objects, 2,000 in trouble", "1,000,000, 2,000 in trouble",
                                 "1,000,000, 20,000 in trouble", "Target for the last"});
  const auto row = [&](const std::string& measure, double ReplayedCost::*of) {
    printRow({measure, figure(base.*of), figure(healthier.*of), figure(tenfold.*of),
              target(tenfold.*of, 10 * base.*of, "10 × the first")});
  };
  row("Peak RSS, MiB", &ReplayedCost::peak);
  row("CPU to the first full scrape, s", &ReplayedCost::start);
  row("CPU per scrape, ms", &ReplayedCost::scrapeCpu);
}

void benchReplayedNamespace() {
  constexpr int kStuck = 50'000;
  constexpr WorkloadSize kRecorded{.objects = 100, .kinds = 1, .namespaces = 1};
  ControlPlane plane;
  const Workload workload(plane.api(), kRecorded);
  const Ref ns = namespaceRef("team-0000");
  plane.api().remove(ns);
  waitFor("the namespace to be held",
          [&] { return contains(plane.api().get(ns).dump(), "SomeFinalizersRemain"); });
  const ReplayedCost cost = measureReplay(
      plane, [](const Json& /*each*/) { return kStuck / kRecorded.objects; }, kStuck, kStuck);

  beginTable("Replayed: 50,000 objects stuck in one namespace", {"kube-limbo", "Target"});
  printRow({"Objects with series", figure(cost.objectsWithSeries),
            target(cost.objectsWithSeries, kDefaultMaxObjects, "--max-objects")});
  printRow({"Slowest scrape, s", figure(cost.slowestScrape), target(cost.slowestScrape, 1)});
  printRow({"CPU per scrape, ms", figure(cost.scrapeCpu), ""});
  printRow({"Peak RSS, MiB", figure(cost.peak), ""});
}

}  // namespace e2e
