"""What phones and messengers make of photos and videos gives the clean file's result, or says why not."""

import math
import os
import struct

from product import BUILD, PROGRAM, ROOT, Case, answer, run

PHOTOS = sorted((ROOT / "samples/stickered").glob("*.jpg"))
VIDEO = ROOT / "samples/video/six-faces.mp4"


def box(kind, content):
    return struct.pack(">I4s", 8 + len(content), kind) + content


def boxes(data):
    while data:
        size, kind = struct.unpack(">I4s", data[:8])
        yield kind, data[8:size]
        data = data[size:]


def with_gain_map(heic):
    """As iOS 18 writes it: a `tmap` item beside the picture, and metadata that describes both."""
    top = dict(boxes(heic))
    meta = dict(boxes(top[b"meta"][4:]))
    picture = meta[b"pitm"][4:6]
    tmap, exif = struct.pack(">H", 900), struct.pack(">H", 901)
    items = [
        box(b"infe", b"\2\0\0\0" + item + b"\0\0" + kind + b"\0") for item, kind in ((tmap, b"tmap"), (exif, b"Exif"))
    ]
    count = struct.unpack(">H", meta[b"iinf"][4:6])[0]
    meta[b"iinf"] = bytes(4) + struct.pack(">H", count + 2) + meta[b"iinf"][6:] + b"".join(items)
    meta[b"iref"] = meta.get(b"iref", bytes(4)) + box(b"dimg", tmap + b"\0\1" + picture)
    meta[b"iref"] += box(b"cdsc", exif + b"\0\2" + picture + tmap)
    # Both new items have no bytes. The old box of metadata becomes padding, so that no offset moves.
    version, sizes, count = struct.unpack(">B3xHH", meta[b"iloc"][:8])
    places = b"".join(item + bytes(2 * (version > 0) + 2 + (sizes >> 4 & 15) + 2) for item in (tmap, exif))
    meta[b"iloc"] = meta[b"iloc"][:6] + struct.pack(">H", count + 2) + meta[b"iloc"][8:] + places
    new = box(b"meta", bytes(4) + b"".join(box(*part) for part in meta.items()))
    return heic.replace(b"meta", b"free", 1) + new


class PhoneFiles(Case):
    def scan(self, *files):
        return answer("scan", *files, "--no-solve")

    def assert_reads(self, files, sample):
        scan = self.scan(*files)
        truth = (ROOT / "samples" / sample / "state.txt").read_text().strip()
        self.assertEqual((scan["status"], scan.get("colours"), scan["left_out"]), ("ok", truth, []), scan.get("error"))
        return scan

    def converted(self, name, *options):
        self.succeeds("ffmpeg", "-v", "error", "-i", VIDEO, *options, self.scratch / name)
        return self.scratch / name

    def heic(self):
        self.succeeds("convert", PHOTOS[0], self.scratch / "plain.heic")
        return self.scratch / "plain.heic"

    def test_a_heic_with_a_gain_map_is_read(self):
        file = self.scratch / "ios18.heic"
        file.write_bytes(with_gain_map(self.heic().read_bytes()))
        scan = self.assert_reads([file, *PHOTOS[1:]], "stickered")
        self.assertEqual(scan["faces"][0]["source"], str(file))

    def test_a_missing_hevc_plug_in_is_named(self):
        done = run(PROGRAM, "scan", self.heic(), env={**os.environ, "LD_PRELOAD": str(BUILD / "bin/libno-hevc.so")})
        self.assertIn("Install libheif-plugin-libde265", done.stderr)

    def test_hdr_video_gives_the_colours_of_the_clean_one(self):
        clean = self.scan(VIDEO)["faces"][0]
        for curve in ("arib-std-b67", "smpte2084"):
            to_hdr = "format=gbrp,setparams=color_primaries=bt709:color_trc=bt709,zscale=t=linear,format=gbrpf32le,"
            to_hdr += f"zscale=t={curve}:p=2020:m=2020_ncl:r=tv:npl=203,format=yuv420p10le"
            file = self.converted(
                f"{curve}.mov", "-vf", to_hdr, "-c:v", "libx265", "-preset", "ultrafast", "-crf", "18"
            )
            face = self.assert_reads([file], "video")["faces"][0]
            for found, wanted in zip(sum(face["rgb"], []), sum(clean["rgb"], [])):
                self.assertAlmostEqual(found, wanted, delta=16, msg=(curve, face["rgb"], clean["rgb"]))

    def test_an_animation_is_a_video_or_a_slide_show(self):
        self.assert_reads([self.converted("film.gif", "-vf", "fps=8,scale=320:-1")], "video")
        self.assert_reads([self.converted("film.webp", "-vf", "fps=8,scale=320:-1")], "video")
        for name in ("slides.gif", "slides.webp"):
            self.succeeds("convert", *PHOTOS, self.scratch / name)
            self.assert_reads([self.scratch / name], "stickered")

    def test_pixels_that_are_not_square_are_made_so(self):
        points = self.scan(VIDEO)["faces"][0]["points"]
        scan = self.assert_reads([self.converted("narrow.mp4", "-vf", "scale=iw/2:ih,setsar=2")], "video")
        found = scan["faces"][0]["points"]
        # The cube sways, and another frame may be taken, so its size is compared and not its place.
        for corner in (2, 6):
            self.assertAlmostEqual(math.dist(found[0], found[corner]), math.dist(points[0], points[corner]), delta=3)

    def test_a_mirroring_display_matrix_is_applied(self):
        def matrix(a, b, c, d):
            return struct.pack(">9i", a << 16, b << 16, 0, c << 16, d << 16, 0, 0, 0, 1 << 30)

        for stored, shown in (("hflip", (-1, 0, 0, 1)), ("vflip", (1, 0, 0, -1)), ("transpose=0", (0, 1, 1, 0))):
            file = self.converted(f"{stored}.mp4", "-vf", stored, "-preset", "ultrafast")
            before, mark, track = file.read_bytes().rpartition(b"tkhd")
            file.write_bytes(before + mark + track.replace(matrix(1, 0, 0, 1), matrix(*shown), 1))
            self.assertEqual(
                self.assert_reads([file], "video")["faces"][0]["colours"], self.scan(VIDEO)["faces"][0]["colours"]
            )

    def test_a_jpeg_may_lack_its_end_marker_but_no_more(self):
        file = self.scratch / "1.jpg"
        file.write_bytes(PHOTOS[0].read_bytes()[:-2])
        self.assertEqual(self.scan(file)["faces"][0]["rgb"], self.scan(PHOTOS[0])["faces"][0]["rgb"])
        file.write_bytes(PHOTOS[0].read_bytes()[:-200])
        self.assertIn("damaged or cut short", self.scan(file)["error"]["message"])

    def test_a_cut_off_mkv_is_called_so(self):
        whole = self.converted("whole.mkv", "-f", "lavfi", "-i", "sine=duration=20", "-c:v", "copy", "-c:a", "flac")
        self.assert_reads([whole], "video")
        cut = self.scratch / "cut.mkv"
        cut.write_bytes(whole.read_bytes()[: whole.stat().st_size // 5])
        self.assertIn("cut.mkv is damaged or cut short", self.scan(cut)["error"]["message"])
