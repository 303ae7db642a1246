#pragma once

#include "engine/catalogue/catalogue.h"
#include "engine/catalogue/setup.h"

#include <memory>

namespace alfonsine {

/// A family's rules together with a state of theirs.
template <GameRules Rules>
struct InPlay {
    std::shared_ptr<const Rules> rules;
    typename Rules::State state;
    bool operator==(const InPlay& other) const { return state == other.state; }
};

/// Any game, from the lot and the batalla to the result, as a value that is cheap to copy.
/// Its turns, actions, events and results name seats; the rules inside it know only sides.
class Game {
public:
    enum class Stage : std::uint8_t { Lot, Batalla, Play };
    using Board = std::variant<InPlay<dice::Match>, InPlay<tables::Tables>, InPlay<astronomy::Escaques>>;

    /// Throws `BadInput`.
    explicit Game(const Setup& setup);

    const Listing& listing() const { return *listing_; }
    int seats() const { return seats_; }
    Stage stage() const { return stage_; }
    bool isSuddenDeath() const { return as<dice::Match>() != nullptr && as<dice::Match>()->rules->isSuddenDeath(); }
    /// Whether some have thrown in a round of sudden death, and others have yet to.
    bool isMidRound() const;

    Turn turn() const;
    /// The legal actions when the turn is a choice.
    std::vector<Action> choices() const;
    /// A refused action changes nothing.
    Refusal apply(const Action& action, Events events = {});
    std::optional<Result> result() const;

    /// Nobody, until the lot has given the seat a planet.
    Side sideOf(Seat seat) const { return sides_[seat]; }
    Seat seatOf(Side side) const;
    int counters(Seat seat) const;
    const Company& company() const;

    /// During the lot and the batalla, it shows the start as far as that is known.
    const Board& board() const { return board_; }
    template <GameRules Rules>
    const InPlay<Rules>* as() const {
        return std::get_if<InPlay<Rules>>(&board_);
    }

    bool operator==(const Game&) const = default;

private:
    void assignSides(const Setup& setup);
    void checkPosition() const;
    Bits sidesTaken() const;
    Dice openingDie() const;
    void setOut(Side lead);
    void drawLot(Seat seat, int pips, Events events);
    void throwForLead(int pips, Events events);

    const Listing* listing_;
    int seats_;
    Stage stage_ = Stage::Batalla;
    std::array<std::int8_t, mostSeats> sides_ = {};
    Contest batalla_;
    Board board_;
};

} // namespace alfonsine
