#include "data/query.hpp"
#include "data/sheet.hpp"
#include "platform/store/files.hpp"
#include "platform/store/text_file.hpp"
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
    EXPECT_THAT(written.error().message, HasSubstr((std::filesystem::path("file") / "below").string()));
    EXPECT_EQ(contentsOf(scratch / "file"), "kept");
}

TEST(Store, ReadingSaysWhatIsWrong) {
    const Scratch scratch;
    EXPECT_THAT(store::readFile(scratch / "none", 9).error().message, HasSubstr("does not exist"));
    EXPECT_THAT(store::readFile(scratch.path(), 9).error().message, HasSubstr("is a folder"));
    EXPECT_EQ(store::readFile(scratch.write("long", "0123456789"), 9).error().code, ErrorCode::TooLarge);
}

TEST(Forms, AreReadAndWrittenAsBrowsersDo) {
    EXPECT_EQ(parseForm("a=R+U%27%2B&&flag&=lost&b=x=y&c=%zz%4&%C3%A9=é&a2=1&a2=2"),
              (Fields{{"a", "R U'+"}, {"flag", ""}, {"b", "x=y"}, {"c", "%zz%4"}, {"é", "é"}, {"a2", "2"}}));
    EXPECT_EQ(parseForm("cube=R%00U").at("cube"), "R\uFFFDU");
    EXPECT_EQ(formEncoded(""), "");
    EXPECT_EQ(percentDecoded("50%25+a%2F"), "50%+a/");
    EXPECT_EQ(formEncoded("R' 2-3Rw&é+"), "R%27+2-3Rw%26%C3%A9%2B");
}

TEST(TextFiles, AMarkDecidesTheEncodingAndBadBytesAreReplaced) {
    using namespace std::string_literals;
    EXPECT_EQ(asUtf8("\xFF\xFER\0\x19\x20\r\0\n\0\x3D\xD8\0\xDE"s), "R’\n😀\n");
    EXPECT_EQ(asUtf8("\xFE\xFF\0R\x20\x19"s), "R’\n");
    EXPECT_EQ(asUtf8("\uFEFFR\rcaf\xE9\r\n\xFF\xFEU"), "R\ncaf\uFFFD\n\uFFFD\uFFFDU\n");
    EXPECT_EQ(asUtf8("\xFFR"), "\uFFFDR\n");
    EXPECT_THAT(asUtf8("\xFE\xFF\0R\xD8\x3D"s), ::testing::StartsWith("R"));
}

TEST(Sheets, KeepWhatIsQuotedInOneCell) {
    const auto rows = parseSheet(R"(é, "R, ""U"" F" ,,R" U,"open, end)");
    EXPECT_THAT(rows.at(0).cells, ::testing::ElementsAre("é", R"(R, "U" F)", "", R"(R" U)", "open, end"));
}

TEST(Language, ABrokenTranslationFallsBackToEnglish) {
    setTranslator([](std::string_view english) { return std::string(english == "{} of {}" ? "{1} / {0}" : "{5}"); });
    EXPECT_EQ(say("{} of {}", 1, 6), "6 / 1");
    EXPECT_EQ(say("just {}", 1), "just 1");
    setTranslator(nullptr);
}

}  // namespace
}  // namespace cubelens::test
