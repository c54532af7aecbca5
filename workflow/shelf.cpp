#include "workflow/shelf.hpp"

#include <algorithm>
#include <chrono>
#include <random>
#include <utility>

namespace cubelens {
namespace {

bool isStoredAlike(const Kept& a, const Kept& b) {
    const auto step = [](const Kept& kept) {
        const auto& work = kept.work;
        return std::tuple(work.activity, work.live, work.trusted, kept.newcomers.size(), &work.start.scan(),
                          work.playback ? work.playback->solution : nullptr);
    };
    return step(a) == step(b) && isSameWork(a.work, b.work);
}

auto holds(const Work& work) {
    return
        [&work](const Record& record) { return record.kept && !work.isEmpty() && isSameWork(record.kept->work, work); };
}

}  // namespace

bool Shelf::isOwn(const std::string& name) const {
    return std::ranges::any_of(own_, [&](const auto& entry) { return entry.second.record.name == name; });
}

void Shelf::list(std::vector<Record> stored) {
    isListed_ = true;
    // Where another window has gone on with a cube, the work here is kept anew if it is in use, unless it is the same.
    for (auto& [id, own] : own_) {
        if (own.save > settled_ || std::ranges::count(stored, own.record.name, &Record::name) > 0) continue;
        const auto same = std::ranges::find_if(stored, holds(own.record.kept->work));
        own.record.name = same == stored.end() || stale_.contains(same->name) || isOwn(same->name) ? "" : same->name;
    }
    std::erase_if(own_, [](const auto& entry) { return entry.second.record.name.empty(); });
    others_.clear();
    std::ranges::sort(stored, {}, &Record::name);
    for (const auto& record : stored) lastTime_ = std::max(lastTime_, record.time());
    for (auto& record : stored) {
        if (stale_.contains(record.name) || isOwn(record.name)) continue;
        if (!record.kept || record.time() != 0) {
            others_.push_back(std::move(record));
            continue;
        }
        auto [work, newcomers, earlier] = *record.kept;
        if (earlier) earlier->id = newId();
        if (earlier) keep({*earlier});
        work.id = newId();
        keep({work, newcomers});
        retire(record.name);
    }
    // An empty record only tells that the user left off with no cube.
    std::size_t count = 0;
    const auto all = records();
    for (const auto& [name, kept] : all) {
        if (kept && name != all.front().name && (kept->work.isEmpty() || ++count >= kMostCubes)) remove(name);
    }
}

std::vector<Record> Shelf::records() const {
    auto all = others_;
    for (const auto& [id, own] : own_) all.push_back(own.record);
    std::ranges::sort(all, std::greater(), [](const Record& record) { return std::pair(record.time(), record.name); });
    return all;
}

Kept Shelf::open(const Record& record) {
    for (const auto& [id, own] : own_) {
        if (own.record.name == record.name) return *own.record.kept;
    }
    auto kept = *record.kept;
    kept.work.id = newId();
    inUse_ = inUse_.value_or(kept.work.id);
    // A copy that was kept elsewhere may have been saved again since, under another name.
    auto stored = std::ranges::find(others_, record.name, &Record::name);
    if (stored == others_.end()) stored = std::ranges::find_if(others_, holds(kept.work));
    if (stored == others_.end()) return kept;
    own_.emplace(kept.work.id, Own{{stored->name, kept}, 0});
    others_.erase(stored);
    return kept;
}

void Shelf::keep(const Kept& kept) {
    using namespace std::chrono;
    const auto own = own_.find(kept.work.id);
    // The cube in use is always the newest, since a restart begins from that.
    const bool wasInUse = std::exchange(inUse_, kept.work.id) == kept.work.id;
    if (!isListed_ || (wasInUse && own != own_.end() && isStoredAlike(*own->second.record.kept, kept))) return;
    if (own != own_.end()) retire(own->second.record.name);
    const std::int64_t now = duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
    lastTime_ = std::max(lastTime_ + 1, now);
    const auto name = fmt::format("{}-{:08x}", lastTime_, std::random_device()());
    own_.insert_or_assign(kept.work.id, Own{{name, kept}, issued_ + 1});
    isDue_ = true;
}

void Shelf::remove(const std::string& name) {
    std::erase_if(others_, [&](const Record& other) { return other.name == name; });
    std::erase_if(own_, [&](const auto& entry) { return entry.second.record.name == name; });
    retire(name);
}

void Shelf::retire(const std::string& name) {
    stale_.emplace(name, issued_ + 1);
    isDue_ = true;
}

std::optional<Save> Shelf::takeSave() {
    if (!std::exchange(isDue_, false)) return std::nullopt;
    Save save{++issued_};
    for (const auto& [id, own] : own_) {
        if (own.save > settled_) save.writes.push_back(own.record);
    }
    for (const auto& [name, since] : stale_) save.removes.push_back(name);
    return save;
}

void Shelf::saved(int number, const std::optional<Error>& error) {
    if (number <= settled_ || number > issued_) return;
    trouble_ = error;
    if (error) return;
    settled_ = number;
    std::erase_if(stale_, [&](const auto& entry) { return entry.second <= number; });
}

}  // namespace cubelens
