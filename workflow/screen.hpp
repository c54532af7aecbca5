#pragma once

#include "workflow/charts.hpp"
#include "workflow/events.hpp"
#include "workflow/inks.hpp"
#include "workflow/instruction.hpp"
#include "workflow/question.hpp"
#include "workflow/teaching.hpp"

namespace cubelens {

/// A button, a switch, a list or a slider. A front end sends `Pressed` with its name and the new value.
struct Control {
    using Action = std::function<Event(const std::string& value)>;
    struct Option {
        std::string value;
        Text label;
    };

    Text label;
    Action action;  ///< Unset where the front end acts itself, as on a dialog for files.
    bool enabled = true, primary = false;
    std::string value;  ///< A switch has "true" or "false".
    std::vector<Option> options;
};

/// Sentences, and the buttons that answer them.
struct Line {
    enum class Tone : std::uint8_t { Plain, Note, Good, Warning };
    struct Button {
        std::string name;
        Text label;
        Event event;
    };

    Text text;
    Tone tone = Tone::Plain;
    std::vector<Button> buttons;

    bool offers(std::string_view name) const { return std::ranges::count(buttons, name, &Button::name) > 0; }
    void putFirst(const Text& news) { text = sentences({news, text}); }
};

/// All that is said to the user, and all that they can do. A front end decides where each line and control goes, by its
/// name, and how it looks. One that is not here is not on show.
struct Screen {
    /// A heading, or the move of this number.
    struct Row {
        Text text, words;
        std::optional<int> number;
    };
    /// A cube on the shelf. The controls "open-cube" and "delete-cube" take its name.
    struct Card {
        std::string name;
        std::int64_t time;
        Text summary;
        std::optional<Draft> draft;  ///< Unset where it cannot be read.
        Inks inks = kUsualInks;
    };

    Activity page = Activity::Scan;
    std::map<std::string, Line> lines;
    std::map<std::string, Control> controls;
    Inks inks = kUsualInks;

    // The unfolded cube.
    Draft draft = Draft();
    std::vector<int> doubts, faults;
    Twists twists;                     ///< By face. Each is drawn as an arrow on the centre, which points up for 0.
    std::optional<Question> question;  ///< The control "answer" takes a colour's letter.
    int editorNumber = 0;              ///< Raised when the editor gets another cube.
    std::optional<int> lastEdit;       ///< The facelet that Undo would restore.
    std::shared_ptr<const ScanResult> scan;
    int sides = 0;  ///< That have been shown, in a scan or a recovery.
    std::optional<Face> nextSide;

    // The moves.
    std::optional<Cube> cube;  ///< As it lies in the hands, while that is known.
    std::optional<Cube> grip;  ///< As the line "hold" describes it.
    bool seesGrip = false;     ///< The camera does, so that line need not be spoken.
    bool isSettling = false;   ///< The instruction may change in a moment, and is not yet to be spoken.
    std::optional<Instruction> instruction;
    std::optional<Recovery> recovery;
    Spotlight spotlight;
    std::optional<Drawing> picture;  ///< Of a lesson's case, or in practice of its goal.
    std::vector<Row> rows;
    std::optional<double> prepared;  ///< While the tables for a big cube are built: the share that is done.
    std::optional<Error> failure;
    bool playing = false;
    int turnsSeen = 0;  ///< Raised when the camera confirms a move, or an undoing.
    /// Raised for each move that is to be shown being made. The rest of the screen is as after that move.
    int turnsShown = 0;
    std::optional<Move> turning;

    /// To be spoken when the count is raised. Where it is empty, the instruction is to be said again.
    Text remark;
    int remarks = 0;

    std::vector<Card> cards;

    // The timer. Its `cube` is the scrambled one.
    std::vector<std::string> scramble;
    int scrambleDone = -1;  ///< How many of those moves the camera has seen, if it is watching.
    Chart chart;
    bool isReviewing = false, isReading = false;  ///< One solve is on show, or its video is being read.
    std::optional<Replay> replay;

    Text textOf(const std::string& line) const { return lines.contains(line) ? lines.at(line).text : Text(); }
    /// Does nothing with an empty text.
    void tell(const std::string& name, const Line& line);
    Control& button(const std::string& name, const Text& label, const Event& event, bool enabled = true);
    Control& control(const std::string& name, const Text& label, Control::Action action = {}, std::string value = {});
    void toggle(const std::string& name, const Text& label, bool on, const std::function<Event(bool)>& action);
};

/// The order that takes the fewest turns of the wrist.
constexpr std::array kSidesInTurn{Face::F, Face::R, Face::B, Face::L, Face::U, Face::D};
/// How to hold the cube so that one face is seen the way up that it has in the net.
Text howToSee(const Draft& draft, Face face);

/// For a screen reader.
Text describeSticker(const Net& net, int size, int facelet, bool marked);
/// What is said of the facelet under the editor's cursor, where a picture shows it.
Text describeEvidence(const Draft& draft, int facelet);
/// The stages' headings, each with its moves. In practice, only the stages, with marks for those that are done.
std::vector<Screen::Row> rowsOf(const Work& work);

}  // namespace cubelens
