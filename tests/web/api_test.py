import http.client
import json
import os
import select
import socket
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote, urlsplit

from product import PROGRAM, ROOT, SCRAMBLED, Case, answer, example, run, solves

SUPERFLIP = "UBULURUFURURFRBRDRFUFLFRFDFDFDLDRDBDLULBLFLDLBUBRBLBDB"
PHOTOS = {photo.name: photo.read_bytes() for photo in sorted((ROOT / "samples/stickered").glob("*.jpg"))}


class Api(Case):
    def serve(self, *flags):
        command = [PROGRAM, "serve", "--port", "0", "--json", *flags]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(server.communicate)
        self.addCleanup(server.terminate)
        self.address = urlsplit(json.loads(server.stdout.readline())["url"])

    def certificate(self):
        return self.scratch / "data/cubelens/lan/certificate.pem"

    def fetch(self, path, body=None, method=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.address.port, timeout=60)
        if self.address.scheme == "https":
            trust = ssl.create_default_context(cafile=self.certificate())
            connection = http.client.HTTPSConnection("127.0.0.1", self.address.port, timeout=60, context=trust)
        self.addCleanup(connection.close)
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method or ("GET" if body is None else "POST"), path, body, headers)
        return connection.getresponse()

    def ask(self, *request, **headers):
        response = self.fetch(*request, **headers)
        return response.status, json.load(response)

    def upload(self, files, path="/api/scan"):
        head = '--cut\r\nContent-Disposition: form-data; name="photo"; filename="{}"\r\n\r\n'
        body = b"".join(head.format(name).encode() + content + b"\r\n" for name, content in files.items())
        return self.ask(path, body + b"--cut--\r\n", Content_Type="multipart/form-data; boundary=cut")

    def test_solves_to_a_goal_and_scrambles_for_a_case(self):
        self.serve()
        self.assertEqual(self.ask("/api/solve?cube=F+R+U&goal=cross&cross=yellow")[1]["moves"], "R' F'")
        self.assertEqual(self.ask("/api/solve?cube=F+R+U&to=" + quote("?" * 28 + "D" + "?" * 25))[1]["length"], 1)
        self.assertEqual(self.ask("/api/solve?cube=R&centres=010000&costs=" + quote("R'=5"))[1]["cost"], 5)
        self.assertEqual(self.ask("/api/solve?cube=R&centres=9")[1]["error"]["code"], "bad_usage")
        case = self.ask("/api/scramble?for=OLL+27&seed=1")[1]["facelets"]
        self.assertEqual(self.ask(f"/api/solve?cube={case}&method=zz")[1]["stages"][2]["case"], "OLL 27")

    def test_scans_and_solves_big_cubes(self):
        self.serve()
        photos = {photo.name: photo.read_bytes() for photo in sorted((ROOT / "samples/big").glob("*.jpg"))}
        _, scan = self.upload(photos)
        self.assertEqual((scan["status"], scan["size"]), ("ok", 4))
        self.assertTrue(solves(scan["solution"]["moves"], scan["colours"]))
        self.assertEqual(self.ask("/api/solve", "size=7&cube=3Rw+U")[1]["moves"], "U' 3Rw'")
        self.assertIn("Choose from", self.ask("/api/solve", "size=5&cube=Rw&method=cfop")[1]["error"]["message"])

    def test_a_workflow_lasts_from_request_to_request_and_is_rebuilt_when_it_is_lost(self):
        self.serve()
        path = "/api/workflow?session=a&event="
        cube = (ROOT / "samples/stickered/state.txt").read_text().strip()
        names = list(PHOTOS)
        self.ask(path + "resume", "")
        _, state = self.upload({name: PHOTOS[name] for name in names[:2]}, path + "photos")
        self.assertIn("Faces seen: 2 of 6", state["message"])
        _, state = self.upload({name: PHOTOS[name] for name in names[2:]}, path + "photos")
        self.assertEqual((state["net"], state["solving"]), (cube, True))
        self.assertTrue(solves(self.ask(path + "moves", "")[1]["solution"]["moves"], cube))
        for bad in (
            "paint&facelet=54&colour=W",
            "paint&facelet=0&colour=WW",
            "dance",
            "open&cube=Q",
            "method&method=x",
        ):
            self.assertEqual(self.ask(path + bad, "")[0], 400, bad)
        _, state = self.ask(path + "look", "")
        self.assertEqual(
            (state["net"], state["solving"], state["asking"]), (cube, True, False), "a typo takes no moves away"
        )

        self.assertEqual(self.ask("/api/workflow?session=b&event=confirm", "")[0], 410)
        self.assertEqual(self.ask("/api/workflow?session=b&event=resume", "kept={}")[0], 400)
        self.ask("/api/workflow?session=b&event=resume", "kept=" + quote(state["kept"]))
        self.assertTrue(solves(self.ask("/api/workflow?session=b&event=confirm", "")[1]["solution"]["moves"], cube))

    def test_answers_as_the_command_line_does_however_it_is_asked(self):
        self.serve()
        expected = {**answer("solve", "R U'", "--method", "cfop"), "ms": 0}
        query = "method=cfop&cube=" + quote("R U’")
        for request in (
            ["/api/solve?" + query],
            ["/api/solve", query],
            ["/api/solve", """{"cube": "R U'", "method": "cfop"}"""],
        ):
            status, solution = self.ask(*request)
            self.assertEqual((status, {**solution, "ms": 0}), (200, expected))
        flipped = "UUUUURUUURURRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"
        for cube, status in ((SCRAMBLED, 200), (flipped, 422), ("Q", 400)):
            self.assertEqual(self.ask("/api/check?cube=" + cube), (status, answer("check", cube)))

    def test_scans_photos_and_names_one_that_is_bad(self):
        self.serve()
        status, scan = self.upload({**PHOTOS, "torn.jpg": PHOTOS["1.jpg"][:900]})
        self.assertEqual((status, scan["colours"]), (200, (ROOT / "samples/stickered/state.txt").read_text().strip()))
        self.assertTrue(solves(scan["solution"]["moves"], scan["colours"]))
        self.assertIn("torn.jpg is damaged", scan["left_out"][0]["message"])
        status, scan = self.upload({"1.jpg": PHOTOS["1.jpg"]})
        self.assertEqual((status, scan["error"]["code"]), (422, "missing_face"))

    def test_refuses_what_is_past_a_limit(self):
        self.serve()
        self.assertEqual(self.ask("/api/solve", "cube=" + "R+" * 40000)[0], 413)
        self.assertEqual(self.ask("/api/solve", iter([b"R+" * 1000] * 40))[0], 413)
        self.assertEqual(self.ask("/api/scan", b"", Content_Length=str(1 << 40))[0], 413)
        self.assertEqual(self.ask("/api/solve?cube=" + "R+" * 9000)[0], 431)
        self.assertIn("0 to 5000", self.ask("/api/solve?cube=R&time_ms=5001")[1]["error"]["message"])
        self.assertEqual(self.upload({f"{k}.jpg": b"" for k in range(19)})[0], 413)
        huge = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x27\x10\0\0\x27\x10\x08\x02\0\0\0" + b"\0" * 8 + b"IDAT"
        self.assertIn("the limit is 65 million", self.upload({"huge.png": huge})[1]["error"]["message"])
        self.assertEqual(self.ask("/api/scan", "photo=/etc/passwd")[0], 400)
        self.assertEqual(self.ask("/../CMakeLists.txt")[0], 404)
        self.assertEqual(self.ask("/api/scan")[0], 405)

    def test_ends_long_searches_and_turns_away_too_many(self):
        self.serve()
        with ThreadPoolExecutor(80) as clients:
            replies = list(clients.map(self.ask, [f"/api/solve?cube={SCRAMBLED}&max_moves=16"] * 80))
        self.assertEqual({status for status, _ in replies}, {422, 503})
        self.assertIn("cancelled", {reply["error"]["code"] for status, reply in replies if status == 503})
        self.assertEqual(self.ask("/api/solve?cube=R")[1]["moves"], "R'")

    def begin(self, path, method="GET", headers=""):
        client = self.enterContext(socket.create_connection(("127.0.0.1", self.address.port)))
        client.sendall(f"{method} {path} HTTP/1.1\r\nHost: {self.address.netloc}\r\n{headers}\r\n".encode())
        return client

    def test_quick_requests_overtake_slow_ones_and_no_solvable_cube_is_called_unsolvable(self):
        self.serve()
        slow = [self.begin(f"/api/solve?cube={SUPERFLIP}&method=optimal") for _ in range(6)]
        with ThreadPoolExecutor(6) as clients:
            replies = list(clients.map(self.ask, [f"/api/solve?cube={SCRAMBLED}"] * 6))
        self.assertEqual(select.select(slow, [], [], 0)[0], [])
        for status, solution in replies:
            self.assertEqual(status, 200)
            self.assertTrue(solves(solution["moves"], SCRAMBLED))
        self.assertEqual({client.recv(12) for client in slow}, {b"HTTP/1.1 200"})

    def test_a_search_ends_when_its_client_hangs_up(self):
        self.serve()
        staying, leaving = (self.begin(f"/api/solve?cube={SUPERFLIP}&method=optimal") for _ in range(2))
        leaving.shutdown(socket.SHUT_WR)
        self.assertEqual(select.select([staying, leaving], [], [])[0], [leaving])
        self.assertEqual(self.ask("/api/solve?cube=R&time_ms=300")[0], 200)
        self.assertEqual(select.select([staying], [], [], 0)[0], [])

    def test_idle_and_garbled_connections_hold_nobody_up(self):
        self.serve()
        idle = [self.enterContext(socket.create_connection(("127.0.0.1", self.address.port))) for _ in range(40)]
        idle[0].sendall(b"\x16\x03\x01 not HTTP\r\n\r\n")
        self.assertIn(b" 400 ", idle[0].recv(100))
        self.assertEqual(self.ask("/api/check?cube=R")[0], 200)

    def test_a_body_is_asked_for_only_when_it_will_be_taken(self):
        self.serve()
        for length, first in ((6, b"HTTP/1.1 100"), (1 << 20, b"HTTP/1.1 413"), ("many", b"HTTP/1.1 400")):
            client = self.begin("/api/check", "POST", f"Expect: 100-continue\r\nContent-Length: {length}\r\n")
            self.assertEqual(client.recv(12), first)
        self.assertEqual(self.begin("/api/check?cube=R", "POST").recv(12), b"HTTP/1.1 200")
        cut = self.begin("/api/check", "POST", "Content-Length: 10\r\n")
        cut.sendall(b"cube=R")
        cut.shutdown(socket.SHUT_WR)
        self.assertEqual(cut.recv(12), b"HTTP/1.1 400")

    def test_one_connection_serves_request_after_request(self):
        self.serve()
        connection = http.client.HTTPConnection("127.0.0.1", self.address.port, timeout=60)
        self.addCleanup(connection.close)
        for body in ("cube=R", iter([b"cube", b"=R"]), "cube=R"):
            connection.request("HEAD", "/")
            self.assertEqual(connection.getresponse().read(), b"")
            connection.request("POST", "/api/solve", body)
            response = connection.getresponse()
            self.assertEqual((json.load(response)["moves"], response.will_close), ("R'", False))

    def test_refuses_other_hosts_and_origins(self):
        self.serve()
        self.assertEqual(self.address.hostname, "127.0.0.1")
        for headers in ({"Host": "example.org"}, {"Origin": "http://example.org"}, {"Sec_Fetch_Site": "cross-site"}):
            self.assertEqual(self.ask("/api/check?cube=R", **headers)[0], 403)
        self.assertEqual(self.ask("/api/check?cube=R", Origin=f"http://{self.address.netloc}")[0], 200)
        self.assertEqual(self.fetch("/", Sec_Fetch_Site="cross-site", Sec_Fetch_Mode="navigate").status, 200)

    def test_on_a_network_every_request_needs_the_token(self):
        self.serve("--lan")
        for path in ("/", "/main.js", "/api/check?cube=R", "/api/check?cube=R&token=" + "0" * 32):
            self.assertEqual(self.fetch(path).status, 401)
        cookie = self.fetch("/?" + self.address.query).getheader("Set-Cookie").split(";")[0]
        self.assertEqual(self.fetch("/main.js", Cookie=cookie).status, 200)
        self.assertEqual(self.ask("/api/check?cube=R", Authorization="Bearer " + self.address.query[6:])[0], 200)

    def test_a_network_gets_https_with_a_certificate_that_is_kept_and_private(self):
        self.serve("--lan")
        self.assertEqual(self.address.scheme, "https")
        self.assertIn("; Secure", self.fetch("/?" + self.address.query).getheader("Set-Cookie"))
        own = {"Origin": f"https://127.0.0.1:{self.address.port}", "Authorization": "Bearer " + self.address.query[6:]}
        self.assertEqual(self.ask("/api/check?cube=R", **own)[0], 200)
        self.assertEqual(self.certificate().parent.stat().st_mode & 0o077, 0)
        self.assertIn(b"begins with https://", self.begin("/").recv(1000))

        first = self.certificate().read_text()
        self.serve("--lan")
        self.assertEqual((self.fetch("/").status, self.certificate().read_text()), (401, first))
        self.certificate().write_text(first[:300])
        self.serve("--lan")
        self.assertEqual(self.fetch("/").status, 401)

    def test_says_when_the_port_is_taken(self):
        self.serve()
        self.assertIn("Choose another with --port", run(PROGRAM, "serve", "--port", self.address.port).stderr)

    def test_the_manuals_examples_run(self):
        self.serve()
        script = example("web.md", "bash").replace("localhost:8080", self.address.netloc)
        printed = self.succeeds("bash", "-ec", script, cwd=ROOT, env={**os.environ, "no_proxy": "*"}).splitlines()
        self.assertEqual(len(printed), script.count("curl "))
        for line in printed:
            self.assertNotIn("error", json.loads(line))
