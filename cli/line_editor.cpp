#include "cli/line_editor.hpp"

#include <clocale>
#include <iostream>
#include <memory>

#include <unistd.h>
#ifndef _WIN32
#include <editline/readline.h>
#endif

#include "data/text.hpp"
#include "platform/store/text_file.hpp"
#include "solver/notation/move_text.hpp"

namespace cubelens::cli {

std::optional<std::string> askLine(const std::string& prompt) {
    // Windows's console does its own editing.
#ifndef _WIN32
    if (::isatty(STDIN_FILENO) != 0 && ::isatty(STDOUT_FILENO) != 0) {
        // Without this, a pasted curly prime would be dropped.
        std::setlocale(LC_CTYPE, "");
        const std::unique_ptr<char, void (*)(void*)> line(::readline(prompt.c_str()), std::free);
        if (!line) return std::nullopt;
        if (*line != '\0') ::add_history(line.get());
        return trimmed(line.get());
    }
#endif
    std::cerr << prompt;
    static LineReader lines(std::cin, kLongestText);
    const auto line = lines.next();
    return line ? std::optional(trimmed(*line)) : std::nullopt;
}

}  // namespace cubelens::cli
