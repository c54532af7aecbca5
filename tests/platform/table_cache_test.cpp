#include "platform/store/table_cache.hpp"

#include <cstring>
#include <fstream>
#include <thread>

#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

#include "tests/support/scratch.hpp"

namespace cubelens::test {
namespace {

class CachedTable : public ::testing::Test {
protected:
    std::string load(std::uint64_t version = 1) {
        const auto table = TableCache(folder).load({"toy", version}, 4096, [&](void* memory) {
            ++builds;
            std::strcpy(static_cast<char*>(memory), "content");
        });
        return static_cast<const char*>(table.get());
    }

    Scratch scratch;
    std::filesystem::path folder = scratch / "tables";
    std::filesystem::path file = folder / "toy.table";
    int builds = 0;
};

TEST_F(CachedTable, WaitsForAnotherProcessThatIsBuildingIt) {
    const auto build = [&] {
        TableCache(folder).load({"toy", 1}, 4096, [&](void* memory) {
            std::ofstream(scratch / "building").close();
            std::this_thread::sleep_for(std::chrono::milliseconds(300));
            std::strcpy(static_cast<char*>(memory), "theirs");
        });
    };
#ifdef _WIN32
    // There is no fork, and a lock holds against the same process too.
    const std::jthread other(build);
#else
    const pid_t child = ::fork();
    if (child == 0) {
        build();
        std::_Exit(0);
    }
    const std::shared_ptr<void> other(nullptr, [=](void*) { ::waitpid(child, nullptr, 0); });
#endif
    while (!exists(scratch / "building")) std::this_thread::yield();
    EXPECT_EQ(load(), "theirs");
    EXPECT_EQ(builds, 0);
}

TEST_F(CachedTable, RebuildsWhatIsStaleCutShortOrDamaged) {
    load(0);
    load();
    EXPECT_EQ(builds, 2);
    std::filesystem::resize_file(file, 100);
    EXPECT_EQ(load(), "content");
    // As a failing disk does it: with no change to the file's size or time.
    const auto written = std::filesystem::last_write_time(file);
    std::fstream(file, std::ios::in | std::ios::out) << 'C';
    std::filesystem::last_write_time(file, written);
    EXPECT_EQ(load(), "content");
    EXPECT_EQ(builds, 4);
}

TEST_F(CachedTable, WorksWhereNothingCanBeWritten) {
    folder = scratch.write("a file", "") / "tables";
    EXPECT_EQ(load(), "content");
}

TEST(ClearedTables, TakeAlongWhatEarlierVersionsLeftAndNothingElse) {
    const Scratch scratch;
    for (const char* name : {"a.table", "a.checked", "notes.txt"}) scratch.write(name, "12345");
    EXPECT_EQ(TableCache(scratch.path()).clear(), 10U);
    EXPECT_FALSE(exists(scratch / "a.checked"));
    EXPECT_TRUE(exists(scratch / "notes.txt"));
}

}  // namespace
}  // namespace cubelens::test
