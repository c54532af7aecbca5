#pragma once

#include <filesystem>

#include "web/access.hpp"
#include "web/server.hpp"

namespace cubelens::web {

/// The files of a page, by their paths from the root of the site.
using Page = std::map<std::string, std::string, std::less<>>;

/// The one that has this program do its work.
Page builtInPage();
/// One that ./build-page has made. It is read whole, so that no request names a file.
Result<Page> readPage(const std::filesystem::path& folder);

/// The page and the API.
Site siteFor(const Access& access, Page page = builtInPage());

}  // namespace cubelens::web
