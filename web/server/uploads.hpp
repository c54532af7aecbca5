#pragma once

#include <vector>

#include "data/error.hpp"

namespace cubelens::web {

struct Upload {
    std::string name, bytes;
};

/// The files of a multipart form.
Result<std::vector<Upload>> parseUploads(std::string_view contentType, std::string_view body);

}  // namespace cubelens::web
