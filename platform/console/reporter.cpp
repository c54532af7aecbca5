#include "platform/console/reporter.hpp"

#include <iostream>

#include <nlohmann/json.hpp>
#include <unistd.h>

namespace cubelens::cli {

ExitStatus statusOf(const Error& error) {
    return isBadInput(error.code) ? BadInput : NoAnswer;
}

std::string printable(std::string_view text, std::string_view kept) {
    std::string shown;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        // In UTF-8 the second set of controls, U+0080 to U+009F, follows this byte.
        const bool inSecondSet = shown.ends_with('\xC2') && byte >= 0x80 && byte < 0xA0;
        if (inSecondSet) shown.pop_back();
        if (inSecondSet || ((byte < 0x20 || byte == 0x7F) && kept.find(c) == std::string_view::npos)) {
            shown += fmt::format("\\u{:04x}", byte);
        } else {
            shown += c;
        }
    }
    return shown;
}

void Reporter::result(const Json& object, std::string_view text) const {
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

void notice(std::string_view text) {
    std::cerr << printable(text, "\n") << '\n';
}

}  // namespace cubelens::cli
