#pragma once

#include <string>

namespace e2e {

// The path of a program on PATH, or "" when there is none.
std::string findTool(const std::string& name);

// The path of a program on PATH. Without one it ends the running test as skipped, saying how to get
// it (`hint`, which the usual tools do not need); with CI=true the test fails. It throws to do so:
// call it from a test, a fixture's constructor or SetUp, but not from SetUpTestSuite.
std::string requireTool(const std::string& name, const std::string& hint = "");

// The name that Alertmanager has here.
std::string alertmanagerProgram();

}  // namespace e2e
