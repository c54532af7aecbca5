#include "scanner/session/alone.hpp"

#include "scanner/decode/decode.hpp"
#include "scanner/decode/scan_text.hpp"
#include "scanner/locate/read.hpp"

namespace cubelens {

Result<std::vector<FaceReading>> readAlone(const Frame& frame, const Profile& profile, std::optional<int> size) {
    const auto reading = read(ImageView::of(frame.picture), {profile, {size}, {}, frame.source, frame.scale});
    if (!reading.convincing) return tl::unexpected(withoutCube(frame.source, reading.otherPuzzle));
    return readFaces(reading.views(), profile);
}

}  // namespace cubelens
