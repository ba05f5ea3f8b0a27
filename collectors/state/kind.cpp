#include "state/kind.h"

#include <algorithm>
#include <array>

namespace limbo {
namespace {

std::string qualifiedKind(const Resource& resource) {
  return resource.group.empty() ? resource.kind : resource.kind + "." + resource.group;
}

// Those of one type stand together.
constexpr auto kBuiltInKinds = std::to_array<BuiltInKind>(
    {{"", "Namespace", Type::Namespace},
     {"apiextensions.k8s.io", "CustomResourceDefinition", Type::Definition},
     {"apiregistration.k8s.io", "APIService", Type::ApiService},
     {"admissionregistration.k8s.io", "MutatingWebhookConfiguration", Type::WebhookConfiguration},
     {"admissionregistration.k8s.io", "ValidatingWebhookConfiguration", Type::WebhookConfiguration},
     {"", "Service", Type::Service},
     {"", "Endpoints", Type::Endpoints},
     {"discovery.k8s.io", "EndpointSlice", Type::Endpoints},
     {"apps", "Deployment", Type::Workload},
     {"apps", "StatefulSet", Type::Workload},
     {"apps", "DaemonSet", Type::Workload},
     {"apps", "ReplicaSet", Type::ReplicaSet},
     {"batch", "Job", Type::Job},
     {"", "Pod", Type::Pod},
     {"", "Node", Type::Node},
     {"", "PersistentVolume", Type::Volume},
     {"", "PersistentVolumeClaim", Type::Claim},
     {"storage.k8s.io", "VolumeAttachment", Type::Attachment},
     {"policy", "PodDisruptionBudget", Type::Budget},
     {"rbac.authorization.k8s.io", "Role", Type::Role},
     {"rbac.authorization.k8s.io", "ClusterRole", Type::Role},
     {"rbac.authorization.k8s.io", "RoleBinding", Type::Binding},
     {"rbac.authorization.k8s.io", "ClusterRoleBinding", Type::Binding},
     {"", "ServiceAccount", Type::ServiceAccount},
     {"coordination.k8s.io", "Lease", Type::Lease},
     {"", "Event", Type::Event},
     {"", "Secret", Type::Secret}});

Type typeOf(const Resource& resource) {
  for (const BuiltInKind& each : kBuiltInKinds) {
    if (each.group == resource.group && each.kind == resource.kind) return each.type;
  }
  return Type::Other;
}

}  // namespace

std::span<const BuiltInKind> kindsOf(Type type) {
  return {std::ranges::find(kBuiltInKinds, type, &BuiltInKind::type),
          static_cast<size_t>(std::ranges::count(kBuiltInKinds, type, &BuiltInKind::type))};
}

Kind::Kind(const Resource& resource, const Catalogue& catalogue)
    : Resource(resource),
      qualified(qualifiedKind(resource)),
      type(typeOf(resource)),
      custom(!isBuiltInGroup(resource.group)),
      operators(catalogue.forKind(qualified)) {}

Appetite appetiteFor(const Resource& resource) {
  const Type type = typeOf(resource);
  const bool custom = !isBuiltInGroup(resource.group);
  const bool identityOnly =
      type == Type::ReplicaSet || type == Type::ServiceAccount || type == Type::Secret;
  const bool localOnly =
      type == Type::Event || type == Type::Secret || type == Type::Job || type == Type::ReplicaSet;
  return {.metadataOnly = identityOnly || (type == Type::Other && !custom),
          .isEvidence = type != Type::Other && !localOnly,
          .fieldSelector = type == Type::Event ? "type=Warning" : ""};
}

}  // namespace limbo
