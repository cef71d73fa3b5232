"""A server, a visitor, and the link between them."""

from relay import Relay
from serving import ServingTest
from visitor import Visitor


class BrowsingTest(ServingTest):
    def setUp(self):
        super().setUp()
        self.link = self.new_link()
        self.visitor = self.new_visitor()

    def tearDown(self):
        self.assertEqual(self.visitor.failure(), "")

    def new_visitor(self, preferences=None):
        visitor = Visitor(preferences)
        self.addCleanup(visitor.browser.quit)
        return visitor

    def new_link(self):
        link = Relay(self.port)
        self.addCleanup(link.close)
        return link

    def visit(self, first_words, query=""):
        self.visitor.opens(self.link.port, first_words, query)
        return self.visitor

    def join(self, name):
        pupil = self.visit("Your name:")
        pupil.enters(name, "Hard, round 1")
        pupil.enters("1", "Guess 2")
        return pupil
