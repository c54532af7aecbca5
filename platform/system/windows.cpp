// Programs run with UTF-8 as their code page, by program.manifest. The C library may run in one that does not, so paths
// are wide here.

#include <cstdio>
#include <cstring>

#include <fcntl.h>
#include <io.h>
#include <shlobj.h>
#include <windows.h>

#include "platform/store/sharing.hpp"
#include "platform/system/system.hpp"

namespace cubelens {
namespace fs = std::filesystem;
namespace {

using Handle = std::shared_ptr<void>;

Handle owned(HANDLE handle) {
    return handle == nullptr || handle == INVALID_HANDLE_VALUE ? nullptr : Handle(handle, CloseHandle);
}

/// Others may use, replace or delete the file meanwhile, as on other systems.
Handle openFile(const fs::path& file, DWORD access, DWORD disposition) {
    return owned(CreateFileW(file.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                             disposition, FILE_ATTRIBUTE_NORMAL, nullptr));
}

std::error_code lastError() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

}  // namespace

namespace os {

fs::path usualFolder(Folder kind) {
    wchar_t* name = nullptr;
    const auto found = SHGetKnownFolderPath(kind == Folder::Cache ? FOLDERID_LocalAppData : FOLDERID_RoamingAppData,
                                            KF_FLAG_DONT_VERIFY, nullptr, &name);
    const std::shared_ptr<void> owner(name, CoTaskMemFree);
    return found == S_OK ? name : L"NUL";
}

fs::path pathInEnvironment(const char* variable) {
    const wchar_t* value = _wgetenv(fs::path(variable).c_str());
    return value != nullptr ? value : L"";
}

fs::path programFile() {
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), name.size()));
    return name;
}

/// Windows has no exec, so this waits. The command line goes on as it came, since its quoting would not come back.
std::error_code becomeProgram(const fs::path& program, std::span<char* const> arguments) {
    std::wstring line = GetCommandLineW();
    for (const char* added : arguments.subspan(__argc)) line += L' ' + fs::path(added).wstring();
    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child{};
    if (CreateProcessW((program.wstring() + L".exe").c_str(), line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                       &start, &child) == FALSE)
        return lastError();
    // Ctrl-C is the other's to handle.
    SetConsoleCtrlHandler(nullptr, TRUE);
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(child.hProcess, &status);
    std::exit(static_cast<int>(status));
}

int processNumber() {
    return static_cast<int>(GetCurrentProcessId());
}

bool hasEnded(int process) {
    const auto handle = owned(OpenProcess(SYNCHRONIZE, FALSE, process));
    return handle ? WaitForSingleObject(handle.get(), 0) == WAIT_OBJECT_0 : GetLastError() == ERROR_INVALID_PARAMETER;
}

bool mayRead(const fs::path& file) {
    return openFile(file, GENERIC_READ, OPEN_EXISTING) != nullptr;
}

std::error_code writeThrough(const fs::path& file, std::string_view bytes) {
    constexpr std::size_t kMostAtOnce = 1 << 30;
    const auto handle = openFile(file, GENERIC_WRITE, CREATE_ALWAYS);
    if (!handle) return lastError();
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        if (WriteFile(handle.get(), bytes.data(), std::min(bytes.size(), kMostAtOnce), &written, nullptr) == FALSE)
            return lastError();
    }
    return FlushFileBuffers(handle.get()) == FALSE ? lastError() : std::error_code();
}

void prepareStreams() {
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    for (auto* const stream : {stdin, stdout, stderr}) {
        if (_isatty(_fileno(stream)) == 0) _setmode(_fileno(stream), _O_BINARY);
    }
    for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
        if (DWORD mode = 0; GetConsoleMode(GetStdHandle(stream), &mode) != FALSE)
            SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

}  // namespace os

namespace store {

MappedFile mapFile(const fs::path& file) {
    const auto handle = openFile(file, GENERIC_READ, OPEN_EXISTING);
    LARGE_INTEGER size{};
    if (!handle || GetFileSizeEx(handle.get(), &size) == FALSE) return {};
    const auto mapping = owned(CreateFileMappingW(handle.get(), nullptr, PAGE_READONLY, 0, 0, nullptr));
    const void* start = mapping ? MapViewOfFile(mapping.get(), FILE_MAP_READ, 0, 0, 0) : nullptr;
    if (start == nullptr) return {};
    return {{static_cast<const char*>(start), UnmapViewOfFile}, static_cast<std::size_t>(size.QuadPart)};
}

// Large pages need a privilege that users do not have.
void preferHugePages(void* /*start*/, std::size_t /*bytes*/) {}

std::shared_ptr<void> lockFile(const fs::path& file) {
    std::error_code ignored;
    fs::create_directories(file.parent_path(), ignored);
    const auto handle = openFile(file, GENERIC_WRITE, OPEN_ALWAYS);
    OVERLAPPED start{};
    return handle && LockFileEx(handle.get(), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &start) != FALSE ? handle : nullptr;
}

}  // namespace store
}  // namespace cubelens
