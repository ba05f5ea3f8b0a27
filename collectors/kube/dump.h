#pragma once

#include <functional>
#include <string>

#include "kube/resource.h"

namespace limbo {

class Json;

// The arguments last only for the call.
using DumpHandler = std::function<void(const Resource&, const Json& object)>;
// For an object that is over a limit. `reason` names file, line and limit.
using SkipHandler = std::function<void(const Resource&, const std::string& reason)>;

// Passes on every object in a file, in a directory's *.json, *.yaml and *.yml files, or on standard
// input for "-". Throws an Error that names file, place and cause; without `onSkipped`, also for an
// object that is over a limit.
void readDump(const std::string& path, const DumpHandler& onObject,
              const SkipHandler& onSkipped = {});

// The same for bytes in memory. `file` is for messages.
void parseDump(const std::string& text, const std::string& file, const DumpHandler& onObject,
               const SkipHandler& onSkipped = {});

}  // namespace limbo
