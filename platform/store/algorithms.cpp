#include "platform/store/algorithms.hpp"

#include "platform/store/text_file.hpp"
#include "solver/notation/move_text.hpp"

namespace cubelens {

Result<MoveList> loadMoveList(const std::filesystem::path& file, const std::string& builtInName) {
    if (file.empty()) return builtInMoveList(builtInName);
    return readText(file, kLongestText).and_then([&](const auto& text) { return parseMoveList(text, file.string()); });
}

Result<std::shared_ptr<const LastLayer>> loadAlgorithms(const std::filesystem::path& olls,
                                                        const std::filesystem::path& plls) {
    const auto orienting = loadMoveList(olls, "olls.csv");
    if (!orienting) return fail(orienting.error());
    const auto permuting = loadMoveList(plls, "plls.csv");
    if (!permuting) return fail(permuting.error());
    return LastLayer::from(*orienting, *permuting).map([](LastLayer filed) {
        return std::make_shared<const LastLayer>(std::move(filed));
    });
}

}  // namespace cubelens
