// The guide, for someone whose hands and eyes are on the cube.

#include <QApplication>
#include <QCheckBox>
#include <QFileInfo>
#include <QProcess>
#include <QTest>

#include "gui/look/text.hpp"
#include "gui/views/cube_view.hpp"
#include "samples/renderer/film.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/notation/words.hpp"
#include "tests/gui/driver.hpp"
#include "tests/support/ears.hpp"

namespace cubelens::test {
namespace {

using Sound = Narrator::Sound;

Moves moves(std::string_view text) {
    return parseMoves(text).value();
}

class InputCounter : public QObject {
public:
    InputCounter() { QApplication::instance()->installEventFilter(this); }

    int count = 0;

protected:
    bool eventFilter(QObject* /*target*/, QEvent* event) override {
        count += event->type() == QEvent::KeyPress || event->type() == QEvent::MouseButtonPress ? 1 : 0;
        return false;
    }
};

/// The real Speech Dispatcher, with voices that write down what they would say.
class Listener {
public:
    explicit Listener(const Scratch& scratch) : heard_(scratch.write("speech/heard", "")) {
        scratch.write("speech/speechd.conf",
                      "AudioOutputMethod \"libao\"\nDefaultModule scribe\n"
                      "AddModule \"scribe\" \"sd_generic\" \"scribe.conf\"\n");
        scratch.write("speech/modules/scribe.conf",
                      "GenericExecuteSynth \"echo \\'$VOICE $DATA\\' >>" + heard_.string() + "\"\n" +
                          "GenericDelimiters \"|\"\n"
                          "GenericLanguage \"en\" \"en\" \"utf-8\"\nGenericLanguage \"es\" \"es\" \"utf-8\"\n"
                          "GenericLanguage \"c\" \"cmn\" \"utf-8\"\nAddVoice \"cmn\" \"MALE1\" \"Chinese\"\n"
                          "AddVoice \"en\" \"MALE1\" \"english\"\nAddVoice \"es\" \"MALE1\" \"spanish\"\n");
        scratch.write("speech/.libao", "default_driver=null\n");
        const auto folder = gui::qt(scratch / "speech");
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.remove("LD_PRELOAD");
        environment.insert("HOME", folder);
        environment.insert("XDG_RUNTIME_DIR", folder);
        server_.setProcessEnvironment(environment);
        server_.start("speech-dispatcher",
                      {"--run-single", "--timeout", "0", "--config-dir", folder, "--log-dir", folder, "--socket-path",
                       folder + "/socket", "--pid-file", folder + "/pid"});
        EXPECT_TRUE(QTest::qWaitFor([&] { return QFileInfo::exists(folder + "/socket"); }, 30'000));
        qputenv("SPEECHD_ADDRESS", ("unix_socket:" + folder + "/socket").toUtf8());
    }
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    ~Listener() {
        server_.terminate();
        server_.waitForFinished();
    }

    std::string heard() const { return contentsOf(heard_); }
    bool hears(const std::string& words) const {
        return QTest::qWaitFor([&] { return heard().find(words) != std::string::npos; }, 20'000);
    }

private:
    std::filesystem::path heard_;
    QProcess server_;
};

class Guide : public Window {
protected:
    /// Puts a film before the camera, which plays it over and over.
    void film(const Cube& cube, const std::function<void(render::Hands&)>& act) {
        render::Hands hands(cube, {}, {.size = {400, 300}, .noise = 0});
        act(hands);
        const auto file = scratch / (std::to_string(++films_) + ".mp4");
        ASSERT_TRUE(render::saveFilm(file, hands.frames()));
        // It begins when the last one has come to its end.
        std::filesystem::create_symlink(file, scratch / "next");
        std::filesystem::rename(scratch / "next", scratch / "camera/video");
    }

    const Playback& playback() const { return *window->workflow().work().playback; }
    const gui::CubeModel& model() const { return dynamic_cast<gui::CubeView*>(find("solving"))->model(); }
    void chooseLessons() const { QTest::keyClick(find("method"), Qt::Key_Down); }

private:
    int films_ = 0;
};

TEST_F(Guide, GoesFromLaunchToSolvedWithNoKeyOrClick) {
    const InputCounter inputs;
    const Listener listener(scratch);
    // This cube and the one that comes back are so near to solved that the shortest way is the only one that can be
    // given.
    const auto cube = scrambled("R U' F2 L D");
    film(cube, [](render::Hands& hands) {
        hands.tumble();
        hands.hold(2);
        for (const auto move : moves("D' L' U")) hands.make(move);
        hands.hold(2);
        for (const auto move : moves("U' F2")) hands.make(move);
        hands.hold(0.5);
        hands.hide(3.5, moves("U R' B' D2 R' U"));
        hands.hold(1);
        hands.tumble();
        hands.hold(2);
        for (const auto move : moves("U' R D2 B")) hands.make(move);
        hands.hold(4);
    });
    start();
    std::map<Sound, int> sounds;
    QObject::connect(&window->voice(), &gui::Voice::sounded, [&](Sound sound) { ++sounds[sound]; });

    ASSERT_TRUE(says("Move 1 of 5"));
    ASSERT_TRUE(says("This turn leads back to the moves."));
    ASSERT_TRUE(says("Move 4 of 5"));
    ASSERT_TRUE(says("I have lost sight of the cube"));
    ASSERT_TRUE(says("These moves are for the cube as it is now."));
    ASSERT_TRUE(says("Move 1 of 4"));
    ASSERT_TRUE(says("Solved!"));
    EXPECT_TRUE(listener.hears("english Solved!"));
    EXPECT_THAT(listener.heard(), HasSubstr("sides are left."));
    EXPECT_THAT(listener.heard(), ::testing::Not(HasSubstr("Hold the cube with"))) << "the camera sees the grip";
    EXPECT_EQ(inputs.count, 0);
    EXPECT_GE(sounds[Sound::Captured], 4);
    EXPECT_GE(sounds[Sound::Turned], 7);
    EXPECT_EQ(sounds[Sound::Slipped], 1);
    window.reset();
}

TEST_F(Guide, TalksSomeoneWhoSeesNoScreenToTheEndOfACubeFromFreePlay) {
    const Listener listener(scratch);
    // They sit across from the camera, in a grip of their own.
    auto held = scrambled("R U F L D z y");
    const auto show = [&] { film(held * moves("y2"), [](render::Hands& hands) { hands.hold(0.2); }); };
    start();
    click("Free play");
    type("rufld");
    click("Show the moves");
    ASSERT_TRUE(listener.hears("Hold the cube with"));
    show();
    auto known = listener.heard().size();
    click("Follow with the camera");
    for (int turns = 0; !held.isSolved(); ++turns) {
        ASSERT_LT(turns, 12) << listener.heard();
        ASSERT_TRUE(soon([&] { return listener.heard().size() > known; })) << listener.heard();
        // They take a moment, and heed only the last words.
        QTest::qWait(1200);
        const auto heard = listener.heard();
        known = heard.size();
        for (const auto& sentence : sentencesOf(heard.substr(heard.rfind("english ")), kTongues[0]))
            held *= understood(sentence, kTongues[0], held).value_or(Moves());
        if (turns == 1) held *= moves("y");
        show();
    }
    EXPECT_TRUE(listener.hears("english Solved!"));
    EXPECT_THAT(listener.heard(), ::testing::Not(HasSubstr("You turned")));
    window.reset();
}

TEST_F(Guide, SpeaksTheUsersLanguageUnlessSwitchedOff) {
    const Listener listener(scratch);
    ASSERT_TRUE(gui::Settings{.language = "es"}.save());
    start({.files = {photosOf(scrambled("R U F2 D' L B2 U' R2 F L'"), "photos")}});
    ASSERT_TRUE(listener.hears("spanish " + howToHold(scrambled("")).str().substr(0, 12)));
    choose(gui::ui("Settings"));
    click(gui::ui("Say the moves aloud"));
    click(gui::ui("Close"));
    click(gui::ui("Next ›"));
    QTest::qWait(1000);
    const auto before = listener.heard();
    EXPECT_EQ(std::ranges::count(before, '\n'), 1) << before;
    EXPECT_FALSE(gui::Settings::load().speech);
    window.reset();
}

TEST_F(Guide, FindsTheMandarinVoiceUnderItsOwnCode) {
    const Listener listener(scratch);
    ASSERT_TRUE(gui::Settings{.language = "zh_CN"}.save());
    start({.files = {photosOf(scrambled("R U F2 D' L B2 U' R2 F L'"), "photos")}});
    EXPECT_TRUE(listener.hears("Chinese 拿好魔方")) << listener.heard();
    window.reset();
}

TEST_F(Guide, SaysSoWhenThereIsNoVoiceAndLightsUpThePieceOfALesson) {
    start({.files = {photosOf(scrambled("R U F2 D' L B2 U' R2 F L'"), "photos")}});
    ASSERT_TRUE(says("Moves: "));
    chooseLessons();
    ASSERT_TRUE(says("The marked piece goes to the outlined place."));
    EXPECT_EQ(model().spotlight.piece.size(), 2U);
    EXPECT_EQ(model().spotlight.home.size(), 2U);
    while (playback().stageName() == "Cross") click("Next ›");
    EXPECT_TRUE(says(" trigger: "));
    ASSERT_TRUE(soon([&] { return window->voice().isMute(); }));
    choose("Settings");
    EXPECT_TRUE(says("no voice for this language"));
}

TEST_F(Guide, PractisesWithTheMovesHiddenAndHintsAfterAWrongTurn) {
    // All but the last layer is solved, with white at the bottom.
    const auto cube = scrambled("x2 R U R' U R U2 R' F R U R' U' F'");
    film(cube, [](render::Hands& hands) { hands.tumble(); });
    start();
    ASSERT_TRUE(says("Moves: "));
    chooseLessons();
    ASSERT_TRUE(soon([&] { return says("Moves: ") && playback().solution->method == "beginner"; }));
    film(playback().cube() * moves("y2"), [](render::Hands& hands) { hands.hold(1); });
    click("Practise, with the moves hidden");
    ASSERT_TRUE(says("Make a cross of yellow on top."));
    EXPECT_EQ(model().move, std::nullopt);
    find("solving")->setFocus();
    press(Qt::Key_H);
    ASSERT_TRUE(says("Cross maker: F R U R' U' F'"));
    EXPECT_TRUE(soon([&] { return model().move == playback().next(); }));

    const auto held = playback().cube();
    film(held * moves("D y2"), [](render::Hands& hands) { hands.hold(1); });
    ASSERT_TRUE(says("any turns will do"));
    ASSERT_TRUE(soon([&] { return model().move.has_value(); }));
    EXPECT_TRUE(isSameCube(*window->workflow().screen().cube * Moves{*model().move}, held));

    start();
    EXPECT_TRUE(qobject_cast<QCheckBox*>(find("Practise, with the moves hidden"))->isChecked());
}

}  // namespace
}  // namespace cubelens::test
