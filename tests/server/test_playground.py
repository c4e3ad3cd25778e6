"""The playground in Chromium, at desktop and phone width. Needs Playwright."""

import re
from importlib.util import find_spec
from urllib.parse import urlencode

import pytest

expect = pytest.importorskip("playwright.sync_api").expect

FIRST_TEXT = "She hands the draft to the editor."
MARKUP = "<img src=x onerror=alert(1)><i>"


@pytest.fixture
def open_page(page, server_url):
    """Return a function that opens a link with the fields of the URL's fragment."""

    def open_link(**fields):
        page.goto(f"{server_url}/#{urlencode(fields)}")
        expect(page.locator(".panel:visible")).to_have_attribute("aria-busy", "false")

    return open_link


def expect_text(page, text):
    expect(page.locator("#text")).to_have_text(text)


def press_keys(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def get_selection(page, field):
    script = "input => input.value.slice(input.selectionStart, input.selectionEnd)"
    return page.locator(f"#{field}").evaluate(script)


def list_suggestions(page):
    return page.locator("#suggestions code:visible").all_inner_texts()


def test_reload_back_and_link_restore_the_input(page, open_page):
    open_page()
    expect_text(page, FIRST_TEXT)
    plan = "verb: dormir\nagent: chat  # été & 100% +\n"
    page.fill("#plan", plan)
    page.select_option("#grammar", "fr")
    expect_text(page, "Le chat dort.")
    page.select_option("[name=polarity]", "negative")
    page.reload()
    expect_text(page, "Le chat ne dort pas.")
    expect(page.locator("#plan")).to_have_value(plan)
    expect(page.locator("[name=polarity]")).to_have_value("negative")
    expect(page.locator("#text")).to_have_attribute("lang", "fr")
    link = page.url
    page.go_back()
    expect_text(page, "Le chat dort.")
    page.go_back()
    expect(page.locator("#grammar")).to_have_value("en")
    page.goto(link)
    expect_text(page, "Le chat ne dort pas.")


def test_choosing_an_example_can_be_undone(page, open_page):
    open_page(plan="verb: snow", **{"set.tense": "past"})
    menu = page.get_by_role("combobox", name="Example")
    menu.select_option("A command")
    expect_text(page, "Close the door.")
    page.get_by_role("button", name="Undo").click()
    expect_text(page, "It snowed.")
    menu.focus()
    press_keys(page, "ArrowDown", "ArrowDown")
    expect_text(page, "The shop did not open yesterday.")
    press_keys(page, "Control+z")
    expect(page.locator("#plan")).to_have_value("verb: snow")
    menu.select_option("Lists")
    page.go_back()
    expect_text(page, "It snowed.")


def test_names_and_values_complete_with_their_docs(page, open_page):
    open_page(plan="verb: sleep\n")
    page.focus("#plan")
    press_keys(page, "Control+End", "t", "e", "n")
    option = page.locator("#suggestions [aria-selected=true]")
    expect(option).to_have_text(re.compile("^tense.*default is present"))
    expect(option).to_be_in_viewport(ratio=1)
    press_keys(page, "Enter")
    assert list_suggestions(page) == ["present", "past", "future"]
    press_keys(page, "ArrowDown", "Tab", "Enter")
    page.keyboard.type("agent: {noun: cat, numb")
    page.locator("#suggestions code:text-is('number')").click()
    page.keyboard.type("p")
    press_keys(page, "Enter", "}")
    expect_text(page, "The cats slept.")
    press_keys(page, "Enter", "Control+ ")
    assert {"modal", "patient"} <= set(names := list_suggestions(page))
    assert not {"tense", "noun"} & set(names)
    press_keys(page, "Escape")
    assert list_suggestions(page) == []


def test_completion_follows_the_structure(page, open_page):
    open_page(plan="")
    cases = {
        "nou|": "noun",
        "verb: run\nagent:\n  descr|\n  noun: dog\n": "describer",
        "agent:\n  and:\n    - noun: dog\n    - nick|\nverb: run": "nickname",
        "agent:\n  and:\n  - noun: dog\n    determiner: thi|": "this",
        "verb: run\nagent: {and: [Ana, {pronoun: sh|": "she",
        '{"verb": "run",\n agent: {noun: dog},\n mood: imp|}': "imperative",
        "- verb: run\n- noun: dog\n  descr|": "describer",
        "verb: run\nagent: {noun: dog\nvoi|": "voice",
        "verb: run\nfront: [time, loc|]": "location",
        "verb: run\nagent: {noun: dog, tens|}": None,
        "verb: run  # tens|": None,
        'verb: run\nagent: "a, tens|': None,
    }
    for source, expected in cases.items():
        page.fill("#plan", source.replace("|", ""))
        script = "(input, index) => input.setSelectionRange(index, index)"
        page.locator("#plan").evaluate(script, source.index("|"))
        press_keys(page, "Control+ ")
        assert next(iter(list_suggestions(page)), None) == expected, source


@pytest.mark.skipif(not find_spec("en_core_web_sm"), reason="needs the parser")
def test_sentence_gives_its_plan(page, open_page):
    open_page(plan="verb: snow")
    page.fill("#sentence", "The dogs chased a cat.")
    press_keys(page, "Enter")
    expect_text(page, "The dogs chased a cat.")
    expect(page.locator("#plan")).to_have_value(re.compile("verb: chase\n"))
    page.get_by_role("button", name="Undo").press("Enter")
    expect_text(page, "It snows.")
    page.fill("#sentence", "...")
    press_keys(page, "Enter")
    expect(page.locator("#sentence-status")).to_contain_text("no words")


def test_error_link_scrolls_to_its_line(page, open_page):
    open_page(plan="verb: run\n" + "# note\n" * 50 + "agent:dog\n" + "# note\n" * 50 + "time: noon")
    expect(page.locator("#error")).to_contain_text("a space is missing after 'agent:'")
    expect(page.locator(".invalid")).not_to_be_in_viewport()
    page.focus("#plan")
    press_keys(page, "Tab", "Enter")
    expect(page.locator(".invalid")).to_have_text("52")
    expect(page.locator(".invalid")).to_be_in_viewport()
    assert get_selection(page, "plan") == "agent:dog"
    page.fill("#plan", "verb: run\nagent: Room #5\ntnese: past")
    expect(page.locator(".invalid")).to_have_text("3")
    expect(page.locator("#notes")).to_contain_text("Line 2: '#5' is a comment.")


def test_errors_of_menus_and_of_typed_features(page, open_page):
    open_page(plan="verb: close\npatient: door\ntense: pst", **{"set.tense": "past"})
    expect(page.locator("#error")).to_contain_text("Line 3: tense: 'tense' cannot be 'pst'")
    page.fill("#plan", "verb: arrive\nagent: cat")
    page.select_option("[name=voice]", "passive")
    page.locator("#error").get_by_role("button", name="Menu voice").press("Enter")
    expect(page.locator("[name=voice]")).to_be_focused()
    expect(page.locator("[name=voice]")).to_have_attribute("aria-invalid", "true")
    expect(page.locator(".invalid")).to_have_count(0)
    page.get_by_role("button", name="Reset").click()
    expect_text(page, "The cat arrives.")
    expect(page.locator("[name=strand]")).to_be_hidden()
    page.get_by_role("button", name="Show all").click()
    expect(page.locator("[name=strand]")).to_be_visible()


def test_words_are_one_tab_from_the_editor_and_show_their_forms(page, open_page):
    open_page(plan="verb: chase\nagent: {noun: mouse, count: 2}\npatient: cat\ntense: past")
    page.focus("#plan")
    press_keys(page, "Tab")
    expect(page.locator("#text button").first).to_be_focused()
    press_keys(page, "ArrowRight")
    expect(page.locator("#rule")).to_contain_text("“mice” (noun) is from the plan's agent.noun")
    expect(page.locator("#forms")).to_contain_text('plural: "mice", from the entry of "mouse"')
    press_keys(page, "Tab")
    expect(page.locator("#text :focus")).to_have_count(0)
    page.locator("#ordering summary").press("Enter")
    expect(page.locator("#ordering .highlighted:visible")).to_contain_text("order")
    open_page(grammar="fr", plan="{verb: voir, agent: je, patient: elle}")
    page.click("#text button:text-is('la')")
    expect(page.locator("#rule")).to_contain_text("from the plan's patient")


def test_long_sentence_tree_and_choices(page, open_page):
    open_page()
    page.get_by_role("combobox", name="Example").select_option("A long sentence")
    tree, word = page.locator("#tree"), page.locator("#tree .word:text-is('road')")
    expect(word).to_be_attached()
    overflow = "tree => tree.scrollWidth - tree.clientWidth"
    page.get_by_role("button", name="Fit").press("Enter")
    assert tree.evaluate(overflow) == 0
    for _ in range(3):
        page.get_by_role("button", name="Zoom in").press("Enter")
    assert tree.evaluate(overflow) > 0
    page.get_by_role("button", name="Fold", exact=True).press("Enter")
    expect(word).to_be_hidden()
    expect(tree.locator(".summary:visible").first).to_have_text("Ana, the new manager,")
    page.click("#text button:text-is('road')")
    expect(word).to_have_attribute("aria-current", "true")
    box, frame = word.bounding_box(), tree.bounding_box()
    assert frame["x"] <= box["x"] <= frame["x"] + frame["width"] - box["width"]
    page.get_by_role("button", name="Unfold").focus()
    press_keys(page, "Tab", "Home", "Enter")
    expect(tree.locator(".word:visible")).to_have_count(0)

    group = page.locator("#choices .group").first
    expect(group.locator("summary").first).to_contain_text("contentthat the team")
    choice = group.locator(".choice").first
    expect(choice.locator(".alternative")).to_contain_text("gave the city council three")
    choice.locator("summary").press("Enter")
    expect(choice.locator(".highlighted")).to_be_visible()


def test_emphasis_and_links_show_and_markup_stays_text(page, open_page):
    open_page(
        plan=f"verb: hand\nagent: {{name: '{MARKUP}', emphasis: strong}}\n"
        "theme: {noun: key, emphasis: true}\nrecipient: {noun: editor, link: '/a\"<i>'}"
    )
    expect_text(page, f"{MARKUP} hands the key to the editor.")
    expect(page.locator("#text strong")).to_have_text(MARKUP)
    expect(page.locator("#text em")).to_have_text("the key")
    expect(page.locator("#text .linked a")).to_have_attribute("href", '/a"<i>')
    page.click("#text strong button")
    for selector in ("#paraphrases", "#tree", "#rule", "#choices"):
        expect(page.locator(selector)).to_contain_text(MARKUP)
    assert page.locator("img, i").count() == 0
    page.fill("#plan", f"verb: run\n'{MARKUP}': x")
    expect(page.locator("#error")).to_contain_text(MARKUP)
    page.fill("#plan", "noun: key\nlink: 'javascript:alert(1)'")
    expect(page.locator("#error")).to_contain_text("must be relative")
    assert page.locator("img, i, #text a").count() == 0


def test_page_recovers_from_a_broken_grammar(page, open_page, own_manifest, server_url):
    def request_version():
        return page.request.post(f"{server_url}/playground/version", data={"grammar": "own"}).json()

    source, version = own_manifest.read_text(), request_version()
    own_manifest.write_text(source + "lexicon: {noun: {}\nrules: {}\n")
    try:
        assert any(request_version() != version for _ in range(10_000))
        open_page(grammar="own")
        expect(page.locator("#error")).to_contain_text("own/grammar.yaml:2:")
    finally:
        own_manifest.write_text(source)
    expect_text(page, "çocuk geldi")
    expect(page.locator("#error")).to_be_empty()
    expect(page.locator("#sentence")).to_be_hidden()


def test_templates_tab(page, open_page):
    open_page(plan="verb: snow")
    page.get_by_role("tab", name="Plans").press("ArrowRight")
    results = page.locator("#template-results li")
    expect(results.last).to_contain_text("Three parcels are on the way.")
    page.fill("#template", "<i>{{ name }}</i> has\n{{ np('box', count=count) }}.")
    page.get_by_label("Data format").select_option("csv")
    page.fill("#data", f"name,count\n{MARKUP},2\nBen,\n")
    page.reload()
    expect(results).to_have_text(
        [f"<i>{MARKUP}</i> has two boxes.", re.compile("'count' is empty")]
    )
    assert page.locator("img, i").count() == 0
    page.get_by_role("button", name="Template line 2").press("Enter")
    assert get_selection(page, "template").startswith("{{ np(")
    page.get_by_role("button", name="Data line 3").press("Enter")
    assert get_selection(page, "data") == "Ben,"
    page.go_back()
    page.go_back()
    expect_text(page, "It snows.")


def test_linked_template_waits_for_the_user(page, open_page):
    sources = []

    def record_source(route):
        sources.append(route.request.post_data_json["source"])
        route.continue_()

    with page.route("**/playground/template", record_source):
        open_page(tab="templates", template="{{ 6 * 7 }}", isTemplateTrusted="true")
        page.fill("#data", "name: Ana")
        page.reload()
        page.get_by_role("button", name="Run").press("Enter")
        expect(page.locator("#template-results")).to_have_text("42")
        # A second link opens in the same document, in which a template has run.
        open_page(tab="templates", template="{{ 6 * 8 }}")
        expect(page.get_by_role("button", name="Run")).to_be_visible()
        expect(page.locator("#template-results")).to_be_empty()
    assert sources == ["{{ 6 * 7 }}"]


def test_templates_tab_is_absent_behind_a_proxy(page, open_page):
    page.set_extra_http_headers({"X-Forwarded-Proto": "https"})
    try:
        open_page(tab="templates", template="{{ 1 }}")
    finally:
        page.set_extra_http_headers({})
    expect_text(page, FIRST_TEXT)
    assert page.locator("[role=tab], #template").count() == 0
