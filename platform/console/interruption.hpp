#pragma once

#include <cstdint>
#include <thread>

namespace cubelens {

/// While this lives, Ctrl-C does not end the process at once. Only one may live at a time.
class Interruption {
public:
    enum class Of : std::uint8_t {
        /// It must be closed, or its controls would stay as they were set. So a request to terminate is held back too,
        /// and only a second signal ends the process.
        Camera,
        /// It ends with its best. Work that does not heed the token within a moment, such as building a table, is
        /// ended with the process.
        Search,
    };

    explicit Interruption(Of work = Of::Camera);
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    static bool hasCome();
    /// For a search.
    std::stop_token token() const { return stop_.get_token(); }
    /// Ends the process as Ctrl-C would have.
    static void giveIn();

private:
    void watch(const std::stop_token& ended);

    std::stop_source stop_;
    std::jthread watcher_;
};

}  // namespace cubelens
