add_library(limbo_kube STATIC
  cluster_reader.cpp credentials.cpp curl_handle.cpp curl_transport.cpp definitions.cpp
  discovery.cpp dump.cpp
  kubeconfig.cpp prober.cpp reflector.cpp resource.cpp splitter.cpp subprocess.cpp transport.cpp
  stand_in.cpp yaml_screen.cpp yaml_to_json.cpp)
target_compile_definitions(limbo_kube PUBLIC KUBE_LIMBO_VERSION="${PROJECT_VERSION}")
target_link_libraries(limbo_kube PUBLIC limbo_base CURL::libcurl spdlog::spdlog
                                 PRIVATE nlohmann_json::nlohmann_json)
