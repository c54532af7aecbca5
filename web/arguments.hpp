#pragma once

#include <optional>

#include "data/error.hpp"
#include "data/query.hpp"
#include "solver/puzzle/face.hpp"

namespace cubelens::web {

/// A call's named values. Reading a bad one gives a default and records the fault, so that a handler can read all and
/// then check once.
class Arguments {
public:
    explicit Arguments(Fields fields) : fields_(std::move(fields)) {}

    std::optional<std::string> text(const std::string& name) const;
    std::optional<int> number(const std::string& name, int least, int most);
    std::optional<bool> flag(const std::string& name);
    /// By its letter. Any other text is as none.
    std::optional<Colour> colour(const std::string& name) const;

    /// Records the fault of a value that was read elsewhere.
    void check(const Result<void>& read) {
        if (!read && !fault_) fault_ = read.error();
    }

    const std::optional<Error>& fault() const { return fault_; }

private:
    Fields fields_;
    std::optional<Error> fault_;
};

}  // namespace cubelens::web
