// A copy of solver/fair/plans.py and of what it calls, for fitting and measuring the fair player.
// It is no part of the game. The names are the Python's, where the comments are, and a test holds
// the two to the same plans.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <queue>
#include <tuple>
#include <vector>

using Cards = uint64_t;
enum { UP, BUILD, SPACE };
constexpr int UNITS = 64, VALUES = 14, CERTAIN = 1000 * 4096;
constexpr Cards ALL = (1ull << 52) - 1, FIRST_TWINS = ALL / 3, BASES = 3ull | 3ull << 26;

int count(Cards cards) { return std::popcount(cards); }
Cards in_pairs(Cards counts) { return ((counts | counts >> 1) & FIRST_TWINS) * 3; }
Cards building_on(Cards cards) { return cards >> 2 | (cards & 3) << 50; }
Cards following(Cards cards) { return (cards << 28 | cards >> 24) & ALL & ~BASES; }
Cards pair_of(Cards card) { return card & FIRST_TWINS ? card : card >> 1; }
Cards holder_of(Cards card) { return std::max<Cards>(pair_of(card) << 2 & ALL, 1); }
#define EACH(card, cards) for (Cards rest = cards, card; (card = rest & -rest); rest ^= card)

Cards heights(int first, int last) {
    Cards cards = BASES, found = 0;
    for (int height = 0; height <= last; height++, cards = following(cards))
        if (height >= first) found |= cards;
    return found;
}
const Cards LOW = heights(1, 3), HIGH = heights(9, 11), LAST = heights(12, 12);

Cards safe_among(Cards needed) {
    auto height = [](Cards card) { return std::countr_zero(card) / 2 % 13; };
    auto is_red = [&](Cards card) { return (height(card) % 2 == 1) != (card >> 26 != 0); };
    int lowest[2] = {13, 13};
    Cards safe = 0;
    EACH(card, needed) lowest[is_red(card)] = std::min(lowest[is_red(card)], height(card));
    EACH(card, needed) if (height(card) <= lowest[!is_red(card)]) safe |= card;
    return safe;
}

struct State {
    Cards laid, heads, ends, needed;
    uint8_t reserve, size, drawn, talon[53];
    Cards at(int place) const { return 1ull << talon[place]; }
    bool is_through() const { return reserve + count(heads) < 4; }
};

struct Places { Cards bits; std::vector<int> nearest_first; };
const Places &draws_to(int draw, const State &state) {
    static Places known[2][53][53];
    Places &places = known[draw == 3][state.size][state.drawn];
    if (!places.bits)
        for (int end : {int(state.drawn), 0})
            for (bool more = true; more; end += draw) {
                if (!(more = end < state.size)) end = state.size;
                if (end && !(places.bits >> (end - 1) & 1))
                    places.bits |= 1ull << (end - 1), places.nearest_first.push_back(end - 1);
            }
    return places;
}

struct Model {
    const int16_t *weights;
    int draw, size;
    Cards top, hidden, forced;
    Cards top_of(const State &state) const { return state.reserve == size ? top : 0; }

    State after(State s, Cards card, int to) const {
        while (true) {
            if (card & s.laid) {
                s.laid ^= card, s.ends -= pair_of(card);
                if (!(card & s.heads)) s.ends += holder_of(card);
                else if (s.heads ^= card; top_of(s))
                    s.laid |= top, s.heads |= top, s.ends += pair_of(top), s.reserve--;
            } else if (card & top_of(s)) {
                s.reserve--;
            } else {
                s.drawn = std::find(s.talon, s.talon + s.size, std::countr_zero(card)) - s.talon;
                std::memmove(s.talon + s.drawn, s.talon + s.drawn + 1, --s.size - s.drawn);
            }
            if (to == BUILD) s.laid |= card, s.ends += pair_of(card) - holder_of(card);
            else s.needed ^= card | following(card);
            Cards ready = s.needed & forced & (top_of(s) | s.laid);
            if (!ready || !(ready &= safe_among(s.needed))) return s;
            card = ready & -ready, to = UP;
        }
    }

    int odds(const State &s) const {
        Cards laid = s.laid, heads = s.heads, needed = s.needed;
        Cards down = 0, can_go_up = 0, soon_up = 0, in_reach = 0, beneath = 0, shifted = 0, later = 0;
        int lowest = 13, first = s.size, gaps = 4 - count(heads), size = std::max(count(hidden), 1);
        for (Cards cards = needed, free = needed; cards; lowest--) {
            down |= cards, can_go_up |= free, soon_up |= lowest > 10 ? cards : 0;
            cards = following(cards), free = following(free & ~hidden);
        }
        Cards can_hold = ALL ^ (BASES & forced), in_talon = down ^ laid ^ hidden;
        Cards uncovered = in_pairs(s.ends), fits = building_on(uncovered), playable = fits | needed;
        for (int place : draws_to(draw, s).nearest_first) {
            in_reach |= s.at(place);
            if (s.at(place) & playable)
                beneath |= place ? s.at(place - 1) : 0, first = std::min(first, place);
        }
        for (int place = first + 1; draw == 3 && place < s.size; place++)
            later |= s.at(place), shifted |= (place - first) % 3 ? 0 : s.at(place);
        Cards taken_1 = in_reach & playable;
        Cards fits_1 = fits | building_on(in_pairs(taken_1 & fits & can_hold));
        Cards up_1 = needed | following((taken_1 | (laid & uncovered)) & needed);
        Cards taken_2 = (in_reach | beneath | shifted) & (fits_1 | up_1);
        Cards fits_2 = fits_1 | building_on(in_pairs(taken_2 & fits_1 & can_hold));
        Cards up_2 = up_1 | following((taken_2 | laid) & up_1);
        Cards taken_3 = (in_reach | beneath | (count(taken_2) > 1 ? later : shifted)) & (fits_2 | up_2);
        Cards fits_3 = fits_2 | building_on(in_pairs(taken_3 & fits_2 & can_hold));
        Cards up_3 = up_2 | following((taken_3 | laid) & up_2);
        Cards playable_1 = fits_1 | up_1, playable_2 = fits_2 | up_2, playable_3 = fits_3 | up_3;
        Cards spare = in_talon & can_hold, can_build = fits;
        for (Cards grown = fits; (grown = building_on(in_pairs(grown & spare)) & ~can_build);)
            can_build |= grown;
        Cards blocked = ~(can_build | can_go_up), to_come = (in_talon | hidden) & can_hold;
        Cards no_holder = ~building_on(in_pairs(down & can_hold)), waiting = hidden | heads;
        Cards holder_in_talon = building_on(in_pairs(spare));
        Cards holder_hidden = building_on(in_pairs(hidden & can_hold));
        Cards both_to_come = building_on((to_come & to_come >> 1 & FIRST_TWINS) * 3);
        bool has_move = taken_1 || gaps || heads & playable || laid & needed & uncovered;

        int units[UNITS] = {}, sum = 0;
        const int16_t *rows = weights;
        auto add = [&](std::initializer_list<int> traits) {
            for (int trait : traits) {
                const int16_t *row = rows + UNITS * std::min(trait, VALUES - 1);
                for (int unit = 0; unit < UNITS; unit++) units[unit] += row[unit];
                rows += UNITS * VALUES;
            }
        };
        auto share = [&](Cards cards) { return count(hidden & cards) * 12 / size; };
        add({s.reserve, gaps, forced == ALL, lowest, count(down) / 4});
        for (Cards cards : {fits, needed, playable_1, playable_2, playable_3}) add({share(cards)});
        add({has_move ? 0 : 1 + share(~playable)});
        for (Cards cards : {can_build, can_go_up, soon_up, blocked, no_holder, holder_in_talon,
                            holder_hidden, both_to_come, BASES, LOW, HIGH})
            add({count(hidden & cards)});
        add({count(waiting & waiting >> 1 & FIRST_TWINS), count(waiting & no_holder & ~can_go_up)});
        for (Cards cards : {fits, needed, playable_1, playable_2, playable_3, can_build, can_go_up,
                            soon_up, blocked, no_holder, holder_in_talon, holder_hidden,
                            both_to_come, LOW, HIGH, LAST})
            add({count(heads & cards)});
        add({count(laid) / 2, count(laid & needed), count(laid & soon_up), count(uncovered) / 2,
             count(uncovered & LOW) / 2, count(fits & to_come), count(can_build & spare) / 2,
             count(in_pairs(to_come)) / 4, s.size / 3, s.size % 3, count(in_reach) / 2,
             s.size ? first * 12 / s.size : 12, count(taken_1 & fits), count(taken_1 & needed),
             count(taken_2 ^ taken_1), count(taken_3 & ~taken_2), count(up_3 & ~needed),
             count(in_talon & can_go_up) / 2, count(in_talon & BASES),
             count(in_talon & needed & ~taken_3)});
        for (int unit = 0; unit < UNITS; unit++)
            sum += std::max(units[unit], 0) * (unit < UNITS / 2 ? 1 : -1);
        return sum;
    }
};

// A table of numbers by a 64-bit hash, which is emptied by changing its stamp.
class Table {
    struct Slot { Cards hash, value; uint32_t stamp; };
    std::vector<Slot> slots = std::vector<Slot>(1 << 20);
    uint32_t stamp = 0, mask = 0;
public:
    void clear(int most) { stamp++, mask = std::min<size_t>(std::bit_ceil(32u * most), slots.size()) - 1; }
    Cards &at(std::initializer_list<Cards> key) {
        Cards hash = 0;
        for (Cards part : key) hash = (hash ^ part) * 0x9E3779B97F4A7C15, hash ^= hash >> 29;
        for (Cards index = hash >> 8;; index++) {
            Slot &slot = slots[index & mask];
            if (slot.stamp != stamp) slot = {hash, 0, stamp};
            if (slot.hash == hash) return slot.value;
        }
    }
};

// Writes each plan's odds, its number of actions, and each action's card and target, and returns
// how many numbers that is. `start` has no empty column.
extern "C" int best_plans(const Model *model, const State *start, int steps, int patience, int most,
                          int *out, State *before_last) {
    struct Node { State state; Cards untried; int cost, parent, card, to; };
    static std::vector<Node> nodes;
    static Table seen, lookalikes;
    constexpr Cards MET = 1ull << 63;
    nodes.assign(1, {*start, ALL, 0, -1, 0, 0});
    seen.clear(patience), lookalikes.clear(patience);
    std::priority_queue<std::pair<int, int>> waiting;
    std::vector<std::tuple<int, int>> found;
    waiting.push({0, 0});
    Cards met_ends = start->ends, met_needed = start->needed;
    for (int step = 0, limit = patience; step < limit && !waiting.empty(); step++) {
        int index = waiting.top().second;
        waiting.pop();
        const Node node = nodes[index];
        const State &s = node.state;
        Cards safe = safe_among(s.needed), unsafe = ~(safe & model->forced);
        Cards uncovered = in_pairs(s.ends), fits = building_on(uncovered), top = model->top_of(s);
        auto visit = [&](Cards card, int to) {
            if (!limit) return;
            State child = model->after(s, card, to);
            Cards &tried = seen.at({child.laid, child.heads, child.needed, child.reserve});
            Cards fresh = draws_to(model->draw, child).bits & ~tried;
            if (tried && !fresh) return;
            tried |= fresh | MET;
            int cost = node.cost + (card & safe ? 0 : 3), arrival = nodes.size();
            nodes.push_back({child, fresh, cost, index, std::countr_zero(card), to});
            if (child.reserve < start->reserve || count(child.heads) < 4) {
                limit = child.is_through() ? 0 : std::min(steps, patience);
                found.push_back({limit ? -model->odds(child) : -CERTAIN, arrival});
                return;
            }
            int score = cost + 6 * std::bit_width(++lookalikes.at({child.ends, child.needed}));
            if (child.ends & ~met_ends || child.needed & ~met_needed)
                met_ends |= child.ends, met_needed |= child.needed, score -= 8;
            waiting.push({-score, arrival});
        };
        const auto &places = draws_to(model->draw, s).nearest_first;
        auto is_safe = [&](int place) { return node.untried >> place & 1 && s.at(place) & ~unsafe; };
        if (auto it = std::find_if(places.begin(), places.end(), is_safe); model->draw == 1 && it != places.end()) {
            visit(s.at(*it), UP);
            continue;
        }
        EACH(card, (top | s.heads) & fits) visit(card, BUILD);
        EACH(card, (top | (s.laid & uncovered)) & s.needed & unsafe) visit(card, UP);
        for (int place : places) {
            if (!(node.untried >> place & 1)) continue;
            if (s.at(place) & s.needed) visit(s.at(place), UP);
            if (s.at(place) & fits & unsafe) visit(s.at(place), BUILD);
        }
    }
    most = std::min<int>(most, found.size());
    std::partial_sort(found.begin(), found.begin() + most, found.end());
    int *end = out;
    for (int rank = 0; rank < most; rank++) {
        auto [minus_odds, last] = found[rank];
        before_last[rank] = nodes[nodes[last].parent].state;
        int length = 0;
        for (int at = last; at; at = nodes[at].parent) length++;
        *end++ = -minus_odds, *end++ = length, end += 2 * length;
        for (int at = last, *back = end; at; at = nodes[at].parent)
            *--back = nodes[at].to, *--back = nodes[at].card;
    }
    return end - out;
}
