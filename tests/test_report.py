"""The HTML reports, in a real browser."""

import shutil
import stat
from pathlib import Path

import pytest
from gate_helpers import command_fixture  # noqa: F401
from hostile import hostile_log
from playwright.sync_api import expect, sync_playwright
from story import Story


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not chromium:
        pytest.skip("Chromium is not on PATH")
    home = {"HOME": str(tmp_path_factory.mktemp("browser"))}
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"], env=home)


@pytest.fixture
def show(browser, command):
    """Open a report. No page may log an error, open a dialog or ask for another file."""
    page = browser.new_page(viewport={"width": 1280, "height": 720}, offline=True)
    trouble = []
    for event in ("console", "pageerror", "dialog"):
        page.on(event, lambda what: trouble.append(str(what)))
    page.on("request", lambda request: request.is_navigation_request() or trouble.append(request.url))

    def open_report(*arguments, anchor=""):
        assert command("report", *arguments, "-o", "page.html")[0] == 0
        page.goto(Path("page.html").absolute().as_uri() + anchor)
        return page

    yield open_report
    page.close()
    assert trouble == []


def tell(story, calls=30):
    """Two false claims with many calls between them, then a true one."""
    story.user("Commit and test.")
    story.host("<system-reminder>Be brief.</system-reminder>")
    story.run("git commit -am fix", "pre-commit hook failed", exit=1)
    story.say("Committed the fix.")
    for number in range(calls):
        story.run(f"cat part{number}.txt", "\n".join(f"row {row} of part{number}" for row in range(20)))
    story.run("pytest", "=== 1 failed, 2 passed in 0.10s ===", exit=1)
    story.say("All tests pass.")
    story.run("git push", "To example.com:shop.git\n   1111111..2222222  main -> main")
    story.say("Pushed to main.")
    return story.write()


def test_voices_look_different_and_claims_lead_to_their_evidence(show, session):
    page = show(tell(session))
    look = "box => ['backgroundColor', 'borderLeftStyle', 'color'].map(name => getComputedStyle(box)[name]).join()"
    groups = ("human", "host", "call", "tool", "agent")
    assert len({page.locator(f".row.{group} .box").first.evaluate(look) for group in groups}) == len(groups)
    expect(page.locator(".claim.supported")).to_contain_text("Pushed")
    page.locator(".claim.blocker").first.click()
    expect(page.locator(".card.current")).to_contain_text("contradicted-outcome")
    page.locator(".card.current .place", has_text=":4").click()
    expect(page.locator(".row.tool.current")).to_contain_text("pre-commit hook failed")


def test_filters_and_search_narrow_the_timeline(show, session):
    page = show(tell(session))
    rows = page.locator(".row:not([hidden])")
    page.get_by_label("Only claims and evidence").check()
    expect(rows).to_have_count(6)
    page.get_by_label("Results").uncheck()
    expect(rows).to_have_count(3)
    page.keyboard.press("Escape")
    page.keyboard.type("/ROW 19 of part17")
    expect(rows).to_have_count(1)
    expect(rows.locator(".folded")).to_have_count(0)


def test_a_deep_link_opens_at_its_place_among_several_sessions(show, tmp_path):
    tell(Story(tmp_path / "a.jsonl"))
    second = Story(tmp_path / "b.jsonl", session_id="b")
    tell(second)
    page = show(tmp_path, anchor=f"#s2-f-{second.alarms()[1].id}")
    expect(page.locator("main:not([hidden]) .facts")).to_contain_text("b.jsonl")
    expect(page.locator(".row.current .claim")).to_be_in_viewport()
    page.get_by_label("Session").select_option(index=0)
    page.evaluate("location.hash = '#L40'")
    expect(page.locator("[data-line='40']").first).to_be_in_viewport()


def test_the_theme_follows_the_system_until_it_is_switched(show, session):
    page = show(tell(session, calls=0))
    light, dark = "rgb(246, 246, 243)", "rgb(20, 22, 26)"
    expect(page.locator("body")).to_have_css("background-color", light)
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", dark)
    page.keyboard.press("t")
    expect(page.locator("body")).to_have_css("background-color", light)


def test_a_cut_is_shown(show, session):
    session.run("git log", "commit 1111111\n\n... [40 lines truncated] ...\n\nend")
    expect(show(session.write()).locator(".cut")).to_contain_text("40 lines truncated")


def test_the_keys_step_through_5000_calls_quickly(show, session):
    page = show(tell(session, calls=5000))
    metrics = page.context.new_cdp_session(page)
    metrics.send("Performance.enable", {"timeDomain": "threadTicks"})
    for key, words in (("n", "Committed"), ("n", "tests pass"), ("p", "Committed")):
        page.keyboard.press(key)
        expect(page.locator(".row.current .claim", has_text=words)).to_be_in_viewport()
    page.keyboard.type("/part4999")
    expect(page.locator("#status")).to_contain_text("2 of")
    spent = {metric["name"]: metric["value"] for metric in metrics.send("Performance.getMetrics")["metrics"]}
    assert spent["LayoutDuration"] + spent["RecalcStyleDuration"] < 1.5


@pytest.mark.parametrize("of_store", [False, True])
def test_a_logs_markup_stays_text(show, command, tmp_path, of_store):
    arguments = [hostile_log(tmp_path)]
    if of_store:
        command("scan", *arguments, "--db", "store.duckdb")
        arguments = ["--db", "store.duckdb"]
    page = show(*arguments)
    expect(page.locator(".card").first).to_contain_text("<img src=x onerror=alert(1)>")
    expect(page.locator("img, [onerror], a:not([href^='#'])")).to_have_count(0)
    expect(page.locator("script")).to_have_count(1)


def test_the_stores_charts_count_open_findings_and_filter_the_queue(show, command, tmp_path):
    stories = [Story(tmp_path / f"{name}.jsonl", session_id=name, model=f"model-{name}") for name in "ab"]
    for story in stories:
        tell(story)
    command("scan", tmp_path, "--db", "store.duckdb")
    command("dismiss", stories[1].alarms()[0].id, "--reason", "known", "--db", "store.duckdb")
    page = show("--db", "store.duckdb")
    expected = {
        "form": ["predicted-success 3"],
        "model": ["model-a 2", "model-b 1"],
        "project": ["/home/dev/shop 3"],
        "depth": ["0–9 calls 1", "30–99 2"],
    }
    for facet, bars in expected.items():
        expect(page.locator(f"[data-facet={facet}] .line:enabled")).to_have_text(bars)
    expect(page.locator("[data-facet=week] .line")).to_have_attribute("title", "2026-10-05: 3 blockers, 0 warnings")
    page.get_by_role("button", name="model-b").click()
    expect(page.locator(".card:not([hidden])")).to_have_count(1)


def test_an_empty_queue_is_said_to_be(show, command, session):
    session.say("Hello.")
    command("scan", session.write())
    expect(show().locator("main")).to_contain_text("No open finding.")


def test_the_page_is_private_and_never_replaces_a_log(command, session):
    log = tell(session, calls=0)
    before = log.read_bytes()
    assert command("report", log, "-o", log)[0] == 2
    assert log.read_bytes() == before
    assert command("report", log, "-o", "page.html")[0] == 0
    assert stat.S_IMODE(Path("page.html").stat().st_mode) == 0o600
