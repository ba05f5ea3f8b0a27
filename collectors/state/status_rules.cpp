#include "state/status_rules.h"

#include <algorithm>

#include "base/json.h"

namespace limbo {
namespace {

constexpr size_t kMaxConditions = 16;
constexpr size_t kMaxCounters = 8;
constexpr size_t kMaxMessage = 1024;

// Words that report an error outright.
bool saysError(const Words& words) {
  return words.has({"fail",          "failed",    "failure*",       "failing",
                    "err",           "error*",    "invalid*",       "degraded",
                    "stalled",       "unhealthy", "irreconcilable", "unreachable",
                    "denied",        "forbidden", "unauthori*",     "rejected",
                    "refused",       "not found", "notfound",       "timeout",
                    "timed out",     "exceeded",  "exhausted",      "crash*",
                    "back off",      "backoff",   "abort*",         "broken",
                    "fatal",         "unable",    "cannot",         "could not",
                    "unsupported",   "faulted",   "misconfigur*",   "exception",
                    "unrecoverable", "corrupt*",  "critical",       "non compliant",
                    "noncompliant",  "violat*",   "conflict*",      "insufficient",
                    "unschedulable", "bad"}) &&
         !words.startsWith({"no", "zero", "without"}) &&
         !words.has({"fail over", "not degraded", "not failed"});
}

// Words that describe a bad state without calling it an error.
bool saysUnwell(const Words& words) {
  return saysError(words) || words.has({"not ready", "notready", "unready", "unavailable",
                                        "not available", "not healthy", "missing", "lost",
                                        "offline", "disconnected", "blocked", "stuck"});
}

bool saysPaused(const Words& words) {
  return words.has({"pause*", "suspend*", "hibernat*"}) && !words.has({"not", "un"});
}

// Not working, and meant to be so.
bool saysAtRest(const Words& words) {
  return words.has({"stopped",       "disabled",       "halted",         "scaled to zero",
                    "scaled down",   "no replicas",    "not required",   "not needed",
                    "not requested", "not configured", "not applicable", "skipped",
                    "cancel*",       "idle",           "no traffic",     "completed",
                    "retired",       "superseded",     "inactive",       "standby"}) ||
         saysPaused(words);
}

bool saysBusy(const Words& words) {
  return words.has({"creating",    "created",    "provisioning", "pending",     "wait*",
                    "awaiting",    "progress*",  "in progress",  "initiali*",   "installing",
                    "upgrading",   "updating",   "reconciling",  "starting",    "cloning",
                    "scaling",     "deploying",  "deleting",     "terminating", "issuing",
                    "rolling",     "restarting", "migrating",    "syncing",     "bootstrapping",
                    "preparing",   "restoring",  "running",      "processing",  "draining",
                    "uninstalling"});
}

bool saysWell(const Words& words) {
  return words.has({"ready", "healthy", "succe*", "green", "available", "ok", "active", "running",
                    "deployed", "compliant"}) &&
         !words.has({"not", "non"}) && !saysError(words);
}

// A condition that sums up the object, and is good when True.
bool isSummaryType(std::string_view type) {
  return isOneOf(lower(type), {"ready", "available", "healthy", "synced", "succeeded", "successful",
                               "reconciled", "reconcilesuccess", "accepted", "programmed",
                               "established", "resolvedrefs", "installed", "deployed", "released",
                               "valid", "admitted", "compliant", "applied"});
}

bool isBadWhenTrue(const Words& type) {
  return saysUnwell(type) || type.has({"fallback", "terminal", "non structural"});
}

enum class Truth : uint8_t { True, False, Unknown, Absent };

Truth truthOf(const Json& status) {
  if (!status) return Truth::Absent;
  if (status.isBool()) return status.isTrue() ? Truth::True : Truth::False;
  const std::string word = lower(status.text());
  if (word == "true") return Truth::True;
  return isOneOf(word, {"false", "degraded", "error", "failed"}) ? Truth::False : Truth::Unknown;
}

struct RawCondition {
  std::string_view type;
  Json body;
  Truth truth;
  bool nested;

  std::string_view reason() const { return body["reason"].text(); }
  Time since() const {
    for (const char* key : {"lastTransitionTime", "lastUpdateTime", "lastUpdatedTime"}) {
      if (const Time time = body[key].time(); time != kNoTime) return time;
    }
    return kNoTime;
  }
  Condition kept() const {
    const auto status = truth == Truth::True      ? "True"
                        : truth == Truth::False   ? "False"
                        : truth == Truth::Unknown ? "Unknown"
                                                  : "";
    return {Symbol(printable(type, 128)), Symbol(status), Symbol(printable(reason(), 128)),
            printable(body["message"].text(), kMaxMessage), since()};
  }
};

void addConditions(const Json& list, bool nested, std::vector<RawCondition>& out) {
  for (const Json each : list.items()) {
    // Without a type or a status, it is a line of history.
    if (each["type"] || each["status"])
      out.push_back({each["type"].text(), each, truthOf(each["status"]), nested});
  }
  for (const auto [type, each] : list.fields())
    out.push_back({type, each, truthOf(each["status"]), nested});
}

bool isAboutThePast(std::string_view key) {
  return key.starts_with("last") || key.starts_with("previous") ||
         containsAny(key, {"istory", "ecent"});
}

std::vector<RawCondition> findConditions(const Json& status) {
  std::vector<RawCondition> found;
  addConditions(status["conditions"], false, found);
  const bool hasOwn = !found.empty();
  for (const auto [key, value] : status.fields()) {
    if (key == "conditions" || isAboutThePast(key)) continue;
    if (!hasOwn) addConditions(value["conditions"], false, found);
    for (const Json part : value.items()) addConditions(part["conditions"], true, found);
  }
  // Some operators append; the newest of a type is the one that holds.
  for (size_t i = 0; i < found.size() && found.size() <= 256; ++i) {
    for (size_t j = found.size() - 1; j > i; --j) {
      if (found[i].nested || found[j].nested || found[i].type != found[j].type) continue;
      if (found[j].since() >= found[i].since()) found[i] = found[j];
      found.erase(found.begin() + static_cast<ptrdiff_t>(j));
    }
  }
  return found;
}

bool isCounterName(std::string_view key) {
  return endsWithAny(key, {"failures", "Failures", "failureCount", "FailureCount", "errorCount",
                           "ErrorCount", "failedAttempts", "consecutiveErrors", "failCount"}) ||
         (key.starts_with("failed") && key.ends_with("Attempts"));
}

// Judges one status. A positive sign of health makes it demand more of each sign of failure.
class StatusJudge {
 public:
  StatusJudge(const Json& status, int64_t generation)
      : status_(status), generation_(generation), conditions_(findConditions(status)) {
    for (const RawCondition& each : conditions_) {
      if (!each.nested && each.type == "Ready") ready_ = &each;
      provisioning_ |= each.truth == Truth::True &&
                       isOneOf(each.type, {"Issuing", "Provisioning", "Creating", "Initializing"});
    }
    for (const auto [key, value] : status.fields()) {
      if (isCounterName(key) && value.integer().value_or(0) > 0 && counter_.empty()) counter_ = key;
      if (phase_.empty() && isOneOf(key, {"phase", "state", "status"})) phase_ = value.text();
    }
  }

  StatusReading read() const {
    StatusReading reading;
    readGenerations(reading);
    reading.paused = isPaused();
    reading.undecided = ready_ != nullptr && ready_->truth == Truth::Unknown;
    reading.finished =
        status_["completionTime"] || status_["completionTimestamp"] || status_["finishedAt"];
    reading.failure = failedCondition();
    if (!reading.failure && !isReady()) reading.failure = failedPhase(status_, 0);
    if (!reading.failure && !looksWell()) reading.failure = errorField();
    if (reading.failure) readPersistence(*reading.failure);
    return reading;
  }

 private:
  bool isReady() const { return ready_ != nullptr && ready_->truth == Truth::True; }

  bool looksWell() const {
    if (!looksWell_) looksWell_ = findSignOfHealth();
    return *looksWell_;
  }

  bool findSignOfHealth() const {
    if (isReady() || saysWell(Words(phase_)) || status_["ready"].isTrue()) return true;
    return ready_ == nullptr && std::ranges::any_of(conditions_, [](auto& each) {
             return each.truth == Truth::True && isSummaryType(each.type);
           });
  }

  // A hash, or a number from the future, says nothing.
  std::optional<int64_t> asGeneration(const Json& value) const {
    const auto number = value.integer();
    if (!number || *number > generation_ || generation_ <= 0) return {};
    return std::max<int64_t>(*number, 0);
  }

  void readGenerations(StatusReading& reading) const {
    int64_t newest = Object::kUnobserved;
    for (const RawCondition& each : conditions_) {
      // Go writes 0 for a field that the operator never sets.
      if (const int64_t seen = asGeneration(each.body["observedGeneration"]).value_or(0); seen > 0)
        newest = std::max(newest, seen);
    }
    const Json own = status_["observedGeneration"];
    reading.observedGeneration = own ? asGeneration(own).value_or(Object::kUnobserved) : newest;
    if (own.integer() == 0 && (newest > 0 || looksWell())) reading.observedGeneration = newest;
    reading.triedThisGeneration =
        newest == generation_ || status_["lastAttemptedGeneration"].integer() == generation_;
  }

  bool isPaused() const {
    if (status_["controllerPause"].isTrue() || (!phase_.empty() && saysPaused(Words(phase_))))
      return true;
    return std::ranges::any_of(conditions_, [](const RawCondition& each) {
      if (each.nested) return false;
      if (each.truth == Truth::True)
        return endsWithAny(each.type, {"Paused", "Suspended", "Hibernated"}) &&
               saysPaused(Words(each.type));
      return each.truth == Truth::False && isSummaryType(each.type) &&
             saysPaused(Words(each.reason())) && !saysError(Words(each.reason()));
    });
  }

  bool isBad(const RawCondition& condition) const {
    if (&condition == ready_ && isReady()) return false;
    if (condition.nested && (isReady() || condition.body["observedGeneration"].integer().value_or(
                                              generation_) < generation_))
      return false;
    const Words type(condition.type);
    if (isBadWhenTrue(type)) {
      // An error from before the object became ready is history.
      const bool superseded =
          isReady() && condition.since() != kNoTime && condition.since() < ready_->since();
      return (condition.truth == Truth::True || condition.truth == Truth::Absent) && !superseded;
    }
    if (condition.truth == Truth::True || condition.truth == Truth::Absent) return false;

    const Words reason(condition.reason());
    const auto severity = condition.body["severity"].text();
    const bool summary = isSummaryType(condition.type);
    if (severity == "Info") return false;
    if (condition.truth == Truth::Unknown) return summary && !isReady() && saysError(reason);
    if (saysError(reason) || severity == "Error") return summary || !isReady();
    if (isReady() || saysAtRest(reason) || saysAtRest(Words(phase_))) return false;
    if (!summary)
      return !looksWell() && ready_ == nullptr &&
             type.endsWith({"ready", "healthy", "available", "valid", "synced"}) &&
             !isBusy(condition);
    return !counter_.empty() || !isBusy(condition);
  }

  // Not ready yet, as in a first provisioning, as against not ready.
  bool isBusy(const RawCondition& condition) const {
    if (saysError(Words(condition.body["message"].text()))) return false;
    if (saysBusy(Words(condition.reason()))) return true;
    if (!phase_.empty() && saysBusy(Words(phase_)) && !saysWell(Words(phase_))) return true;
    return provisioning_;
  }

  std::optional<Failure> failedCondition() const {
    const RawCondition* chosen = nullptr;
    const auto rank = [&](const RawCondition& each) {
      return &each == ready_ ? 2 : isSummaryType(each.type) ? 1 : 0;
    };
    for (const RawCondition& each : conditions_) {
      if ((chosen == nullptr || rank(each) > rank(*chosen)) && isBad(each)) chosen = &each;
    }
    if (chosen == nullptr) return {};
    Failure failure{chosen->kept()};
    failure.observedGeneration = chosen->body["observedGeneration"].integer().value_or(0);
    return failure;
  }

  static Failure fieldFailure(std::string_view key, std::string_view value, const Json& parent) {
    Failure failure{{.type = Symbol(printable(key, 128)), .reason = Symbol(printable(value, 128))}};
    for (const char* field : {"failureMessage", "errorMessage", "message", "error", "reason"}) {
      if (failure.message.empty()) failure.message = printable(parent[field].text(), kMaxMessage);
    }
    return failure;
  }

  std::optional<Failure> failedPhase(const Json& parent, int depth) const {
    for (const auto [key, value] : parent.fields()) {
      if (value.text().empty() || value.text().size() > 80 || isAboutThePast(key)) continue;
      if (!Words(key).endsWith({"phase", "state", "status", "health", "compliant", "result"}))
        continue;
      const Words words(value.text());
      if (saysUnwell(words) || isOneOf(lower(value.text()), {"red", "warning", "down"}))
        return fieldFailure(key, value.text(), parent);
    }
    if (depth == 2 || looksWell()) return {};
    for (const auto [key, value] : parent.fields()) {
      if (!value.isObject() || isAboutThePast(key) || key == "conditions") continue;
      if (auto failure = failedPhase(value, depth + 1)) return failure;
    }
    return {};
  }

  std::optional<Failure> errorField() const {
    for (const char* key :
         {"failureReason", "failureMessage", "errorMessage", "error", "errMsg", "errors"}) {
      const Json value = status_[key];
      if (value.text().empty() && value.size() == 0) continue;
      return fieldFailure(key, status_["failureReason"].text(), value.isObject() ? value : status_);
    }
    if (!counter_.empty()) return fieldFailure(counter_, "", status_);
    // With no conditions and no phase, a bare message is all that some operators have.
    for (const char* key : {"reason", "message"}) {
      if (conditions_.empty() && phase_.empty() && saysError(Words(status_[key].text())))
        return fieldFailure(key, "", status_);
    }
    return {};
  }

  void readPersistence(Failure& failure) const {
    const auto saysFinal = [](std::string_view text) {
      return Words(text).has({"retries exceeded", "retries exhausted", "retry limit", "max retries",
                              "backoff limit", "back off limit", "terminal", "permanent*",
                              "giving up", "gave up", "not retry*", "unrecoverable",
                              "exceeded maximum retries"});
    };
    failure.terminal = saysFinal(failure.reason) || saysFinal(failure.message) ||
                       static_cast<bool>(status_["failureReason"]);
    failure.retrying = !counter_.empty();
    for (const RawCondition& each : conditions_) {
      if (each.truth != Truth::True) continue;
      failure.terminal |= each.type == "Stalled" || saysFinal(each.type);
      failure.retrying |= each.type == "Reconciling" || Words(each.reason()).has({"retry*"});
    }
  }

  Json status_;
  int64_t generation_;
  std::vector<RawCondition> conditions_;
  const RawCondition* ready_ = nullptr;
  std::string_view phase_;
  std::string_view counter_;  // the first that is above zero
  bool provisioning_ = false;
  mutable std::optional<bool> looksWell_;  // asked for each condition and field
};

}  // namespace

StatusReading readStatus(const Json& status, int64_t generation) {
  return status.isObject() ? StatusJudge(status, generation).read() : StatusReading{};
}

std::vector<Condition> readConditions(const Json& status) {
  std::vector<Condition> conditions;
  for (const RawCondition& each : findConditions(status)) {
    if (conditions.size() < kMaxConditions) conditions.push_back(each.kept());
  }
  return conditions;
}

std::vector<Counter> readCounters(const Json& status) {
  std::vector<Counter> counters;
  for (const auto [key, value] : status.fields()) {
    if (!isCounterName(key) || !value.integer() || counters.size() == kMaxCounters) continue;
    const Symbol name(printable(key, 128));
    if (std::ranges::count(counters, name, &Counter::name) == 0)
      counters.push_back({name, *value.integer()});
  }
  return counters;
}

}  // namespace limbo
