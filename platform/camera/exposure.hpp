#pragma once

#include <filesystem>

#include "platform/camera/device.hpp"
#include "scanner/locate/lighting.hpp"

namespace cubelens {

/// Meters on the cube, where the camera would meter on the window behind it. The controls are left alone while the
/// cube is well lit. They outlive the process, so whatever was changed is put back at the end, and is
/// noted in a file until then.
class Exposure {
public:
    /// The device must outlive this.
    explicit Exposure(const Device& device) : device_(device) {}
    ~Exposure() { restore(); }
    Exposure(const Exposure&) = delete;
    Exposure& operator=(const Exposure&) = delete;

    /// Puts back what a run that crashed left changed on the camera of this name.
    void recover(const std::string& camera);
    /// Takes what the frame of this time showed.
    void meter(const Lighting& light, double time);

private:
    struct Control {
        std::uint32_t id;
        int least, most;
        int original, value;
    };

    std::optional<Control> control(std::uint32_t id) const;
    bool set(Control& control, int value) const;
    std::filesystem::path noteFile() const;
    void takeOver();
    bool adjust(float level);
    void restore();

    const Device& device_;
    std::string camera_;
    /// The camera's own mode, while it is switched to manual.
    std::optional<Control> mode_;
    /// In the order in which they are raised. They are lowered the other way round.
    std::vector<Control> knobs_;
    std::optional<float> levelBefore_;  ///< Set while the controls are ours.
    double wellLitAt_ = 0, changedAt_ = 0;
    bool givenUp_ = false;
};

}  // namespace cubelens
