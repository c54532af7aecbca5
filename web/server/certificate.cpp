#include "web/server/certificate.hpp"

#include <algorithm>
#include <random>

#include <fmt/ranges.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include "platform/store/files.hpp"

namespace cubelens::web {
namespace {

constexpr long kDay = 24L * 60 * 60;

bool isAddress(const std::string& host) {
    return host.find_first_not_of("0123456789.") == std::string::npos;
}

Certificate certificateIn(const std::string& pem) {
    const std::shared_ptr<BIO> in(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), BIO_free);
    const auto noPassword = [](char*, int, int, void*) { return -1; };
    return {{PEM_read_bio_PrivateKey(in.get(), nullptr, noPassword, nullptr), EVP_PKEY_free},
            {PEM_read_bio_X509(in.get(), nullptr, noPassword, nullptr), X509_free}};
}

bool serves(const Certificate& certificate, std::span<const std::string> hosts) {
    auto* const x509 = certificate.signedPart.get();
    auto nextMonth = std::time(nullptr) + 30 * kDay;
    return certificate.key && x509 != nullptr && X509_check_private_key(x509, certificate.key.get()) == 1 &&
           X509_cmp_time(X509_get0_notAfter(x509), &nextMonth) > 0 &&
           std::ranges::all_of(hosts, [&](const std::string& host) {
               return !isAddress(host) || X509_check_ip_asc(x509, host.c_str(), 0) == 1;
           });
}

/// Apple's devices take none that lasts over 825 days, lacks the purpose, or names its hosts only in the subject.
std::string newPem(std::span<const std::string> hosts) {
    const std::shared_ptr<EVP_PKEY> key(EVP_EC_gen("P-256"), EVP_PKEY_free);
    const std::shared_ptr<X509> owner(X509_new(), X509_free);
    auto* const x509 = owner.get();
    X509_set_version(x509, X509_VERSION_3);
    // Firefox refuses a serial number that it has seen on another.
    std::random_device random;
    ASN1_INTEGER_set_uint64(X509_get_serialNumber(x509), std::uniform_int_distribution<std::uint64_t>(1)(random));
    X509_gmtime_adj(X509_getm_notBefore(x509), -kDay);
    X509_gmtime_adj(X509_getm_notAfter(x509), 800 * kDay);
    X509_set_pubkey(x509, key.get());
    X509_NAME_add_entry_by_txt(X509_get_subject_name(x509), "CN", MBSTRING_ASC,
                               reinterpret_cast<const unsigned char*>("Cubelens"), -1, -1, 0);
    X509_set_issuer_name(x509, X509_get_subject_name(x509));
    std::vector<std::string> names;
    for (const auto& host : hosts) names.push_back((isAddress(host) ? "IP:" : "DNS:") + host);
    for (const auto& [kind, value] : {std::pair(NID_subject_alt_name, fmt::to_string(fmt::join(names, ","))),
                                      {NID_ext_key_usage, "serverAuth"},
                                      {NID_basic_constraints, "CA:FALSE"}}) {
        const std::shared_ptr<X509_EXTENSION> extension(X509V3_EXT_conf_nid(nullptr, nullptr, kind, value.c_str()),
                                                        X509_EXTENSION_free);
        X509_add_ext(x509, extension.get(), -1);
    }
    X509_sign(x509, key.get(), EVP_sha256());
    const std::shared_ptr<BIO> out(BIO_new(BIO_s_mem()), BIO_free);
    PEM_write_bio_PrivateKey(out.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr);
    PEM_write_bio_X509(out.get(), x509);
    std::string pem(BIO_ctrl_pending(out.get()), '\0');
    BIO_read(out.get(), pem.data(), static_cast<int>(pem.size()));
    return pem;
}

}  // namespace

Result<Certificate> Certificate::forHosts(std::span<const std::string> hosts, const std::filesystem::path& folder) {
    constexpr std::uintmax_t kLargestFile = 1 << 20;
    const auto file = folder / "certificate.pem";
    if (auto kept = certificateIn(store::readFile(file, kLargestFile).value_or("")); serves(kept, hosts)) return kept;
    // The file holds the key.
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (!error) std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
    if (error)
        return fail(ErrorCode::UnwritableFile, fmt::format("Cannot keep the certificate in {}: {}. Check that folder.",
                                                           folder.string(), error.message()));
    const auto pem = newPem(hosts);
    return store::writeAtomically(file, pem).map([&] { return certificateIn(pem); });
}

std::string Certificate::fingerprint() const {
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    X509_digest(signedPart.get(), EVP_sha256(), digest.data(), nullptr);
    return fmt::format("{:02X}", fmt::join(digest, " "));
}

}  // namespace cubelens::web
