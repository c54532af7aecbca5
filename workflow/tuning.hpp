#pragma once

#include "workflow/screen.hpp"

namespace cubelens {

/// The colour profile in use, the user's changes to it, and those that are saved.
class Tuning {
public:
    explicit Tuning(const Profile& profile) : profile_(profile), stored_(profile) {}

    const Profile& profile() const { return profile_; }
    /// As it was chosen or last saved, which is what the next run starts from.
    const Profile& stored() const { return stored_; }
    std::optional<Colour> chosen() const { return chosen_; }
    bool canUndo() const { return !untuned_.empty(); }

    /// Passes over events that are not about colours. The scan is the one on show.
    void on(const Event& event, const ScanResult& scan);
    /// Has the profile of this camera remember whether its pictures are mirror images.
    void rememberMirror(std::optional<bool> mirrored);
    void draw(const Work& work, Screen& screen) const;
    /// What the platform is to write and delete. It answers with `ProfileSaved`.
    std::optional<event::ProfileKept> takeOrder() { return std::exchange(isDue_, false) ? order_ : std::nullopt; }

private:
    void use(const Profile& profile);
    void tune(const event::Tuned& tuned);
    void learn(const event::Learnt& asked, const ScanResult& scan);
    void keep(event::ProfileKept kept);
    void import(const event::ProfileImported& file);
    void settle(const std::optional<Error>& error);
    void warn(const Text& words) { news_ = {words, Line::Tone::Warning}; }
    std::map<std::string, Result<Profile>> known() const;
    Profile asOwn(Profile profile) const;
    void drawProfiles(Screen& screen) const;
    void drawRanges(Screen& screen) const;

    Profile profile_, stored_;
    std::optional<std::string> source_;
    std::map<std::string, Result<Profile>> saved_;
    std::vector<Profile> untuned_;
    std::optional<int> lastControl_;
    std::optional<Colour> chosen_;
    Line news_;
    std::optional<event::ProfileKept> order_;
    bool isDue_ = false;
};

/// What must be asked before a profile is saved over `there`, which has its name. Empty when that is only the one
/// `inUse` being brought up to date. One that is built in, or cannot be read, is never replaced.
Result<Text> questionBeforeReplacing(const std::string& name, const std::optional<Result<Profile>>& there,
                                     const std::string& inUse);

}  // namespace cubelens
