#pragma once

#include "engine/record/playthrough.h"

namespace alfonsine {

/// A bout's result that was entered by hand.
struct Award {
    /// 0 or 1: the first or the second of the pair.
    int place = 0;
    /// The other was absent; otherwise the game was played elsewhere.
    bool walkover = false;
    bool operator==(const Award&) const = default;
};

/// A knockout as it is saved. The bracket follows from the seed.
struct KnockoutRecord {
    std::string id;
    std::string game;
    Options options = {};
    std::vector<std::string> names = {};
    std::string seed = {};
    /// The games begun in each bout, by its number.
    std::map<int, std::vector<Record>> games = {};
    std::map<int, Award> awards = {};
    bool operator==(const KnockoutRecord&) const = default;
};

/// One pair of the bracket. Entrants are places in the list of names.
struct Bout {
    int round = 0;
    std::array<int, 2> entrants = {nobody, nobody};
    bool bye = false;
    int draws = 0;
    /// The last dice of the batalla that settles three draws.
    std::optional<Throw> batalla = std::nullopt;
    int winner = nobody;

    bool isOpen() const { return winner == nobody && entrants[0] != nobody && entrants[1] != nobody; }
};

/// A bracket over any game for two. Bouts are numbered round by round, and the final is the last.
class Knockout {
public:
    static constexpr int fewestNames = 3;
    static constexpr int mostNames = 64;
    static constexpr int mostDraws = 3;

    /// Checks every game in it. Throws `BadInput`.
    explicit Knockout(KnockoutRecord record);

    const KnockoutRecord& record() const { return record_; }
    const std::vector<Bout>& bouts() const { return bouts_; }
    int rounds() const { return bouts_.back().round + 1; }
    /// The first round that has an open bout, or else the final.
    int currentRound() const;
    int champion() const { return bouts_.back().winner; }

    /// The game to go on with in an open bout: the unfinished one, or a new one. `number` counts its games from 0.
    Record gameOf(int bout, int number) const;
    /// Puts a game's progress into the bracket. Later games of that bout, and all that followed from them, go.
    void store(int bout, int number, const Playthrough& game);

    /// Settles a bout that has its pair, or with no award opens it afresh. What followed from another winner goes.
    void award(int bout, std::optional<Award> award);
    void setId(std::string id) { record_.id = std::move(id); }
    void forgetNames();

private:
    void draw();
    void restore(int bout, const std::vector<Record>& games);
    Record newGame(int bout, int number) const;
    void settle(int bout, const std::optional<Result>& result);
    void setWinner(int bout, int entrant);

    KnockoutRecord record_;
    std::vector<Bout> bouts_;
};

} // namespace alfonsine
