"""A player who cannot see. It knows the rules and English, and nothing of the program.

It works the table out from each message, and fails at a sentence that it cannot understand or
that contradicts what it knows. It asks only where a message sums up.
"""

import re
from itertools import pairwise, permutations

RANKS = ["ace", *map(str, range(2, 11)), "jack", "queen", "king"]
SUITS = ["clubs", "diamonds", "hearts", "spades"]
CARD = rf"(?:{'|'.join(RANKS)}) of (?:{'|'.join(SUITS)})"
UNKNOWN = "?"

_SLOTS = {"CARDS": rf"({CARD}(?:(?:,| and) {CARD})*)", "CARD": f"({CARD})"}
_SLOTS |= {"COUNT": r"(\d+) cards?", "NUMBER": r"(\d+)"}
_MEANINGS = []
_BACK = re.compile(
    rf"(?P<drawn>\d+) cards? back in the stock|(?P<card>{CARD}) back "
    r"(?P<place>in the reserve|on the waste|from its foundation|to column (?P<column>\d))"
    r"(?:, (?P<count>\d+) cards)?"
)


def rank(card):
    return RANKS.index(card.split()[0])


def suit(card):
    return card.split()[-1]


def colour(card):
    return "red" if suit(card) in ("diamonds", "hearts") else "black"


def builds(card, under):
    return (rank(card) + 1) % 13 == rank(under) and colour(card) != colour(under)


def means(*patterns):
    """Marks the method that understands these sentences."""

    def register(method):
        for pattern in patterns:
            filled = re.sub("|".join(_SLOTS), lambda slot: _SLOTS[slot[0]], pattern)
            _MEANINGS.append((re.compile(filled), method))
        return method

    return register


class Listener:
    def __init__(self, ask):
        """`ask` presses an ask key and returns its message."""
        self._ask = ask
        self.tell_fits = True
        self.has_drawn_on = False  # Several draws at once pass over cards without naming them.
        self.summaries = 0
        self.fan_questions = 0  # For the cards under the waste's top one.
        self.draw, self.base = 3, 0
        self.foundations = {}  # Each suit's height.
        self.columns = [[], [], [], []]
        self.reserve_top = None
        self.waste, self.stock = [], []  # The stock is in the order drawn.
        self._message = ""
        self._acted = False  # The message's action has been carried out.
        self._lost = False  # The message sums up.
        self._subject = None  # What "it" stands for.
        self._fits = {}  # Where the message says that each card can go.
        self._risen = []

    @property
    def reserve_count(self):
        elsewhere = sum(map(len, [*self.columns, self.waste, self.stock]))
        return 52 - sum(self.foundations.values()) - elsewhere

    @property
    def fan(self):
        return self.waste[-self.draw :]

    def needed(self, of_suit):
        return f"{RANKS[(self.base + self.foundations.get(of_suit, 0)) % 13]} of {of_suit}"

    def fits(self, card):
        return card == self.needed(suit(card))

    def places(self, card):
        """Where a card can go: 0 stands for its foundation."""
        ends = {n: column[-1] for n, column in enumerate(self.columns, 1) if column}
        found = [0] * self.fits(card) + [n for n, end in ends.items() if builds(card, end)]
        return found or [n for n in range(1, 5) if n not in ends][:1]

    def hear(self, message):
        self._lost = self._acted = False
        self._message, self._fits, self._risen = message.lower(), {}, []
        known = {card: self.places(card) for card in self._loose_cards()}
        self._follow(message)
        if not (self._lost or "undone" in self._message):
            self._check_fits(known)
            for card in self._risen:
                assert (rank(card) - self.base) % 13 < self.foundations[suit(card)]
        if self._lost:
            self._look_again()
        if not self.reserve_count:
            self.reserve_top = None
        assert UNKNOWN not in (self.reserve_top, *self.waste[-1:]), "a new card was not named"
        if UNKNOWN in self.fan:
            self._acted = True
            self.fan_questions += 1
            self._question("S")

    def _loose_cards(self):
        return {self.reserve_top, *self.waste[-1:]} - {None, UNKNOWN}

    def _check_fits(self, known):
        """All that was said is true, and no new place of a loose card went unsaid."""
        for card, told in self._fits.items():
            assert set(told) <= set(self.places(card)), f"{card} does not fit {told}"
        assert self.tell_fits or not self._fits
        if not self.tell_fits or "new game" in self._message:
            return
        for card in self._loose_cards():
            new = [n for n in self.places(card) if n not in known.get(card, [])]
            if card not in known or any(not n or self.columns[n - 1] for n in new):
                assert self._fits.get(card, []) == self.places(card), f"where can {card} go?"

    def _follow(self, message):
        for sentence in re.split(r"(?<=[.!]) ", message.lower()):
            found = ((pattern.fullmatch(sentence[:-1]), method) for pattern, method in _MEANINGS)
            match, method = next((each for each in found if each[0]), (None, None))
            assert match, f"cannot understand {sentence!r}"
            if not self._lost:
                method(self, *(int(g) if g and g.isdigit() else g for g in match.groups()))

    def _question(self, key):
        self._follow(self._ask(key))

    def _look_again(self):
        self.summaries += 1
        self._lost, self._acted = False, True
        self.foundations = {}
        self.columns = [[], [], [], []]
        for key in "F", "Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4":
            self._question(key)
        answer = self._ask("S").lower()
        for pile, pattern in (self.stock, r"stock: (\d+)"), (self.waste, r"has (\d+)"):
            match = re.search(pattern, answer)
            pile[:] = [UNKNOWN] * int(match[1] if match else 0)
        self._follow(answer)
        self.reserve_top = UNKNOWN if self.reserve_count else None
        self._question("T")

    # The start, and the messages that sum up.

    @means("new game, draw NUMBER")
    def _new_game(self, draw):
        self.draw, self.foundations, self.reserve_top = draw, {}, UNKNOWN
        self.columns = [[UNKNOWN] for _ in range(4)]
        self.waste, self.stock = [], [UNKNOWN] * 34

    @means(r"the base rank is (\w+)")
    def _base_rank(self, base):
        assert str(base) == RANKS[self.base]

    @means(r"base card: CARD(?:, so foundations start at (\w+))?")
    def _base_card(self, card, base):
        assert str(base) in ("None", RANKS[rank(card)])
        self.base, self.foundations = rank(card), {suit(card): 1}

    @means(
        "restarted|the restart is undone",
        r"\d+ cards? (?:went up: .*|back from the foundations)",
        r"the remaining (?:card|\d+ cards) went up",
    )
    def _summed_up(self):
        self._lost = True

    # Moves.

    def _lift(self, card):
        """Take a playable card, with all on it, from where it lies."""
        for column in self.columns:
            if card in column:
                run = column[column.index(card) :]
                del column[-len(run) :]
                return run
        if self.waste[-1:] == [card]:
            return [self.waste.pop()]
        return [self._off_the_reserve(card)]

    def _off_the_reserve(self, card):
        assert self.reserve_top in (card, UNKNOWN), f"{card} was not playable"
        self.reserve_top = UNKNOWN
        return card

    def _go_up(self, card):
        self._risen.append(card)
        self.foundations[suit(card)] = self.foundations.get(suit(card), 0) + 1
        self._acted = True

    @means("CARD to its foundation")
    def _to_foundation(self, card):
        assert self._lift(card) == [card]
        assert self.fits(card)
        self._go_up(card)

    @means("CARD (?:to|onto CARD in) column NUMBER(?:, COUNT)?")
    def _to_column(self, card, under, number, count):
        run, column = self._lift(card), self.columns[number - 1]
        self._subject = card
        assert len(run) == (count or 1)
        assert not column or (builds(card, column[-1]) and under in (None, column[-1]))
        column += run
        self._acted = True

    @means("column NUMBER takes CARD")
    def _refill(self, number, card):
        assert not self.columns[number - 1]
        self.columns[number - 1].append(self._off_the_reserve(card))
        self._subject = card

    @means(r"that only moves it from one (\w+) to another")
    def _between_twins(self, rank):
        assert any(builds(self._subject, f"{rank} of {suit}") for suit in ("hearts", "clubs"))
        assert any(column and builds(self._subject, column[-1]) for column in self.columns)

    @means("CARDS went up from (the reserve|the waste|column NUMBER)")
    def _all_went_up(self, cards, source, number):
        if source == "the reserve" and self.reserve_top in re.findall(CARD, cards):
            self.reserve_top = UNKNOWN  # It may have waited in a column for those below it.
        for card in re.findall(CARD, cards):
            self._went_up(card, source, number)

    def _went_up(self, card, source, number):
        if number:
            assert self.columns[number - 1].pop() == card
        elif source == "the reserve":
            self._off_the_reserve(card)
        else:
            if not self._acted and self.waste[-1:] != [card]:
                self._turn_cards()  # It can only just have been drawn.
            assert self.waste.pop() in (card, UNKNOWN)
        self._go_up(card)

    def _turn_cards(self):
        assert self.stock
        self.waste += self.stock[: self.draw]
        del self.stock[: self.draw]
        self._acted = True

    @means("CARD(?:, covering CARDS)?(?: fits (.*))?")
    def _drawn(self, card, covered, places):
        if card == self.reserve_top or any(column[-1:] == [card] for column in self.columns):
            self._subject = card
        else:
            if not self._acted:
                self._turn_cards()
            self._waste_top(card)
        if covered:
            self._under(covered)
        if places:
            self._it_fits(places)

    @means("NUMBER draws(, into the next pass|, and no card fits| found nothing, but there is .*)?")
    def _drew_on(self, count, remark):
        self.has_drawn_on = True
        for _ in range(count):
            if self.stock:
                self._turn_cards()
            else:
                assert remark
                self._turned_over(None)

    @means("waste turned over(?:, COUNT)?")
    def _turned_over(self, count):
        assert not self.stock
        assert count in (None, len(self.waste))
        self.waste, self.stock = [], self.waste

    # Undo.

    @means("undone")
    def _undone(self):
        """The action is named first, so the cards go back from the last named to the first."""
        self._acted = True
        if "back from the foundations" in self._message:
            return
        if "taken back" in self._message:
            self._lost = bool(_BACK.search(self._message))
            stock = re.search(r"stock: (\d+)", self._message)
            cards = self.waste + self.stock
            turned = len(cards) - int(stock[1] if stock else 0)
            self.waste, self.stock = cards[:turned], cards[turned:]
            return
        named = list(_BACK.finditer(self._message))
        on_top = re.search(f"reserve: ({CARD})", self._message)
        if on_top and all(back["card"] != on_top[1] for back in named):
            self._take_back(on_top[1])
        on_waste = [back for back in named if back["place"] == "on the waste"]
        assert len(on_waste) < 2 or "waste: " in self._message, "which of them is on top?"
        heights, arriving = dict(self.foundations), [[], [], [], []]
        for back in reversed(named):
            if back["drawn"]:
                count = int(back["drawn"])
                self.waste, self.stock = self.waste[:-count], self.waste[-count:] + self.stock
                continue
            cards = self._take_back(back["card"], heights)
            if back["column"]:
                arriving[int(back["column"]) - 1].append(cards)
            elif back["place"] != "in the reserve":
                self.waste += cards
        if on_top or any(back["place"] == "in the reserve" for back in named):
            self.reserve_top = UNKNOWN
        self.foundations = {name: height for name, height in heights.items() if height}
        for column, runs in zip(self.columns, arriving, strict=True):
            ways = [sum(order, column) for order in permutations(runs)]
            in_sequence = [way for way in ways if all(builds(b, a) for a, b in pairwise(way))]
            assert in_sequence, f"{runs} cannot lie on {column}"
            column[:] = in_sequence[0]
        if named and named[0]["column"]:
            column = self.columns[int(named[0]["column"]) - 1]
            assert column[-int(named[0]["count"] or 1)] == named[0]["card"]

    def _take_back(self, card, heights=None):
        if heights and (rank(card) - self.base) % 13 < self.foundations.get(suit(card), 0):
            heights[suit(card)] -= 1
            return [card]
        assert any(card in column for column in self.columns), f"{card} had not moved"
        return self._lift(card)

    @means("all the stock's cards are back on the waste")
    def _turned_back(self):
        assert not self.waste
        self.waste, self.stock = self.stock, []

    # What lies where.

    @means("reserve: CARD(?:, NUMBER left)?")
    def _reserve(self, card, count):
        assert self.reserve_top in (card, UNKNOWN)
        assert count in (None, self.reserve_count)
        self._subject = self.reserve_top = card

    @means("waste: CARD")
    def _waste_top(self, card):
        assert self.waste[-1] in (card, UNKNOWN)
        self._subject = self.waste[-1] = card

    @means("it covers CARDS")
    def _under(self, cards):
        for depth, card in enumerate(cards.split(", "), start=2):
            assert self.waste[-depth] in (card, UNKNOWN)
            self.waste[-depth] = card

    @means("it fits (.*)")
    def _it_fits(self, places):
        columns = map(int, re.findall(r"\d", places))
        self._fits[self._subject] = [0] * ("foundation" in places) + list(columns)

    @means("all of column NUMBER fits column NUMBER")
    def _column_fits(self, source, number):
        self._subject = self.columns[source - 1][0]
        assert builds(self.columns[source - 1][0], self.columns[number - 1][-1])

    @means("column NUMBER, from CARD on, fits column NUMBER")
    def _run_fits(self, source, card, number):
        assert card in self.columns[source - 1][1:]
        assert builds(card, self.columns[number - 1][-1])
        self._subject = card

    @means("the (reserve|waste|stock) is empty", "the (stock) and the (waste) are empty")
    def _empty(self, *piles):
        counts = {"reserve": self.reserve_count, "waste": len(self.waste), "stock": len(self.stock)}
        assert not any(counts[pile] for pile in piles)
        if "reserve" in piles:
            self.reserve_top = None

    @means("(stock): COUNT", "the (waste) has COUNT")
    def _count(self, pile, count):
        assert len(getattr(self, pile)) == count

    @means("columns: (.*)")
    def _column_tops(self, cards):
        for column, card in zip(self.columns, cards.split(", "), strict=True):
            assert (column or ["empty"])[-1] in (card, UNKNOWN)
            column[-1:] = [card] if column else []

    @means("column NUMBER(?: is|:) empty")
    def _column_empty(self, number):
        assert not self.columns[number - 1]

    @means("column NUMBER shows CARD")
    def _column_shows(self, number, card):
        assert self.columns[number - 1][-1] == card
        self._subject = card

    @means("column NUMBER: CARD down to CARD")
    def _column_in_short(self, number, first, last):
        column = self.columns[number - 1]
        assert (column[0], column[-1]) == (first, last)

    @means("column NUMBER: CARDS")
    def _column_in_full(self, number, cards):
        assert self.columns[number - 1] in ([], cards.split(", "))
        self.columns[number - 1] = cards.split(", ")

    @means("foundations need CARDS")
    def _foundations(self, cards):
        heights = dict.fromkeys(SUITS, 13)
        heights |= {suit(card): (rank(card) - self.base) % 13 for card in cards.split(", ")}
        heights = {name: height for name, height in heights.items() if height}
        assert self.foundations in ({}, heights)
        self.foundations = heights

    @means("COUNT up")
    def _cards_up(self, count):
        self.foundations = self.foundations or dict.fromkeys(SUITS, 13 if count == 52 else 0)
        assert sum(self.foundations.values()) == count

    # Refusals.

    @means(r"CARD can't go on column NUMBER: it needs a (red|black) (\w+)")
    def _does_not_build(self, card, number, wanted_colour, wanted_rank):
        under = self.columns[number - 1][-1]
        example = f"{wanted_rank} of {'hearts' if wanted_colour == 'red' else 'clubs'}"
        assert builds(example, under)
        assert not builds(card, under)

    @means("CARD can't go up: its foundation needs CARD")
    def _not_next(self, card, needed):
        assert card != needed == self.needed(suit(card))

    @means("CARD has nowhere to go")
    def _nowhere(self, card):
        assert not self.fits(card)
        assert not any(column and builds(card, column[-1]) for column in self.columns)

    @means(
        f"{CARD} back .*",
        r"\d+ cards? back in the stock|\d+ draws taken back|passed over: .*",
        f"holding {CARD}.*",
        f"{CARD} (?:put back|stays: .*|is covered: .*)",
        "redone|there is nothing to (?:un|re)do|you are holding no card|no card can go to .*",
        "there is still a useful move|no useful move is left|cards up: .*|your choices are: .*",
        r"you won|this game is already won|\d+ moves?, .*",
    )
    def _nothing_new(self):
        """Says nothing about the table, or was taken in with "Undone"."""
