#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "solver/notation/listed_cube.hpp"

namespace cubelens {

/// Finds the cubes in a file: plain lines, a table with headings, a scramble sheet, or a timer's export. It reads ahead
/// only from a first line that is no cube, and within stickers, a quoted cell or a JSON document, so it suits a pipe.
class CubeList {
public:
    /// Of a timer's JSON, which may be one line.
    static constexpr std::size_t kLongestDocument = 16 << 20;

    explicit CubeList(std::function<std::optional<std::string>()> nextLine) : nextLine_(std::move(nextLine)) {}

    std::optional<ListedCube> next();

private:
    struct Columns {
        char separator;
        std::vector<std::string> headings;
        std::size_t cube;
    };

    static std::optional<Columns> columnsOf(const std::string& line);
    /// The line that is this many after the last one taken, or null.
    const std::string* peek(std::size_t ahead);
    std::string take();
    void read(std::string line);
    bool readHeading(const std::string& line);
    bool isAboveHeadings();
    void readCells(std::string line);
    void readJson(std::string text);
    std::string withRestOfStickers(const std::string& line);
    void add(Result<std::string> text, const Naming& puzzle, bool timed = false);

    std::function<std::optional<std::string>()> nextLine_;
    std::deque<std::string> ahead_;
    std::deque<ListedCube> found_;
    std::size_t taken_ = 0, line_ = 0;
    Naming titled_;  ///< As the last title has it.
    std::optional<Columns> columns_;
    bool numbered_ = false, inReport_ = false, begun_ = false;
};

}  // namespace cubelens
