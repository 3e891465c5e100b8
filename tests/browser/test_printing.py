"""The Print dialog."""

from playwright.sync_api import expect

from tests.printing.reading import Pdf


def test_the_count_follows_the_choices_and_is_that_of_the_pdf(visitor):
    page = visitor.page
    page.goto("/")
    visitor.button("Print a kit").click()
    dialog = page.get_by_role("dialog", name="Print a kit")
    total = dialog.get_by_label("Pages", exact=True)
    expect(total).to_contain_text("on one side")
    for part in ("Cover", "Board", "Tokens", "Time ledger", "Reference", "Rulebook"):
        dialog.get_by_role("checkbox", name=part).first.uncheck()
    expect(total).to_contain_text("8 pages")
    dialog.get_by_label("Ink").select_option("Low ink")
    dialog.get_by_text("Only for some riders").click()
    dialog.get_by_label("Trickster").check()
    dialog.get_by_label("Backs").check()
    expect(total).to_contain_text("12 pages on 6 sheets")
    with page.expect_download() as download:
        visitor.button("Download the PDF").click()
    pdf = Pdf(download.value.path().read_bytes())
    assert len(pdf.pages) == 12
    assert pdf.text.count("DOWNHILL") == 100

    dialog.get_by_label("Only what differs").check()
    expect(total).to_contain_text("Nothing to print")
    expect(visitor.button("Download the PDF")).to_be_disabled()
