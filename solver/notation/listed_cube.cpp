#include "solver/notation/listed_cube.hpp"

#include <algorithm>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "data/text.hpp"
#include "solver/notation/row_text.hpp"
#include "solver/notation/sticker_text.hpp"

namespace cubelens {
namespace {

using Document = nlohmann::json;

constexpr int kDeepestJson = 32;

/// Fields that hold a cube, the best first: stickers also tell the size.
constexpr std::array<std::string_view, 3> kCubeFields{"facelets", "scramble", "cube"};

/// Null where there is none. csTimer keeps some of its JSON within strings, which are opened.
Document& fieldOf(Document& object, const std::string& name) {
    if (!object.is_object()) object = Document::object();
    auto& field = object[name];
    if (field.is_string()) field = Document::parse(field.get<std::string>(), nullptr, false);
    return field;
}

/// The puzzle that an object's own fields name. A competition's event has it as its id.
Naming puzzleOf(const Document& object, Naming puzzle) {
    for (const auto& [key, value] : object.items()) {
        const auto text = value.is_string() ? value.get<std::string>() : value.is_number() ? value.dump() : "";
        if (text.empty()) continue;
        if (isPuzzleHeading(key) || (key == "id" && object.contains("rounds"))) return puzzleNamed(text);
        if (auto named = key == "comment" || key == "notes" ? std::nullopt : puzzleAlone(text))
            puzzle = std::move(named);
    }
    return puzzle;
}

/// Null where the node has no field that holds one.
const Document* cubeIn(const Document& node) {
    for (const auto name : kCubeFields) {
        for (auto field = node.begin(); node.is_object() && field != node.end(); ++field) {
            if (lowerCase(field.key()) == name && field->is_string() && !puzzleAlone(field->get<std::string>()))
                return &*field;
        }
    }
    return nullptr;
}

class Walk {
public:
    explicit Walk(std::string where) : where_(std::move(where)) {}

    std::deque<ListedCube> found;

    /// `listsCubes` says that the strings of an array are cubes.
    void through(Document& node, const Naming& outer, bool listsCubes, int depth = 0) {
        if (node.is_string() && listsCubes) add(node, outer, false);
        if (!node.is_structured() || depth > kDeepestJson) return;
        if (node.is_array()) return throughItems(node, outer, listsCubes, depth + 1);
        const auto puzzle = puzzleOf(node, outer);
        if (takeCube(node, puzzle) || takeSessions(node, puzzle)) return;
        // A competition's spare scrambles come last.
        for (const bool spare : {false, true}) {
            for (const auto& [key, value] : node.items()) {
                if (key.starts_with("extra") == spare)
                    through(value, puzzle, lowerCase(key).ends_with("scrambles"), depth + 1);
            }
        }
    }

private:
    void add(const Document& text, const Naming& puzzle, bool timed, std::string where = {}) {
        if (where.empty()) where = found.empty() ? where_ : fmt::format("{}, cube {}", where_, found.size() + 1);
        addCubes(found, where, text.is_string() ? text.get<std::string>() : "", puzzle, timed);
    }

    bool takeCube(const Document& object, const Naming& puzzle) {
        const auto* const cube = cubeIn(object);
        if (cube != nullptr) add(*cube, puzzle, !puzzle && object.contains("time"));
        return cube != nullptr;
    }

    /// A solve that lacks its scramble gets an error, so that the answers after it keep their places.
    void throughItems(Document& list, const Naming& puzzle, bool listsCubes, int depth) {
        const bool holdsCubes = std::ranges::any_of(list, [](const Document& item) { return cubeIn(item) != nullptr; });
        for (auto& item : list) {
            const auto before = found.size();
            through(item, puzzle, listsCubes, depth);
            if (found.size() == before && (holdsCubes || listsCubes)) add({}, puzzle, false);
        }
    }

    /// csTimer's "session1", "session2" and so on. A session's type is only the one that was last chosen in it.
    bool takeSessions(Document& object, const Naming& puzzle) {
        constexpr std::string_view kSession = "session";
        std::vector<std::string> numbers;
        for (const auto& [key, value] : object.items()) {
            if (key.starts_with(kSession) && key.size() > kSession.size() &&
                key.find_first_not_of("0123456789", kSession.size()) == std::string::npos)
                numbers.push_back(key.substr(kSession.size()));
        }
        if (numbers.empty()) return false;
        std::ranges::sort(numbers, {}, [](const std::string& number) { return std::pair(number.size(), number); });
        auto& settings = fieldOf(fieldOf(object, "properties"), "sessionData");
        for (const auto& number : numbers) {
            auto& session = fieldOf(settings, number);
            Naming named = puzzle;
            for (const auto* const place : {&session, &fieldOf(session, "opt")}) {
                for (const auto& [key, value] : place->items()) {
                    if (value.is_string() && isPuzzleHeading(key)) named = puzzleNamed(value.get<std::string>());
                }
            }
            int count = 0;
            for (const auto& solve : fieldOf(object, std::string(kSession) + number)) {
                add(solve.is_array() && solve.size() > 1 ? solve[1] : solve, named, true,
                    fmt::format("Session {}, solve {}", number, ++count));
            }
        }
        return true;
    }

    std::string where_;
};

/// A list of stickers, of faces or of single moves.
bool isOneCube(const Document& list) {
    const auto isWord = [](const Document& item) { return item.is_string() && item.get<std::string>().size() < 5; };
    return list.is_array() && !list.empty() && std::ranges::all_of(list, isWord);
}

}  // namespace

void addCubes(std::deque<ListedCube>& list, const std::string& where, Result<std::string> text, const Naming& puzzle,
              bool timed) {
    if (puzzle && !*puzzle) text = fail(puzzle->error());
    Sizing sizing{.named = puzzle && *puzzle ? std::optional(**puzzle) : std::nullopt, .timed = timed};
    const bool several = sizing.named && sizing.named->style == PuzzleType::Style::Several;
    const auto lines = split(text.value_or(""), several ? "\n|" : "\n");
    if (lines.size() < 2 || (!several && labelLength(lines[1]) == 0)) {
        list.push_back({where, std::move(text), sizing});
        return;
    }
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const auto place = fmt::format("{}, scramble {}", where, at + 1);
        // A relay's labels are its puzzles.
        const auto label = lines[0].starts_with("2)") ? lines[at].find(')') : std::string::npos;
        label == std::string::npos
            ? list.push_back({place, withoutLabels(lines[at]), sizing})
            : addCubes(list, place, lines[at].substr(label + 1), puzzleNamed(lines[at].substr(0, label)), timed);
    }
}

std::deque<ListedCube> cubesInJson(const std::string& text, const std::string& where, const Naming& puzzle) {
    auto document = Document::parse(text, nullptr, false);
    Walk walk(where);
    if (isOneCube(document)) {
        addCubes(walk.found, where, fmt::to_string(fmt::join(document.get<std::vector<std::string>>(), " ")), puzzle,
                 false);
    } else if (!document.is_array() || !parseStickers(text)) {
        walk.through(document, puzzle, true);
    }
    return std::move(walk.found);
}

}  // namespace cubelens
