#pragma once

#include <array>
#include <string_view>

// The labels and annotations that every record keeps.
namespace limbo::marks {

inline constexpr std::string_view kIgnore = "kube-limbo/ignore";
inline constexpr std::string_view kStuckAfter = "kube-limbo/stuck-after";

inline constexpr std::string_view kKustomization = "kustomize.toolkit.fluxcd.io/name";
inline constexpr std::string_view kKustomizationNamespace = "kustomize.toolkit.fluxcd.io/namespace";
inline constexpr std::string_view kFluxPrune = "kustomize.toolkit.fluxcd.io/prune";
inline constexpr std::string_view kFluxReconcile = "kustomize.toolkit.fluxcd.io/reconcile";
inline constexpr std::string_view kFluxRelease = "helm.toolkit.fluxcd.io/name";
inline constexpr std::string_view kFluxReleaseNamespace = "helm.toolkit.fluxcd.io/namespace";
inline constexpr std::string_view kAzureConfiguration = "clusterconfig.azure.com/name";
inline constexpr std::string_view kAzureConfigurationNamespace =
    "clusterconfig.azure.com/namespace";

inline constexpr std::string_view kHelmRelease = "meta.helm.sh/release-name";
inline constexpr std::string_view kHelmReleaseNamespace = "meta.helm.sh/release-namespace";
inline constexpr std::string_view kHelmPolicy = "helm.sh/resource-policy";
inline constexpr std::string_view kHelmHook = "helm.sh/hook";

// Kept as the Application's name alone, and only when it names the object that carries it.
inline constexpr std::string_view kArgoTracking = "argocd.argoproj.io/tracking-id";
inline constexpr std::string_view kArgoInstance = "argocd.argoproj.io/instance";
inline constexpr std::string_view kArgoHook = "argocd.argoproj.io/hook";
inline constexpr std::string_view kArgoOptions = "argocd.argoproj.io/sync-options";
inline constexpr std::string_view kInstance = "app.kubernetes.io/instance";

inline constexpr std::string_view kComposite = "crossplane.io/composite";
inline constexpr std::string_view kDoNotDisrupt = "karpenter.sh/do-not-disrupt";

inline constexpr std::array kAll = {kIgnore,
                                    kStuckAfter,
                                    kKustomization,
                                    kKustomizationNamespace,
                                    kFluxPrune,
                                    kFluxReconcile,
                                    kFluxRelease,
                                    kFluxReleaseNamespace,
                                    kAzureConfiguration,
                                    kAzureConfigurationNamespace,
                                    kHelmRelease,
                                    kHelmReleaseNamespace,
                                    kHelmPolicy,
                                    kHelmHook,
                                    kArgoTracking,
                                    kArgoInstance,
                                    kArgoHook,
                                    kArgoOptions,
                                    kInstance,
                                    kComposite,
                                    kDoNotDisrupt};

}  // namespace limbo::marks
