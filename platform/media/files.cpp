#include "platform/media/files.hpp"

#include <algorithm>
#include <deque>
#include <fstream>
#include <future>

#include "data/text.hpp"
#include "platform/media/animation.hpp"
#include "platform/media/name_order.hpp"
#include "platform/media/photo.hpp"
#include "platform/media/photo_format.hpp"
#include "platform/media/scan_file.hpp"
#include "platform/media/video.hpp"

namespace cubelens {
namespace fs = std::filesystem;
namespace {

using Loader = Result<Frame> (*)(const fs::path&);

std::string headOf(const fs::path& file) {
    std::string head(256, '\0');
    std::ifstream in(file, std::ios::binary);
    head.resize(in.read(head.data(), std::ssize(head)).gcount());
    return head;
}

/// What reads a file that holds one frame, by its first bytes. A video or an animation has none.
Loader loaderFor(const fs::path& file) {
    const auto head = headOf(file);
    if (isAnimatedWebP(head)) return nullptr;
    // An empty or missing file goes to the photo reader, which says which it is.
    if (head.empty() || photoFormat(head)) return loadPhoto;
    return isScanFile(head) ? loadScan : nullptr;
}

bool hasExtension(const fs::path& file, const auto& extensions) {
    return std::ranges::count(extensions, lowerCase(file.extension().string())) > 0;
}

/// Such a file is named, since it may hold the face that is missing.
bool isOtherKindOfPicture(const fs::path& file) {
    constexpr std::array<std::string_view, 15> kExtensions{".tif", ".tiff", ".jxl", ".jp2", ".ppm",
                                                           ".tga", ".psd",  ".dng", ".cr2", ".cr3",
                                                           ".nef", ".arw",  ".raf", ".orf", ".rw2"};
    return hasExtension(file, kExtensions);
}

bool belongsToScan(const fs::directory_entry& entry) {
    std::error_code ignored;
    if (entry.path().filename().string().starts_with('.') || !entry.is_regular_file(ignored)) return false;
    return hasExtension(entry, pictureExtensions()) || isOtherKindOfPicture(entry) ||
           (entry.file_size(ignored) > 0 && loaderFor(entry) == loadPhoto);
}

class Files : public Source {
public:
    explicit Files(const std::vector<fs::path>& inputs) {
        for (const auto& input : inputs) {
            std::error_code ignored;
            if (fs::is_directory(input, ignored)) {
                addFolder(input);
            } else {
                queue_.push_back({input});
            }
        }
    }

    Result<std::optional<Frame>> next() override {
        while (video_ || !queue_.empty()) {
            if (video_) {
                auto frame = video_->next();
                if (!frame || *frame) return frame;
                video_.reset();
                continue;
            }
            readAhead();
            auto item = std::move(queue_.front());
            queue_.pop_front();
            if (item.error) return fail(*item.error);
            if (item.photo.valid()) return item.photo.get();
            const auto head = headOf(item.file);
            if (const auto plain = checkNotArchive(head, item.file.string()); !plain) return fail(plain.error());
            auto video = isAnimatedWebP(head) ? openAnimatedWebP(item.file) : openVideo(item.file);
            if (!video && isOtherKindOfPicture(item.file)) {
                return fail(ErrorCode::UnreadableFile,
                            say("{} is a kind of picture that Cubelens does not read. Save it as JPEG or PNG.",
                                item.file.string()));
            }
            if (!video) return fail(video.error());
            video_ = std::move(*video);
        }
        return std::nullopt;
    }

private:
    struct Item {
        fs::path file;
        std::optional<Error> error;
        std::future<Result<Frame>> photo;
    };

    void addFolder(const fs::path& folder) {
        std::error_code error;
        std::vector<fs::path> files;
        for (const auto& entry : fs::directory_iterator(folder, error)) {
            if (belongsToScan(entry)) files.push_back(entry.path());
        }
        sortByName(files);
        for (const auto& file : files) queue_.push_back({file});
        if (!files.empty()) return;
        const auto why =
            error ? say("{} may not be read. Check its permissions.", folder.string())
                  : say("The folder {} has no photos or videos. Name the folder that holds them.", folder.string());
        queue_.push_back({folder, Error{ErrorCode::UnreadableFile, why}});
    }

    /// The next photo decodes while this one is looked at.
    void readAhead() {
        for (std::size_t k = 0; k < std::min<std::size_t>(2, queue_.size()); ++k) {
            auto& item = queue_[k];
            if (item.error || item.photo.valid()) continue;
            if (const auto load = loaderFor(item.file)) item.photo = std::async(std::launch::async, load, item.file);
        }
    }

    std::deque<Item> queue_;
    std::unique_ptr<Source> video_;
};

}  // namespace

std::unique_ptr<Source> openFiles(const std::vector<fs::path>& inputs) {
    return std::make_unique<Files>(inputs);
}

const std::vector<std::string>& pictureExtensions() {
    static const std::vector<std::string> kExtensions{".jpg", ".jpeg", ".png", ".webp", ".bmp",  ".heic", ".heif",
                                                      ".gif", ".mp4",  ".m4v", ".mov",  ".webm", ".mkv",  ".avi",
                                                      ".3gp", ".mts",  ".ogv", ".flv",  ".wmv"};
    return kExtensions;
}

}  // namespace cubelens
