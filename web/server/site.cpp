#include "web/server/site.hpp"

#include "platform/store/files.hpp"
#include "web/api.hpp"
#include "web/page_files.hpp"

namespace cubelens::web {
namespace {

/// Files of other kinds are no part of a page.
std::optional<std::string> typeOf(const std::filesystem::path& file) {
    static const Fields kTypes{{".html", "text/html; charset=utf-8"},
                               {".css", "text/css; charset=utf-8"},
                               {".js", "text/javascript; charset=utf-8"},
                               {".svg", "image/svg+xml; charset=utf-8"},
                               {".txt", "text/plain; charset=utf-8"},
                               {".json", "application/json"},
                               {".webmanifest", "application/manifest+json"},
                               {".wasm", "application/wasm"},
                               {".png", "image/png"},
                               {".wav", "audio/wav"}};
    const auto found = kTypes.find(file.extension().string());
    return found == kTypes.end() ? std::nullopt : std::optional(found->second);
}

Response wrongMethod(const char* allowed) {
    auto response = errorResponse({ErrorCode::BadUsage, fmt::format("This address takes {}.", allowed)}, 405);
    response.headers["Allow"] = allowed;
    return response;
}

}  // namespace

std::optional<Response> Site::screen(const Request& request) const {
    if (auto refusal = access.refusal(request)) return refusal;
    const bool reads = request.method == "GET" || request.method == "HEAD";
    if (const auto* const route = api::routeOf(request.path)) {
        if (request.method == "POST" || (reads && !route->takesPictures)) return std::nullopt;
        return wrongMethod(route->takesPictures ? "POST" : "GET, POST");
    }
    const auto file = files.find(request.path + (request.path.ends_with('/') ? "index.html" : ""));
    if (file == files.end())
        return errorResponse({ErrorCode::BadUsage, "There is nothing at this address. The page is at /."}, 404);
    if (!reads) return wrongMethod("GET");
    Response page{200,
                  typeOf(file->first).value_or(""),
                  file->second,
                  {{"Content-Security-Policy",
                    "default-src 'self'; media-src 'self' blob:; frame-ancestors 'none'; base-uri 'none'; "
                    "script-src 'self' 'wasm-unsafe-eval'"},
                   {"Referrer-Policy", "no-referrer"}}};
    if (!access.token.empty()) page.headers["Set-Cookie"] = access.cookie();
    return page;
}

Page builtInPage() {
    Page page;
    for (const auto& [path, bytes] : pageFiles()) page.emplace(path, bytes);
    return page;
}

bool holdsPage(const std::filesystem::path& folder) {
    std::error_code ignored;
    return std::filesystem::exists(folder / "core.wasm", ignored);
}

Result<Page> readPage(const std::filesystem::path& folder) {
    constexpr std::uintmax_t kLargestFile = 64 << 20;
    std::error_code ignored;
    if (!holdsPage(folder))
        return fail(ErrorCode::UnreadableFile,
                    fmt::format("There is no page in {}. Make one with ./build-page.", folder.string()));
    Page page;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, ignored)) {
        if (!typeOf(entry.path())) continue;
        auto bytes = store::readFile(entry.path(), kLargestFile);
        if (!bytes) return fail(bytes.error());
        page["/" + entry.path().lexically_relative(folder).generic_string()] = std::move(*bytes);
    }
    return page;
}

}  // namespace cubelens::web
