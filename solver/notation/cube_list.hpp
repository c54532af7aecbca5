#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "data/error.hpp"

namespace cubelens {

/// Finds the cubes in a file: plain lines, a table with headings, a scramble sheet, or a timer's export. It reads ahead
/// only within a net, a quoted cell or a JSON document, so it suits a pipe.
class CubeList {
public:
    /// Of a timer's JSON, which may be one line.
    static constexpr std::size_t kLongestDocument = 16 << 20;

    struct Entry {
        std::string where;         ///< Such as "Line 7".
        Result<std::string> text;  ///< For `parseCube`.
        int size;
    };

    /// `size` is for scrambles whose puzzle the file does not name.
    CubeList(std::function<std::optional<std::string>()> nextLine, int size)
        : nextLine_(std::move(nextLine)), usualSize_(size), size_(size) {}

    std::optional<Entry> next();

private:
    struct Columns {
        char separator;
        std::size_t count, cube;
        std::optional<std::size_t> puzzle;
    };

    /// The line that is this many after the last one taken, or null.
    const std::string* peek(std::size_t ahead);
    std::string take();
    void read(std::string line);
    bool readHeading(const std::string& line);
    void readCells(std::string line);
    void readJson(std::string text);
    std::string withRestOfNet(const std::string& line);
    void add(Result<std::string> text, const Result<int>& size, std::string where = {});

    std::function<std::optional<std::string>()> nextLine_;
    std::deque<std::string> ahead_;
    std::deque<Entry> found_;
    std::size_t taken_ = 0, line_ = 0;
    int usualSize_;
    Result<int> size_;  ///< As the last title has it.
    std::optional<Columns> columns_;
    bool numbered_ = false, inReport_ = false;
};

}  // namespace cubelens
