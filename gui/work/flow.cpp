#include "gui/work/flow.hpp"

#ifdef __linux__
#include <sys/resource.h>
#endif

#include "platform/media/shelf_folder.hpp"
#include "platform/media/skills_text.hpp"
#include "platform/media/times_folder.hpp"
#include "platform/store/files.hpp"
#include "platform/store/places.hpp"
#include "platform/store/profiles.hpp"

namespace cubelens::gui {
namespace {

std::optional<Error> errorOf(const Result<void>& result) {
    return result ? std::nullopt : std::optional(result.error());
}

std::filesystem::path skillsFile() {
    return store::dataFolder() / "course.json";
}

Result<Skills> readSkills() {
    constexpr std::uintmax_t kLargestFile = 1 << 20;
    std::error_code ignored;
    return exists(skillsFile(), ignored) ? store::readFile(skillsFile(), kLargestFile).and_then(parseSkills) : Skills();
}

}  // namespace

Flow::~Flow() {
    for (auto& job : running_) job.stop.request_stop();
    // Another window may have gone on with this one's record, or the last save may have failed.
    listShelf();
    workflow_.apply(event::SaveRetried{});
    workflow_.apply(event::TimesRetried{});
    std::ignore = writeTimes(workflow_.takeTimeOrders());
    std::ignore = writeShelf(workflow_.takeSave().value());
}

void Flow::listShelf() {
    if (writing_.valid()) writing_.wait();
    workflow_.apply(event::Listed{readShelf()});
}

void Flow::resume() {
    listShelf();
    workflow_.apply(event::SkillsRead{readSkills()});
    send(event::Resumed{});
}

void Flow::send(const Event& event) {
    const int revision = workflow_.revision();
    const auto page = workflow_.page();
    // The terminal or another window may have saved one since.
    if (page != Activity::Solve && page != Activity::Time &&
        (as<event::Pressed>(event) || as<event::ProfileImported>(event)))
        workflow_.apply(event::ProfilesListed{loadProfiles()});
    const auto skills = workflow_.desk().skills;
    const auto jobs = workflow_.apply(event);
    if (workflow_.desk().skills != skills) keepSkills(skills);
    if (workflow_.page() != page && workflow_.page() == Activity::Shelf) listShelf();
    if (workflow_.page() == Activity::Time && page != Activity::Time) workflow_.apply(event::TimesListed{readTimes()});
    if (const auto orders = workflow_.takeTimeOrders(); !orders.empty())
        workflow_.apply(event::TimesKept{errorOf(writeTimes(orders))});
    if (workflow_.page() != page || as<event::Resumed>(event)) workflow_.apply(event::ProfilesListed{loadProfiles()});
    for (const auto& job : jobs) run(job);
    if (auto save = workflow_.takeSave()) keep(std::move(*save));
    if (const auto order = workflow_.takeProfileOrder()) keep(*order);
    if (workflow_.revision() != revision || !jobs.empty()) emit changed();
}

void Flow::post(Event event) {
    QMetaObject::invokeMethod(this, [this, later = std::move(event)] { send(later); }, Qt::QueuedConnection);
}

/// Each job has a thread of its own, and nothing waits for it before the program ends: one that is building a table
/// cannot be stopped, and in a pool a long search would hold up the short jobs behind it.
void Flow::run(const Job& job) {
    std::erase_if(running_, [](const Running& old) {
        return old.end.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    const auto work = [this, job] {
#ifdef __linux__
        // On Linux this lowers the one thread, so that drawing comes first.
        if (job.kind != Job::Kind::Decode) ::setpriority(PRIO_PROCESS, 0, 10);
#endif
        try {
            job.run([this](Event event) { post(std::move(event)); });
        } catch (const std::exception& exception) {
            post(event::Failed{
                {ErrorCode::Internal, say("Cubelens failed unexpectedly: {}. Your cube is kept.", exception.what())}});
        }
    };
    running_.push_back({job.stop, std::async(std::launch::async, work)});
}

/// Of saves that queue up, only the last is made.
void Flow::keep(Save save) {
    latestSave_ = save.number;
    writing_ = std::async(std::launch::async, [this, save = std::move(save), earlier = std::move(writing_)]() mutable {
        if (earlier.valid()) earlier.get();
        if (save.number == latestSave_) post(event::Saved{save.number, errorOf(writeShelf(save))});
    });
}

/// What another window has added meanwhile stays.
void Flow::keepSkills(const std::optional<Skills>& before) {
    const auto now = workflow_.desk().skills.value();
    auto stored = before ? readSkills() : now;
    if (stored && before) stored->follow(*before, now);
    workflow_.apply(event::SkillsRead{stored});
    const auto saved = stored ? store::writeAtomically(skillsFile(), skillsText(*stored)) : Result<void>();
    if (!saved) workflow_.apply(event::Failed{saved.error()});
}

void Flow::keep(const event::ProfileKept& order) {
    const auto saved = order.profile ? saveProfile(*order.profile) : Result<void>();
    send(event::ProfileSaved{errorOf(saved && !order.drops.empty() ? deleteProfile(order.drops) : saved)});
}

}  // namespace cubelens::gui
