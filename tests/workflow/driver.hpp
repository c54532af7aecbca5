#pragma once

#include <gtest/gtest.h>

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

/// Runs each job at once.
class Workflows : public ::testing::Test {
protected:
    /// What the jobs of this event would send back, without applying it.
    std::vector<Event> answersTo(Event event) {
        std::vector<Event> answers;
        for (const auto& job : workflow.apply(std::move(event)))
            job.run([&](Event answer) { answers.push_back(std::move(answer)); });
        return answers;
    }

    void deliver(const std::vector<Event>& events) {
        for (const auto& event : events) send(event);
    }

    void send(Event event) { deliver(answersTo(std::move(event))); }

    void show(std::span<const Glimpse> glimpses) {
        for (const auto& glimpse : glimpses) send(event::Seen{glimpse, state.scanNumber});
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
        return state.activity == Activity::Solve && playback && isSameCube(playback->cube(), cube) &&
               (playback->solution->cube * playback->solution->moves()).isSolved();
    }

    Workflow workflow{{.searchTime = std::chrono::milliseconds(0)}};
    const State& state = workflow.state();
};

}  // namespace cubelens::test
