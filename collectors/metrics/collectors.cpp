#include "metrics/collectors.h"

namespace limbo {

std::string renderMetrics(const Scrape& scrape) {
  Exposition samples;
  for (const auto collect : {collectDeletion, collectReconciliation, collectCensus, collectFindings,
                             collectHistory, collectHealth, collectProcess}) {
    collect(scrape, samples);
  }
  return samples.text();
}

double ageSeconds(Time since, const Report& report) {
  return since == kNoTime ? 0
                          : toSeconds(std::chrono::floor<std::chrono::seconds>(
                                std::max(report.now - since, 0ms)));
}

}  // namespace limbo
