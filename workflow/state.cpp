#include "workflow/state.hpp"

namespace cubelens {

SavedScan State::saved() const {
    auto whole = draft().saved();
    // A guess that the user has not gone on with stays a question.
    if (!solving && (!trusted || !draft().doubts().empty())) return {whole.views};
    return whole;
}

}  // namespace cubelens
