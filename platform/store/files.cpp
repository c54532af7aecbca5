#include "platform/store/files.hpp"

#include <array>
#include <charconv>
#include <fstream>

#include <fmt/format.h>

#include "platform/system/system.hpp"

namespace cubelens::store {
namespace fs = std::filesystem;
namespace {

tl::unexpected<Error> unwritable(const fs::path& file, std::error_code cause) {
    return fail(ErrorCode::UnwritableFile,
                say("Cannot write {}: {}. Check that its folder is writable and that the disk has room.", file.string(),
                    cause.message()));
}

/// Those of this file, that were left by a writer who has died.
void removeStalePartials(const fs::path& file) {
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(fs::absolute(file, ignored).parent_path(), ignored)) {
        const auto numbered = entry.path().stem();
        if (entry.path().extension() != ".partial" || numbered.stem() != file.filename()) continue;
        const auto digits = numbered.extension().string();
        int writer = 0;
        if (!digits.empty()) std::from_chars(digits.data() + 1, digits.data() + digits.size(), writer);
        if (writer > 0 && os::hasEnded(writer)) fs::remove(entry, ignored);
    }
}

}  // namespace

Result<void> checkReadable(const fs::path& file) {
    const auto name = file.string();
    std::error_code error;
    if (!fs::exists(file, error) && error != std::errc::permission_denied) {
        return fail(ErrorCode::UnreadableFile, say("{} does not exist. Check its name and folder.", name));
    }
    if (fs::is_directory(file, error))
        return fail(ErrorCode::UnreadableFile, say("{} is a folder. Name a file in it.", name));
    if (!os::mayRead(file)) {
        return fail(ErrorCode::UnreadableFile, say("{} may not be read. Check its permissions.", name));
    }
    return {};
}

Result<std::string> readFile(const fs::path& file, std::uintmax_t limit) {
    if (auto readable = checkReadable(file); !readable) return fail(readable.error());
    const auto tooLarge = [&] {
        return fail(ErrorCode::TooLarge,
                    say("{} is over the limit of {} MB. Check that it is the right file.", file.string(), limit >> 20));
    };
    // A pipe or a device has no size, and is counted as it is read.
    if (std::error_code sizeless; fs::file_size(file, sizeless) > limit && !sizeless) return tooLarge();
    std::ifstream in(file, std::ios::binary);
    std::string bytes;
    std::array<char, 1 << 16> block{};
    while (in.read(block.data(), block.size()) || in.gcount() > 0) {
        bytes.append(block.data(), in.gcount());
        if (bytes.size() > limit) return tooLarge();
    }
    if (!in.eof()) {
        return fail(ErrorCode::UnreadableFile, say("Reading {} failed. Copy it again.", file.string()));
    }
    return bytes;
}

Result<void> writeAtomically(const fs::path& file, std::string_view bytes) {
    std::error_code error;
    if (file.has_parent_path()) fs::create_directories(file.parent_path(), error);
    if (error) return unwritable(file, error);

    removeStalePartials(file);
    const fs::path partial = fmt::format("{}.{}.partial", file.string(), os::processNumber());
    error = os::writeThrough(partial, bytes);
    if (!error) fs::rename(partial, file, error);
    if (!error) return {};
    std::error_code ignored;
    fs::remove(partial, ignored);
    return unwritable(file, error);
}

Result<void> removeFile(const std::filesystem::path& file) {
    std::error_code error;
    remove(file, error);
    if (!error) return {};
    return fail(ErrorCode::UnwritableFile, say("Cannot delete {}. Check its permissions.", file.string()));
}

}  // namespace cubelens::store
