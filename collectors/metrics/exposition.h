#pragma once

#include <prometheus/metric_family.h>

#include <span>
#include <string>
#include <vector>

#include "base/text.h"
#include "metrics/series_writer.h"

namespace limbo {

struct Object;

// The samples of one scrape. Label values must be valid UTF-8, as all that the store holds is.
// Not thread-safe.
class Exposition {
 public:
  // `values` are in the order of the family's labels.
  void add(const Family& family, Views values, double value);
  // For a gauge whose labels begin with those of an object.
  void add(const Family& family, const Object& object, Views values, double value,
           const CopiedLabels& copied = {});
  // For a gauge with a series for each root.
  void add(const Family& family, Views values, double value, const CopiedLabels& copied);
  // `counts` has one more element than `bounds`, and is not cumulative.
  void addHistogram(const Family& family, Views values, std::span<const double> bounds,
                    std::span<const uint64_t> counts, double sum);

  std::string text() const;

 private:
  prometheus::ClientMetric& addSample(const Family& family, Views values);

  std::vector<const Family*> order_;
  std::vector<prometheus::MetricFamily> families_;
  SeriesWriter numerous_;
};

// "label_app_kubernetes_io_name" for "app.kubernetes.io/name".
std::string copiedLabelName(std::string_view kubernetesLabel);
// The text if it is an identifier, else "other": free text never goes into a label.
std::string_view identifierOrOther(std::string_view text);

}  // namespace limbo
