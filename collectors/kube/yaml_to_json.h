#pragma once

#include <functional>
#include <string>

#include "kube/yaml_screen.h"

namespace limbo {

// Takes JSON in parts, each with the line where it starts. Every document starts a part, and so
// does every element of a top-level list or "items".
using JsonPartHandler = std::function<void(std::string_view json, size_t line)>;

// Converts each document, with a StandIn for an object that is over a limit. It refuses, with an
// Error that names `file` and the line, what is malformed or cut short, and aliases that multiply
// the text.
void convertYaml(const NextLine& nextLine, const std::string& file, const JsonPartHandler& onJson);

}  // namespace limbo
