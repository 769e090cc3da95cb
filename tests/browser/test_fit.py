import re
import subprocess
import sys
from urllib.parse import urlsplit

from openpyxl import Workbook
from playwright.sync_api import expect

from tests.browser.blocks import Block, HeldDownloads
from tests.browser.your_work import clear_all
from tests.support.browsers import ready, stop_clock

FLATS = "Flats\r\n<b>Größe</b>;Preis €;Zimmer\r\n38,5;189.000;1\r\n45;;2\r\n61;268.000;2\r\n93;415.500;4\r\n"


def test_an_uploaded_file_gets_the_command_lines_answer(visit, root, tmp_path):
    file = tmp_path / "flats.csv"
    file.write_bytes(FLATS.encode("cp1252"))

    def command_line(*options):
        command = [sys.executable, root / "snippets/fit_your_data/fit.py", file, *options]
        return subprocess.check_output(command, encoding="utf-8")

    sent = []
    page = visit(
        "fit-your-data/", width=360, before=lambda page: page.on("request", lambda r: sent.append(r))
    )
    tool = Block(page, ".tool")
    page.get_by_label("Drop a file").set_input_files(file)
    assert tool.finished() == command_line().splitlines()[0]
    report = page.locator(".report")
    shown = " ".join(tool.element.inner_text().split()).lower()
    for line in command_line().splitlines():
        assert " ".join(line.split()).lower() in shown
    expect(report.locator("b")).to_have_count(0)
    expect(report.locator(".chart")).to_have_count(2)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    with page.expect_download() as download:
        report.get_by_role("link").click()
    assert download.value.path().read_text(encoding="utf-8") == command_line("--script")

    page.get_by_label("From (x)").select_option("Preis €")
    expect(tool.status).to_have_text(command_line("--x=2", "--y=1").splitlines()[0])
    report.get_by_label("When Preis").fill("900000")
    page.keyboard.press("Enter")
    expect(tool.status).to_contain_text("outside your data")
    expect(report.get_by_label("When Preis")).to_be_focused()
    assert {request.method for request in sent} == {"GET"}
    # The one query that the site makes names the theme's search script.
    queries = {urlsplit(request.url).query for request in sent} - {""}
    assert all(re.fullmatch(r"search\.\w+\.min\.js", query) for query in queries), queries


def pasted(visit, cells):
    page = visit("fit-your-data/")
    tool = Block(page, ".tool")
    page.get_by_label("paste cells").fill(cells)
    tool.finished()
    return page, tool


def test_pasted_cells_that_are_ambiguous_get_a_question(visit):
    _, tool = pasted(visit, "a\tb\n1\t1,250\n2\t2,500\n")
    assert "1,250" in tool.finished() and "--" not in tool.finished()
    tool.status.get_by_role("button", name="1.25").click()
    expect(tool.status).to_have_text("b = 1.25 * a + 0")


def test_the_reader_can_change_how_the_table_is_read(visit):
    page, tool = pasted(visit, "a,b\n1,3\n2,5\n3,10\n")
    expect(tool.status).to_have_text("b = 3.5 * a - 1")
    tool.button("Leave out line 4").click()
    expect(tool.status).to_have_text("b = 2 * a + 1")
    expect(tool.button("Put back line 4")).to_be_focused()
    page.keyboard.press("Enter")
    expect(tool.status).to_have_text("b = 3.5 * a - 1")
    page.get_by_label("Header row").select_option("2")
    expect(tool.status).to_contain_text("= 5 *")

    page.get_by_label("paste cells").fill("1,2\n4,10\n")
    expect(tool.status).to_contain_text("= 2.66667 *")
    page.get_by_label("Numbers run").select_option("along the rows")
    expect(tool.status).to_contain_text("= 6 *")


def test_editing_the_cells_keeps_the_columns_and_the_lines_that_are_left_out(visit):
    page, tool = pasted(visit, "a,b,c\n2,1,3\n7,2,5\n4,3,50\n9,4,9\n")
    page.get_by_label("Predict (y)").select_option("c")
    expect(page.locator(".report")).to_contain_text("y: c")
    page.get_by_label("From (x)").select_option("b")
    expect(page.locator(".report")).to_contain_text("x: b")
    tool.button("Leave out line 4").click()
    expect(tool.status).to_have_text("c = 2 * b + 1")
    cells = page.get_by_label("paste cells")
    cells.fill("a,b,c\n2,1,3\n7,2,5\n4,3,50\n9,3,9\n")
    expect(tool.status).to_have_text("c = 3 * b - 0.333333")
    cells.fill("a,b,c\n1,0,3\n2,1,3\n7,2,5\n4,3,50\n9,3,9\n")
    expect(tool.status).to_have_text("c = 2 * b + 2")
    expect(tool.button("Put back line 5")).to_be_visible()
    cells.fill("p,q\n1,4\n2,7\n3,10\n4,13\n")
    expect(tool.status).to_have_text("q = 3 * p + 1")
    expect(page.locator(".report")).to_contain_text("Used 4 rows")


def test_a_total_gets_a_question_with_both_lines_drawn(visit):
    page, tool = pasted(visit, "a,b\n1,3\n2,5\n3,7\n4,9\n10,24\n")
    assert "Without, y = 2 * x + 1." in tool.finished()
    for label in ("with it", "without it", "in question"):
        expect(page.locator(".report .chart").get_by_text(label, exact=True)).to_be_visible()
    tool.status.get_by_role("button", name="Leave it out").click()
    expect(tool.status).to_have_text("b = 2 * a + 1")


def test_a_workbook_offers_its_sheets(visit, tmp_path):
    book = Workbook()
    for sheet, slope in ((book.active, 2), (book.create_sheet("Later"), 7)):
        for row in (["km", "цена"], *([km, slope * km + 1] for km in (1, 2, 4))):
            sheet.append(row)
    book.save(tmp_path / "rides.xlsx")
    page = visit("fit-your-data/")
    tool = Block(page, ".tool")
    page.get_by_label("Drop a file").set_input_files(tmp_path / "rides.xlsx")
    assert tool.finished() == "цена = 2 * km + 1"
    page.locator("select[name=sheet]").select_option("Later")
    expect(tool.status).to_have_text("цена = 7 * km + 1")


def test_the_box_shows_what_is_fitted_and_back_keeps_the_result(visit, root):
    page, tool = pasted(visit, "a,b\n1,3\n2,5\n4,9\n")
    tool.button("Flats").click()
    flats = (root / "snippets/fit_your_data/flats.csv").read_text(encoding="utf-8")
    expect(page.get_by_label("paste cells")).to_have_value(flats)
    whole = tool.finished()
    assert " = " in whole and whole != "b = 2 * a + 1"
    tool.element.get_by_role("button", name="Leave out").first.click()
    expect(page.locator(".report")).to_contain_text("you left it out")
    answer = tool.finished()
    assert answer != whole
    page.get_by_role("link", name="Lesson 10", exact=True).click()
    page.wait_for_url("**/trusting-the-line/")
    page.go_back()
    tool.element.scroll_into_view_if_needed()
    expect(tool.status).to_have_text(answer)
    expect(page.get_by_label("paste cells")).to_have_value(flats)


def test_cells_survive_a_reload_that_comes_before_they_are_fitted(visit):
    page = visit("fit-your-data/")
    Block(page, ".tool")
    stop_clock(page)
    page.get_by_label("paste cells").fill("a,b\n1,3")
    page.reload()
    expect(page.get_by_label("paste cells")).to_have_value("a,b\n1,3")


def test_cells_that_are_pasted_before_the_form_has_loaded_survive_a_reload(visit):
    script = HeldDownloads("**/tool-*.js")
    page = visit("fit-your-data/", before=script.hold)
    page.get_by_label("paste cells").fill("a,b\n1,3")
    script.release()
    Block(page, ".tool")
    page.reload()
    expect(page.get_by_label("paste cells")).to_have_value("a,b\n1,3")


def test_back_does_not_bring_the_cells_back_once_the_work_is_cleared(visit):
    page, _ = pasted(visit, "a,b\n1,3\n2,5\n4,9\n")
    page.goto("your-work/")
    clear_all(page)
    page.go_back()
    Block(page, ".tool")
    expect(page.get_by_label("paste cells")).to_have_value("")


def test_an_example_a_damaged_workbook_and_a_file_that_is_too_large(visit):
    page = visit("fit-your-data/")
    tool = Block(page, ".tool")
    tool.button("A sunflower").click()
    assert "days since" in tool.finished()
    for content, cause in (("'PK\\x03\\x04'", "damaged"), ("new Uint8Array(5e7)", "over 20 MB")):
        make = f"const drop = new DataTransfer(); drop.items.add(new File([{content}], 'f')); drop"
        tool.element.dispatch_event("drop", {"dataTransfer": page.evaluate_handle(make)})
        expect(tool.status).to_contain_text(cause)
        expect(page.locator(".report .chart")).to_have_count(0)


def test_an_example_leaves_a_way_back_to_pasted_rows(visit):
    tool = ready(visit("fit-your-data/"), ".tool")
    tool.locator("textarea").fill(rows := "a,b\n1,2\n2,4\n3,7")
    for label in ("Flats", "A sunflower", "Bring back my rows"):
        tool.get_by_role("button", name=label).click()
    expect(tool.locator("textarea")).to_have_value(rows)
