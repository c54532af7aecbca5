#pragma once

#include <functional>

#include "scanner/session/frame.hpp"
#include "web/message.hpp"

/// A request's pictures. The server decodes files, in server/uploads.cpp. On the device the browser has done that.
namespace cubelens::web {

struct Photo {
    std::string name;
    /// Takes the name, for the frame and for messages. It is good for as long as the request is.
    std::function<Result<Frame>(const std::string&)> read;
};

Result<std::vector<Photo>> photosIn(const Request& request);
Result<Frame> frameIn(const Request& request, const std::string& source);

}  // namespace cubelens::web
