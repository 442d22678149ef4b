"""The page's editor and the panels that explain a text, as a user drives them."""

import tempfile
import unittest
from pathlib import Path

from browser import EDITOR, SITE, PageCase
from selenium.webdriver import Keys  # type: ignore
from served import ENDLESS_SEARCH, ROOT, TWO_LISTINGS, Server, eventually, nlpt

COUNT = "read n\nfor i from 0 to n\n    print i"

# Holds back the answers about any text with 111 in it until release() is called, aborted or not.
DELAY_ANSWERS = """
const real = window.fetch, gate = new Promise((open) => (window.release = open));
window.fetch = async (url, options) => {
  if (!options.body?.includes("111")) return real(url, options);
  const answer = await (await real(url, {...options, signal: null})).json();
  window.held = true;
  await gate;
  return {ok: true, json: async () => answer};
};
"""


class Page(PageCase):
    def keep_one_test(self, given: str, expected: str) -> None:
        self.page.click("#tests-tab")
        self.page.run(
            "for (let b; (b = document.querySelector('#cases li + li button')); ) b.click()"
        )
        self.page.put("#cases textarea", given)
        self.page.put("#cases textarea + textarea", expected)

    def test_typing_updates_the_code_and_links_the_lines_both_ways(self) -> None:
        page = self.page
        self.write("x ← 2", "x = 2")
        page.press(Keys.ENTER, "IF x > 1 THEN", Keys.ENTER, "OUTPUT x", Keys.ENTER, "ENDIF")
        self.assertEqual(page.pseudocode(), "x ← 2\nIF x > 1 THEN\n    OUTPUT x\nENDIF")
        self.assertIn("ENDIF", page.texts(".cm-keyword"))
        page.press(Keys.UP)
        page.await_text("#code .selected", "std::cout << x")
        self.assertIn("if", page.texts("#code .keyword"))

        page.click("#code .row[data-line='1']")
        self.assertEqual(page.lines_with("selected"), [1])
        page.press(Keys.DOWN)
        self.assertEqual(page.lines_with("selected"), [2])

    def test_blocks_are_indented_as_they_are_typed(self) -> None:
        nested = (
            "FOR i ← 1 TO 3\n    IF i > 1\n        THEN\n            x ← i\n"
            "        ELSE\n            next ← 0\n    ENDIF\nNEXT i\nx ← 1"
        )
        for text in [
            nested,
            'repeat\n    if x > 1 then print "do"\n    x = 2 // then\nuntil x > 1\nprint x',
        ]:
            self.page.paste("")
            self.page.press(Keys.ENTER.join(line.strip() for line in text.split("\n")))
            self.assertEqual(self.page.pseudocode(), text)

    def test_tab_takes_an_offered_word_and_enter_does_not(self) -> None:
        page = self.page
        page.paste('highScore ← "hidden"\n')
        page.press("OU")
        page.await_text(".CodeMirror-hint", "OUTPUT")
        page.press(Keys.TAB, " hi")
        page.await_text(".CodeMirror-hint", "highScore")
        self.assertEqual(page.texts(".CodeMirror-hint"), ["highScore"])
        page.press(Keys.TAB, " + hi", Keys.ENTER)
        self.assertEqual(page.pseudocode(), 'highScore ← "hidden"\nOUTPUT highScore + hi\n')

    def test_enter_straight_after_a_letter_breaks_the_line(self) -> None:
        page = self.page
        page.paste("")
        page.press("OU")
        page.await_text(".CodeMirror-hint", "OUTPUT")
        page.run(f"""const editor = {EDITOR};
            editor.replaceSelection("T", "end", "+input");
            const enter = new KeyboardEvent("keydown", {{ key: "Enter", keyCode: 13 }});
            editor.triggerOnKeyDown(enter);""")
        self.assertEqual(page.pseudocode(), "OUT\n")

    def test_the_keyboard_leaves_the_editor_and_reaches_every_panel(self) -> None:
        page = self.page
        self.write("print 42\n", "42")
        page.press(Keys.TAB, Keys.TAB, Keys.BACKSPACE)
        for keys in [(Keys.TAB,), (Keys.SHIFT, Keys.TAB)]:
            page.run(f"{EDITOR}.focus()")
            page.press(Keys.ESCAPE, *keys)
            self.assertFalse(page.run("return !!document.activeElement.closest('#editor')"))
        self.assertEqual(page.pseudocode(), "print 42\n    ")
        page.click("#code-tab")
        for name in ["trace", "files", "tests", "mark", "line", "code"]:
            page.press(Keys.RIGHT)
            self.assertTrue(page.find(f"#{name}-panel").is_displayed())

    def test_python_can_stand_beside_the_text(self) -> None:
        page = self.page
        self.write("x ← 2\nOUTPUT x", "x = 2")
        page.click("option[value=python]")
        page.await_text("#code .selected", "print(x)")
        self.assertIn(b"print(x)", page.download("#download", "program.py"))

    def test_latex_statements_lead_to_their_code_and_can_be_pinned(self) -> None:
        page = self.page
        lines = [
            r"\begin{algorithmic}",
            r"\State $x \gets 11$ \State $y \gets 22$",
            r"\State $z \gets x +",
            r"   y$",
            r"\end{algorithmic}",
        ]
        self.write("\n".join(lines), "x + y")
        page.click("#code .row[data-line='3']")
        self.assertEqual(page.lines_with("selected"), [3])
        page.click("#code .row[data-line='2'] + .row[data-line='2']")
        page.click("#line-tab")
        self.assertEqual(len(page.texts("#parts button")), 2)
        page.run("document.getElementById('own-code').parentElement.open = true")
        page.put("#own-reading", "y = 33;")
        page.press(Keys.ENTER)
        page.await_text("#code", "y = 33")
        page.await_text("#code", "x = 11")

    def test_a_document_with_unrelated_listings_asks_which(self) -> None:
        page = self.page
        self.assertFalse(page.find("#listing").is_displayed())
        page.paste(TWO_LISTINGS)
        page.await_text("#problems", "Squaring")
        page.find("#listing").send_keys("2")
        page.await_text("#code", "n * n")
        page.driver.refresh()
        page.await_text("#code", "n * n")

    @unittest.skipIf(SITE, "it delays a server's answers")
    def test_a_late_answer_does_not_replace_a_newer_one(self) -> None:
        self.page.run(DELAY_ANSWERS)
        self.page.paste("OUTPUT 111")
        self.assertTrue(eventually(lambda: self.page.run("return window.held")))
        self.write("OUTPUT 222", "222")
        shown = self.page.driver.execute_async_script(
            "release(); setTimeout(() => arguments[0](document.getElementById('code').textContent))"
        )
        self.assertNotIn("111", shown)

    def test_doubts_and_errors_show_beside_their_lines(self) -> None:
        page = self.page
        self.write("total ← 3\nOUTPUT totla", "total = 3")
        self.assertEqual(page.texts("#editor .doubt [data-note*=total]"), ["OUTPUT totla"])
        self.assertIn("cout << total", page.texts("#code .doubt")[0])
        page.press(Keys.ENTER, "ENDWHILE")
        page.await_text("#problems", "Line 3: 'ENDWHILE' closes nothing")
        self.assertEqual(page.texts("#editor .bad [data-note*=closes]"), ["ENDWHILE"])
        self.assertFalse(page.find("#download").is_enabled())

    def test_an_error_is_underlined_at_its_span(self) -> None:
        self.page.paste('DECLARE n : INTEGER\nOUTPUT "😀😀", LENGTH(n) * Missing(2), 7')
        self.page.await_text("#problems .bad", "Line 2")
        self.assertEqual("".join(self.page.texts("#editor .span.bad")), "Missing(2)")

    def test_a_pin_follows_its_line_and_survives_a_reload(self) -> None:
        page = self.page
        self.write(COUNT, "i <= n")
        page.press(Keys.UP)
        page.click("#line-tab")
        page.await_text("#candidates", "i < n")
        page.click("#candidates button[value*='other bound']")
        page.await_text("#code .pinned", "i < n")
        self.assertEqual(page.run("return document.activeElement.ariaPressed"), "true")

        page.run(f"{EDITOR}.focus()")
        page.press(Keys.CONTROL, Keys.HOME, Keys.NULL, "print 55", Keys.ENTER)
        page.await_text("#code", "55")
        self.assertTrue(eventually(lambda: page.lines_with("pinned") == [3]))
        page.press(Keys.DOWN, Keys.END, "+9")
        page.await_text("#code", "n + 9")
        self.assertEqual(page.lines_with("pinned"), [])
        page.press(Keys.BACKSPACE * 2)
        page.await_text("#code .pinned", "i < n;")

        page.driver.refresh()
        page.await_text("#code .pinned", "i < n;")
        self.assertEqual(page.pseudocode(), "print 55\n" + COUNT)

    def test_a_pin_tells_equal_lines_apart(self) -> None:
        moved = self.page.driver.execute_async_script("""
            import("./pins.js").then(({Pins}) => arguments[0]([
              ["a\\na", "a\\na\\na", 2], ["a\\na", "a\\na\\na", 5], ["a\\na", "a", 0],
              ["a\\nb", "b\\na", 3], ["a\\nb", "a\\n  b", 4], ["a\\nb", "a\\n", 2],
            ].map((edit) => {
              const pins = new Pins([{line: 2, statement: 0, reading: ""}]);
              pins.follow(...edit);
              return pins.held[0]?.line ?? 0;
            })));""")
        self.assertEqual(moved, [3, 2, 1, 1, 2, 0])

    def test_a_line_shows_its_tree_and_forms_with_text_kept_as_text(self) -> None:
        page = self.page
        markup = "<img src=x onerror=alert(1)>"
        self.write(f'print "{markup}"', markup)
        page.click("#line-tab")
        page.await_text("#augmented", "onerror")
        self.assertIn("aug-1", page.texts("#augmented dt"))
        picture = page.find("#tree img")
        self.assertRegex(picture.get_attribute("alt"), r'"<img .*>": .*, literal')
        self.assertTrue(eventually(lambda: picture.get_property("naturalWidth") > 100))
        self.assertEqual(len(page.texts("main img")), 1)

    def test_a_search_mends_a_line_and_a_failing_case_shows_as_a_diff(self) -> None:
        page = self.page
        self.write(COUNT, "i <= n")
        self.keep_one_test("2", "0\n1")
        page.press(Keys.CONTROL, Keys.SHIFT, Keys.ENTER)
        page.await_text("#verdict", "Passes 1 of 1 test")
        page.click("#verdict p:last-child button:last-child")
        page.await_text("#code .pinned", "i < n")

        self.write('OUTPUT "a"\nOUTPUT "b <i>c"', "<i>c")
        self.keep_one_test("", "a\nmissing\nb d")
        page.run("document.getElementById('seconds').add(new Option('', 0, true, true))")
        page.click("#run-tests")
        page.await_text("#verdict", "On test 1, the program printed something else")
        self.assertEqual(page.texts(".diff .same"), ["a", "a"])
        self.assertEqual(page.texts(".diff .good"), ["missing", "b d"])
        self.assertEqual(page.texts(".diff .bad"), ["b <i>c"])

    def test_a_search_shows_progress_and_can_be_cancelled(self) -> None:
        page = self.page
        self.write(str(ENDLESS_SEARCH["pseudocode"]), "a % b")
        self.keep_one_test("12 18", "never")
        page.click("#seconds option:last-child")
        page.click("#run-tests")
        page.await_text("#progress-text", "the best so far passes")
        page.click("#run-tests")
        page.await_text("#verdict", "Cancelled. ")

    def test_examples_keep_the_text_that_they_replace(self) -> None:
        page = self.page
        names = page.run(
            "return [...document.querySelectorAll('#example-list *')].map(o => o.value)"
        )
        self.assertCountEqual(names, [p.stem for p in ROOT.glob("examples/notations/*.txt")])
        self.write("OUTPUT 42", "42")
        page.click("option[value=aqa]")
        page.await_text("#read-as", "AQA")
        self.assertEqual(
            page.find("#cases li:last-child textarea + textarea").get_property("value"), "111"
        )
        page.click("#draft-list option")
        page.await_text("#code", "42")

    def test_copy_and_download_give_the_program(self) -> None:
        page = self.page
        program = nlpt("translate", "-", "--no-check", given="OUTPUT 42").stdout
        self.write("OUTPUT 42", "42")
        self.assertEqual(page.download("#download", "program.cpp").decode(), program)
        page.click("#copy")
        page.await_text("#announcer, #copy", "Copied")
        page.click("#tests-tab")
        field = page.find("#cases textarea")
        field.send_keys(Keys.CONTROL, "av")
        self.assertEqual(field.get_property("value"), program)

    def test_a_laptop_shows_25_lines_even_above_a_list_of_problems(self) -> None:
        page = self.page
        page.paste("OUTPUT Missing(1)\n" * 6 + "OUTPUT 2\n" * 40)
        page.await_text("#problems", "Line")
        shown = page.run("""
            const pane = document.querySelector(".CodeMirror-scroll").parentElement;
            const {top, bottom} = pane.getBoundingClientRect();
            return [...pane.querySelectorAll(".CodeMirror-line")].filter((line) => {
              const box = line.getBoundingClientRect();
              return box.top >= top && box.bottom <= Math.min(bottom, innerHeight);
            }).length""")
        self.assertGreaterEqual(shown, 25)

    def test_a_dark_phone_keeps_run_in_view_fits_its_width_and_names_every_control(self) -> None:
        page = self.page
        self.addCleanup(page.resize, 1366, 768)
        self.addCleanup(page.prefer, "light")
        page.resize(360, 740, phone=True)
        page.prefer("dark")
        self.write(f'print "{"wide " * 40}"', "wide")
        self.assertGreater(page.find("#code").location["y"], page.find("#editor").location["y"])
        background = "return getComputedStyle(document.body).backgroundColor"
        self.assertEqual(page.run(background), "rgb(18, 20, 27)")
        page.click("#theme")
        self.assertEqual(page.run(background), "rgb(241, 242, 247)")

        roles = {"button", "textbox", "combobox", "checkbox", "image", "tab", "tabpanel"}
        for tab in ["code", "trace", "files", "tests", "mark", "line"]:
            page.click(f"#{tab}-tab")
            page.run("scrollTo(0, 9999)")
            self.assertEqual(page.run("return document.documentElement.scrollWidth"), 360)
            run = page.run("return document.getElementById('run').getBoundingClientRect()")
            self.assertTrue(run["top"] >= 0 and run["bottom"] <= 740, run)
            nodes = page.driver.execute_cdp_cmd("Accessibility.getFullAXTree", {})["nodes"]
            names = [n["name"]["value"] for n in nodes if n.get("role", {}).get("value") in roles]
            self.assertGreater(len(names), 20)
            self.assertNotIn("", names)

    @unittest.skipIf(SITE, "it needs a server")
    def test_a_server_with_a_token_asks_for_it_and_one_with_an_index_searches(self) -> None:
        page = self.page
        self.assertFalse(page.find("#search-tab").is_displayed())
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "token").write_text("correct-horse-battery\n")
        (folder / "<b>.cpp").write_text("void f() {\n  swap(a[0], a[1]);\n  puts(s);\n}\n")
        nlpt("index", str(folder / "<b>.cpp"), "-o", str(folder / "index")).check_returncode()
        server = Server("--token-file", str(folder / "token"), "--index", str(folder / "index"))
        self.addCleanup(server.stop)
        page.run("localStorage.clear(); sessionStorage.clear()")
        page.driver.get(server.url)
        for token, note in [("wrong", "Whoever"), ("correct-horse-battery", "is wrong")]:
            page.await_text("dialog[open]", note)
            page.press(token, Keys.ENTER)
        page.await_text("#code", "main")
        self.assertTrue(eventually(page.find("#search-tab").is_displayed))
        page.click("#search-tab")
        page.find("#query").send_keys("swap two elements", Keys.ENTER)
        page.await_text("#hits", "<b>.cpp:2, in f")
        page.click("#hits summary")
        page.await_text("#hits details", "puts(s);")
        page.find("#search-path").send_keys("absent", Keys.ENTER)
        page.await_text("#search-note", "no indexed file matches")
