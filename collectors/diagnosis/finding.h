#pragma once

#include <optional>
#include <vector>

#include "diagnosis/verdict.h"

namespace limbo {

// One symptom of one object, with its cause. It owns all that it refers to, and any thread may
// read it.
struct Finding {
  Symptom symptom;
  Time since;
  ObjectPtr object;
  Objects chain;  // from what it waits for, down to the leaf
  VerdictPtr verdict;
  std::optional<Manager> managedBy;
  Strings labels;  // one value for each of --labels
  bool backlog = false;
  bool hasSeries = false;  // within --max-objects
  bool held = false;       // kept from an earlier evaluation, or judged on stale data

  Cause cause() const { return verdict->cause; }
  const Root& root() const { return verdict->root; }
  // The whole of it in words. The remedy is ordered safest first.
  Explanation explain() const;
};
using Findings = std::vector<Finding>;

// By root, then cause; within those, the objects nearest the root come first.
void sortFindings(Findings& findings);

}  // namespace limbo
