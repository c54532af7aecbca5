#include "platform/console/reporter.hpp"

#include <iostream>

#include <nlohmann/json.hpp>
#include <unistd.h>

namespace cubelens::cli {

ExitStatus statusOf(const Error& error) {
    return isBadInput(error.code) ? BadInput : NoAnswer;
}

void Reporter::result(const Json& object, const std::string& text) const {
    drawing(object, json ? "" : printable(text, "\n"));
}

void Reporter::drawing(const Json& object, std::string_view text) const {
    if (json) {
        // File names need not be UTF-8.
        std::cout << printable(object.dump(-1, ' ', false, Json::error_handler_t::replace));
    } else {
        std::cout << text;
    }
    std::cout << '\n' << std::flush;
    if (std::cout) return;
    // A batch would otherwise go on solving for nobody.
    if (errno != EPIPE)
        notice(fmt::format("Cannot write the result: {}. Check where the output goes.",
                           std::generic_category().message(errno)));
    std::_Exit(BadInput);
}

ExitStatus Reporter::failure(const Error& error) const {
    if (json) {
        result({{"error", toJson(error)}}, {});
    } else {
        notice(error.message);
    }
    return statusOf(error);
}

ProgressBar::~ProgressBar() {
    if (::isatty(STDERR_FILENO) != 0) std::cerr << "\r\x1b[K";
}

void ProgressBar::show(double share) const {
    constexpr int kWidth = 40;
    if (::isatty(STDERR_FILENO) == 0) return;
    std::cerr << fmt::format("\r[{:<{}}] {:3.0f}%", std::string(static_cast<std::size_t>(share * kWidth), '#'), kWidth,
                             share * 100);
}

void notice(const std::string& text) {
    std::cerr << printable(text, "\n") << '\n';
}

}  // namespace cubelens::cli
