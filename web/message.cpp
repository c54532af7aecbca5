#include "web/message.hpp"

#include <Poco/Exception.h>
#include <Poco/MemoryStream.h>
#include <Poco/Net/MediaType.h>
#include <Poco/Net/MessageHeader.h>
#include <Poco/Net/MultipartReader.h>
#include <Poco/StreamCopier.h>
#include <nlohmann/json.hpp>

namespace cubelens::web {

std::string Request::header(const std::string& name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? "" : found->second;
}

Response jsonResponse(const Json& json, int status) {
    return {status, "application/json", json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n"};
}

int statusOf(const Error& error) {
    if (error.code == ErrorCode::Internal) return 500;
    if (error.code == ErrorCode::TooLarge) return 413;
    if (error.code == ErrorCode::Cancelled) return 503;
    return isBadInput(error.code) ? 400 : 422;
}

Response errorResponse(const Error& error, int status) {
    return jsonResponse({{"error", toJson(error)}}, status != 0 ? status : statusOf(error));
}

Result<std::vector<Upload>> parseUploads(std::string_view contentType, std::string_view body) {
    using namespace Poco::Net;
    const auto malformed = fail(ErrorCode::BadUsage, "Send the photos as the files of a multipart/form-data body.");
    constexpr std::size_t kLongestName = 255;
    Poco::MemoryInputStream in(std::to_address(body.begin()), std::ssize(body));
    std::vector<Upload> uploads;
    try {
        for (MultipartReader parts(in, MediaType(std::string(contentType)).getParameter("boundary"));
             parts.hasNextPart();) {
            MessageHeader header;
            parts.nextPart(header);
            std::string disposition;
            NameValueCollection fields;
            MessageHeader::splitParameters(header.get("Content-Disposition", ""), disposition, fields);
            Upload upload{fields.get("filename", "").substr(0, kLongestName)};
            Poco::StreamCopier::copyToString(parts.stream(), upload.bytes);
            if (fields.has("filename")) uploads.push_back(std::move(upload));
        }
    } catch (const Poco::Exception&) {
        return malformed;
    }
    // The reader stops at the closing boundary, and runs into the end of a body that has none.
    if (!in.good()) return malformed;
    return uploads;
}

}  // namespace cubelens::web
