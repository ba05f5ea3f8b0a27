#include "kube/curl_handle.h"

#include <fmt/core.h>

#include <new>

namespace limbo {
namespace {

class ParsedUrl {
 public:
  explicit ParsedUrl(const std::string& url) { set(CURLUPART_URL, url); }
  void set(CURLUPart part, const std::string& value) {
    curl_url_set(url_.get(), part, value.c_str(), 0);
  }
  std::string get(CURLUPart part, unsigned flags = 0) const {
    char* value = nullptr;
    if (curl_url_get(url_.get(), part, &value, flags) != CURLUE_OK) return {};
    std::string result = value;
    curl_free(value);
    return result;
  }

 private:
  std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> url_{curl_url(), curl_url_cleanup};
};

}  // namespace

CurlHandle::CurlHandle() {
  static const CURLcode kInitialised = curl_global_init(CURL_GLOBAL_DEFAULT);
  if (kInitialised == CURLE_OK) easy_.reset(curl_easy_init());
  if (!easy_) throw std::bad_alloc();
  set(CURLOPT_ERRORBUFFER, error_.data());
  set(CURLOPT_NOSIGNAL, 1L);
  set(CURLOPT_QUICK_EXIT, 1L);  // a slow name lookup must not hold up a cancellation
  set(CURLOPT_PROTOCOLS_STR, "http,https");
  // The API server pretty-prints for curl's own name.
  set(CURLOPT_USERAGENT, "kube-limbo/" KUBE_LIMBO_VERSION);
}

void CurlHandle::addHeader(std::string_view name, std::string_view value) {
  const std::string line = fmt::format("{}: {}", name, printable(value, std::string::npos));
  headers_.reset(curl_slist_append(headers_.release(), line.c_str()));
  set(CURLOPT_HTTPHEADER, headers_.get());
}

void CurlHandle::setBlob(CURLoption option, const std::string& bytes, unsigned flags) {
  curl_blob blob{const_cast<char*>(bytes.data()), bytes.size(), flags};
  set(option, &blob);
}

void CurlHandle::trustOnly(const std::string& pem) {
  setBlob(CURLOPT_CAINFO_BLOB, pem, CURL_BLOB_NOCOPY);
  set(CURLOPT_CAINFO, nullptr);
  set(CURLOPT_CAPATH, nullptr);
}

void CurlHandle::aimAt(const ClusterAccess& access, const std::string& path) {
  std::string server = access.server;
  if (!access.tlsServerName.empty() && server.starts_with("https://")) {
    // libcurl verifies the name in the URL, so the real address goes beside it.
    ParsedUrl url(server);
    const std::string route = fmt::format("::{}:{}", url.get(CURLUPART_HOST),
                                          url.get(CURLUPART_PORT, CURLU_DEFAULT_PORT));
    connectTo_.reset(curl_slist_append(nullptr, route.c_str()));
    set(CURLOPT_CONNECT_TO, connectTo_.get());
    url.set(CURLUPART_HOST, access.tlsServerName);
    server = url.get(CURLUPART_URL);
    while (server.ends_with('/')) server.pop_back();
  }
  set(CURLOPT_URL, (server + path).c_str());

  // As in kubectl, proxy-url beats the environment, which never applies to loopback.
  const std::string host = ParsedUrl(access.server).get(CURLUPART_HOST);
  if (!access.proxyUrl.empty()) {
    // Go lets a SOCKS proxy resolve the name.
    const bool socks = access.proxyUrl.starts_with("socks5://");
    set(CURLOPT_PROXY, (socks ? "socks5h" + access.proxyUrl.substr(6) : access.proxyUrl).c_str());
    set(CURLOPT_NOPROXY, "");
  } else if (isOneOf(host, {"localhost", "[::1]"}) || host.starts_with("127.")) {
    set(CURLOPT_PROXY, "");
  }
  set(CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);

  if (!access.caPem.empty()) trustOnly(access.caPem);
  if (access.skipTlsVerify) {
    set(CURLOPT_SSL_VERIFYPEER, 0L);
    set(CURLOPT_SSL_VERIFYHOST, 0L);
  }
}

void CurlHandle::signIn(const ClusterAccess& access, const Credential& credential) {
  if (!credential.token.empty()) {
    addHeader("Authorization", "Bearer " + credential.token);
  } else if (!access.username.empty()) {
    addHeader("Authorization", "Basic " + encodeBase64(access.username + ":" + access.password));
  }
  if (!credential.certificatePem.empty()) {
    setBlob(CURLOPT_SSLCERT_BLOB, credential.certificatePem);
    setBlob(CURLOPT_SSLKEY_BLOB, credential.keyPem);
  }
  if (!access.impersonate.empty()) addHeader("Impersonate-User", access.impersonate);
  for (const std::string& group : access.impersonateGroups) addHeader("Impersonate-Group", group);
}

int CurlHandle::status() const {
  long code = 0;
  curl_easy_getinfo(get(), CURLINFO_RESPONSE_CODE, &code);
  return static_cast<int>(code);
}

std::string CurlHandle::replyHeader(const char* name) const {
  curl_header* header = nullptr;
  return curl_easy_header(get(), name, 0, CURLH_HEADER, -1, &header) == CURLHE_OK ? header->value
                                                                                  : "";
}

std::string CurlHandle::describe(CURLcode code) const {
  return error_[0] != 0 ? error_.data() : curl_easy_strerror(code);
}

std::string redactUrl(const std::string& url) {
  const size_t scheme = url.find("://");
  const size_t start = scheme == std::string::npos ? 0 : scheme + 3;
  const size_t at = url.rfind('@');
  return at == std::string::npos || at < start ? url : url.substr(0, start) + url.substr(at + 1);
}

}  // namespace limbo
