#include "alerting/alertmanager.h"

#include <algorithm>
#include <stdexcept>

namespace e2e {

StringMap alertLabels(const Json& alert) { return alert.at("labels").get<StringMap>(); }

std::vector<Json> alertsMatching(const Json& alerts, const StringMap& selector) {
  std::vector<Json> matching;
  for (const Json& alert : alerts) {
    const StringMap labels = alertLabels(alert);
    if (std::includes(labels.begin(), labels.end(), selector.begin(), selector.end())) {
      matching.push_back(alert);
    }
  }
  return matching;
}

Alertmanager::Alertmanager(const AlertmanagerOptions& options) {
  directory_.write("config.yaml", substitute(options.config, {{"webhook", webhook_.url()}}));
  directory_.write("web.yaml", options.webConfig);
  start();
}

void Alertmanager::start() {
  process_ = std::make_unique<Process>(
      Strings{alertmanagerProgram(), "--config.file=" + directory_.file("config.yaml"),
              "--web.config.file=" + directory_.file("web.yaml"),
              "--storage.path=" + directory_.file("data"), "--web.listen-address=" + address_,
              "--web.external-url=" + url(), "--cluster.listen-address="});
  // It listens last of all, so any status will do, also a refusal for want of TLS or a password.
  process_->waitUntil([this] { return httpGet(url() + "/-/ready").status != 0; });
}

std::vector<Json> Alertmanager::alerts(const StringMap& selector) const {
  return alertsMatching(Json::parse(fetch(url() + "/api/v2/alerts")), selector);
}

std::vector<Json> Alertmanager::notified(const std::string& status,
                                         const StringMap& selector) const {
  std::vector<Json> notices;
  for (const RecordedPost& post : webhook_.posts()) {
    for (const Json& alert : alertsMatching(post.body.at("alerts"), selector)) {
      if (alert.at("status") == status) notices.push_back(alert);
    }
  }
  return notices;
}

Json Alertmanager::waitForNotice(const std::string& status, const StringMap& selector) const {
  if (!eventually([&] { return !notified(status, selector).empty(); })) {
    throw std::runtime_error("no " + status + " notification for " + Json(selector).dump() +
                             "; Alertmanager has " + httpGet(url() + "/api/v2/alerts").body);
  }
  return notified(status, selector).front();
}

}  // namespace e2e
