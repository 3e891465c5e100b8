"""Somebody at the builder."""

from playwright.sync_api import expect


class Designer:
    def __init__(self, visitor, address="/#/build/downhill"):
        self.visitor, self.page = visitor, visitor.page
        self.button = visitor.button
        self.problems = self.page.get_by_role("region", name="Problems")
        self.chain = self.page.locator(".chain li")
        if address:
            self.page.goto(address)
        self.settle()

    def settle(self):
        self.page.locator(".builder:not([aria-busy=true])").wait_for()

    def click(self, name):
        self.button(name).click()
        self.settle()

    def cell(self, name):
        return self.page.locator(f'[data-cell="{name}"]')

    def take(self, brush):
        self.page.locator(".palette").get_by_text(brush, exact=True).click()

    def paint(self, brush, *cells):
        """Drag the mouse through these cells."""
        self.take(brush)
        self.cell(cells[0]).hover()
        self.page.mouse.down()
        for name in cells[1:]:
            box = self.cell(name).bounding_box()
            self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.page.mouse.up()
        self.settle()

    def drag(self, item, place, along):
        """Drop it on a piece of the chain, so far from its top to its bottom."""
        target = self.chain.nth(place)
        item.drag_to(
            target, target_position={"x": 40, "y": along * target.bounding_box()["height"]}
        )
        self.settle()

    def expect_chain(self, *names):
        expect(self.chain.locator("b")).to_have_text(
            [f"{n}. {it}" for n, it in enumerate(names, 1)]
        )

    def shared(self):
        """The link, and the file's text."""
        self.button("Share").click()
        link = self.page.get_by_label("Link", exact=True)
        expect(link).not_to_have_value("")
        found = link.input_value(), self.page.get_by_label("The file's text").input_value()
        self.button("Close").click()
        return found

    def download(self, button):
        with self.page.expect_download() as download:
            self.button(button).click()
        return download.value
