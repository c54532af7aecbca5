#pragma once

#include <cstdlib>

#include "tests/support/scratch.hpp"

namespace cubelens::test {

/// The controls of the preloaded stand-in camera, which starts unplugged.
class StandInCamera {
public:
    explicit StandInCamera(const Scratch& scratch) : scratch_(scratch) {
        std::filesystem::create_directory(scratch / "camera");
        ::setenv("CUBELENS_STAND_IN_CAMERA", (scratch / "camera").c_str(), 1);
    }

    void plugIn(const std::filesystem::path& video) const {
        std::filesystem::create_symlink(video, scratch_ / "camera/video");
    }
    void unplug() const { clear("video"); }
    /// A line for each node: its number, its modes and its conditions.
    void describe(const std::string& nodes) const { scratch_.write("camera/nodes", nodes + "\n"); }
    /// "started", "metering" or "exposure".
    std::string record(const std::string& name) const {
        const auto file = scratch_ / ("camera/" + name);
        return std::filesystem::exists(file) ? contentsOf(file) : "";
    }
    /// A condition of every node, such as "busy".
    void set(const std::string& condition) const { scratch_.write("camera/" + condition, ""); }
    void clear(const std::string& condition) const { std::filesystem::remove(scratch_ / ("camera/" + condition)); }

private:
    const Scratch& scratch_;
};

}  // namespace cubelens::test
