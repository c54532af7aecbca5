#pragma once

#include <span>
#include <string_view>

namespace cubelens::web {

/// A file of the page, embedded when the program was built.
struct PageFile {
    std::string_view path, type, bytes;
};

std::span<const PageFile> pageFiles();

}  // namespace cubelens::web
