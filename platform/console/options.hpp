#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace cubelens::cli {

/// Declares one command's arguments. It keeps CLI11, which takes 15 s to compile, out of the commands' files.
/// A name that starts with "--" is an option; any other is positional.
class Options {
public:
    explicit Options(CLI::App& app) : app_(&app) {}

    void flag(const std::string& name, bool& value, const std::string& help);
    void text(const std::string& name, std::string& value, const std::string& help);
    void words(const std::string& name, std::vector<std::string>& values, const std::string& help);
    void number(const std::string& name, std::pair<std::int64_t, std::int64_t> range,
                const std::function<void(std::int64_t)>& take, const std::string& help);
    void number(const std::string& name, std::pair<int, int> range, int& value, const std::string& help);

    void require(const std::string& name);
    void exclude(const std::string& name, const std::string& other);

    /// Once the arguments are read: tells of each of these that was given that it does not apply, and `when`, such as
    /// "without --camera". Each is told of once.
    void noteUnused(std::initializer_list<const char*> names, const std::string& when) const;

private:
    CLI::App* app_;
};

}  // namespace cubelens::cli
