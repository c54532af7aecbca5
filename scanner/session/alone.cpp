#include "scanner/session/alone.hpp"

#include <algorithm>

#include "scanner/decode/decode.hpp"
#include "scanner/locate/read.hpp"

namespace cubelens {

std::vector<FaceReading> readAlone(const Frame& frame, const Profile& profile, std::optional<int> size) {
    const auto reading = read(ImageView::of(frame.picture), {profile, {size}, {}, frame.source, frame.scale});
    if (!reading.convincing) return {};
    std::vector<FaceView> views(reading.faces.size());
    std::ranges::transform(reading.faces, views.begin(), &SeenFace::view);
    return readFaces(views, profile);
}

}  // namespace cubelens
