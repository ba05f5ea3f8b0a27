#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "catalogue/catalogue.h"
#include "kube/reader_options.h"

namespace limbo {

// The built-in kinds that diagnosis knows by name.
enum class Type : uint8_t {
  Other,
  Namespace,
  Definition,
  ApiService,
  WebhookConfiguration,
  Service,
  Endpoints,
  Workload,
  ReplicaSet,
  Job,
  Pod,
  Node,
  Volume,
  Claim,
  Attachment,
  Budget,
  Role,
  Binding,
  ServiceAccount,
  Lease,
  Event,
  Secret,
};

struct BuiltInKind {
  std::string_view group, kind;
  Type type;
};
std::span<const BuiltInKind> kindsOf(Type type);

// Immutable while objects of it are shared between threads.
struct Kind : Resource {
  // `catalogue` must outlive it.
  Kind(const Resource& resource, const Catalogue& catalogue);

  // "Kind.group", or "Kind" in the core group.
  std::string qualified;
  Type type;
  bool custom;
  bool guessed = false;  // known only from a dump's objects
  std::vector<const Operator*> operators;
};
using KindPtr = std::shared_ptr<const Kind>;

// How much of a kind the decoder reads.
Appetite appetiteFor(const Resource& resource);

}  // namespace limbo
