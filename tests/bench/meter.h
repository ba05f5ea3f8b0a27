// Readings of other processes, from the kernel.
#pragma once

#include <sys/types.h>

#include <functional>
#include <vector>

#include "support/wait.h"

namespace e2e {

// User and system time of all its threads.
double cpuSeconds(pid_t process);
// The same, of every child that has been waited for.
double endedChildrenCpuSeconds();
// The most that it has ever had resident.
double peakMebibytes(pid_t process);
// The share of one core that it uses over the next `period`.
double idleCpuPercent(pid_t process, Duration period);
// Returns after half a second in which it used next to no CPU.
void waitUntilQuiet(pid_t process);

double wallSeconds(const std::function<void()>& action);
double median(std::vector<double> values);

}  // namespace e2e
