#pragma once

#include <span>
#include <string_view>

namespace cubelens::web {

/// A file of the page, under its path from the root of the site.
struct PageFile {
    std::string_view path, bytes;
};

/// Those that were embedded when the program was built.
std::span<const PageFile> pageFiles();

}  // namespace cubelens::web
