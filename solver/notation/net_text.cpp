#include "solver/notation/net_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace cubelens {

std::string netText(const Cube& cube, const std::function<std::string(int facelet)>& draw) {
    constexpr std::size_t kStickerWidth = 3;
    const int size = cube.size();
    std::vector<std::string> lines(std::size_t{3} * size);
    for (const auto face : kNetOrder) {
        const auto place = kNetPlaces[index(face)];
        for (int row = 0; row < size; ++row) {
            auto& line = lines[place.row * size + row];
            line.append(line.empty() ? place.column * (size * kStickerWidth + 1) : 1, ' ');
            for (int column = 0; column < size; ++column) {
                const int facelet = (index(face) * size + row) * size + column;
                line += draw ? draw(facelet) : fmt::format(" {} ", letter(cube[facelet]));
            }
        }
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

Result<int> faceletNamed(std::string_view name, int size) {
    Vector position{};
    bool meets = !name.empty();
    for (std::size_t k = 0; k < name.size() && meets; ++k) {
        const auto face = kFaceLetters.find(static_cast<char>(std::toupper(static_cast<unsigned char>(name[k]))));
        meets = face != std::string_view::npos;
        for (int axis = 0; axis < 3 && meets; ++axis) {
            const int outward = kFaceAxes[face].outward[axis];
            meets = outward == 0 || position[axis] == 0;
            position[axis] += outward * (k == 0 ? size : size - 1);
        }
    }
    if (!meets)
        return fail(ErrorCode::BadUsage, "Name one, two or three faces that meet, from U R F D L B, such as FLD.");
    for (int facelet = 0; facelet < kFaceCount * size * size; ++facelet) {
        if (stickerPosition(facelet, size) == position) return facelet;
    }
    return fail(ErrorCode::BadUsage, "This cube has no middle layer. Name a corner, such as FLD.");
}

}  // namespace cubelens
