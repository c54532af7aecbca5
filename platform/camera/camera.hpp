#pragma once

#ifdef CUBELENS_V4L2
#include "platform/camera/exposure.hpp"
#include "platform/camera/stream.hpp"
#else
#include "platform/camera/capture.hpp"
#endif

namespace cubelens {

/// One camera, started in the best mode that works.
class Camera : public Source {
public:
    /// A camera that has sent nothing of use for this long is reported.
    static constexpr std::chrono::milliseconds kSilence{1600};
    /// Some take this long to wake, and are given up only then.
    static constexpr std::chrono::milliseconds kWaking{6000};

    explicit Camera(std::shared_ptr<Device> device) : device_(std::move(device)) {}

    /// Says why, if it is missing, forbidden, busy or of no use.
    Result<void> start();
    const CameraInfo& info() const { return info_; }
    const CameraMode& mode() const { return stream_->mode(); }

    /// Waits a few hundredths of a second at most, and gives nothing when no frame came. Damaged frames are skipped,
    /// and so are all before the first in colour. After `kSilence` with none it says why, once, and goes on trying.
    Result<std::optional<Frame>> poll();
    /// How long it is since a frame was given, or since the start.
    CameraStream::Clock::duration silence() const { return CameraStream::Clock::now() - lastFrame_; }
    /// Unplugged, or silent for `kWaking`.
    bool hasEnded() const { return gone_ || silence() > kWaking; }
    /// Polls until there is a frame or an error, or the camera has ended.
    Result<std::optional<Frame>> next() override;

    /// Sets the exposure by what a frame showed.
    void meter(const Frame& frame, const Lighting& light) { exposure_.meter(light, *frame.time); }

private:
    /// What came in place of frames.
    enum class Instead : std::uint8_t { Nothing, Damage, Black, Grey };

    int startNextMode();
    int fallBack(int error);
    Error explainSilence() const;

    std::shared_ptr<Device> device_;
    CameraInfo info_{};
    std::vector<CameraMode> untried_;
    std::optional<CameraStream> stream_;
    Exposure exposure_{*device_};
    CameraStream::Clock::time_point started_, lastFrame_;
    Instead instead_ = Instead::Nothing;
    bool seenColour_ = false, reported_ = false, gone_ = false;
};

/// The cameras that may give colour. Those that cannot even be asked are listed too, so that starting them says why.
std::vector<CameraInfo> listCameras(std::vector<CameraInfo> nodes = listVideoNodes());

/// `opened` is that of its `CameraInfo`.
Result<std::unique_ptr<Camera>> openCamera(int number, std::shared_ptr<Device> opened = {});

}  // namespace cubelens
