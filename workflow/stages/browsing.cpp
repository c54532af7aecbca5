#include <algorithm>

#include "solver/methods/solve.hpp"
#include "workflow/address.hpp"
#include "workflow/stages/stages.hpp"

namespace cubelens::stage {

using namespace event;

namespace {

Text summaryOf(const Work& work) {
    const auto& place = work.playback;
    if (place && place->next()) return say("Move {} of {}", place->done + 1, place->length());
    if (place) return work.sayEnded();
    return work.start.whole() || work.edited ? say("Being checked") : say("Sides: {} of 6", work.scan->faces.size());
}

void gather(Gathering& pictures, std::vector<FaceView> views) {
    pictures.take({.saved = std::make_shared<SavedScan>(SavedScan{std::move(views)})});
}

/// A cube that was `chosen` by its card opens at the move that the card names, whatever step it was left from.
Next open(Desk& desk, const Record& record, bool chosen = false) {
    auto& work = desk.work;
    const auto [stored, newcomers, earlier] = desk.shelf.open(record);
    const auto withPictures = [&](Work some) {
        some.pictures = desk.noPictures();
        gather(some.pictures, some.start.views());
        return some;
    };
    const bool toMoves = chosen && stored.playback && newcomers.empty();
    if (stored.id == work.id) return enter(desk, toMoves ? Activity::Solve : work.activity);
    if (!work.isEmpty()) desk.remember();
    if (earlier) desk.past.push_back({withPictures(desk.shelf.open({"", Kept{*earlier}}).work)});
    work = withPictures(stored);
    desk.lastHeld.reset();
    ++desk.scanNumber;
    ++desk.editorNumber;
    desk.notice = {
        work.isEmpty() ? Text() : say("This is where you left off. If the cube has been turned since, start afresh."),
        Line::Tone::Note,
        {{"afresh", say("Start afresh"), StartedOver{}}}};
    // Pictures that were still being read may have been of another cube.
    const auto step = work.activity == Activity::Scan && work.solving ? Activity::Check : work.activity;
    auto next = enter(desk, toMoves ? Activity::Solve : newcomers.empty() ? step : Activity::Scan);
    auto* const scanning = std::get_if<Scanning>(&next);
    if (scanning == nullptr || !scanning->apart) return next;
    scanning->apart->afterBreak = true;
    if (newcomers.empty()) return next;
    gather(scanning->apart->later, newcomers);
    scanning->newcomer = std::make_shared<ScanResult>(scanning->apart->later.result(desk.tuning.profile()));
    return next;
}

/// Work that cannot be read is said, and stays on the shelf as it is.
Next resume(Desk& desk, const std::optional<Record>& given) {
    auto records = desk.shelf.records();
    if (given) records.insert(records.begin(), *given);
    if (records.empty()) return {};
    if (records.front().kept) return open(desk, records.front());
    const auto& error = records.front().kept.error();
    if (given) desk.refusal = error;
    if (!given) desk.notice = {error.message, Line::Tone::Warning};
    return {};
}

Next follow(Desk& desk, const Fields& address) {
    if (address == addressOf(desk.work) || !address.contains("cube")) return {};
    const auto link = readAddress(address);
    if (!link) desk.refusal = link.error();
    auto next = link ? onEdit(desk, Pasted{address.at("cube"), 3, link->place.has_value()}) : Next();
    if (!next) return {};
    desk.work.approach = link->approach;
    if (!desk.work.canSolve()) return next;
    desk.work.solving = link->from;
    desk.work.ending = link->ending;
    desk.work.solvingCentres = link->centres;
    auto solving = Solving::search(desk, link->from.value_or(*desk.work.start.whole()));
    solving.linked = link->place;
    // Only the methods that explain themselves need to be searched again.
    if (!link->place || !takesGoals(desk.work.method())) return solving;
    desk.jobs.cancelAll();
    return solving.take(desk, fail(Error()));
}

}  // namespace

Next onShelf(Desk& desk, const Event& event) {
    if (const auto* const resumed = as<Resumed>(event)) return resume(desk, resumed->record);
    if (const auto* const opened = as<Opened>(event)) return open(desk, opened->record, true);
    if (const auto* const linked = as<Linked>(event)) return follow(desk, linked->address);
    if (const auto* const listed = as<Listed>(event)) desk.shelf.list(listed->records);
    if (const auto* const saved = as<Saved>(event)) desk.shelf.saved(saved->number, saved->error);
    if (as<SaveRetried>(event)) desk.shelf.retry();
    return anywhere(desk, event);
}

Next Browsing::on(Desk& desk, const Event& event) {
    const auto* const asked = as<Deleted>(event);
    if (asked == nullptr || page != Activity::Shelf) return onEdit(desk, event);
    const auto records = desk.shelf.records();
    if (const auto record = std::ranges::find(records, asked->name, &Record::name); record != records.end()) {
        if (record->name == desk.shelf.nameOf(desk.work.id)) {
            desk.work = {.id = desk.shelf.newId(), .pictures = desk.noPictures(), .approach = desk.work.approach};
            ++desk.scanNumber;
        }
        desk.shelf.remove(record->name);
        if (record->kept) deleted.push_back(*record->kept);
    } else if (!asked->name && !deleted.empty()) {
        deleted.back().work.id = desk.shelf.newId();
        desk.shelf.keep(deleted.back());
        deleted.pop_back();
    }
    desk.notice = {deleted.empty() ? Text() : say("Cubes deleted: {}.", deleted.size()),
                   Line::Tone::Plain,
                   {{"undelete", say("Undo that"), Deleted{}}}};
    return {};
}

void Browsing::draw(const Desk& desk, Screen& screen) const {
    screen.button("leave", say("Back to my cube"), WentTo{desk.work.activity});
    if (page == Activity::Shelf) drawCards(desk, screen);
}

void drawCards(const Desk& desk, Screen& screen) {
    const auto records = desk.shelf.records();
    for (const auto& record : records) {
        if (!record.kept) {
            screen.cards.push_back({record.name, record.time(), record.kept.error().message});
        } else if (const auto& work = record.kept->work; !work.isEmpty()) {
            const auto summary = fmt::format("{0}×{0}×{0} · ", work.start.size()) + summaryOf(work);
            const bool isOpen = record.name == desk.shelf.nameOf(desk.work.id);
            screen.cards.push_back({record.name, record.time(), isOpen ? say("{} (open now)", summary) : summary,
                                    work.draft(), inksOf(work.start)});
        }
    }
    screen.tell("shelf",
                {screen.cards.empty() ? say("The cubes that you scan or enter are kept here.") : say("Recent cubes")});
    screen.control("delete-cube", say("Delete"), [](const std::string& name) { return Deleted{name}; });
    screen.control("open-cube", say("Open"), [records](const std::string& name) -> Event {
        const auto record = std::ranges::find(records, name, &Record::name);
        return record != records.end() && record->kept ? Event(Opened{*record}) : Dismissed{};
    });
}

}  // namespace cubelens::stage
