#include "platform/store/algorithms.hpp"

#include "platform/store/text_file.hpp"
#include "solver/notation/move_text.hpp"

namespace cubelens {

Result<MoveList> loadMoveList(const std::filesystem::path& file, const std::string& builtInName) {
    if (file.empty()) return builtInMoveList(builtInName);
    return readText(file, kLongestText).and_then([&](const auto& text) { return parseMoveList(text, file.string()); });
}

Result<std::shared_ptr<const Algorithms>> loadAlgorithms(const AlgorithmFiles& files) {
    std::array<MoveList, kCaseSets.size()> lists;
    for (std::size_t set = 0; set < lists.size(); ++set) {
        auto list = loadMoveList(files[set], fileOf(kCaseSets[set]));
        if (!list) return fail(list.error());
        lists[set] = std::move(*list);
    }
    return Algorithms::from(lists).map(
        [](Algorithms filed) { return std::make_shared<const Algorithms>(std::move(filed)); });
}

}  // namespace cubelens
