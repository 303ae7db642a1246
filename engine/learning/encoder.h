#pragma once

#include "engine/learning/prospects.h"
#include "engine/tables/tables.h"

namespace alfonsine::learning {

/// Turns a position into a network's inputs, as it is seen by the side that is about to throw.
///
/// In a race an input is "the k-th man on this step of this side". On the seven-sided board, where one place is as
/// good as another, inputs tell instead how men stand to one another.
class Encoder {
public:
    using Places = std::array<std::uint8_t, tables::mostSides>;

    explicit Encoder(const tables::Description& game);

    int inputCount() const { return firstProspect(hasProspects_ ? sides_ : 0); }
    /// A win for each place, and then a draw.
    int outcomeCount() const { return sides_ + 1; }
    /// Each side's place among the inputs and outcomes. The viewer is about to throw.
    Places placesFor(const tables::Position& position, Side viewer) const;

    void list(const tables::Position& position, const Places& places, InputList& inputs) const;
    /// Lists what the plays from a position will mostly share, and returns what `listChanges` needs of it.
    Prospects listBase(const tables::Position& position, const Places& places, InputList& inputs) const;
    /// The inputs that a play turns on and off from that base.
    void listChanges(const tables::Position& before, Prospects prospects, const tables::Position& after, Side mover,
                     const tables::Play& play, const Places& places, InputList& on, InputList& off) const;
    /// If not, `listChanges` lists the whole position.
    bool listsChanges() const { return !circuit_; }

private:
    static constexpr int optionInputs = 12;
    static constexpr int mostMen = 17;
    /// Men above this height on a point share an input.
    static constexpr int heights = 5;
    static constexpr int farthestShot = 21;

    std::uint16_t input(Side side, const Places& places, int index) const {
        return static_cast<std::uint16_t>(optionInputs + places[side] * inputsPerSide_ + index);
    }
    std::uint16_t manInput(Side side, const Places& places, int place, int height) const {
        return input(side, places, mostMen + heights * steps_[side][place] + std::min(height, heights - 1));
    }
    int firstProspect(int place) const {
        return optionInputs + sides_ * inputsPerSide_ + place * Prospects::inputsPerSide();
    }
    void listProspects(const Prospects& prospects, const Places& places, InputList& inputs) const;
    void listCircuit(const tables::Position& position, const Places& places, InputList& inputs) const;

    int sides_;
    int points_;
    bool circuit_;
    bool hasProspects_;
    int inputsPerSide_;
    InputList options_;
    std::array<std::array<std::uint8_t, tables::mostPoints + 1>, tables::mostSides> steps_ = {};
};

} // namespace alfonsine::learning
