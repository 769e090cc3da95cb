"""What a page has asked for, for the tests that say what it must not fetch."""

NOTHING_TO_DO = "new Promise((resolve) => requestIdleCallback(() => resolve()))"


class RequestLog:
    def watch(self, page):
        self.page, self.requests = page, []
        page.on("request", lambda request: self.requests.append(request))

    def addresses_once_idle(self):
        """Every address, once each request is answered and the page has acted on it without asking more."""
        answered = None
        while answered != len(self.requests):
            answered = len(self.requests)
            for request in self.requests[:answered]:
                if response := request.response():
                    response.finished()
            self.page.evaluate(NOTHING_TO_DO)
        return [request.url for request in self.requests]
