from playwright.sync_api import expect

SPELLINGS = [
    ("lessons/trusting-the-line/", ["R2", "R²", "r^2", "R squared"]),
    ("lessons/feature-scaling/", ["standardise", "standardize", "Standardization", "standardiz"]),
    ("reference/glossary/", ["normalisation", "normalization", "normalize", "back-propagation"]),
    ("lessons/batches-and-momentum/", ["mini-batch", "minibatch", "mini batch"]),
    ("reference/optimization-essentials/", ["optimisation", "optimization", "optimizer"]),
]


def search(page, query):
    """The first link of each page found, best first."""
    box, count = page.get_by_role("textbox", name="Search"), page.locator(".md-search-result__meta")
    for text, shown in [("", "Type to start searching"), (query, "matching document")]:
        box.fill(text)
        box.press("End")
        expect(count).to_contain_text(shown)
    expect(page.locator(".md-search-result__item").first).to_be_visible()
    return page.locator(".md-search-result__item > a:first-child").evaluate_all(
        "(all) => all.map((a) => a.href)"
    )


def test_every_spelling_finds_the_right_page_first(visit, address):
    page = visit("")
    for wanted, queries in SPELLINGS:
        for query in queries:
            assert search(page, query)[0] == address + wanted, query


def test_american_spellings_find_the_british_words(visit):
    page = visit("")
    for query, word in [("color", "colour"), ("kilometer", "kilometre"), ("recognize", "recognise")]:
        search(page, query)
        expect(page.locator(".md-search-result mark", has_text=word).first).to_be_attached()


def test_tab_leaves_the_search_without_stopping_at_its_closed_results(visit):
    page = visit("")
    search(page, "gradient")
    page.keyboard.press("Tab")
    expect(page.locator(".md-search-result")).to_be_hidden()
    expect(page.locator(".md-search:focus-within")).to_have_count(0)
