#pragma once

#include <map>
#include <random>

#include "solver/review/analysis.hpp"
#include "solver/review/times.hpp"

namespace cubelens {

/// The user's times. Each is stored by itself under its date, so any number of windows can add to them.
class Logbook {
public:
    struct Entry {
        Timing timing;
        std::optional<Analysis> analysis;
    };
    /// What the platform is to do, by name: write the time, or else remove it.
    using Orders = std::map<std::string, std::optional<Timing>>;

    /// Takes what is stored now. What cannot be read stays there.
    void list(const std::map<std::string, Result<Timing>>& stored);
    /// Adds it, or replaces the one of its date.
    void keep(const Timing& timing);
    /// Until the next removal, they can be brought back.
    void remove(const std::vector<std::int64_t>& dates);
    void bringBack();

    const Entry* find(std::int64_t date) const;
    /// The oldest first. Whole solves have an empty drill.
    std::vector<const Entry*> entriesOf(const std::string& drill) const;
    std::vector<Timing> all() const;
    /// Later than any that there is.
    std::int64_t newDate() const;

    /// The mean of the last few results at each case of a drill, in hundredths of a second. A DNF counts as slow.
    std::map<std::string, double> pacesAt(const std::string& drill) const;
    /// The slower a case has been, the likelier it is. It is never the one that was drilled last.
    std::string caseToDrill(const std::string& drill, std::mt19937_64& random) const;

    /// They are given again after `kept` has told of an error.
    Orders takeOrders();
    void kept(const std::optional<Error>& error);
    void retry() { isDue_ = true; }
    const std::optional<Error>& trouble() const { return trouble_; }
    const std::optional<Error>& unreadable() const { return unreadable_; }

private:
    void apply(const std::string& name, const std::optional<Timing>& timing);

    std::map<std::int64_t, Entry> entries_;
    std::vector<Timing> removed_;
    Orders waiting_, sent_;
    bool isDue_ = false;
    std::optional<Error> trouble_, unreadable_;
};

}  // namespace cubelens
