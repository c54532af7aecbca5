#include "tests/support/scratch.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/store/files.hpp"
#include "platform/store/places.hpp"
#include "platform/store/table_cache.hpp"
#include "solver/notation/cube_text.hpp"

namespace cubelens {

void PrintTo(const Cube& cube, std::ostream* out) {
    *out << colourLetters(cube);
}

namespace test {
namespace fs = std::filesystem;
namespace {

// The tests share one set of tables, and leave the user's alone.
[[maybe_unused]] const int kCacheIsSet = [] {
    TableCache::install();
    return ::setenv("XDG_CACHE_HOME", CUBELENS_TEST_CACHE, 1);
}();

fs::path newFolder() {
    auto name = (fs::temp_directory_path() / "cubelens-test-XXXXXX").string();
    if (::mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
    return name;
}

}  // namespace

Scratch::Scratch() : path_(newFolder()) {
    ::setenv("XDG_CONFIG_HOME", (path_ / ".config").c_str(), 1);
    ::setenv("XDG_DATA_HOME", (path_ / ".data").c_str(), 1);
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path Scratch::write(const std::string& name, std::string_view bytes) const {
    EXPECT_TRUE(store::writeAtomically(path_ / name, bytes));
    return path_ / name;
}

Outcome execute(const std::vector<std::string>& command, const std::string& input) {
    const auto folder = newFolder();
    std::ofstream(folder / "0") << input;
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (const int stream : {0, 1, 2}) {
        posix_spawn_file_actions_addopen(&files, stream, (folder / std::to_string(stream)).c_str(), O_RDWR | O_CREAT,
                                         0600);
    }
    auto words = command;
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    pid_t child = 0;
    int status = 0;
    const int error = posix_spawnp(&child, arguments[0], &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) throw std::runtime_error("cannot start " + command[0]);
    ::waitpid(child, &status, 0);
    Outcome outcome{WIFEXITED(status) ? WEXITSTATUS(status) : -1, contentsOf(folder / "1"), contentsOf(folder / "2")};
    fs::remove_all(folder);
    return outcome;
}

Outcome cubelens(std::vector<std::string> arguments, const std::string& input) {
    arguments.insert(arguments.begin(), store::programFolder() / "cubelens");
    return execute(arguments, input);
}

std::string contentsOf(const fs::path& file) {
    return store::readFile(file, 1 << 30).value();
}

fs::path sample(const std::string& name) {
    return fs::path(CUBELENS_SAMPLES) / name;
}

Cube sampleState(const std::string& name) {
    return parseCube(contentsOf(sample(name) / "state.txt")).value();
}

Cube scrambled(std::string_view moves, int size) {
    return Cube(size) * parseMoves(moves, size).value();
}

}  // namespace test
}  // namespace cubelens
