#include "web/server/access.hpp"

#include <algorithm>
#include <random>

#include <Poco/Net/MessageHeader.h>
#include <Poco/Net/NetworkInterface.h>
#include <Poco/String.h>

#include "platform/store/places.hpp"

namespace cubelens::web {
namespace {

constexpr const char* kCookie = "cubelens";

/// Takes as long wherever they differ.
bool isSameSecret(std::string_view given, std::string_view secret) {
    int difference = given.size() == secret.size() ? 0 : 1;
    for (std::size_t at = 0; at < std::min(given.size(), secret.size()); ++at) difference |= given[at] ^ secret[at];
    return difference == 0;
}

std::vector<std::string> tokensOf(const Request& request) {
    std::vector<std::string> tokens;
    if (request.query.contains("token")) tokens.push_back(request.query.at("token"));
    if (const auto bearer = request.header("authorization"); bearer.starts_with("Bearer "))
        tokens.push_back(bearer.substr(7));
    const auto header = request.header("cookie");
    Poco::Net::NameValueCollection cookies;
    Poco::Net::MessageHeader::splitParameters(header.begin(), header.end(), cookies);
    if (cookies.has(kCookie)) tokens.push_back(cookies[kCookie]);
    return tokens;
}

}  // namespace

Result<Access> Access::forLan() {
    Access access;
    std::random_device random;
    for (int word = 0; word < 4; ++word) access.token += fmt::format("{:08x}", random());
    for (const auto& card : Poco::Net::NetworkInterface::list()) {
        if (card.isRunning() && !card.isLoopback() && card.address().family() == Poco::Net::IPAddress::IPv4)
            access.hosts.push_back(card.address().toString());
    }
    return Certificate::forHosts(access.hosts, store::dataFolder() / "lan").map([&](const Certificate& made) {
        access.certificate = made;
        return access;
    });
}

std::optional<Response> Access::refusal(const Request& request) const {
    const auto host = Poco::toLower(request.header("host"));
    if (std::ranges::count(hosts, host.substr(0, host.find(':'))) == 0) {
        return errorResponse(
            {ErrorCode::BadUsage, "Cubelens does not answer to this name. Use the address that it printed."}, 403);
    }
    // A link from another site may open the page, but nothing there may call on it.
    const auto origin = Poco::toLower(request.header("origin"));
    const auto site = request.header("sec-fetch-site");
    const bool foreign = (!origin.empty() && origin != scheme() + host) || site == "cross-site" || site == "same-site";
    if (foreign && !(request.path == "/" && request.header("sec-fetch-mode") == "navigate")) {
        return errorResponse({ErrorCode::BadUsage, "Other sites' pages may not use Cubelens. Open its own page."}, 403);
    }
    if (token.empty() ||
        std::ranges::any_of(tokensOf(request), [&](const auto& given) { return isSameSecret(given, token); }))
        return std::nullopt;
    return errorResponse({ErrorCode::BadUsage,
                          "The token is missing or old. Open the address that Cubelens printed, or scan its QR code."},
                         401);
}

std::string Access::cookie() const {
    return fmt::format("{}={}; Path=/; HttpOnly; Secure; SameSite=Lax", kCookie, token);
}

}  // namespace cubelens::web
