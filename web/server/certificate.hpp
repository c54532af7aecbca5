#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include <openssl/types.h>

#include "data/error.hpp"

namespace cubelens::web {

/// What the server proves itself with on a network. Nobody else has signed it.
struct Certificate {
    std::shared_ptr<EVP_PKEY> key;
    std::shared_ptr<X509> signedPart;

    /// The one in this folder, so that a phone's consent to it lasts. A new one is made and kept there if that is
    /// missing, damaged, about to expire or not for all of these hosts.
    static Result<Certificate> forHosts(std::span<const std::string> hosts, const std::filesystem::path& folder);

    /// Its SHA-256, as browsers show that.
    std::string fingerprint() const;
};

}  // namespace cubelens::web
