#include "platform/store/files.hpp"
#include "tests/support/scratch.hpp"

namespace cubelens::test {
namespace {

TEST(Store, WritingReplacesAFileAndLeavesNothingElse) {
    const Scratch scratch;
    ASSERT_TRUE(store::writeAtomically(scratch / "new/folder/file", "old"));
    ASSERT_TRUE(store::writeAtomically(scratch / "new/folder/file", "new"));
    EXPECT_EQ(contentsOf(scratch / "new/folder/file"), "new");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch / "new/folder"), {}), 1);
}

TEST(Store, AFailedWriteNamesTheFile) {
    const Scratch scratch;
    const auto written = store::writeAtomically(scratch.write("file", "kept") / "below", "lost");
    ASSERT_FALSE(written);
    EXPECT_THAT(written.error().message, HasSubstr("file/below"));
    EXPECT_EQ(contentsOf(scratch / "file"), "kept");
}

TEST(Store, ReadingSaysWhatIsWrong) {
    const Scratch scratch;
    EXPECT_THAT(store::readFile(scratch / "none", 9).error().message, HasSubstr("does not exist"));
    EXPECT_THAT(store::readFile(scratch.path(), 9).error().message, HasSubstr("is a folder"));
    EXPECT_EQ(store::readFile(scratch.write("long", "0123456789"), 9).error().code, ErrorCode::TooLarge);
}

TEST(Language, ABrokenTranslationFallsBackToEnglish) {
    setTranslator([](std::string_view english) { return std::string(english == "{} of {}" ? "{1} / {0}" : "{5}"); });
    EXPECT_EQ(say("{} of {}", 1, 6), "6 / 1");
    EXPECT_EQ(say("just {}", 1), "just 1");
    setTranslator(nullptr);
}

}  // namespace
}  // namespace cubelens::test
