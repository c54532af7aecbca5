#include <csignal>

#include <opencv2/imgproc.hpp>
#include <sys/resource.h>

#include "platform/media/files.hpp"
#include "platform/media/photo.hpp"
#include "platform/media/scan_file.hpp"
#include "tests/support/scratch.hpp"

#define CMS_NO_REGISTER_KEYWORD
#include <lcms2.h>
#include <libheif/heif_cxx.h>
#include <opencv2/imgcodecs.hpp>

namespace cubelens::test {
namespace {

using namespace std::string_literals;

class Sources : public ::testing::Test {
protected:
    Sources() {
        upright(cv::Rect(0, 0, 64, 48)).setTo(cv::Scalar(30, 60, 220));
        upright(cv::Rect(64, 96, 64, 96)).setTo(cv::Scalar(40, 190, 30));
        EXPECT_TRUE(savePicture(original, upright));
    }

    static void run(const std::vector<std::string>& command) {
        const auto outcome = execute(command);
        ASSERT_EQ(outcome.status, 0) << outcome.err;
    }

    void expectUpright(const std::filesystem::path& file, int within = 6) const {
        const auto frame = openFiles({file})->next();
        ASSERT_TRUE(frame) << frame.error().message;
        const auto& picture = frame->value().picture;
        ASSERT_EQ(picture.size(), upright.size()) << file;
        for (const auto& at : {cv::Point(30, 20), cv::Point(100, 150), cv::Point(100, 20)}) {
            EXPECT_LE(cv::norm(cv::Vec3i(picture(at)) - cv::Vec3i(upright(at)), cv::NORM_INF), within) << file;
        }
    }

    static std::string errorOf(const std::filesystem::path& file) {
        const auto source = openFiles({file});
        auto frame = source->next();
        while (frame && *frame) frame = source->next();
        return frame ? "no error" : frame.error().message;
    }

    /// It says only "turn a quarter clockwise".
    const std::string exif = "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"s;
    Scratch scratch;
    cv::Mat3b upright = cv::Mat3b(192, 128, cv::Vec3b(200, 90, 20));
    std::filesystem::path original = scratch / "original.png";
};

TEST_F(Sources, EveryPhotoFormatGivesTheSamePictureWhateverItIsCalled) {
    for (const std::string format : {"jpg", "png", "webp", "bmp", "heic"}) {
        run({"convert", original, "-quality", "95", scratch / ("photo." + format)});
        std::filesystem::rename(scratch / ("photo." + format), scratch / (format + " é.dat"));
        expectUpright(scratch / (format + " é.dat"));
    }
}

TEST_F(Sources, AWideGamutPhotoIsBroughtToSrgb) {
    const auto saved = [&](cmsHPROFILE profile, const char* name) {
        const auto file = scratch / name;
        cmsSaveProfileToFile(profile, file.c_str());
        cmsCloseProfile(profile);
        return file;
    };
    const cmsCIExyY white{0.3127, 0.329, 1};
    const cmsCIExyYTRIPLE displayP3{{0.68, 0.32, 1}, {0.265, 0.69, 1}, {0.15, 0.06, 1}};
    auto* const curve = cmsBuildGamma(nullptr, 2.2);
    const auto wide = saved(cmsCreateRGBProfile(&white, &displayP3, std::array{curve, curve, curve}.data()), "p3.icc");
    cmsFreeToneCurve(curve);
    const auto usual = saved(cmsCreate_sRGBProfile(), "srgb.icc");
    for (const std::string format : {"jpg", "png", "webp"}) {
        run({"convert", original, "-profile", usual, "-profile", wide, "-quality", "98", scratch / ("wide." + format)});
        expectUpright(scratch / ("wide." + format));
    }

    // ImageMagick leaves the profile out of a HEIC.
    cv::Mat3b pixels = cv::imread(scratch / "wide.png");
    heif::Image image;
    image.create(pixels.cols, pixels.rows, heif_colorspace_RGB, heif_chroma_interleaved_RGB);
    image.add_plane(heif_channel_interleaved, pixels.cols, pixels.rows, 8);
    int stride = 0;
    auto* const plane = image.get_plane(heif_channel_interleaved, &stride);
    cv::cvtColor(pixels, cv::Mat(pixels.size(), CV_8UC3, plane, stride), cv::COLOR_BGR2RGB);
    const auto profile = contentsOf(wide);
    image.set_raw_color_profile(heif_color_profile_type_prof, {profile.begin(), profile.end()});
    heif::Context context;
    heif::Encoder encoder(heif_compression_HEVC);
    encoder.set_lossy_quality(98);
    context.encode_image(image, encoder);
    context.write_to_file(scratch / "wide.heic");
    expectUpright(scratch / "wide.heic");
}

TEST_F(Sources, ASavedScanSurvivesAKillWhileItIsReplaced) {
    const auto file = scratch.write("kept.cubescan", contentsOf(sample("../tests/fixtures/scan-1.cubescan")));
    const auto scan = *loadScan(file).value().saved;
    const auto saveOnTinyDisk = [&] {
        const rlimit little{1000, 1000};
        const rlimit none{};
        ::setrlimit(RLIMIT_FSIZE, &little);
        ::setrlimit(RLIMIT_CORE, &none);
        std::ignore = saveScan(file, scan);
    };
    EXPECT_EXIT(saveOnTinyDisk(), ::testing::KilledBySignal(SIGXFSZ), "");
    EXPECT_EQ(loadScan(file).value().saved->views.size(), 6U);
}

TEST_F(Sources, ASavedScanNamesItsPicturesAndNoFolders) {
    auto scan = *loadScan(sample("../tests/fixtures/scan-1.cubescan")).value().saved;
    const std::array sources{"/home/ana/1.jpg", "/home/ana/old/1.jpg",   "/home/ana/1.jpg",
                             "1.jpg (2)",       R"(C:\Users\ana\2.jpg)", "/home/ana/old/1.jpg"};
    for (std::size_t k = 0; k < sources.size(); ++k) scan.views.at(k).source = sources[k];
    ASSERT_TRUE(saveScan(scratch / "sent.cubescan", scan));
    const auto received = loadScan(scratch / "sent.cubescan").value();
    std::vector<std::string> names(sources.size());
    std::ranges::transform(received.saved->views, names.begin(), &FaceView::source);
    EXPECT_THAT(names, ::testing::ElementsAre("1.jpg", "1.jpg (2)", "1.jpg", "1.jpg (2) (2)", "2.jpg", "1.jpg (2)"));
}

TEST_F(Sources, AScanFromANewerVersionIsRefusedAndLeft) {
    const auto file = scratch.write("next.cubescan", R"({"cubelens_scan": 2})");
    EXPECT_THAT(errorOf(file), HasSubstr("newer Cubelens"));
    EXPECT_FALSE(saveScan(file, {}));
    EXPECT_EQ(contentsOf(file), R"({"cubelens_scan": 2})");
}

TEST_F(Sources, RotationTagsAreApplied) {
    const auto tag = scratch.write("tag.exif", exif);
    run({"convert", original, "-rotate", "-90", "-profile", "app1:" + tag.string(), "-orient", "right-top", "-quality",
         "95", scratch / "sideways.jpg"});
    expectUpright(scratch / "sideways.jpg");
    run({"convert", scratch / "sideways.jpg", "-define", "webp:lossless=true", scratch / "sideways.webp"});
    expectUpright(scratch / "sideways.webp");
}

TEST_F(Sources, ARotationTagIsFoundBehindXmpAndDamagedMetadataDoesNoHarm) {
    const auto with = [&](const cv::Mat3b& picture, std::initializer_list<std::string> segments) {
        EXPECT_TRUE(savePicture(scratch / "bare.jpg", picture));
        std::string head = "\xFF\xD8";
        for (const auto& segment : segments) head += "\xFF\xE1\0"s + static_cast<char>(segment.size() + 2) + segment;
        return scratch.write("tagged.jpg", head + contentsOf(scratch / "bare.jpg").substr(2));
    };
    cv::Mat3b sideways;
    cv::rotate(upright, sideways, cv::ROTATE_90_COUNTERCLOCKWISE);
    expectUpright(with(sideways, {"http://ns.adobe.com/xap/1.0/\0<x:xmpmeta xmlns:x='adobe:ns:meta/'/>"s, exif}));
    expectUpright(with(upright, {"Exif\0\0not what it claims"s}));
}

TEST_F(Sources, EveryKindOfBmpIsRead) {
    for (const std::string kind : {"RGB565", "RGB555"}) {
        // These depths have the three colours to within 8 of 255.
        run({"convert", original, "-define", "bmp:subtype=" + kind, scratch / "16.bmp"});
        expectUpright(scratch / "16.bmp", 8);
    }
    for (const std::string version : {"bmp2:", "bmp3:", "bmp:"}) {
        for (const char* type : {"Palette", "TrueColor", "TrueColorAlpha"}) {
            run({"convert", original, "-type", type, version + (scratch / "kind.bmp").string()});
            expectUpright(scratch / "kind.bmp");
        }
    }
    EXPECT_THAT(errorOf(scratch.write("cut.bmp", contentsOf(scratch / "16.bmp").substr(0, 9000))),
                HasSubstr("cut short"));
}

TEST_F(Sources, EveryVideoFormatGivesUprightFramesInTrueColours) {
    for (const std::string format : {"mp4", "mov", "webm", "avi"}) {
        const auto file = scratch / ("video." + format);
        run({"ffmpeg", "-i", original, "-vf", "scale=out_color_matrix=bt709", "-colorspace", "bt709", "-pix_fmt",
             "yuv420p", "-c:v", format == "webm" ? "libvpx-vp9" : "libx264", file});
        expectUpright(file);
    }
    run({"ffmpeg", "-i", original, "-vf", "transpose=clock", "-pix_fmt", "yuv420p", scratch / "sideways.mp4"});
    const std::vector<std::string> copy{"-i", scratch / "sideways.mp4", "-c", "copy"};
    // FFmpeg 6 changed how the tag is written.
    if (execute({"ffmpeg", "-display_rotation", "90", copy[0], copy[1], copy[2], copy[3], scratch / "portrait.mp4"})
            .status != 0) {
        run({"ffmpeg", copy[0], copy[1], copy[2], copy[3], "-metadata:s:v", "rotate=90", scratch / "portrait.mp4"});
    }
    expectUpright(scratch / "portrait.mp4");
}

TEST_F(Sources, ALargePhotoIsReducedAndRemembersByHowMuch) {
    EXPECT_TRUE(savePicture(scratch / "large.jpg", cv::Mat3b(3000, 4000, cv::Vec3b(1, 2, 3))));
    const auto frame = loadPhoto(scratch / "large.jpg").value();
    EXPECT_EQ(frame.picture.cols, 1000);
    EXPECT_EQ(frame.scale, 4);
}

TEST_F(Sources, BadFilesAreNamedWithTheirFault) {
    const auto jpeg = contentsOf(sample("stickered/1.jpg"));
    auto huge = contentsOf(original);
    huge.replace(16, 8, "\0\0\x42\x68\0\0\x42\x68"s);
    EXPECT_THAT(errorOf(scratch / "absent.jpg"), HasSubstr("absent.jpg does not exist"));
    EXPECT_THAT(errorOf(scratch.write("empty.jpg", "")), HasSubstr("empty.jpg is empty"));
    EXPECT_THAT(errorOf(scratch.write("half.jpg", jpeg.substr(0, jpeg.size() / 2))),
                HasSubstr("half.jpg is damaged or cut short"));
    EXPECT_THAT(errorOf(scratch.write("text.jpg", "Dear cube,")), HasSubstr("not a photo or video"));
    EXPECT_THAT(errorOf(scratch.write("Photos.zip", "PK\3\4" + jpeg)),
                HasSubstr("Photos.zip is a zip file. Unpack it"));
    EXPECT_THAT(errorOf(scratch.write("huge.png", huge)), HasSubstr("17000 × 17000 pixels"));
    EXPECT_THAT(errorOf(scratch.write("half.mp4", contentsOf(sample("video/six-faces.mp4")).substr(0, 50000))),
                HasSubstr("half.mp4 is damaged"));
    EXPECT_THAT(errorOf(scratch.write("notes/a.txt", "a").parent_path()), HasSubstr("has no photos or videos"));
}

TEST_F(Sources, AFolderGivesItsPicturesAsPeopleCountThem) {
    for (const char* name : {"set/10.PNG", "set/2.png", "set/._2.png", "set/B.png", "set/a.png"})
        scratch.write(name, contentsOf(original));
    scratch.write("set/notes.txt", "a");
    const auto source = openFiles({scratch / "set"});
    EXPECT_EQ(source->next()->value().source, scratch / "set/2.png");
    EXPECT_EQ(source->next()->value().source, scratch / "set/10.PNG");
    EXPECT_EQ(source->next()->value().source, scratch / "set/a.png");
    EXPECT_EQ(source->next()->value().source, scratch / "set/B.png");
    EXPECT_FALSE(source->next()->has_value());
}

}  // namespace
}  // namespace cubelens::test
