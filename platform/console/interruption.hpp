#pragma once

namespace cubelens {

/// While this lives, Ctrl-C or a request to terminate does not end the process, but is noted. The program can then
/// close its camera, whose controls would otherwise stay as it set them. A second such signal does end it.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    static bool hasCome();
};

}  // namespace cubelens
