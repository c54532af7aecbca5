#pragma once

#include <filesystem>

#include "web/server/access.hpp"

namespace cubelens::web {

/// The files of a page, by their paths from the root of the site.
using Page = std::map<std::string, std::string, std::less<>>;

/// The one that has this program do its work.
Page builtInPage();
bool holdsPage(const std::filesystem::path& folder);
/// One that ./build-page has made. It is read whole, so that no request names a file.
Result<Page> readPage(const std::filesystem::path& folder);

struct Site {
    Access access;
    Page files;

    /// Answers from a request's head alone, unless the request is one that the API takes.
    std::optional<Response> screen(const Request& request) const;
};

}  // namespace cubelens::web
