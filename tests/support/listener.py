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

_SLOTS = {"CARDS": rf"({CARD}(?:, {CARD})*)", "CARD": f"({CARD})", "COUNT": r"(\d+) cards?"}
_SLOTS |= {"NUMBER": r"(\d+)"}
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
        self.summaries = 0
        self.fan_questions = 0  # For the cards under the waste's top one.
        self.draw, self.base = 3, 0
        self.foundations = {}  # Each suit's height, in the order of the foundations.
        self.columns = [[], [], [], []]
        self.reserve_top = None
        self.waste, self.stock = [], []  # The stock is in the order drawn.
        self._message = ""
        self._acted = False  # The message's action has been carried out.
        self._lost = False  # The message sums up.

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

    def hear(self, message):
        self._lost = self._acted = False
        self._message = message.lower()
        waited = self._waiting_card()
        self._follow(message)
        if not (self._lost or "undone" in self._message) and self._waiting_card() - waited:
            assert "it fits its foundation" in self._message
        if self._lost:
            self._look_again()
        if not self.reserve_count:
            self.reserve_top = None
        assert UNKNOWN not in (self.reserve_top, *self.waste[-1:]), "a new card was not named"
        if UNKNOWN in self.fan:
            self._acted = True
            self.fan_questions += 1
            self._question("S")

    def _waiting_card(self):
        """The waste card that a sighted player finds marked, as a set."""
        return {card for card in self.waste[-1:] if self.draw == 3 and self.fits(card)}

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

    @means("base card: CARD")
    def _base_card(self, card):
        self.base, self.foundations = rank(card), {suit(card): 1}

    @means(
        "restarted",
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
        assert self.fits(card), f"{card} does not fit"
        self.foundations[suit(card)] = self.foundations.get(suit(card), 0) + 1
        self._acted = True

    @means("CARD to its foundation")
    def _to_foundation(self, card):
        assert self._lift(card) == [card]
        self._go_up(card)

    @means("CARD (?:to|onto CARD in) column NUMBER(?:, COUNT)?")
    def _to_column(self, card, under, number, count):
        run, column = self._lift(card), self.columns[number - 1]
        assert len(run) == (count or 1)
        assert not column or (builds(card, column[-1]) and under in (None, column[-1]))
        column += run
        self._acted = True

    @means("column NUMBER takes CARD")
    def _refill(self, number, card):
        assert not self.columns[number - 1]
        self.columns[number - 1].append(self._off_the_reserve(card))

    @means("CARD went up from (the reserve|the waste|column NUMBER)")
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

    @means("CARD")
    def _drawn(self, card):
        if not self._acted:
            self._turn_cards()
        self._waste_top(card)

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

    @means("the stock is the waste again")
    def _turned_back(self):
        assert not self.waste
        self.waste, self.stock = self.stock, []

    # What lies where.

    @means("reserve: CARD(?:, NUMBER left)?")
    def _reserve(self, card, count):
        assert self.reserve_top in (card, UNKNOWN)
        assert count in (None, self.reserve_count)
        self.reserve_top = card

    @means("waste: CARD")
    def _waste_top(self, card):
        assert self.waste[-1] in (card, UNKNOWN)
        self.waste[-1] = card

    @means("under it CARDS")
    def _under(self, cards):
        for depth, card in enumerate(cards.split(", "), start=2):
            assert self.waste[-depth] in (card, UNKNOWN)
            self.waste[-depth] = card

    @means("it fits its foundation")
    def _waste_fits(self):
        assert self.fits(self.waste[-1])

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

    @means("column NUMBER(?: is|,) empty")
    def _column_empty(self, number):
        assert not self.columns[number - 1]

    @means("column NUMBER, CARD(?:, COUNT, from CARD)?")
    def _column_in_short(self, number, top, count, first):
        column = self.columns[number - 1]
        assert (column[-1], len(column), column[0]) == (top, count or 1, first or top)

    @means("column NUMBER: CARDS")
    def _column_in_full(self, number, cards):
        assert self.columns[number - 1] in ([], cards.split(", "))
        self.columns[number - 1] = cards.split(", ")

    @means("foundation NUMBER: CARD, (?:needs CARD|complete)")
    def _foundation(self, number, top, needed):
        height = self.foundations.setdefault(suit(top), (rank(top) - self.base) % 13 + 1)
        assert list(self.foundations).index(suit(top)) == number - 1
        assert needed == (self.needed(suit(top)) if height < 13 else None)

    @means("still to start: CARDS")
    def _unstarted(self, cards):
        assert cards.split(", ") == [self.needed(s) for s in SUITS if s not in self.foundations]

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
        r"\d+ cards? back in the stock",
        f"holding {CARD}.*",
        f"{CARD} (?:put back|stays: .*|is covered: .*)",
        "redone|there is nothing to (?:un|re)do|you are holding no card",
        "there is still a useful move|no useful move is left|you can undo, .*",
        r"you won|this game is already won|\d+ moves?, .*",
    )
    def _nothing_new(self):
        """Says nothing about the table, or was taken in with "Undone"."""
