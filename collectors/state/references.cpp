#include "state/references.h"

#include <algorithm>

#include "base/json.h"

namespace limbo {
namespace {

constexpr size_t kMaxGuessedReferences = 32;
// Each is compared with those before it.
constexpr size_t kMaxNamedReferences = 1000;

// `value` is a name, an object reference, or a list of either.
void addNamed(const Json& value, Reference base, Object& object) {
  for (const Json item : value.items()) {
    if (object.references.size() >= kMaxNamedReferences) return;
    if (!item.isArray()) addNamed(item, base, object);
  }
  base.name = Symbol(value.isString() ? value.text() : value["name"].text());
  base.ns = value["namespace"].text().empty() ? object.ns : Symbol(value["namespace"].text());
  if (!value["kind"].text().empty()) base.kind = Symbol(value["kind"].text());
  if (const Json group = value["apiGroup"] ? value["apiGroup"] : value["group"];
      group || value["apiVersion"]) {
    base.group = Symbol(group ? group.text() : groupOf(value["apiVersion"].text()));
    base.groupIsGuess = false;
  }
  if (base.name.empty() || containsAny(base.name, {"@", "/", " "}) || base.kind.empty() ||
      value["optional"].isTrue())
    return;
  const auto same = [&](const Reference& each) {
    return each.name == base.name && each.kind == base.kind && each.ns == base.ns;
  };
  if (std::ranges::none_of(object.references, same)) object.references.push_back(std::move(base));
}

bool isCoreKind(std::string_view kind) {
  return isOneOf(kind, {"ServiceAccount", "Secret", "ConfigMap", "Node", "Service"});
}

// The kind that a field's name implies: "providerConfigRef" names a ProviderConfig.
std::optional<std::string> impliedKind(std::string_view key) {
  // These name what the controller writes, which need not exist.
  if (key.starts_with("write") || key.starts_with("publish") || key.starts_with("output"))
    return {};
  if (endsWithAny(key, {"erviceAccountName", "erviceAccount"})) return "ServiceAccount";
  // Without a kind of its own, this is as often a cloud's account.
  if (key.ends_with("erviceAccountRef")) return "";
  if (endsWithAny(key, {"ecretRef", "ecretKeyRef", "redentialsSecret", "redentialsSecretName"}))
    return "Secret";
  if (endsWithAny(key, {"onfigMapRef", "onfigMapKeyRef", "onfigMapName"})) return "ConfigMap";
  if (!endsWithAny(key, {"Ref", "Refs"})) return {};
  std::string kind(key.substr(0, key.rfind("Ref")));
  if (!kind.empty() && isLower(kind[0])) kind[0] = static_cast<char>(kind[0] - 'a' + 'A');
  return kind;
}

void guessReferences(const Json& parent, const std::string& path, int levels, size_t limit,
                     Object& object) {
  for (const auto [key, value] : parent.fields()) {
    if (object.references.size() >= limit) return;
    if (key == "dependsOn") {
      addNamed(value,
               {.group = Symbol(object.kind->group),
                .kind = Symbol(object.kind->kind),
                .field = Symbol(path + ".dependsOn"),
                .relation = Relation::DependsOn},
               object);
    } else if (const auto kind = impliedKind(key)) {
      addNamed(value,
               {.kind = Symbol(*kind),
                .field = Symbol(path + "." + std::string(key)),
                .groupIsGuess = true},
               object);
    } else if (levels > 1 && value.isObject() &&
               !isOneOf(key, {"values", "template", "manifest"})) {
      // Those three hold other objects' specs.
      guessReferences(value, path + "." + std::string(key), levels - 1, limit, object);
    }
  }
}

void addInventoryEntry(std::string_view group, std::string_view kind, std::string_view ns,
                       std::string_view name, Object& object) {
  object.references.push_back(
      {Symbol(group), Symbol(kind), Symbol(ns), Symbol(name), {}, Relation::Inventory});
}

// Each id is NAMESPACE_NAME_GROUP_KIND, with "__" for a colon in the name.
void readFluxInventory(const Json& entries, Object& object) {
  for (const Json entry : entries.items()) {
    const auto id = entry["id"].text();
    const size_t nameAt = id.find('_') + 1;
    const size_t kindAt = id.rfind('_') + 1;
    if (kindAt < nameAt + 2) continue;
    const size_t groupAt = id.rfind('_', kindAt - 2) + 1;
    if (groupAt <= nameAt) continue;
    std::string name(id.substr(nameAt, groupAt - 1 - nameAt));
    for (size_t at = 0; (at = name.find("__", at)) != std::string::npos;) name.replace(at, 2, ":");
    addInventoryEntry(id.substr(groupAt, kindAt - 1 - groupAt), id.substr(kindAt),
                      id.substr(0, nameAt - 1), name, object);
  }
}

void readArgoInventory(const Json& body, Object& object) {
  const Json destination = body["spec"]["destination"];
  object.actsRemotely |=
      destination && !destination["server"].text().starts_with("https://kubernetes.default.svc") &&
      destination["name"].text() != "in-cluster" && (destination["server"] || destination["name"]);
  if (object.actsRemotely) return;
  for (const Json entry : body["status"]["resources"].items()) {
    if (entry["requiresPruning"].isTrue() || entry["hook"].isTrue()) continue;
    addInventoryEntry(entry["group"].text(), entry["kind"].text(), entry["namespace"].text(),
                      entry["name"].text(), object);
  }
}

}  // namespace

void readReferences(const Json& body, bool deep, Object& object) {
  for (const Operator* known : object.operators()) {
    for (const ReferenceRule& rule : known->references) {
      // Acting on another cluster, it impersonates an account of that cluster.
      if (object.actsRemotely && rule.kind == "ServiceAccount") continue;
      if (const Json value = body.at(rule.path)) {
        addNamed(value,
                 {.group = Symbol(rule.group),
                  .kind = Symbol(rule.kind),
                  .field = Symbol(rule.path),
                  .relation = rule.relation,
                  .whenMissing = rule.whenMissing,
                  .groupIsGuess = rule.group.empty() && !isCoreKind(rule.kind)},
                 object);
      }
    }
  }
  if (!object.actsRemotely) {
    guessReferences(body["spec"], "spec", deep ? 4 : 1,
                    object.references.size() + kMaxGuessedReferences, object);
    readFluxInventory(body.at("status.inventory.entries"), object);
  }
  if (object.kind->qualified == "Application.argoproj.io") readArgoInventory(body, object);
  object.references.shrink_to_fit();
}

}  // namespace limbo
