#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/text.h"
#include "metrics/families.h"

namespace limbo {

// Labels beyond a family's own, as --labels copies them. It borrows. An empty value is left out.
struct CopiedLabels {
  std::span<const std::string> names, values;
};

// Writes gauges straight into Prometheus's text format. It is for the families that grow with the
// cluster's trouble, where prometheus-cpp's model and serializer cost more than the diagnosis.
// Not thread-safe.
class SeriesWriter {
 public:
  // `first` and then `rest` are the values of the family's labels.
  void add(const Family& family, Views first, Views rest, double value, const CopiedLabels& copied);
  void appendTo(std::string& text) const;

 private:
  struct Lines {
    const Family* family;
    Strings blocks;
  };

  void append(const Family& family, std::string_view line);

  std::vector<Lines> families_;
  std::string line_;  // scratch
};

}  // namespace limbo
