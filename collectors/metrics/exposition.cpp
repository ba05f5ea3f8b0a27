#include "metrics/exposition.h"

#include <prometheus/text_serializer.h>

#include <algorithm>
#include <limits>

#include "state/object.h"

namespace limbo {

prometheus::ClientMetric& Exposition::addSample(const Family& family, Views values) {
  const size_t position = std::ranges::find(order_, &family) - order_.begin();
  if (position == order_.size()) {
    const auto type = family.type == Family::Type::Gauge     ? prometheus::MetricType::Gauge
                      : family.type == Family::Type::Counter ? prometheus::MetricType::Counter
                                                             : prometheus::MetricType::Histogram;
    order_.push_back(&family);
    families_.push_back({std::string(family.name), std::string(family.help), type});
  }
  prometheus::ClientMetric& sample = families_[position].metric.emplace_back();
  sample.label.reserve(family.labels.size());
  for (const auto text : values)
    sample.label.push_back({std::string(family.labels.at(sample.label.size())), std::string(text)});
  return sample;
}

void Exposition::add(const Family& family, Views values, double value) {
  prometheus::ClientMetric& sample = addSample(family, values);
  sample.gauge.value = sample.counter.value = value;
}

void Exposition::add(const Family& family, const Object& object, Views values, double value,
                     const CopiedLabels& copied) {
  numerous_.add(family, {object.kind->group, object.kind->kind, object.home(), object.name}, values,
                value, copied);
}

void Exposition::add(const Family& family, Views values, double value, const CopiedLabels& copied) {
  numerous_.add(family, values, {}, value, copied);
}

void Exposition::addHistogram(const Family& family, Views values, std::span<const double> bounds,
                              std::span<const uint64_t> counts, double sum) {
  auto& histogram = addSample(family, values).histogram;
  histogram.sample_sum = sum;
  for (size_t i = 0; i < counts.size(); ++i) {
    histogram.sample_count += counts[i];
    histogram.bucket.push_back(
        {histogram.sample_count,
         i < bounds.size() ? bounds[i] : std::numeric_limits<double>::infinity()});
  }
}

std::string Exposition::text() const {
  const prometheus::TextSerializer serializer;
  std::string text = serializer.Serialize(families_);
  numerous_.appendTo(text);
  return text;
}

std::string copiedLabelName(std::string_view kubernetesLabel) {
  std::string name = "label_";
  char previous = 0;
  for (const char c : kubernetesLabel) {
    if (isUpper(c) && isLower(previous)) name += '_';
    name += isAlnum(c) ? c : '_';
    previous = c;
  }
  return lower(name);
}

std::string_view identifierOrOther(std::string_view text) {
  return isIdentifier(text) ? text : "other";
}

}  // namespace limbo
