#include "metrics/collectors.h"

namespace limbo {

void collectReconciliation(const Scrape& scrape, Exposition& out) {
  const Report& report = scrape.report;
  for (const ObjectPtr& object : report.withSeries) {
    if (!object->kind->custom || !object->detail) continue;
    if (const auto lag = object->lag(); lag && (*lag > 0 || report.allObjects)) {
      // The delete itself raises the generation by one.
      const Time since =
          object->terminating() && *lag == 1 ? object->deleted : object->detail->lagSince;
      out.add(families::kGenerationLag, *object, {}, static_cast<double>(*lag));
      out.add(families::kGenerationLagSeconds, *object, {},
              *lag > 0 ? ageSeconds(since, report) : 0);
    }
    for (const Counter& counter : object->detail->counters) {
      if (isIdentifier(counter.name))
        out.add(families::kFailures, *object, {counter.name}, static_cast<double>(counter.value));
    }
    if (const Failure* failure = object->failure();
        failure != nullptr && (object->failing() || object->terminating())) {
      out.add(families::kFailingSeconds, *object,
              {identifierOrOther(failure->type), identifierOrOther(failure->reason)},
              ageSeconds(failure->since, report));
    }
  }
}

}  // namespace limbo
