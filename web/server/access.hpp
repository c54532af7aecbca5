#pragma once

#include <optional>

#include "web/server/certificate.hpp"
#include "web/server/message.hpp"

namespace cubelens::web {

/// Who may use the server.
struct Access {
    /// The names and addresses by which it may be called. Any other is a foreign site whose name was pointed here.
    std::vector<std::string> hosts{"localhost", "127.0.0.1"};
    /// When set, every request needs it: as ?token=, as a bearer token, or in the cookie that the page is given.
    std::string token;
    /// When set, it speaks HTTPS.
    std::optional<Certificate> certificate;

    /// For other devices: this machine's addresses, a random token, and a certificate.
    static Result<Access> forLan();

    std::string scheme() const { return certificate ? "https://" : "http://"; }
    std::optional<Response> refusal(const Request& request) const;
    std::string cookie() const;
};

}  // namespace cubelens::web
