#include "workflow/logbook.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "solver/methods/practice_cubes.hpp"

namespace cubelens {

void Logbook::apply(const std::string& name, const std::optional<Timing>& timing) {
    if (!timing) return void(entries_.erase(std::stoll(name)));
    entries_[timing->date] = {*timing, timing->account ? std::optional(analyse(*timing->account)) : std::nullopt};
}

void Logbook::list(const std::map<std::string, Result<Timing>>& stored) {
    auto known = std::exchange(entries_, {});
    unreadable_.reset();
    for (const auto& [name, timing] : stored) {
        if (!timing) {
            unreadable_ = timing.error();
        } else if (const auto same = known.find(timing->date); same != known.end() && same->second.timing == *timing) {
            entries_.insert(known.extract(same));
        } else {
            apply(name, *timing);
        }
    }
    for (const auto* const orders : {&sent_, &waiting_}) {
        for (const auto& [name, timing] : *orders) apply(name, timing);
    }
}

void Logbook::keep(const Timing& timing) {
    const auto name = std::to_string(timing.date);
    apply(name, waiting_[name] = timing);
    isDue_ = true;
}

void Logbook::remove(const std::vector<std::int64_t>& dates) {
    removed_.clear();
    for (const auto date : dates) {
        if (const auto gone = entries_.extract(date)) removed_.push_back(gone.mapped().timing);
        waiting_[std::to_string(date)].reset();
    }
    isDue_ = true;
}

void Logbook::bringBack() {
    for (const auto& timing : std::exchange(removed_, {})) keep(timing);
}

const Logbook::Entry* Logbook::find(std::int64_t date) const {
    const auto found = entries_.find(date);
    return found == entries_.end() ? nullptr : &found->second;
}

std::vector<const Logbook::Entry*> Logbook::entriesOf(const std::string& drill) const {
    std::vector<const Entry*> some;
    for (const auto& [date, entry] : entries_) {
        if (entry.timing.drill == drill) some.push_back(&entry);
    }
    return some;
}

std::vector<Timing> Logbook::all() const {
    std::vector<Timing> timings(entries_.size());
    std::ranges::transform(entries_, timings.begin(), [](const auto& entry) { return entry.second.timing; });
    return timings;
}

std::int64_t Logbook::newDate() const {
    const std::int64_t now = std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
    return entries_.empty() ? now : std::max(now, entries_.rbegin()->first + 1);
}

std::map<std::string, double> Logbook::pacesAt(const std::string& drill) const {
    constexpr int kRemembered = 3;
    constexpr int kDnf = 3000;
    const auto entries = entriesOf(drill);
    std::map<std::string, double> paces;
    std::map<std::string, int> counts;
    for (auto number = entries.size(); number-- > 0;) {
        const auto& timing = entries[number]->timing;
        auto& pace = paces[timing.caseName];
        if (const int count = ++counts[timing.caseName]; count <= kRemembered)
            pace += (timing.result().value_or(kDnf) - pace) / count;
    }
    return paces;
}

std::string Logbook::caseToDrill(const std::string& drill, std::mt19937_64& random) const {
    // A case that takes twice the usual time comes four times as often, and a new one twice as often.
    constexpr double kNewCase = 2;
    const auto paces = pacesAt(drill);
    const auto entries = entriesOf(drill);
    std::vector<double> sorted(paces.size());
    std::ranges::transform(paces, sorted.begin(), [](const auto& pace) { return std::max(pace.second, 1.0); });
    std::ranges::sort(sorted);
    std::vector<double> weights;
    for (const auto& [name, title] : practiceNames()) {
        const bool isDue =
            name.starts_with(drill + " ") && (entries.empty() || name != entries.back()->timing.caseName);
        const auto pace = paces.find(name);
        const double slowness = pace == paces.end() ? 0 : std::max(pace->second, 1.0) / sorted[(sorted.size() - 1) / 2];
        weights.push_back(!isDue ? 0 : pace == paces.end() ? kNewCase : slowness * slowness);
    }
    return practiceNames()[std::discrete_distribution<std::size_t>(weights.begin(), weights.end())(random)].name;
}

Logbook::Orders Logbook::takeOrders() {
    if (!sent_.empty() || !std::exchange(isDue_, false)) return {};
    return sent_ = std::exchange(waiting_, {});
}

void Logbook::kept(const std::optional<Error>& error) {
    trouble_ = error;
    if (error) waiting_.merge(sent_);
    sent_.clear();
}

}  // namespace cubelens
