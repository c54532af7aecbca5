#pragma once

#include <thread>

#include "gui/work/feed.hpp"

namespace cubelens::gui {

/// The videos of solves, which are only in memory: the camera's last take, and the file that was written down last.
class Films : public QObject {
public:
    Films(Flow& flow, Feed& feed);

    /// Writes down its solve, on a thread of its own.
    void read(const std::filesystem::path& file);
    /// Null, where it has no frames.
    std::shared_ptr<const Clip> of(Replay::Film film) const;

private:
    Flow& flow_;
    std::shared_ptr<const Clip> taken_, read_;
    std::jthread reader_;
};

}  // namespace cubelens::gui
