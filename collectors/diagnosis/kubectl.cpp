#include "diagnosis/kubectl.h"

#include <algorithm>

namespace limbo::kubectl {
namespace {

std::string jsonString(std::string_view text) {
  std::string quoted;
  appendJsonString(quoted, text);
  return quoted;
}

// kubectl accepts the kind too, which is safer than a guessed plural.
std::string typeName(const Kind& kind) {
  const bool unambiguous = kind.group.empty() || kind.group == "apps";
  return unambiguous ? lower(kind.kind) : lower(kind.kind) + "." + kind.group;
}

}  // namespace

std::string on(std::string_view type, std::string_view ns, std::string_view name,
               std::string_view verb, std::string_view flags) {
  std::string command =
      fmt::format("kubectl {} {}", verb, shellQuote(fmt::format("{}/{}", type, name)));
  if (!ns.empty()) command += " -n " + shellQuote(ns);
  if (!flags.empty()) command.append(" ").append(flags);
  return command;
}

std::string on(const Object& object, std::string_view verb, std::string_view flags) {
  return on(typeName(*object.kind), object.ns, object.name, verb, flags);
}

std::string mergePatch(const Object& object, std::string_view json) {
  return on(object, "patch", "--type=merge -p " + shellQuote(json));
}

std::string logs(const Object& workload, std::string_view flags) {
  return on(workload, "logs",
            fmt::format("--all-containers --tail=100{}{}", flags.empty() ? "" : " ", flags));
}

Step save(const Object& object) {
  std::string file = lower(object.ref()).substr(0, 200);
  std::ranges::replace_if(
      file, [](char c) { return !isAlnum(c) && c != '.'; }, '-');
  return {.description = fmt::format("Save {} first.", object.ref()),
          .command = on(object, "get", fmt::format("-o yaml > saved-{}.yaml", file)),
          .savesACopy = true};
}

std::string removeFinalizer(const Object& object, std::string_view finalizer) {
  const auto index = object.finalizer(finalizer) - object.finalizers.begin();
  const std::string sameObject =
      object.uid.empty() ? ""
                         : fmt::format(R"({{"op":"test","path":"/metadata/uid","value":{}}},)",
                                       jsonString(object.uid.str()));
  const std::string patch = fmt::format(
      R"([{0}{{"op":"test","path":"/metadata/finalizers/{1}","value":{2}}},{{"op":"remove","path":"/metadata/finalizers/{1}"}}])",
      sameObject, index, jsonString(finalizer));
  return on(object, "patch", "--type=json -p " + shellQuote(patch));
}

std::string resume(const Object& object) {
  if (object.pausedByAnnotation)
    return on(object, "annotate", shellQuote(object.pausedBy.str() + "-"));
  if (object.pausedBy == "status") return {};
  auto path = split(object.pausedBy, ".");
  std::string patch = path.back() == "managementState" ? R"("Managed")" : "false";
  std::ranges::reverse(path);
  for (const auto key : path) patch = fmt::format("{{{}:{}}}", jsonString(key), patch);
  return mergePatch(object, patch);
}

std::string auditQuery(const Object& object) {
  const std::string inNamespace =
      object.ns.empty() ? "" : " and .objectRef.namespace == " + jsonString(object.ns);
  const std::string filter = fmt::format(
      R"(select((.verb == "deletecollection" or (.verb == "delete" and .objectRef.name == {})) and .objectRef.resource == {}{}) | [.requestReceivedTimestamp, .verb, .user.username, .userAgent])",
      jsonString(object.name), jsonString(object.kind->plural), inNamespace);
  return fmt::format("jq -c {} audit.log", shellQuote(filter));
}

}  // namespace limbo::kubectl
