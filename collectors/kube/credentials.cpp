#include "kube/credentials.h"

#include <unistd.h>

#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/file.h"
#include "base/json.h"
#include "kube/subprocess.h"

namespace limbo {
namespace {

std::string execInfo(const ExecPlugin& plugin, const ClusterAccess& access, bool interactive) {
  nlohmann::json spec = {{"interactive", interactive}};
  if (plugin.provideClusterInfo) {
    auto& cluster = spec["cluster"] = {{"server", access.server}};
    if (!access.caPem.empty()) cluster["certificate-authority-data"] = encodeBase64(access.caPem);
    if (!access.tlsServerName.empty()) cluster["tls-server-name"] = access.tlsServerName;
    if (!access.proxyUrl.empty()) cluster["proxy-url"] = access.proxyUrl;
    if (access.skipTlsVerify) cluster["insecure-skip-tls-verify"] = true;
  }
  const nlohmann::json info = {
      {"kind", "ExecCredential"}, {"apiVersion", plugin.apiVersion}, {"spec", spec}};
  return info.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

CredentialSource::CredentialSource(const ClusterAccess& access, const Clock& clock,
                                   const std::atomic<bool>& stop)
    : access_(access), clock_(clock), stop_(stop) {}

const Credential& CredentialSource::current() {
  // A thousand refused requests must not run the plugin a thousand times.
  if (clock_.now() >= expires_ && clock_.tick() >= nextAttempt_) {
    try {
      failure_.clear();
      readFiles();
      if (access_.exec && credential_.token.empty()) runPlugin(*access_.exec);
      if (credential_.token.size() > kMaxSecretBytes)
        throw Error("the token is longer than {}", formatSize(kMaxSecretBytes));
    } catch (const Error& failure) {
      failure_ = failure.what();
      expires_ = kNoTime;
    }
    nextAttempt_ = clock_.tick() + 1s;
  }
  if (!failure_.empty()) throw Error("{}", failure_);
  return credential_;
}

void CredentialSource::readFiles() {
  const auto pick = [](const std::string& file, const std::string& otherwise) {
    return file.empty() ? otherwise : readTextFile(file);
  };
  credential_ = {
      .token = access_.tokenFile.empty() ? access_.token : readTokenFile(access_.tokenFile),
      .certificatePem = pick(access_.certificateFile, access_.certificatePem),
      .keyPem = pick(access_.keyFile, access_.keyPem)};
  expires_ = clock_.now() + 1min;
}

void CredentialSource::runPlugin(const ExecPlugin& plugin) {
  const bool interactive = plugin.mayPrompt && isatty(STDIN_FILENO) != 0;
  Subprocess process{.argv = plugin.args,
                     .extraEnvironment = plugin.env,
                     .sharesInput = interactive,
                     .timeout = interactive ? 10min : 1min};
  process.argv.insert(process.argv.begin(), plugin.command);
  process.extraEnvironment.push_back("KUBERNETES_EXEC_INFO=" +
                                     execInfo(plugin, access_, interactive));
  try {
    JsonParser parser;
    const Json reply = parser.parse(runSubprocess(process, clock_, stop_));
    // Its output may hold a token, so no message quotes it.
    if (reply["kind"].text() != "ExecCredential" ||
        reply["apiVersion"].text() != plugin.apiVersion) {
      throw Error("it did not print an ExecCredential of {}", plugin.apiVersion);
    }
    const Json status = reply["status"];
    credential_.token = trim(status["token"].text());
    if (status["clientCertificateData"] && status["clientKeyData"]) {
      credential_.certificatePem = status["clientCertificateData"].text();
      credential_.keyPem = status["clientKeyData"].text();
    } else if (credential_.token.empty()) {
      throw Error("it printed neither a token nor a certificate with its key");
    }
    const Time expiry = status["expirationTimestamp"].time();
    expires_ = expiry == kNoTime ? Time::max() : expiry;
  } catch (const Error& failure) {
    throw Error("credential plugin {}: {}{}{}", plugin.command, failure.what(),
                plugin.installHint.empty() ? "" : ". ", trim(plugin.installHint));
  }
}

}  // namespace limbo
