#pragma once

#include <map>

#include "workflow/work.hpp"

namespace cubelens {

/// One cube's work, as a file or a browser holds it.
struct Record {
    std::string name;
    Result<Kept> kept;

    /// When it was written, in milliseconds since 1970. The single files of earlier releases have 0.
    std::int64_t time() const { return std::strtoll(name.c_str(), nullptr, 10); }
};

/// What the platform is to do: write all of these, and only then remove those. Until `Saved` says that one has worked,
/// each holds all that the ones before it did, so any but the last may be skipped.
struct Save {
    int number = 0;
    std::vector<Record> writes;
    std::vector<std::string> removes;
};

/// The recent cubes. A record is never changed: newer work gets a new name, and the one that it came from is removed.
/// So any number of windows can share a shelf with no lock, and none can write over what another has kept.
class Shelf {
public:
    static constexpr std::size_t kMostCubes = 20;

    /// Takes what is stored now. Nothing is saved before that.
    void list(std::vector<Record> stored);
    /// The newest first, with those that cannot be read.
    std::vector<Record> records() const;
    /// The work of a record, or of a copy that was kept elsewhere, with an id under which it can go on.
    Kept open(const Record& record);
    int newId() { return ++lastId_; }
    /// Empty for a cube that has no record.
    std::string nameOf(int id) const { return own_.contains(id) ? own_.at(id).record.name : ""; }

    /// Notes the work, if it has changed.
    void keep(const Kept& kept);
    void remove(const std::string& name);

    std::optional<Save> takeSave();
    void saved(int number, const std::optional<Error>& error);
    void retry() { isDue_ = true; }
    const std::optional<Error>& trouble() const { return trouble_; }

private:
    struct Own {
        Record record;
        int save;  ///< The first that writes it.
    };

    bool isOwn(const std::string& name) const;
    void retire(const std::string& name);

    std::map<int, Own> own_;  ///< By id: the cubes that were open in this run.
    std::vector<Record> others_;
    std::map<std::string, int> stale_;  ///< With the first save that removes each.
    std::optional<int> inUse_;
    int lastId_ = 0, issued_ = 0, settled_ = 0;
    std::int64_t lastTime_ = 0;
    bool isListed_ = false, isDue_ = false;
    std::optional<Error> trouble_;
};

}  // namespace cubelens
