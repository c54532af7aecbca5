#include "workflow/tuning.hpp"

#include "calibration/learning.hpp"

namespace cubelens {

using namespace event;

namespace {

Text titleOfProfile(const std::string& name) {
    return name == "default" ? say("default") : name == "classic" ? say("classic") : Text(name);
}

}  // namespace

Result<Text> questionBeforeReplacing(const std::string& name, const std::optional<Result<Profile>>& there,
                                     const std::string& inUse) {
    if (name.empty()) return fail(ErrorCode::BadProfile, say("A profile needs a name. Give it one."));
    if (builtInProfile(name))
        return fail(ErrorCode::BadProfile, say("The profile “{}” is built in. Choose another name.", name));
    if (there && !*there) return fail(there->error());
    if (there && (*there)->locked) return say("The profile “{}” is locked. Replace it all the same?", name);
    return there && name != inUse ? say("There is a profile called “{}” already. Replace it?", name) : Text();
}

void Tuning::on(const Event& event, const ScanResult& scan) {
    if (const auto* const changed = as<ProfileChanged>(event)) {
        if (changed->source) source_ = changed->source;
        use(changed->profile);
    }
    if (const auto* const tuned = as<Tuned>(event)) tune(*tuned);
    if (const auto* const colour = as<ColourChosen>(event)) chosen_ = colour->colour;
    if (const auto* const asked = as<Learnt>(event)) learn(*asked, scan);
    if (const auto* const kept = as<ProfileKept>(event)) keep(*kept);
    if (const auto* const file = as<ProfileImported>(event)) import(*file);
    if (const auto* const listed = as<ProfilesListed>(event)) saved_ = listed->saved;
    if (const auto* const saved = as<ProfileSaved>(event)) settle(saved->error);
    if (as<Untuned>(event) && canUndo()) {
        profile_ = untuned_.back();
        untuned_.pop_back();
        lastControl_.reset();
    }
    if (isAny<Untuned, ColourChosen, Dismissed, WentTo, StartedOver, Pasted, Painted, Stepped, Advanced>(event))
        news_ = {};
}

void Tuning::use(const Profile& profile) {
    // Changes that were not saved can be had back.
    if (profile_ != stored_) untuned_.push_back(profile_);
    const auto all = known();
    stored_ = all.contains(profile.name) ? all.at(profile.name).value_or(profile) : profile;
    profile_ = profile;
    news_ = {};
}

void Tuning::tune(const Tuned& tuned) {
    const bool goesOn = std::exchange(lastControl_, tuned.control) == tuned.control && tuned.control;
    if (!goesOn || untuned_.empty()) untuned_.push_back(profile_);
    profile_ = tuned.profile;
    news_ = {tuned.news, Line::Tone::Good, {{"untune-that", say("Undo that"), Untuned{}}}};
}

void Tuning::learn(const Learnt& asked, const ScanResult& scan) {
    if (asked.patch && chosen_) {
        tune({learnt(profile_, *chosen_, *asked.patch),
              {},
              say("That is what {} looks like from now on. Save the profile to keep it.", translated(name(*chosen_)))});
    } else if (asked.patch) {
        warn(say("First choose the colour of that sticker."));
    } else if (scan.cube) {
        tune({learnt(profile_, samplesByColour(scan.faces)),
              {},
              say("The ranges now fit your cube. Save the profile to keep them.")});
    } else {
        warn(say("First show the camera all six sides, or open photos of them. Then press this again."));
    }
}

void Tuning::keep(ProfileKept kept) {
    Result<Text> question = say("Delete the profile “{}”?", kept.drops);
    if (kept.profile) {
        const auto& name = kept.profile->name;
        question = questionBeforeReplacing(name, saved_.contains(name) ? std::optional(saved_.at(name)) : std::nullopt,
                                           profile_.name);
        if (kept.drops == name) kept.drops.clear();
    }
    if (!question) return warn(question.error().message);
    if (std::exchange(kept.sure, true) || question->empty()) {
        order_ = std::move(kept);
        isDue_ = true;
        return;
    }
    news_ = {*question,
             Line::Tone::Warning,
             {{"sure", kept.profile ? say("Replace it") : say("Delete it"), kept},
              {"not-sure", say("Cancel"), Dismissed{}}}};
}

void Tuning::import(const ProfileImported& file) {
    auto profile = parseProfile(file.text, file.origin);
    if (!profile) return warn(profile.error().message);
    const auto wanted = profile->name.empty() ? file.origin : profile->name;
    profile->name = wanted;
    for (int number = 2; known().contains(profile->name); ++number)
        profile->name = fmt::format("{} {}", wanted, number);
    keep({*profile});
}

void Tuning::settle(const std::optional<Error>& error) {
    const auto order = std::exchange(order_, std::nullopt);
    if (!order || error) return warn(error.value_or(Error()).message);
    saved_.erase(order->drops);
    if (order->profile) saved_.insert_or_assign(order->profile->name, *order->profile);
    profile_ = stored_ = order->profile.value_or(defaultProfile());
    const auto thanks = order->thanks.empty() ? say("Saved as {}.", profile_.name) : order->thanks;
    news_ = {order->profile ? thanks : Text(), Line::Tone::Good};
}

std::map<std::string, Result<Profile>> Tuning::known() const {
    auto all = saved_;
    for (const char* name : {"default", "classic"}) all.emplace(name, *builtInProfile(name));
    return all;
}

/// What is learnt belongs to one camera, so it never goes into a built-in profile, which all cameras share.
Profile Tuning::asOwn(Profile profile) const {
    if (builtInProfile(profile.name)) profile.name = source_.value_or("").empty() ? say("My photos").str() : *source_;
    return profile;
}

void Tuning::rememberMirror(std::optional<bool> mirrored) {
    if (!source_ || !mirrored || mirrored == profile_.mirrored) return;
    profile_.mirrored = mirrored;
    const auto own = asOwn(profile_);
    keep({.profile = own,
          .thanks = say("The profile “{}” will remember this, so you will not be asked again.", own.name)});
}

void Tuning::drawProfiles(Screen& screen) const {
    const auto all = known();
    const auto choose = [all](const std::string& name) -> Event {
        const auto profile = all.contains(name) ? all.at(name) : defaultProfile();
        return profile ? Event(ProfileChanged{*profile}) : Failed{profile.error()};
    };
    auto& names = screen.control("profiles", say("Profile"), choose, profile_.name).options;
    for (const auto& [name, profile] : all) names.push_back({name, titleOfProfile(name)});
    if (!all.contains(profile_.name)) names.push_back({profile_.name, profile_.name});

    const auto saveAs = [this](const std::string& drops) -> Control::Action {
        return [profile = profile_, drops](const std::string& name) {
            auto named = profile;
            named.name = name;
            return ProfileKept{named, drops};
        };
    };
    const bool isOwn = saved_.contains(profile_.name) && builtInProfile(profile_.name) != stored_;
    screen.control("profile-name", say("New name"), {}, asOwn(profile_).name);
    screen.control("save-profile", say("Save the profile"), saveAs({})).primary = true;
    screen.control("rename", say("Rename…"), saveAs(profile_.name)).enabled = isOwn;
    screen.button("delete", say("Delete…"), ProfileKept{.drops = profile_.name}, isOwn);
    screen.control("import", say("Import…"));
    screen.control("export", say("Export…"));
    const auto title = titleOfProfile(profile_.name);
    screen.tell("profile", {profile_ == stored_ ? say("Colour profile: {}", title)
                                                : say("Colour profile: {}, changed and not saved", title)});
}

void Tuning::drawRanges(Screen& screen) const {
    constexpr std::array kLimits{phrase("Lowest hue"),        phrase("Highest hue"),
                                 phrase("Lowest saturation"), phrase("Highest saturation"),
                                 phrase("Lowest brightness"), phrase("Highest brightness")};
    const auto choose = [](const std::string& value) {
        return ColourChosen{colourOfLetter(value[0]).value_or(Colour::White)};
    };
    auto& colours = screen.control("tuned", say("Choose a colour…"), choose, lettersOf({chosen_})).options;
    std::vector<Text> overlaps;
    for (const auto colour : kColours) {
        colours.push_back({{letter(colour)}, translated(name(colour))});
        for (const auto other : std::span(kColours).first(index(colour))) {
            if (profile_.ranges[index(colour)].overlaps(profile_.ranges[index(other)]))
                overlaps.push_back(translated(name(other)) + "–" + translated(name(colour)));
        }
    }
    if (!overlaps.empty())
        screen.tell("overlaps", {say("These ranges overlap: {}.", listOf(overlaps, ", ")), Line::Tone::Warning});

    const auto colour = chosen_.value_or(Colour::White);
    const auto& range = profile_.ranges[index(colour)];
    for (int number = 0; number < std::ssize(kLimits); ++number) {
        const auto set = [=, profile = profile_](const std::string& value) {
            Tuned tuned{profile, index(colour) * std::ssize(kLimits) + number};
            const int limit = std::clamp(std::atoi(value.c_str()), 0, number < 2 ? kHues - 1 : UINT8_MAX);
            tuned.profile.setLimit(colour, number / 2, number % 2 == 1, limit);
            return tuned;
        };
        const auto limit = std::to_string((number % 2 == 1 ? range.high : range.low)[number / 2]);
        screen.control(fmt::format("limit-{}", number), translated(kLimits[number]), set, limit).enabled =
            chosen_.has_value();
    }
}

void Tuning::draw(const Work& work, Screen& screen) const {
    drawProfiles(screen);
    drawRanges(screen);
    screen.tell("tuning", news_);
    screen.tell("tuning-headline", {say("Most cubes need no calibration")});
    screen.tell("tuning-hint",
                {say("If a colour is misread, choose it and click one of its stickers in the picture.")});
    screen.button("learn", say("Learn from my cube"), Learnt{});
    screen.button("untune", say("Undo"), Untuned{}, canUndo());
    auto usual = defaultProfile();
    usual.name = profile_.name;
    usual.mirrored = profile_.mirrored;
    screen.button("reset", say("Reset the colours"), Tuned{usual});
    screen.toggle("locked", say("Keep these ranges fixed while scanning"), profile_.locked, [now = profile_](bool on) {
        Tuned tuned{now};
        tuned.profile.locked = on;
        return tuned;
    });
    if (screen.page != Activity::Check || screen.draft.scan().faces.empty()) return;
    const auto own = asOwn(learnt(profile_, screen.draft.samples()));
    screen.button(
        "remember", say("Remember these colours"),
        ProfileKept{.profile = own, .thanks = say("The profile “{}” now knows this cube’s colours.", own.name)},
        work.start.cube().has_value());
}

}  // namespace cubelens
