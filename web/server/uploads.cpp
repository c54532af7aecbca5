#include "web/server/uploads.hpp"

#include <semaphore>

#include <Poco/Exception.h>
#include <Poco/MemoryStream.h>
#include <Poco/Net/MediaType.h>
#include <Poco/Net/MessageHeader.h>
#include <Poco/Net/MultipartReader.h>
#include <Poco/StreamCopier.h>

#include "platform/media/photo.hpp"
#include "web/server/limits.hpp"

namespace cubelens::web {
namespace {

Result<Frame> decodeInTurn(std::string_view bytes, const std::string& source) {
    static std::counting_semaphore<limits::kDecodings> turns(limits::kDecodings);
    turns.acquire();
    const std::shared_ptr<void> turn(nullptr, [](void*) { turns.release(); });
    return decodePhoto(bytes, source, limits::kPixels);
}

}  // namespace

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

Result<std::vector<api::Photo>> photosIn(const Request& request, bool several) {
    if (!several) return std::vector{api::Photo{{}, std::bind_front(decodeInTurn, std::string_view(request.body))}};
    return parseUploads(request.header("content-type"), request.body).map([](std::vector<Upload> uploads) {
        std::vector<api::Photo> photos;
        photos.reserve(uploads.size());
        for (auto& upload : uploads) {
            photos.push_back({upload.name, [bytes = std::move(upload.bytes)](const std::string& name) {
                                  return decodeInTurn(bytes, name);
                              }});
        }
        return photos;
    });
}

}  // namespace cubelens::web
