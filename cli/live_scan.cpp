#include "cli/live_scan.hpp"

#include <set>

#include "platform/camera/webcam.hpp"
#include "platform/console/interruption.hpp"
#include "platform/console/reporter.hpp"

namespace cubelens::cli {

Result<void> watchCamera(std::optional<int> number, ScanSession& session, const OnFrame& onFrame) {
    const Interruption interruption;
    Webcam webcam({.number = number, .noOther = number.has_value()});
    bool hasBegun = false;
    std::set<Advice> told;
    while (!Interruption::hasCome()) {
        const auto frame = webcam.poll();
        if (webcam.hasTriedAll() || (!frame && hasBegun)) return fail(webcam.trouble());
        if (!frame) notice(frame.error().message + " Still trying…");
        if (!frame || !*frame) continue;
        hasBegun = true;
        const auto glimpse = session.look(**frame);
        if (!session.workflow.gaze().route) webcam.camera().meter(**frame, glimpse.light);
        if (isAboutLight(glimpse.advice) && told.insert(glimpse.advice).second) notice(inWords(glimpse.advice));
        if (!onFrame(**frame, glimpse)) break;
    }
    return {};
}

Result<void> scanByCamera(std::optional<int> number, int seconds, ScanSession& session, const OnFrame& onFrame) {
    session.send(event::InputBegan{.live = true});
    const auto first = session.workflow.screen().textOf("next-side");
    std::optional<double> began;
    return watchCamera(number, session, [&](const Frame& frame, const ScanSession::Look& look) {
        if (!began) notice(first);
        began = began.value_or(*frame.time);
        return onFrame(frame, look) && *frame.time - *began <= seconds;
    });
}

Result<Seat> seatNamed(const std::string& name) {
    if (name == "across" || name == "behind") return name == "across" ? Seat::Across : Seat::Behind;
    return fail(ErrorCode::BadUsage, "Give --seat as across, if the camera faces you, or else as behind.");
}

}  // namespace cubelens::cli
