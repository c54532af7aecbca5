#pragma once

#include <string_view>

#include "platform/media/source.hpp"

struct v4l2_pix_format;

namespace cubelens {

/// Where a V4L2 pixel format stands among those that can be read, from 0 for the best.
std::optional<int> preferenceOf(std::uint32_t format);
/// Brightness or depth alone, as an infrared camera sends.
bool isGreyFormat(std::uint32_t format);
/// A sensor's own mosaic, which only an image processor makes a picture of.
bool isRawFormat(std::uint32_t format);

/// Turns a camera's buffers into frames, in the range and matrix that the device reports.
class BufferReader {
public:
    /// The format must have a preference.
    explicit BufferReader(const v4l2_pix_format& format);
    ~BufferReader();

    /// Nothing when the buffer is empty, short or damaged.
    std::optional<Frame> read(std::string_view bytes);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace cubelens
