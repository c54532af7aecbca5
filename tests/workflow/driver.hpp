#pragma once

#include <gtest/gtest.h>

#include "platform/media/work_text.hpp"
#include "workflow/workflow.hpp"

namespace cubelens::test {

/// A photo of one face in even light, as the viewfinder would give it.
inline Glimpse photoOf(const Cube& cube, int face, int turns = 0) {
    FaceView view{"photo " + std::to_string(face), cube.size()};
    for (int cell = 0; cell < cube.stickersPerFace(); ++cell) {
        const auto colour = cube[face * cube.stickersPerFace() + cellBeforeTurning(cell, turns, cube.size())];
        view.samples.push_back({defaultProfile().references[index(colour)]});
    }
    return {.kind = Glimpse::Kind::Photo, .source = view.source, .shots = {{view}}};
}

/// A folder or a browser, which several workflows may share.
struct Storage {
    event::Listed list() const {
        event::Listed listed;
        for (const auto& [name, text] : texts) listed.records.push_back({name, parseWork(text)});
        return listed;
    }

    event::Saved make(const Save& save) {
        if (isFull) return {save.number, Error{ErrorCode::UnwritableFile, "The disk is full."}};
        for (const auto& [name, kept] : save.writes) texts[name] = workText(*kept, false);
        for (const auto& name : save.removes) texts.erase(name);
        return {save.number};
    }

    std::map<std::string, std::string> texts;
    bool isFull = false;
};

/// Runs each job at once.
class Workflows : public ::testing::Test {
protected:
    /// What the jobs of this event would send back, without applying it.
    std::vector<Event> answersTo(const Event& event) {
        std::vector<Event> answers;
        for (const auto& job : workflow.apply(event))
            job.run([&](Event answer) { answers.push_back(std::move(answer)); });
        return answers;
    }

    void deliver(const std::vector<Event>& events) {
        for (const auto& event : events) send(event);
    }

    void send(const Event& event) { deliver(answersTo(event)); }

    /// Fails where the screen has no such control.
    void press(const std::string& control, const std::string& value = {}) {
        ASSERT_TRUE(screen().controls.contains(control) && screen().controls.at(control).enabled) << control;
        send(event::Pressed{control, value});
    }

    const Screen& screen() const { return workflow.screen(); }
    std::string line(const std::string& name) const {
        return screen().lines.contains(name) ? screen().lines.at(name).text.str() : "";
    }
    bool offers(const std::string& control) const { return screen().controls.contains(control); }
    std::size_t pictures() const { return picturesOf(*screen().scan).size(); }

    void restart() {
        const Record record{"", parseWork(workText(workflow.kept(), false))};
        workflow = Workflow({.searchTime = std::chrono::milliseconds(0)});
        send(event::Resumed{record});
    }

    void show(std::span<const Glimpse> glimpses) {
        for (const auto& glimpse : glimpses) send(event::Seen{glimpse, workflow.gaze().scanNumber});
    }

    void add(const std::vector<Glimpse>& photos) {
        send(event::InputBegan{});
        show(photos);
        send(event::InputEnded{});
    }

    void addSingly(const Cube& cube, std::initializer_list<int> faces) {
        for (const int face : faces) add({photoOf(cube, face, face % 4)});
    }

    void enter(const Cube& cube) { send(event::Entered{Draft(cube)}); }

    /// The moves are on show, and go on from this cube in some grip.
    bool movesSolve(const Cube& cube) const {
        const auto& playback = state.playback;
        return workflow.page() == Activity::Solve && playback && isSameCube(playback->cube(), cube) &&
               (playback->solution->cube * playback->solution->moves()).isSolved();
    }

    Workflow workflow{{.searchTime = std::chrono::milliseconds(0)}};
    const Work& state = workflow.work();
};

}  // namespace cubelens::test
