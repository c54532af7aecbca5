#pragma once

#include "web/api.hpp"
#include "web/server/message.hpp"

namespace cubelens::web {

struct Upload {
    std::string name, bytes;
};

/// The files of a multipart form.
Result<std::vector<Upload>> parseUploads(std::string_view contentType, std::string_view body);
/// Those files, or else the body itself. They are good for as long as the request is.
Result<std::vector<api::Photo>> photosIn(const Request& request, bool several);

}  // namespace cubelens::web
