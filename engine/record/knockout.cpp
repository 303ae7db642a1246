#include "engine/record/knockout.h"

#include "engine/core/bad_input.h"
#include "engine/core/dice_stream.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace alfonsine {

using Cause = BadInput::Cause;
using std::to_string;

Knockout::Knockout(KnockoutRecord record) : record_(std::move(record)) {
    const Listing& listing = listingOf(record_.game);
    if (listing.fewestSeats != 2)
        throw BadInput(Cause::NotForTwo);
    if (record_.names.size() < fewestNames || record_.names.size() > mostNames)
        throw BadInput(Cause::BadEntrantCount,
                       {to_string(record_.names.size()), to_string(fewestNames), to_string(mostNames)});
    record_.game = listing.id;
    record_.options = completed(record_.options, listing.options);
    auto games = std::exchange(record_.games, {});
    auto awards = std::exchange(record_.awards, {});
    draw();
    for (int bout = 0; bout < std::ssize(bouts_); ++bout) {
        if (auto saved = games.extract(bout))
            restore(bout, saved.mapped());
        if (awards.contains(bout) && bouts_[bout].isOpen())
            award(bout, awards.extract(bout).mapped());
    }
    if (!games.empty() || !awards.empty())
        throw BadInput(Cause::BadField, {"bouts"});
}

void Knockout::restore(int bout, const std::vector<Record>& games) {
    for (int number = 0; number < std::ssize(games); ++number) {
        if (!bouts_[bout].isOpen() || bouts_[bout].draws != number ||
            games[number].setup != newGame(bout, number).setup || games[number].seed != newGame(bout, number).seed)
            throw BadInput(Cause::BadField, {"bouts"});
        store(bout, number, Playthrough(games[number]));
    }
}

void Knockout::draw() {
    const int count = static_cast<int>(record_.names.size());
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    DiceStream stream(hashSeed(record_.seed));
    for (int last = count - 1; last > 0; --last)
        std::swap(order[last], order[stream.below(last + 1)]);

    const int pairs = static_cast<int>(std::bit_ceil(record_.names.size())) / 2;
    for (int size = pairs, round = 0; size > 0; size /= 2, ++round)
        bouts_.insert(bouts_.end(), size, Bout{.round = round});
    const int byes = 2 * pairs - count;
    for (int index = 0, next = 0; index < pairs; ++index) {
        Bout& bout = bouts_[index];
        // Spread evenly, so that as few as can be meet another who had a bye.
        bout.bye = (index + 1) * byes / pairs > index * byes / pairs;
        bout.entrants[0] = order[next++];
        if (bout.bye)
            setWinner(index, bout.entrants[0]);
        else
            bout.entrants[1] = order[next++];
    }
}

int Knockout::currentRound() const {
    const auto open = std::ranges::find_if(bouts_, &Bout::isOpen);
    return open == bouts_.end() ? rounds() - 1 : open->round;
}

Record Knockout::gameOf(int bout, int number) const {
    const auto games = record_.games.find(bout);
    return games != record_.games.end() && number < std::ssize(games->second) ? games->second[number]
                                                                              : newGame(bout, number);
}

Record Knockout::newGame(int bout, int number) const {
    const std::string place = to_string(bout + 1) + '-' + to_string(number + 1);
    Record game = {.id = "bout-" + place, .setup = {record_.game, record_.options}, .seed = record_.seed + '/' + place};
    game.setup.singleHand = listingOf(record_.game).family == Family::Dice;
    for (const int entrant : bouts_[bout].entrants)
        game.seats.push_back({record_.names.at(entrant)});
    return game;
}

void Knockout::store(int bout, int number, const Playthrough& game) {
    std::vector<Record>& games = record_.games[bout];
    games.resize(number);
    games.push_back(game.record());
    for (const Seat seat : {0, 1})
        record_.names.at(bouts_[bout].entrants[seat]) = game.record().seats[seat].name;
    bouts_[bout].draws = number;
    bouts_[bout].batalla.reset();
    settle(bout, game.game().result());
}

void Knockout::award(int bout, std::optional<Award> award) {
    Bout& pair = bouts_.at(bout);
    if (pair.entrants[0] == nobody || pair.entrants[1] == nobody)
        return;
    record_.games.erase(bout);
    record_.awards.erase(bout);
    pair.draws = 0;
    pair.batalla.reset();
    if (award)
        record_.awards[bout] = *award;
    setWinner(bout, award ? pair.entrants.at(award->place) : nobody);
}

void Knockout::forgetNames() {
    std::ranges::fill(record_.names, "");
    for (auto& bout : record_.games)
        for (Record& game : bout.second)
            for (Participant& seat : game.seats)
                seat.name.clear();
}

void Knockout::settle(int bout, const std::optional<Result>& result) {
    Bout& pair = bouts_[bout];
    Seat winner = result ? result->soleWinner() : nobody;
    if (result && winner == nobody && ++pair.draws == mostDraws) {
        DiceStream stream(hashSeed(record_.seed + "/batalla-" + to_string(bout + 1)));
        Contest batalla = Contest::among(firstBits(2));
        while (!batalla.decided())
            for (const int pips : pair.batalla.emplace(stream.next({2, 6})))
                batalla.score(pips);
        winner = batalla.winner();
    }
    setWinner(bout, winner == nobody ? nobody : pair.entrants[winner]);
}

void Knockout::setWinner(int bout, int entrant) {
    if (std::exchange(bouts_[bout].winner, entrant) == entrant || bout + 1 == std::ssize(bouts_))
        return;
    const int next = static_cast<int>(bouts_.size() + 1) / 2 + bout / 2;
    setWinner(next, nobody);
    record_.games.erase(next);
    record_.awards.erase(next);
    bouts_[next] = {.round = bouts_[next].round, .entrants = bouts_[next].entrants};
    bouts_[next].entrants[bout % 2] = entrant;
}

} // namespace alfonsine
