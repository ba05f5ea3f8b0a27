#include "bench/meter.h"

#include <sys/resource.h>

#include <algorithm>
#include <ctime>
#include <stdexcept>
#include <thread>

#include "support/files.h"
#include "support/wait.h"

namespace e2e {

double cpuSeconds(pid_t process) {
  clockid_t clock = 0;
  timespec used{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0)
    throw std::runtime_error("process " + std::to_string(process) + " has ended");
  return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

double endedChildrenCpuSeconds() {
  rusage used{};
  getrusage(RUSAGE_CHILDREN, &used);
  return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
         static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
}

double peakMebibytes(pid_t process) {
  const std::string status = readFile("/proc/" + std::to_string(process) + "/status");
  const std::string field = "VmHWM:";
  return std::stod(status.substr(status.find(field) + field.size())) / 1024;
}

double idleCpuPercent(pid_t process, Duration period) {
  const double before = cpuSeconds(process);
  const double took = wallSeconds([period] { std::this_thread::sleep_for(period); });
  return 100 * (cpuSeconds(process) - before) / took;
}

void waitUntilQuiet(pid_t process) {
  const auto quiet = [process] { return idleCpuPercent(process, 500ms) < 1; };
  waitFor("process " + std::to_string(process) + " to be quiet", quiet, 15min);
}

double wallSeconds(const std::function<void()>& action) {
  const auto start = std::chrono::steady_clock::now();
  action();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values.at(values.size() / 2);
}

}  // namespace e2e
