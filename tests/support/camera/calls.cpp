// V4L2 devices for tests. Preloaded, this takes a program's calls on /dev/videoN, and hands them to a `Node`.

#include <cerrno>
#include <cstdarg>
#include <map>
#include <mutex>

#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "tests/support/camera/node.hpp"

namespace {

using cubelens::test::Node;

/// Never destroyed, since libraries go on closing files while the program exits.
struct Nodes {
    std::mutex mutex;
    std::map<int, std::shared_ptr<Node>> byDescriptor;

    static Nodes& get() {
        static auto* const kNodes = new Nodes;
        return *kNodes;
    }

    static std::shared_ptr<Node> find(int descriptor, bool remove) {
        auto& nodes = get();
        const std::scoped_lock lock(nodes.mutex);
        const auto found = nodes.byDescriptor.find(descriptor);
        if (found == nodes.byDescriptor.end()) return nullptr;
        return remove ? nodes.byDescriptor.extract(found).mapped() : found->second;
    }
};

int failWith(int error) {
    errno = error;
    return -1;
}

int openNode(int number) {
    auto node = std::make_shared<Node>(number);
    if (const int error = node->refusal(); error != 0) return failWith(error);
    const int descriptor = ::memfd_create("stand-in-camera", MFD_CLOEXEC);
    if (descriptor < 0 || ::ftruncate(descriptor, off_t{Node::kMostBuffers} * Node::kBufferBytes) != 0) return -1;
    auto& nodes = Nodes::get();
    const std::scoped_lock lock(nodes.mutex);
    nodes.byDescriptor[descriptor] = std::move(node);
    return descriptor;
}

int openAny(const char* path, int flags, va_list rest) {
    constexpr std::string_view kPrefix = "/dev/video";
    if (std::string_view(path).starts_with(kPrefix)) return openNode(std::atoi(path + kPrefix.size()));
    const bool creates = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
    return ::openat(AT_FDCWD, path, flags, creates ? va_arg(rest, mode_t) : 0);
}

template <class Function>
Function* real(const char* name) {
    return reinterpret_cast<Function*>(::dlsym(RTLD_NEXT, name));
}

}  // namespace

extern "C" {

int open(const char* path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    const int descriptor = openAny(path, flags, rest);
    va_end(rest);
    return descriptor;
}

int open64(const char* path, int flags, ...) __attribute__((alias("open")));

int ioctl(int descriptor, unsigned long request, ...) noexcept {
    va_list rest;
    va_start(rest, request);
    void* argument = va_arg(rest, void*);
    va_end(rest);
    static auto* const kReal = real<int(int, unsigned long, ...)>("ioctl");
    const auto node = Nodes::find(descriptor, false);
    if (!node) return kReal(descriptor, request, argument);
    const int error = node->answer(request, argument, descriptor);
    return error == 0 ? 0 : failWith(error);
}

int poll(pollfd* waiting, nfds_t count, int milliseconds) {
    static auto* const kReal = real<int(pollfd*, nfds_t, int)>("poll");
    const auto node = count == 1 ? Nodes::find(waiting->fd, false) : nullptr;
    if (!node) return kReal(waiting, count, milliseconds);
    const bool ready = node->await(std::chrono::milliseconds(milliseconds));
    waiting->revents = ready ? POLLIN : 0;
    return ready ? 1 : 0;
}

int close(int descriptor) {
    static auto* const kReal = real<int(int)>("close");
    Nodes::find(descriptor, true);
    return kReal(descriptor);
}

}  // extern "C"
