#include "scanner/session/readings.hpp"

#include <charconv>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "data/sheet.hpp"
#include "data/text.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

/// The readings, or what is wrong with the text.
using Triples = tl::expected<std::vector<cv::Vec3d>, std::string>;

Triples fromJson(std::string_view text) {
    const auto json = Json::parse(text, nullptr, false);
    if (json.is_discarded()) return tl::unexpected<std::string>("is not valid JSON");
    const Json* list = &json;
    for (const auto& [key, value] : json.items()) list = lowerCase(key) == "rgb" ? &value : list;
    if (!list->is_array()) return tl::unexpected<std::string>("has no list of readings");
    std::vector<cv::Vec3d> triples;
    for (const auto& triple : *list) {
        if (!triple.is_array() || triple.size() != 3 || !std::ranges::all_of(triple, &Json::is_number)) {
            return tl::unexpected(
                fmt::format("has something else than three numbers as reading {}", triples.size() + 1));
        }
        triples.emplace_back(triple[0].get<double>(), triple[1].get<double>(), triple[2].get<double>());
    }
    return triples;
}

/// A comma inside a cell can only be a decimal one.
std::optional<double> numberOf(std::string_view typed) {
    auto cell = plainText(typed);
    std::ranges::replace(cell, ',', '.');
    double number = 0;
    const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), number);
    return error == std::errc() && *end == '\0' && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

Triples fromSheet(std::string_view text) {
    std::vector<cv::Vec3d> triples;
    std::array<std::size_t, 3> columns{0, 1, 2};
    std::size_t width = 3;
    for (auto& [line, cells] : parseSheet(text)) {
        if (triples.empty() &&
            std::ranges::none_of(cells, [](const auto& cell) { return numberOf(cell).has_value(); })) {
            // A title, or headings.
            for (std::size_t column = 0; column < cells.size() && cells.size() >= 3; ++column) {
                constexpr std::array<std::string_view, 6> kHeadings{"r", "g", "b", "red", "green", "blue"};
                const auto* const heading = std::ranges::find(kHeadings, lowerCase(cells[column]));
                if (heading != kHeadings.end()) columns[(heading - kHeadings.begin()) % 3] = column;
                width = cells.size();
            }
            continue;
        }
        const bool fits = cells.size() <= width && std::ranges::all_of(columns, [&](auto column) {
                              return column < cells.size() && numberOf(cells[column]);
                          });
        if (!fits) return tl::unexpected(fmt::format("has something else than three numbers on line {}", line));
        triples.emplace_back(*numberOf(cells[columns[0]]), *numberOf(cells[columns[1]]), *numberOf(cells[columns[2]]));
    }
    return triples;
}

}  // namespace

Result<std::vector<FaceView>> parseReadings(std::string_view text, const std::string& source) {
    const auto unreadable = [&](std::string_view why) {
        return fail(ErrorCode::UnreadableFile,
                    fmt::format("{} {}. It should hold {{\"rgb\": [[r, g, b], …]}} or rows "
                                "of r, g, b, with one for each sticker: 54 for a 3x3x3, 96 for a 4x4x4.",
                                source, why));
    };
    auto readings = trimmed(text).find_first_of("{[") == 0 ? fromJson(text) : fromSheet(text);
    if (!readings) return unreadable(readings.error());
    const int size = cvRound(std::sqrt(static_cast<double>(readings->size()) / kFaceCount));
    if (size < Puzzle::kSmallest || size > Puzzle::kLargest || std::ssize(*readings) != Puzzle::of(size).stickerCount())
        return unreadable(fmt::format("has {} readings", readings->size()));
    double largest = 0;
    for (auto& reading : *readings) {
        // A sensor that subtracts the room's light may go a little below zero.
        for (auto& channel : reading.val) largest = std::max(largest, channel = std::max(0.0, channel));
    }
    if (largest < 1e-30) return unreadable("has only zeros");

    std::vector<FaceView> views(kFaceCount, {source, size});
    for (int at = 0; at < std::ssize(*readings); ++at)
        views[at / (size * size)].samples.push_back({(*readings)[at] / largest});
    return views;
}

}  // namespace cubelens
