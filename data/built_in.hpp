#pragma once

#include <span>
#include <string_view>

namespace cubelens {

/// A file of this folder, embedded in the program when it was built.
struct BuiltInFile {
    std::string_view path;  ///< Such as "profiles/default.json".
    std::string_view text;
};

std::span<const BuiltInFile> builtInFiles();

}  // namespace cubelens
