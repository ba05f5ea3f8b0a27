#include "diagnosis/steadier.h"

#include <algorithm>

#include "state/history.h"

namespace limbo {
namespace {

bool keepsEveryKnownCause(const std::vector<VerdictPtr>& fresh,
                          const std::vector<VerdictPtr>& earlier) {
  return std::ranges::all_of(earlier, [&](const VerdictPtr& old) {
    return old->cause == Cause::Unknown || std::ranges::any_of(fresh, [&](const VerdictPtr& each) {
             return each->cause == old->cause && each->root.ref == old->root.ref;
           });
  });
}

}  // namespace

bool Steadier::isBlindTo(const Verdict& verdict) const {
  const std::string& root = verdict.root.ref;
  return blindness_.general || blindness_.kinds.contains(verdict.subject->kind->kind) ||
         blindness_.kinds.contains(root.substr(0, root.find('/')));
}

void Steadier::beginEvaluation(Time now, Blindness blindness) {
  now_ = now;
  blindness_ = std::move(blindness);
  std::erase_if(memories_,
                [this](const auto& entry) { return entry.second.lastAsked != evaluation_; });
  ++evaluation_;
}

std::vector<VerdictPtr> Steadier::steady(const Object& object, Symptom symptom,
                                         std::vector<VerdictPtr> fresh) {
  Memory& memory =
      memories_[(nameKey(object) ^ object.uid.hash()) + static_cast<uint64_t>(symptom)];
  memory.lastAsked = evaluation_;
  // A verdict about a finalizer that has gone is over, whatever follows it.
  std::erase_if(memory.shown, [&](const VerdictPtr& old) {
    return !old->finalizer.empty() && object.finalizer(old->finalizer) == nullptr;
  });

  if (!keepsEveryKnownCause(fresh, memory.shown)) {
    const bool blind =
        std::ranges::any_of(memory.shown, [&](const VerdictPtr& old) { return isBlindTo(*old); });
    const bool sameRival = memory.rivalSince != kNoTime &&
                           keepsEveryKnownCause(fresh, memory.rival) &&
                           keepsEveryKnownCause(memory.rival, fresh);
    if (!sameRival || blind) memory.rivalSince = now_;
    memory.rival = fresh;
    // With no verdict of its own it now waits for others, which is progress and no flicker.
    if (blind || (!fresh.empty() && now_ - memory.rivalSince < settleAfter_)) {
      for (VerdictPtr& old : memory.shown) {
        if (old->held) continue;
        auto copy = std::make_shared<Verdict>(*old);
        copy->held = true;
        // Its evidence is in doubt, so it no longer justifies the last resort.
        copy->allowsRemoval = false;
        old = std::move(copy);
      }
      return memory.shown;
    }
  }
  memory.shown = fresh;
  memory.rival.clear();
  memory.rivalSince = kNoTime;
  return fresh;
}

}  // namespace limbo
