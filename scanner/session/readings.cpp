#include "scanner/session/readings.hpp"

#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "data/sheet.hpp"
#include "data/text.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

/// Views that came in this order, in that of the facelets.
std::vector<FaceView> inFaceletOrder(const std::vector<FaceView>& views, std::span<const Face> order) {
    std::vector<FaceView> sorted(views.size());
    for (std::size_t k = 0; k < order.size(); ++k) sorted[index(order[k])] = views[k];
    return sorted;
}

/// The more of what was seen a result overrules or doubts, the higher.
std::pair<int, std::size_t> strainOf(const ScanResult& result) {
    return {static_cast<int>(result.status) + (result.cube ? 0 : 1), result.inferred.size() + result.doubts.size()};
}

/// The readings, or what is wrong with the text.
using Triples = tl::expected<std::vector<cv::Vec3d>, std::string>;

/// Numbered readings settle the `order`, unless it is given.
Triples fromJson(std::string_view text, std::vector<Face>& order) {
    const auto json = Json::parse(text, nullptr, false);
    if (json.is_discarded()) return tl::unexpected<std::string>("is not valid JSON");
    const Json* list = &json;
    for (const auto& [key, value] : json.items()) list = lowerCase(key) == "rgb" ? &value : list;
    auto numbered = Json::array();
    if (list->contains("1") && !list->contains("0")) {
        for (std::size_t number = 1; number <= list->size(); ++number) {
            const auto found = list->find(std::to_string(number));
            if (found == list->end()) return tl::unexpected(fmt::format("has no reading {}", number));
            const bool isFlat = found->is_array() && std::ranges::none_of(*found, &Json::is_structured);
            numbered.push_back(isFlat ? *found : Json());
        }
        list = &numbered;
        if (order.empty()) order.assign(kNetOrder.begin(), kNetOrder.end());
    }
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
    std::istringstream in(cell);
    in.imbue(std::locale::classic());
    return in >> number && in.eof() ? std::optional(number) : std::nullopt;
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
                const auto heading = std::ranges::find(kHeadings, lowerCase(cells[column]));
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

Result<std::vector<FaceView>> parseReadings(std::string_view text, const std::string& source, std::string_view order) {
    if (text.size() > kLongestText)
        return fail(ErrorCode::TooLarge, source + " is over the limit of 1 MB. Check that it is the right input.");
    std::string letters;
    for (const unsigned char letter : order) {
        if (letter != ' ' && letter != ',') letters += static_cast<char>(std::toupper(letter));
    }
    if (!letters.empty() && !std::ranges::is_permutation(letters, kFaceLetters))
        return fail(ErrorCode::BadUsage, "An order names each of the faces U R F D L B once, as in ULFRBD.");
    std::vector<Face> faces;
    for (const char letter : letters) faces.push_back(kFaces[kFaceLetters.find(letter)]);
    const auto unreadable = [&](std::string_view why) {
        return fail(ErrorCode::UnreadableFile,
                    fmt::format("{} {}. It should hold {{\"rgb\": [[r, g, b], …]}} or rows "
                                "of r, g, b, with one for each sticker: 54 for a 3x3x3, 96 for a 4x4x4.",
                                source, why));
    };
    auto readings = trimmed(text).find_first_of("{[") == 0 ? fromJson(text, faces) : fromSheet(text);
    if (!readings) {
        auto refusal = unreadable(readings.error());
        if (const auto readable = checkEncoding(text, ErrorCode::UnreadableFile); !readable)
            refusal.value().message = fmt::format("{} {}. {}", source, readings.error(), readable.error().message);
        return refusal;
    }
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
    return faces.empty() ? views : inFaceletOrder(views, faces);
}

ScanResult decodeReadings(const std::vector<FaceView>& views, const Profile& profile) {
    auto result = decode(views, profile, {.inLayout = true});
    if (result.status == ScanResult::Status::Ok && result.inferred.empty()) return result;
    const auto other = decode(inFaceletOrder(views, kNetOrder), profile, {.inLayout = true});
    if (!other.cube || strainOf(other) >= strainOf(result) || (result.cube && other.status != ScanResult::Status::Ok))
        return result;
    return {
        .size = result.size,
        .faces = result.faces,
        .error = Error{result.error ? result.error->code : ErrorCode::ImpossiblePiece,
                       "These readings fit better with the faces in the order U L F R B D. If that is how they were "
                       "taken, use --order ULFRBD."}};
}

}  // namespace cubelens
