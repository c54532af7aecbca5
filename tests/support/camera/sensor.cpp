#include "tests/support/camera/sensor.hpp"

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

namespace cubelens::test {
namespace {

/// From (B, G, R, 1) to (Y, Cb, Cr, 1).
cv::Matx44d toYuv(bool bt709, bool full) {
    const double r = bt709 ? 0.2126 : 0.299;
    const double b = bt709 ? 0.0722 : 0.114;
    const double g = 1 - r - b;
    const double y = full ? 1 : 219.0 / 255;
    const double c = full ? 0.5 : 112.0 / 255;
    const cv::Matx44d differences(b, g, r, 0, 1 - b, -g, -r, 0, -b, -g, 1 - r, 0, 0, 0, 0, 1);
    return cv::Matx44d(y, 0, 0, full ? 0 : 16, 0, c / (1 - b), 0, 128, 0, 0, c / (1 - r), 128, 0, 0, 0, 1) *
           differences;
}

cv::Mat transformed(const cv::Mat3b& picture, const cv::Matx44d& matrix) {
    cv::Mat out;
    cv::transform(picture, out, matrix.get_minor<3, 4>(0, 0));
    return out;
}

std::string rowsOf(const cv::Mat& plane, std::size_t bytesPerLine) {
    std::string bytes;
    for (int row = 0; row < plane.rows; ++row) {
        bytes.append(plane.ptr<char>(row), plane.cols * plane.elemSize());
        bytes.resize((row + 1) * bytesPerLine, '\xEE');
    }
    return bytes;
}

cv::Mat interleaved(const std::vector<cv::Mat>& planes) {
    cv::Mat out;
    cv::merge(planes, out);
    return out.reshape(1);
}

}  // namespace

int bytesInRow(std::uint32_t format, int width) {
    if (format == V4L2_PIX_FMT_RGB24 || format == V4L2_PIX_FMT_BGR24) return 3 * width;
    return format == V4L2_PIX_FMT_YUYV || format == V4L2_PIX_FMT_UYVY ? 2 * width : width;
}

std::string encoded(const cv::Mat3b& picture, const v4l2_pix_format& format) {
    const auto kind = format.pixelformat;
    const auto line = format.bytesperline;
    if (kind == V4L2_PIX_FMT_BGR24) return rowsOf(picture, line);
    if (kind == V4L2_PIX_FMT_RGB24)
        return rowsOf(transformed(picture, {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1}), line);
    const bool jpeg = kind == V4L2_PIX_FMT_MJPEG;
    const bool full =
        format.quantization == V4L2_QUANTIZATION_DEFAULT ? jpeg : format.quantization == V4L2_QUANTIZATION_FULL_RANGE;
    const auto matrix = toYuv(format.ycbcr_enc == V4L2_YCBCR_ENC_709, full);
    if (jpeg) {
        std::vector<std::uint8_t> bytes;
        cv::imencode(".jpg", transformed(picture, toYuv(false, true).inv() * matrix), bytes,
                     {cv::IMWRITE_JPEG_QUALITY, 85});
        return {bytes.begin(), bytes.end()};
    }
    std::array<cv::Mat, 3> planes;
    cv::split(transformed(picture, matrix), planes.data());
    auto& [y, u, v] = planes;
    const bool packed = kind == V4L2_PIX_FMT_YUYV || kind == V4L2_PIX_FMT_UYVY;
    for (auto* const chroma : {&u, &v}) cv::resize(*chroma, *chroma, {}, 0.5, packed ? 1 : 0.5, cv::INTER_AREA);
    switch (kind) {
        case V4L2_PIX_FMT_YUYV:
            return rowsOf(interleaved({y, interleaved({u, v})}), line);
        case V4L2_PIX_FMT_UYVY:
            return rowsOf(interleaved({interleaved({u, v}), y}), line);
        case V4L2_PIX_FMT_NV12:
            return rowsOf(y, line) + rowsOf(interleaved({u, v}), line);
        case V4L2_PIX_FMT_NV21:
            return rowsOf(y, line) + rowsOf(interleaved({v, u}), line);
        case V4L2_PIX_FMT_YUV420:
            return rowsOf(y, line) + rowsOf(u, line / 2) + rowsOf(v, line / 2);
        case V4L2_PIX_FMT_YVU420:
            return rowsOf(y, line) + rowsOf(v, line / 2) + rowsOf(u, line / 2);
        default:
            return rowsOf(y, line);
    }
}

cv::Mat3b againstWindow(const cv::Mat3b& picture, double share) {
    cv::Mat3b lit = picture * std::pow(share, 1 / 2.2);
    lit.colRange(0, lit.cols / 7).setTo(255);
    lit.colRange(lit.cols * 6 / 7, lit.cols).setTo(255);
    return lit;
}

}  // namespace cubelens::test
