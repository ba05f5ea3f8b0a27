#pragma once

#include <optional>
#include <vector>

#include "diagnosis/verdict.h"
#include "diagnosis/view.h"

namespace limbo {

struct Thresholds {
  std::optional<Duration> stuck, lag, failing;
};

// What is reported, and how soon. Immutable once set up.
struct Policy {
  static constexpr Duration kDefaultThreshold = 15min;
  struct KindThresholds {
    Strings kinds;  // globs on Kind, Kind.group or resource.group
    Thresholds thresholds;
  };

  Thresholds flags;
  std::vector<KindThresholds> byKind;
  Duration backlogAfter = 168h;
  Duration seriesAfter = 1min;
  Duration settleAfter = 5min;
  size_t maxObjects = 10000;
  bool allObjects = false;
  bool annotations = true;
  Strings namespaces, ignoredNamespaces;
  Strings labels;
  std::string provider;

  // The first that is set: the object's annotation, its namespace's, its kind's entry, the flag,
  // the catalogue's allowance, the default.
  Duration threshold(Symptom symptom, const Object& object, const View& view) const;
  // Whether -n covers it. What it does not cover is only evidence.
  bool inScope(const Object& object) const;
  bool ignores(const Object& object, const View& view) const;
};

}  // namespace limbo
