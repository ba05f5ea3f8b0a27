#include <fmt/core.h>

#include "bench/meter.h"
#include "bench/results.h"
#include "bench/scenarios.h"
#include "support/metrics.h"

namespace e2e {

void benchManyKinds() {
  constexpr WorkloadSize kSize{.objects = 10'000, .kinds = 100, .emptyKinds = 900};
  sayProgress("loading 1,000 CRDs");
  ControlPlane plane(largePlane());
  Workload workload(plane.api(), kSize);

  const auto limbo = Contender::kubeLimbo(plane.kubeconfig());
  const double wall = wallSeconds([&] { limbo->waitForTroubled(workload.troubled()); });
  const double start = cpuSeconds(limbo->pid());
  // Long enough for every watch to be renewed.
  const double idle = idleCpuPercent(limbo->pid(), 10min);
  const double peak = peakMebibytes(limbo->pid());

  const auto lists = [&] {
    return Metrics(limbo->scrape()).sum("limbo_api_requests_total", {{"verb", "list"}});
  };
  const double listsBefore = lists();
  limbo->waitForReason(workload.markFailures(kSize.kinds), kSize.kinds);
  limbo->waitForReason(workload.fillEmptyKinds(), kSize.emptyKinds);
  const double relists = lists() - listsBefore;

  beginTable(fmt::format("{} CRDs, {} of them empty, with {} objects",
                         kSize.kinds + kSize.emptyKinds, kSize.emptyKinds, kSize.objects),
             {"kube-limbo", "Target"});
  printRow({"Peak RSS, MiB", figure(peak), target(peak, 60)});
  printRow({"CPU to the first full scrape, s", figure(start), ""});
  printRow({"Time to the first full scrape, s", figure(wall), ""});
  printRow({"Idle, % of a core", figure(idle), target(idle, 0.5)});
  printRow({"Lists needed to see a write to every kind", figure(relists), target(relists, 0)});
  printRow({"Peak RSS once every kind has a failing object, MiB",
            figure(peakMebibytes(limbo->pid())), ""});
}

}  // namespace e2e
