#include "tests/support/scratch.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <random>

#include "platform/store/files.hpp"
#include "platform/store/places.hpp"
#include "platform/store/table_cache.hpp"
#include "solver/notation/cube_text.hpp"
#include "tests/support/process.hpp"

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
    setVariable("XDG_CACHE_HOME", fs::absolute(CUBELENS_TEST_CACHE).string());
    return 0;
}();

fs::path newFolder() {
    auto folder = fs::temp_directory_path() / ("cubelens-test-" + std::to_string(std::random_device()()));
    return fs::create_directory(folder) ? folder : newFolder();
}

}  // namespace

Scratch::Scratch() : path_(newFolder()) {
    setVariable("XDG_CONFIG_HOME", (path_ / ".config").string());
    setVariable("XDG_DATA_HOME", (path_ / ".data").string());
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path Scratch::write(const std::string& name, std::string_view bytes) const {
    EXPECT_TRUE(store::writeAtomically(path_ / name, bytes));
    return path_ / name;
}

Variable::Variable(const char* name, const std::string& value) : name_(name) {
    if (const char* before = std::getenv(name)) before_ = before;
    setVariable(name, value);
}

Variable::~Variable() {
    setVariable(name_, before_);
}

Outcome execute(const std::vector<std::string>& command, const std::string& input) {
    const auto folder = newFolder();
    std::ofstream(folder / "0", std::ios::binary) << input;
    const int status = runToEnd(command, folder);
    Outcome outcome{status, contentsOf(folder / "1"), contentsOf(folder / "2")};
    fs::remove_all(folder);
    return outcome;
}

Outcome cubelens(std::vector<std::string> arguments, const std::string& input) {
    const char* emulator = std::getenv("CUBELENS_EMULATOR");
    // An emulated program cannot start its sibling.
    constexpr std::array<std::string_view, 4> kScanning{"scan", "follow", "calibrate", "profile"};
    const bool direct = emulator != nullptr && !arguments.empty() && std::ranges::count(kScanning, arguments[0]) > 0;
    arguments.insert(arguments.begin(), (store::programFolder() / (direct ? "cubelens-scan" : "cubelens")).string());
    if (emulator != nullptr) arguments.insert(arguments.begin(), emulator);
    return execute(arguments, input);
}

std::string filmCuber(const std::string& scramble, const fs::path& video) {
    return execute({(store::programFolder() / "film-cuber").string(), scramble, video.string()}).out;
}

std::string contentsOf(const fs::path& file) {
    return store::readFile(file, 1 << 30).value();
}

fs::path sample(const std::string& name) {
    return fs::path(CUBELENS_SAMPLES) / name;
}

Result<Cube> parseCube(std::string_view text, std::optional<int> size, CubeForm form) {
    return readCube(text, {size}, form).map([](const ReadCube& read) { return read.cube; });
}

Cube sampleState(const std::string& name) {
    return parseCube(contentsOf(sample(name) / "state.txt")).value();
}

Cube scrambled(std::string_view moves, int size) {
    return Cube(size) * parseMoves(moves, size).value();
}

}  // namespace test
}  // namespace cubelens
