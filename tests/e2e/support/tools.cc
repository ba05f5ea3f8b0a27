#include "support/tools.h"

#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdlib>
#include <stdexcept>

#include "support/text.h"

namespace e2e {
namespace {

std::string environmentVariable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::string howToGet(const std::string& tool) {
  const StringMap conda = {{"kube-apiserver", "kubernetes-server"},
                           {"kube-controller-manager", "kubernetes-server"},
                           {"kubectl", "kubernetes-client"},
                           {"helm", "kubernetes-helm"}};
  const StringMap debian = {
      {"etcd", "etcd-server"}, {"promtool", "prometheus"}, {"amtool", "prometheus-alertmanager"}};
  if (conda.contains(tool)) {
    return "install conda-forge's " + conda.at(tool) + " (`make test` does, given micromamba)";
  }
  return "install Debian's " + (debian.contains(tool) ? debian.at(tool) : tool);
}

[[noreturn]] void skipRunningTest(const std::string& message) {
  [&] { GTEST_SKIP() << message; }();
  // GoogleTest takes this exception as a result that is already recorded.
  throw testing::AssertionException(
      testing::TestPartResult(testing::TestPartResult::kSkip, __FILE__, __LINE__, message.c_str()));
}

}  // namespace

std::string findTool(const std::string& name) {
  for (const std::string& directory : split(environmentVariable("PATH"), ':')) {
    std::string path = directory + "/" + name;
    if (access(path.c_str(), X_OK) == 0) return path;
  }
  return "";
}

std::string alertmanagerProgram() {
  // Debian renames the program.
  return findTool("alertmanager").empty() ? "prometheus-alertmanager" : "alertmanager";
}

std::string requireTool(const std::string& name, const std::string& hint) {
  if (std::string path = findTool(name); !path.empty()) return path;
  const std::string message = name + " is not on PATH: " + (hint.empty() ? howToGet(name) : hint);
  const bool inTest = testing::UnitTest::GetInstance()->current_test_info() != nullptr;
  if (!inTest || environmentVariable("CI") == "true") throw std::runtime_error(message);
  skipRunningTest(message);
}

}  // namespace e2e
