#pragma once

#include "engine/catalogue/game.h"
#include "engine/record/record.h"

#include <span>

namespace alfonsine {

/// A record that has been checked, with the game and the events at each of its actions.
class Playthrough {
public:
    /// Replays every action, the undone ones too. Throws `BadInput`.
    explicit Playthrough(Record record);

    const Record& record() const { return record_; }
    size_t cursor() const { return record_.cursor; }
    const Game& game() const { return gameAt(cursor()); }
    /// The game after so many actions.
    const Game& gameAt(size_t actions) const { return moments_[actions].game; }
    std::span<const Event> eventsOf(size_t action) const { return moments_[action + 1].events; }

    /// Takes the action at the cursor. What was undone is kept only if the action is the same again.
    Refusal act(const Action& action);
    /// What the seed gives next. There must be a seed, and a throw must be due.
    Throw nextThrow() const;
    /// Undoes or redoes.
    void seek(size_t cursor);
    void setId(std::string id) { record_.id = std::move(id); }
    void setParticipant(Seat seat, Participant participant);

private:
    struct Moment {
        Game game;
        /// Those of the action that led here.
        std::vector<Event> events;
        std::uint64_t throws = 0;
    };

    Record record_;
    std::vector<Moment> moments_;
};

} // namespace alfonsine
