#include "bench/replay_server.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <thread>

#include "faults/proxy/api_request.h"

namespace e2e {
namespace {

constexpr char kNumberGoesHere = '~';  // nowhere in the workload
constexpr size_t kBytesInAWrite = 64 << 10;

std::string replyHead(int status) {
  return fmt::format("HTTP/1.1 {} \r\nContent-Type: application/json\r\nConnection: close\r\n\r\n",
                     status);
}

}  // namespace

ReplayServer::ReplayServer(ControlPlane& plane, Copies copies)
    : plane_(plane),
      namespaceEvent_(
          Json{{"type", "MODIFIED"}, {"object", plane.api().get(namespaceRef("default"))}}.dump()),
      copies_(std::move(copies)),
      server_([this](const Socket& client, int /*number*/) { serve(client); }) {}

std::string ReplayServer::kubeconfig() const {
  return plane_.kubeconfigFor(plane_.token(), fmt::format("http://127.0.0.1:{}", server_.port()));
}

void ReplayServer::serve(const Socket& client) const {
  const auto head = client.receiveHead();
  if (!head) return;
  const ApiRequest request = ApiRequest::parse(*head);
  if (request.verb == ApiRequest::Verb::kWatch) return serveWatch(client, request.resource);
  const HttpResponse real = http({.url = plane_.url() + request.target(),
                                  .headers = {"Authorization: Bearer " + plane_.token(),
                                              "Accept: " + request.header("accept")},
                                  .caFile = plane_.caFile()});
  client.send(replyHead(real.status));
  if (real.ok() && request.resource.ends_with(".example.com")) {
    sendMultiplied(client, Json::parse(real.body));
  } else {
    client.send(real.body);
  }
}

void ReplayServer::serveWatch(const Socket& client, const std::string& resource) const {
  client.send(replyHead(200));
  if (resource != "namespaces") return client.waitForClose();
  while (client.send(namespaceEvent_)) std::this_thread::sleep_for(200ms);
}

ReplayServer::Stamp ReplayServer::stampOf(Json object) const {
  const int copies = copies_(object);
  Json& metadata = object.at("metadata");
  metadata["name"] = std::string("app-") + kNumberGoesHere;
  metadata["uid"] = kNumberGoesHere + metadata.at("uid").get<std::string>().substr(8);
  return {split(object.dump(), kNumberGoesHere), copies};
}

void ReplayServer::sendMultiplied(const Socket& client, Json list) const {
  std::string pending = R"({"items":[)";
  int number = 0;
  for (const Json& object : list.at("items")) {
    const Stamp stamp = stampOf(object);
    for (int copy = 0; copy < stamp.copies; ++copy) {
      if (number > 0) pending += ',';
      pending += join(stamp.parts, fmt::format("{:08}", number++));
      if (pending.size() < kBytesInAWrite) continue;
      if (!client.send(pending)) return;
      pending.clear();
    }
  }
  list.erase("items");
  client.send(pending + "]," + list.dump().substr(1));
}

}  // namespace e2e
