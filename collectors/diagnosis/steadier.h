#pragma once

#include <set>
#include <unordered_map>
#include <vector>

#include "diagnosis/verdict.h"

namespace limbo {

// What was current once and is stale now. Kinds that were never readable change nothing.
struct Blindness {
  bool general = false;         // the server, or a kind that any cause may rest on
  std::set<std::string> kinds;  // other kinds, which matter only to verdicts about them
};

// Keeps causes and roots from flickering between evaluations, since they identify an alert. Not
// thread-safe.
class Steadier {
 public:
  explicit Steadier(Duration settleAfter) : settleAfter_(settleAfter) {}

  // No known cause gives way while its evidence is stale.
  void beginEvaluation(Time now, Blindness blindness);
  // The verdicts to show for an object: `fresh`, unless those contradict a known cause and have
  // not lasted yet.
  std::vector<VerdictPtr> steady(const Object& object, Symptom symptom,
                                 std::vector<VerdictPtr> fresh);

 private:
  struct Memory {
    std::vector<VerdictPtr> shown, rival;
    Time rivalSince;
    uint64_t lastAsked = 0;
  };

  bool isBlindTo(const Verdict& verdict) const;

  Duration settleAfter_;
  Time now_;
  uint64_t evaluation_ = 0;
  Blindness blindness_;
  std::unordered_map<uint64_t, Memory> memories_;  // by a hash of the object and the symptom
};

}  // namespace limbo
