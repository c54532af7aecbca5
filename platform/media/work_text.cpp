#include "platform/media/work_text.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "data/versions.hpp"
#include "platform/media/view_json.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/cube_text.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

constexpr const char* kWorkVersionKey = "cubelens_work";
constexpr int kWorkVersion = 2;

// Stored by name, so that their order may change.
constexpr std::array<std::string_view, 5> kActivities{"scan", "check", "solve", "calibrate", "play"};
constexpr std::array<std::string_view, 3> kStatuses{"ok", "unsure", "failed"};

Json listOf(const auto& items, const auto& convert) {
    auto list = Json::array();
    for (const auto& item : items) list.push_back(convert(item));
    return list;
}

constexpr int kDeepestText = 12;

/// It pads no argument, and repeats only short words. So no stored text can grow far beyond its own length.
bool isBounded(const Text& text) {
    constexpr std::size_t kLongestRepeated = 100;
    const std::string_view pattern = text.words();
    const bool mayRepeat = std::ranges::all_of(text.arguments(), [](const Text& argument) {
        return argument.arguments().empty() && argument.words().size() <= kLongestRepeated;
    });
    for (auto at = pattern.find('{'); at != std::string_view::npos; at = pattern.find('{', at + 1)) {
        const auto length = pattern.find('}', at) - at;
        if (length != 1 && (length != 2 || !mayRepeat)) return false;
    }
    return true;
}

/// A list of an English pattern and its arguments, or else a string, as it reads now. A whole text that is a string is
/// translated too, where it can be: format 1 has no others.
Json textJson(const Text& text, int depth = 0) {
    if (text.empty() || !text.isPattern() || depth == kDeepestText || !isBounded(text)) return text.str();
    if (depth == 0 && text.arguments().empty()) return text.words();
    auto json = Json::array({text.words()});
    for (const auto& argument : text.arguments()) json.push_back(textJson(argument, depth + 1));
    return json;
}

Text storedText(const Json& json, int depth = 0) {
    const auto words = (json.is_array() ? json.at(0) : json).get<std::string>();
    if (!json.is_array()) return depth == 0 && words.find('{') == std::string::npos ? translated(words) : Text(words);
    if (depth == kDeepestText) throw std::invalid_argument("text");
    std::vector<Text> arguments;
    for (std::size_t at = 1; at < json.size(); ++at) arguments.push_back(storedText(json[at], depth + 1));
    Text text(words, arguments);
    if (!isBounded(text)) throw std::invalid_argument("text");
    return text;
}

class Writer {
public:
    explicit Writer(bool withPictures) : withPictures_(withPictures) {}

    Json of(const Kept& kept) const {
        Json json{{kWorkVersionKey, kWorkVersion},
                  {"work", of(kept.work)},
                  {"newcomers", listOf(kept.newcomers, [this](const auto& view) { return of(view); })}};
        return json;
    }

private:
    static std::string letters(const auto& colours) { return lettersOf({colours.begin(), colours.end()}); }
    static Json cubes(const std::vector<Cube>& all) {
        return listOf(all, [](const Cube& cube) { return colourLetters(cube); });
    }

    Json of(FaceView view) const {
        if (!withPictures_) view.crop.release();
        return toJson(view);
    }

    Json of(const ScanResult& scan) const {
        const auto face = [this](const FaceReading& reading) {
            return Json{{"view", of(reading.view)},
                        {"colours", letters(reading.colours)},
                        {"confidence", reading.confidence},
                        {"facelets", reading.facelets}};
        };
        Json json{{"status", kStatuses[static_cast<int>(scan.status)]},
                  {"size", scan.size},
                  {"doubts", scan.doubts},
                  {"inferred", scan.inferred},
                  {"alternatives", cubes(scan.alternatives)},
                  {"mirror_in_doubt", scan.mirrorInDoubt},
                  {"note", textJson(scan.note)},
                  {"missing_faces", letters(scan.missingFaces)},
                  {"faces", listOf(scan.faces, face)}};
        if (scan.cube) json["cube"] = colourLetters(*scan.cube);
        if (scan.error) (json["error"] = toJson(*scan.error))["message"] = textJson(scan.error->message);
        return json;
    }

    Json of(const Work& work) const {
        const auto edits = work.start.edits();
        Json json{
            {"activity", kActivities[static_cast<int>(work.activity)]},
            {"live", work.live},
            {"trusted", work.trusted},
            {"edited", work.edited},
            {"practising", work.practising},
            {"moves_made", work.effort.moves},
            {"ms_taken", work.effort.time.count()},
            {"method", work.approach.method},
            {"cross", lettersOf({work.approach.cross})},
            {"scan", of(work.start.scan())},
            {"net", lettersOf(edits.net)},
            {"origins", listOf(edits.origins, [](const auto& origin) { return origin ? Json(*origin) : Json(); })},
            {"corrected", edits.corrected},
            {"doubts", edits.doubts},
            {"rivals", cubes(edits.rivals)},
            {"confirmed", edits.confirmed}};
        if (!work.ending.isWhole()) json["goal"] = work.ending.name;
        if (work.ending.net) json["goal_net"] = lettersOf(*work.ending.net);
        if (work.ending.isBeingPainted) json["painting_goal"] = true;
        if (work.ending.marksCentres())
            json.update({{"centres", toText(work.ending.centres)}, {"solving_centres", toText(work.solvingCentres)}});
        if (work.solving) json["solving"] = colourLetters(*work.solving);
        if (const auto& playback = work.playback) {
            json["solution"] = wholeJson(*playback->solution);
            json["done"] = playback->done;
            json["made"] = playback->made;
            json["grip"] = toText(grips()[playback->grip]);
            if (playback->mistake)
                json["mistake"] = Json::array(
                    {textJson(playback->mistake->message), toText(playback->mistake->undo, work.start.size())});
        }
        return json;
    }

    bool withPictures_;
};

/// The text may come from a browser's storage, so each number and cube is checked before it is used.
class Reader {
public:
    static Kept kept(const Json& json) {
        Kept kept{Reader(json.at("work")).work()};
        for (const auto& view : json.at("newcomers")) kept.newcomers.push_back(viewOf(view));
        if (json.contains("earlier")) kept.earlier = Reader(json["earlier"]).work();
        return kept;
    }

    static Solution solution(const Json& json, int size) { return Reader(json, size).solution(json); }

private:
    Reader(const Json& json, int size) : json_(json), size_(size) { require(size_ >= Puzzle::kSmallest); }
    explicit Reader(const Json& work) : Reader(work, countOf(work.at("scan").at("size"), Puzzle::kLargest + 1)) {}

    static void require(bool holds) {
        if (!holds) throw std::invalid_argument("work");
    }

    template <class Enum>
    static Enum named(const auto& names, const Json& json) {
        const auto number = std::ranges::find(names, json.get<std::string>()) - names.begin();
        require(number < std::ssize(names));
        return static_cast<Enum>(number);
    }

    static Net net(const Json& json) { return netOfLetters(json.get<std::string>()).value(); }
    static std::vector<Colour> colours(const Json& json) {
        std::vector<Colour> all;
        for (const auto& colour : net(json)) all.push_back(colour.value());
        return all;
    }

    int cells() const { return size_ * size_; }
    Moves moves(const Json& json) const { return parseMoves(json.get<std::string>(), size_).value(); }

    Cube cube(const Json& json) const {
        const auto stickers = colours(json);
        require(std::ssize(stickers) == Puzzle::of(size_).stickerCount());
        return {size_, stickers};
    }

    std::vector<Cube> cubes(const Json& json) const {
        std::vector<Cube> all;
        for (const auto& one : json) all.push_back(cube(one));
        return all;
    }

    std::vector<int> facelets(const Json& json) const {
        std::vector<int> all;
        for (const auto& one : json) all.push_back(countOf(one, kFaceCount * cells()));
        return all;
    }

    ScanResult scan(const Json& json) const {
        ScanResult scan{.status = named<ScanResult::Status>(kStatuses, json.at("status")),
                        .size = size_,
                        .doubts = facelets(json.at("doubts")),
                        .alternatives = cubes(json.at("alternatives")),
                        .inferred = facelets(json.at("inferred")),
                        .mirrorInDoubt = json.at("mirror_in_doubt").get<bool>(),
                        .note = storedText(json.value("note", Json(""))),
                        .missingFaces = colours(json.at("missing_faces"))};
        if (json.contains("cube")) scan.cube = cube(json["cube"]);
        require(scan.cube || (scan.status == ScanResult::Status::Failed && scan.alternatives.empty()));
        if (json.contains("error")) {
            scan.error = {codeNamed(json["error"].at("code").get<std::string>()),
                          storedText(json["error"].at("message")),
                          facelets(json["error"].value("facelets", Json::array()))};
        }
        for (const auto& entry : json.at("faces")) {
            const FaceReading face{viewOf(entry.at("view")), colours(entry.at("colours")),
                                   entry.at("confidence").get<std::vector<float>>(), facelets(entry.at("facelets"))};
            require(face.view.size == size_ && std::ssize(face.colours) == cells() &&
                    std::ssize(face.confidence) == cells());
            require(face.facelets.empty() || std::ssize(face.facelets) == cells());
            scan.faces.push_back(face);
        }
        return scan;
    }

    Draft draft(const ScanResult& scan) const {
        Draft::Edits edits{net(json_.at("net")),
                           {},
                           facelets(json_.at("corrected")),
                           facelets(json_.at("doubts")),
                           cubes(json_.at("rivals")),
                           json_.value("confirmed", false)};
        for (const auto& origin : json_.at("origins")) {
            edits.origins.emplace_back();
            if (origin.is_null()) continue;
            edits.origins.back() = {countOf(origin.at(0), static_cast<int>(scan.faces.size())),
                                    countOf(origin.at(1), cells())};
        }
        require(std::ssize(edits.net) == Puzzle::of(size_).stickerCount() && edits.origins.size() == edits.net.size());
        require(std::ranges::all_of(edits.corrected, [&](int facelet) { return edits.net[facelet].has_value(); }));
        return {scan, std::move(edits)};
    }

    Step stepOf(const Json& json) const {
        Step step{storedText(json.at("text")), moves(json.at("moves"))};
        for (const auto& piece : json.value("pieces", Json::array())) step.pieces.push_back(colours(piece));
        step.caseId = json.value("case", "");
        if (json.contains("sequence"))
            step.sequence = {storedText(json["sequence"].at("name")), moves(json["sequence"].at("moves"))};
        return step;
    }

    Solution solution(const Json& json) const {
        Solution solution{cube(json.at("colours")),
                          json.at("method").get<std::string>(),
                          {},
                          json.at("optimal").get<bool>(),
                          json.at("ms").get<double>()};
        for (const auto& entry : json.at("stages")) {
            Stage stage{storedText(entry.at("name")), moves(entry.at("moves")), entry.value("case", ""),
                        storedText(entry.value("note", Json("")))};
            Moves stepped;
            for (const auto& step : entry.value("steps", Json::array())) {
                stage.steps.push_back(stepOf(step));
                stepped.insert(stepped.end(), stage.steps.back().moves.begin(), stage.steps.back().moves.end());
            }
            require(stage.steps.empty() || stepped == stage.moves);
            solution.stages.push_back(stage);
        }
        require(!solution.stages.empty());
        return solution;
    }

    Playback playback() const {
        Playback playback(solution(json_.at("solution")));
        require(json_.contains("goal") || playback.solution->endsSolved());
        playback.done = countOf(json_.at("done"), playback.length() + 1);
        playback.made = countOf(json_.value("made", Json(0)), playback.length() + 1);
        playback.begun = true;
        const auto grip = std::ranges::find(grips(), moves(json_.value("grip", Json(""))));
        require(grip != grips().end());
        if (!playback.fixesGrip()) playback.grip = static_cast<int>(grip - grips().begin());
        if (json_.contains("mistake")) {
            playback.mistake = {storedText(json_["mistake"].at(0)), moves(json_["mistake"].at(1))};
            require(!playback.mistake->undo.empty());
        }
        return playback;
    }

    Twists twists(const char* name) const { return parseTwists(json_.value(name, "")).value(); }

    Ending ending() const {
        Ending ending{json_.value("goal", ""), {}, twists("centres"), json_.value("painting_goal", false)};
        if (json_.contains("goal_net")) ending.net = net(json_["goal_net"]);
        require(ending.suits(size_) && (!ending.isBeingPainted || (ending.net && json_.contains("solving"))));
        return ending;
    }

    Work work() const {
        const auto scanned = std::make_shared<ScanResult>(scan(json_.at("scan")));
        Work work{.activity = named<Activity>(kActivities, json_.at("activity")),
                  .live = json_.at("live").get<bool>(),
                  .scan = scanned,
                  .start = draft(*scanned),
                  .trusted = json_.at("trusted").get<bool>(),
                  .edited = json_.at("edited").get<bool>(),
                  .approach = {json_.at("method").get<std::string>(), net(json_.at("cross")).at(0)},
                  .ending = ending(),
                  .solvingCentres = twists("solving_centres"),
                  .effort = {countOf(json_.value("moves_made", Json(0)), INT32_MAX / 2),
                             std::chrono::milliseconds(countOf(json_.value("ms_taken", Json(0)), INT32_MAX))},
                  .practising = json_.value("practising", false)};
        require(checkMethod(work.approach.method).has_value());
        // Format 1 also named the pages beside the steps.
        if (work.activity > Activity::Solve)
            work.activity = json_.contains("solving") ? Activity::Check : Activity::Scan;
        if (!json_.contains("solving")) return work;
        work.solving = cube(json_["solving"]);
        require(work.start.cube().has_value());
        if (json_.contains("solution")) work.playback = playback();
        return work;
    }

    const Json& json_;
    int size_;
};

}  // namespace

std::string workText(const Kept& kept, bool withPictures) {
    return Writer(withPictures).of(kept).dump(-1, ' ', false, Json::error_handler_t::replace);
}

Result<Kept> parseWork(std::string_view text) {
    try {
        const auto json = Json::parse(text);
        return checkVersion(json.at(kWorkVersionKey).get<double>(), kWorkVersion, ErrorCode::UnreadableFile,
                            say("This cube").str())
            .map([&] { return Reader::kept(json); });
    } catch (const std::exception&) {
        return fail(ErrorCode::UnreadableFile,
                    say("What was kept of a cube is damaged. It stays under Recent cubes until you delete it."));
    }
}

Json wholeJson(const Solution& solution) {
    auto json = toJson(solution);
    json["colours"] = colourLetters(solution.cube);
    auto stageJson = json["stages"].begin();
    for (const auto& stage : solution.stages) {
        auto& entry = *stageJson++;
        entry.update({{"name", textJson(stage.name)}, {"note", textJson(stage.note)}});
        for (std::size_t at = 0; at < stage.steps.size(); ++at) {
            const auto& step = stage.steps[at];
            entry["steps"][at]["text"] = textJson(step.text);
            if (step.sequence) entry["steps"][at]["sequence"]["name"] = textJson(step.sequence->name);
        }
    }
    return json;
}

Solution solutionOf(const Json& json, int size) {
    return Reader::solution(json, size);
}

}  // namespace cubelens
